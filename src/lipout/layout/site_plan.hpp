#pragma once

#include <lipout/geo/projection.hpp>
#include <lipout/layout/plan_geometry.hpp>
#include <lipout/layout/repairs.hpp>
#include <lipout/layout/sites.hpp>
#include <lipout/shapes/shape.hpp>

#include <map>
#include <span>
#include <vector>

namespace lipout {

inline constexpr double widest_site = 8000.0;  ///< Metres.

/// One point, line or area of a map feature, in the (x, z) of the course.
struct PlanFeature {
    const MapFeature* source = nullptr;
    bool own = false;  ///< It is one of `Site::features`.
    Polyline line;     ///< One point for a point; empty for an area.
    Shape shape;       ///< Well formed; empty but for an area.

    [[nodiscard]] bool is_area() const { return line.empty(); }
    [[nodiscard]] std::string_view tag(std::string_view key) const {
        return lipout::tag(source->tags, key);
    }

    /// The first word of a tree's Latin name; empty if it has none.
    [[nodiscard]] std::string_view genus() const;

    /// 0 inside an area.
    [[nodiscard]] double distance_to(Vec2 point) const;

    /// A point that is well inside an area, or half way along a line.
    [[nodiscard]] Vec2 middle() const;
};

/// Of a path, a road or a stream: as tagged, or as is usual for its class.
[[nodiscard]] double width_of(const PlanFeature& way);

/// The part of a map that lies round one course, in metres from its middle.
class SitePlan {
public:
    /// Mends the areas and cuts them off at `extent`. Throws `Error` if the site is too wide.
    SitePlan(const Map& map, const Site& site, std::string_view file, Repairs& repairs);

    /// The same for a square with no golf in mind, so many metres wide, round a place on the globe.
    SitePlan(const Map& map, Vec2 place, double width, Repairs& repairs);

    [[nodiscard]] std::span<const PlanFeature> all(MapKind kind) const;

    /// The areas among them.
    [[nodiscard]] Shapes shapes(MapKind kind) const;

    /// The least distance from a point to any of a kind; infinite if there is none.
    [[nodiscard]] double distance_to(MapKind kind, Vec2 point) const;

    /// The golf and a margin round it.
    [[nodiscard]] const Box2& extent() const { return extent_; }

    /// The longitude and latitude of a point of the plan.
    [[nodiscard]] Vec2 on_globe(Vec2 point) const {
        return projection_.inverse({point.x, -point.y});
    }

private:
    [[nodiscard]] std::vector<Polyline> projected(std::vector<Polyline> lines) const;
    void add_all(const Map& map, const Site& site, Repairs& repairs);
    void add(const MapFeature& feature, bool own, Repairs& repairs);
    void add_areas(const MapFeature& feature, bool own, std::vector<Polyline> outers,
                   Repairs& repairs);

    Projection projection_;
    Box2 extent_;
    std::map<MapKind, std::vector<PlanFeature>> features_;
};

}  // namespace lipout
