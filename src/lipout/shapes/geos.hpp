#pragma once

#include <lipout/shapes/shape.hpp>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lipout {

/// A context of the GEOS library, and the way between its geometries and ours. It serves one
/// thread, and must outlive the geometries that it makes.
class Geos {
public:
    struct Destroy {
        GEOSContextHandle_t context = nullptr;
        void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
    };
    using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

    Geos();
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;
    ~Geos();

    /// Calls a GEOS function that makes a geometry. Throws `Error` if it fails.
    template <typename Function, typename... Arguments>
    [[nodiscard]] Geometry make(Function function, Arguments... arguments) const {
        return own(function(context_, arguments...));
    }

    /// A multipolygon, without the rings that have fewer than three corners.
    [[nodiscard]] Geometry polygons(std::span<const Shape> shapes) const;

    /// A line through at least two points.
    [[nodiscard]] Geometry line(std::span<const Vec2> points) const;

    /// All that any of the shapes covers, even if they overlap or cross themselves.
    [[nodiscard]] Geometry region(std::span<const Shape> shapes) const;

    [[nodiscard]] bool is_valid(const Geometry& geometry) const;

    /// The polygons within a geometry of any kind.
    [[nodiscard]] Shapes shapes_of(const Geometry& geometry) const;

    /// The points of a line or a ring; a ring's first comes again at its end.
    [[nodiscard]] std::vector<Vec2> points_of(const GEOSGeometry* line) const;

private:
    [[nodiscard]] Geometry own(GEOSGeometry* geometry) const;
    [[nodiscard]] GEOSCoordSequence* sequence(std::span<const Vec2> points) const;
    [[nodiscard]] Geometry polygon(const Shape& shape) const;
    [[nodiscard]] Geometry collection(int type, std::vector<Geometry> parts) const;
    [[nodiscard]] std::vector<Vec2> corners_of(const GEOSGeometry* ring) const;
    void collect(const GEOSGeometry* geometry, Shapes& shapes) const;

    GEOSContextHandle_t context_;
    std::string complaint_;
};

}  // namespace lipout
