#include <lipout/sandbox/body.hpp>

#include <lipout/shapes/pieces.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/sprite.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace lipout {

Vec2 SandboxBody::placed(Vec2 point) const {
    return position + turned(point, angle);
}

std::vector<ConvexPiece> pieces_of(const SandboxBody& body) {
    if (body.ball_radius > 0.0) {
        return {{regular_polygon({}, body.ball_radius, 16), {}}};
    }
    std::vector<ConvexPiece> pieces;
    for (const Rod& rod : body.rods) {
        std::ranges::move(meander(rod), std::back_inserter(pieces));
    }
    std::ranges::move(convex_pieces(body.shapes), std::back_inserter(pieces));
    return pieces;
}

Box2 bounds_of(const SandboxBody& body) {
    Box2 bounds;
    for (const ConvexPiece& piece : pieces_of(body)) {
        for (const Vec2 corner : piece.corners) {
            bounds.add(body.placed(corner));
        }
    }
    return bounds;
}

SandboxBody picture_body(Image picture, double size, const std::string& name) {
    const Vec2 pixels{picture.columns(), picture.rows()};
    const double longer_side = std::max(pixels.x, pixels.y);
    const double tolerance = longer_side < 32.0 ? 0.5 : std::max(1.0, longer_side / 150.0);
    Shapes shapes = sprite_outline(picture, {.tolerance = tolerance}, name);

    const auto outer_area = [](const Shape& shape) { return signed_area(shape.outer); };
    const double speck = outer_area(std::ranges::max(shapes, {}, outer_area)) / 1000.0;
    std::erase_if(shapes, [&](const Shape& shape) { return outer_area(shape) < speck; });

    const auto centred = [&](Vec2 pixel) { return (pixel - pixels / 2.0) * (size / longer_side); };
    return {.name = name,
            .shapes = mapped(std::move(shapes), centred),
            .picture = std::make_shared<const Image>(std::move(picture)),
            .picture_box = {centred({}), centred(pixels)}};
}

double usual_units_per_metre(const std::vector<SandboxBody>& bodies) {
    double largest = 0.0;
    for (const SandboxBody& body : bodies) {
        if (const Box2 bounds = bounds_of(body); !body.fixed && !bounds.empty()) {
            largest = std::max({largest, bounds.size().x, bounds.size().y});
        }
    }
    return largest > 0.0 ? largest / 5.0 : SandboxScene{}.units_per_metre;
}

}  // namespace lipout
