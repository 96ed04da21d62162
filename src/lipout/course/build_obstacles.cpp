#include <lipout/course/builders.hpp>

#include <lipout/core/grid.hpp>
#include <lipout/mesh/extrusion.hpp>
#include <lipout/shapes/sprite.hpp>

#include <algorithm>
#include <utility>

namespace lipout {

namespace {

/// The picture with the colours of its solid pixels spread `reach` pixels into the clear ones, so
/// that an outline which strays from the pixels, and the sides under it, wear no fringe.
Image with_colors_spread(Image picture, int reach) {
    const int least_alpha = SpriteOptions{}.least_alpha;
    for (Color& pixel : picture.cells()) {
        pixel.alpha = pixel.alpha >= least_alpha ? 255 : 0;
    }
    const glm::ivec2 size{picture.columns(), picture.rows()};
    for (const glm::ivec2 step : four_neighbours) {
        const int along = step.x != 0 ? 0 : 1;
        for (int line = 0; line < size[1 - along]; ++line) {
            glm::ivec2 place{line};
            place[along] = step[along] > 0 ? 0 : size[along] - 1;
            Color carried;
            for (int left = 0, i = 0; i < size[along]; ++i, place += step) {
                Color& pixel = picture(place.x, place.y);
                if (pixel.alpha != 0) {
                    carried = pixel;
                    left = reach;
                } else if (left-- > 0) {
                    pixel = carried;
                }
            }
        }
    }
    return picture;
}

Mat4 stood_on(const Floors& floors, const Spot& spot, double heading) {
    return stood_at(at_height(spot.position, floor_height(floors, spot)), heading);
}

}  // namespace

SpriteMould::SpriteMould(const Image& picture) {
    const Vec2 size{picture.columns(), picture.rows()};
    const double longest = std::max(size.x, size.y);
    // Pixel art keeps its steps; a large picture needs no more corners than a middling one.
    const double tolerance = longest <= 48.0 ? 0.0 : std::max(0.8, longest / 400.0);
    mesh = extrude(sprite_outline(picture, {.tolerance = tolerance}, "an obstacle's picture"), 0.0,
                   size.x);
    const Vec2 half_pixel = 0.5 / size;
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv = clamp(Vec2{vertex.uv} / size, half_pixel, 1.0 - half_pixel);  // It repeats.
    }
    mesh = scale(translate(std::move(mesh), at_height(-size / 2.0, 0.0)), Vec3{1.0 / size.x});
    texture = std::make_shared<const Image>(
        with_colors_spread(picture, 3 + static_cast<int>(3.0 * tolerance)));
}

BuiltPart build_part(const SpriteObstacle& sprite, const SpriteMould& mould, const Floors& floors) {
    const double sunk = sprite.upright ? 0.0 : footing_depth;
    Mesh mesh = scale(mould.mesh, {sprite.width, sprite.thickness + sunk, sprite.width});
    if (sprite.upright) {
        // On its lowest solid pixel, whatever margin the picture has.
        const Vec3 foot{0.0, sprite.thickness / 2.0, bounds_of(mesh).high.z};
        mesh = stood_upright(translate(std::move(mesh), -foot));
    }
    mesh = transform(translate(std::move(mesh), -sunk * up),
                     stood_on(floors, sprite.spot, sprite.heading));
    GroundPiece piece = painted_piece(std::move(mesh), sprite.surface);
    piece.texture = mould.texture;
    return {.pieces = {piece}};
}

BuiltPart build_part(const Prop& prop, const Floors& floors) {
    const Box3 bounds = prop.model->bounds();
    const Vec3 base = at_height(plan(bounds.centre()), bounds.low.y);
    const Mat4 placing = stood_on(floors, prop.spot, prop.heading);
    BuiltPart built;
    for (const TerrainPart& part : prop.model->parts) {
        if (!part.mesh.indices.empty()) {
            GroundPiece& piece = built.pieces.emplace_back(painted_piece(
                transform(scale(translate(part.mesh, -base), Vec3{prop.scale}), placing),
                part.surface.value_or(prop.surface)));
            piece.own_colors = part.own_colors;
            piece.texture = part.texture.pointer();
        }
    }
    return built;
}

}  // namespace lipout
