#include <lipout/shapes/clipping.hpp>

#include <lipout/shapes/geos.hpp>
#include <lipout/shapes/polygon.hpp>

#include <utility>

namespace lipout {

Shapes unite(std::span<const Shape> shapes) {
    const Geos geos;
    return geos.shapes_of(geos.region(shapes));
}

Shapes intersect(std::span<const Shape> first, std::span<const Shape> second) {
    const Geos geos;
    return geos.shapes_of(
        geos.make(GEOSIntersection_r, geos.region(first).get(), geos.region(second).get()));
}

Shapes subtract(std::span<const Shape> first, std::span<const Shape> second) {
    const Geos geos;
    return geos.shapes_of(
        geos.make(GEOSDifference_r, geos.region(first).get(), geos.region(second).get()));
}

Shapes offset(std::span<const Shape> shapes, double margin) {
    constexpr int sides_a_quarter_turn = 8;
    const Geos geos;
    return geos.shapes_of(
        geos.make(GEOSBuffer_r, geos.region(shapes).get(), margin, sides_a_quarter_turn));
}

Shapes outline_of(const Rod& rod) {
    // Neighbours work out their shared corners separately, and may differ in the last bit. Grown
    // by a hair they overlap, and the steps that this leaves are then simplified away.
    const double hair = 1e-7 * rod.width;
    Shapes pieces;
    for (ConvexPiece& piece : meander(rod)) {
        pieces.push_back({std::move(piece.corners), {}});
    }
    const Geos geos;
    const Geos::Geometry grown = geos.make(GEOSBufferWithStyle_r, geos.polygons(pieces).get(), hair,
                                           1, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, 10.0);
    return simplified(geos.shapes_of(grown), 100.0 * hair);
}

Shapes simplified(Shapes shapes, double tolerance) {
    const Geos geos;
    const Geos::Geometry exact = geos.polygons(shapes);
    // GEOS never lets edges cross, but it may cut a corner off with a whole small ring inside.
    for (int attempt = 0; attempt < 4 && tolerance > 0.0; ++attempt, tolerance /= 2.0) {
        const Geos::Geometry coarse =
            geos.make(GEOSTopologyPreserveSimplify_r, exact.get(), tolerance);
        if (geos.is_valid(coarse)) {
            return geos.shapes_of(coarse);
        }
    }
    return shapes;
}

std::vector<Vec2> simplified_line(std::vector<Vec2> points, double tolerance) {
    if (points.size() < 3) {
        return points;
    }
    const Geos geos;
    return geos.points_of(geos.make(GEOSSimplify_r, geos.line(points).get(), tolerance).get());
}

bool is_well_formed(std::span<const Shape> shapes) {
    const Geos geos;
    return geos.is_valid(geos.polygons(shapes));
}

}  // namespace lipout
