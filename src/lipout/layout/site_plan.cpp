#include <lipout/layout/site_plan.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/geo/geo.hpp>
#include <lipout/maps/chains.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace lipout {
namespace {

constexpr double site_margin = 130.0;  ///< Metres of scenery round the golf.

/// Degrees east and north of `centre`, the short way round.
Vec2 degrees_from(Vec2 centre, Vec2 place) {
    return {std::remainder(place.x - centre.x, 360.0), place.y - centre.y};
}

Box2 degrees_box(Vec2 centre, const MapFeature& feature) {
    Box2 box;
    for (const Polyline& part : feature.parts) {
        for (const Vec2 place : part) {
            box.add(degrees_from(centre, place));
        }
    }
    return box;
}

/// Transverse Mercator about the middle of the site, true to a part in a million across it.
Projection projection_about(Vec2 middle, std::string_view file) {
    const std::optional<Projection> projection =
        geo(file).projection(file, wgs84, local_system(middle));
    if (!projection) {
        fail(file, "has a course that PROJ cannot project");
    }
    return *projection;
}

Vec2 middle_of_site(const Site& site) {
    const Vec2 first = site.features.front()->parts.front().front();
    Box2 box;
    for (const MapFeature* feature : site.features) {
        box.add(degrees_box(first, *feature).centre());
    }
    return first + box.centre();
}

bool is_drawn_as_line(MapKind kind) {
    return kind == MapKind::hole || kind == MapKind::stream || kind == MapKind::coast ||
           kind == MapKind::tree || kind == MapKind::path;
}

double usual_width(const PlanFeature& way) {
    constexpr std::array<std::pair<std::string_view, double>, 9> widths{{{"motorway", 10.0},
                                                                         {"trunk", 9.0},
                                                                         {"primary", 8.0},
                                                                         {"secondary", 7.0},
                                                                         {"tertiary", 6.0},
                                                                         {"residential", 5.0},
                                                                         {"unclassified", 5.0},
                                                                         {"service", 3.5},
                                                                         {"track", 3.0}}};
    if (way.source->kind != MapKind::path) {
        return way.tag("waterway") == "river" || way.tag("waterway") == "canal" ? 9.0 : 2.0;
    }
    const auto found = std::ranges::find_if(
        widths, [&](const auto& entry) { return way.tag("highway").starts_with(entry.first); });
    return found == widths.end() ? 2.2 : found->second;
}

/// Each inner ring goes to the smallest outer ring that holds most of it.
Shapes nested(std::vector<Polyline> outers, const std::vector<Polyline>& inners) {
    std::ranges::stable_sort(outers, {},
                             [](const Polyline& ring) { return std::abs(signed_area(ring)); });
    Shapes shapes;
    for (const Polyline& ring : outers) {
        shapes.push_back({without_repeats(ring, true), {}});
    }
    for (const Polyline& ring : inners) {
        const auto holder = std::ranges::find_if(shapes, [&](const Shape& shape) {
            return std::abs(signed_area(shape.outer)) > std::abs(signed_area(ring)) &&
                   (contains(shape.outer, ring.front()) ||
                    contains(shape.outer, ring[ring.size() / 2]));
        });
        if (holder != shapes.end()) {
            holder->holes.push_back(without_repeats(ring, true));
        }
    }
    return shapes;
}

}  // namespace

std::string_view PlanFeature::genus() const {
    std::string_view name = first_tag(source->tags, {"genus", "species", "taxon"});
    return take_word(name);
}

double PlanFeature::distance_to(Vec2 point) const {
    return is_area() ? std::max(-depth_in(shape, point), 0.0) : distance_to_polyline(line, point);
}

Vec2 PlanFeature::middle() const {
    if (!is_area()) {
        return point_along(line, polyline_length(line) / 2.0);
    }
    constexpr int steps = 12;
    const Box2 box = bounds_of(shape.outer);
    Vec2 best = centroid_of(shape.outer);
    double deepest = depth_in(shape, best);
    deepest *= deepest > 0.0 ? 1.5 : 1.0;  // The centroid will do unless it is near the edge.
    for (int row = 0; row < steps; ++row) {
        for (int column = 0; column < steps; ++column) {
            const Vec2 point = box.low + box.size() * (Vec2(column, row) + 0.5) / double{steps};
            if (const double depth = depth_in(shape, point); depth > deepest) {
                deepest = depth;
                best = point;
            }
        }
    }
    return best;
}

double width_of(const PlanFeature& way) {
    return metres_in(first_tag(way.source->tags, {"width", "est_width"}), 0.8, 30.0,
                     usual_width(way));
}

SitePlan::SitePlan(const Map& map, const Site& site, std::string_view file, Repairs& repairs)
    : projection_(projection_about(middle_of_site(site), file)) {
    for (const MapFeature* feature : site.features) {
        for (const Polyline& part : feature->kind == MapKind::course ? std::vector<Polyline>()
                                                                     : projected(feature->parts)) {
            extent_.add(bounds_of(part).low - site_margin);
            extent_.add(bounds_of(part).high + site_margin);
        }
    }
    extent_ = {glm::floor(extent_.low), glm::ceil(extent_.high)};
    if (const double width = std::max(extent_.size().x, extent_.size().y);
        !(width > 0.0 && width <= widest_site)) {
        fail(file, "has a course that is {:.1f} km across, but the limit is {:g} km",
             width / 1000.0, widest_site / 1000.0);
    }
    add_all(map, site, repairs);
}

SitePlan::SitePlan(const Map& map, Vec2 place, double width, Repairs& repairs)
    : projection_(projection_about(place, "the map")),
      extent_{Vec2(-width / 2.0), Vec2(width / 2.0)} {
    add_all(map, {}, repairs);
}

void SitePlan::add_all(const Map& map, const Site& site, Repairs& repairs) {
    const Vec2 centre = on_globe({});
    Box2 window;
    const Shape frame = shape_of(extent_);
    for (const Vec2 corner : frame.outer) {
        window.add(degrees_from(centre, on_globe(corner)));
    }
    std::set<std::string_view> unknown_values;
    for (const MapFeature& feature : map.features) {
        if (!overlap(degrees_box(centre, feature), window)) {
            continue;
        }
        if (has_unknown_golf_value(feature.tags) &&
            unknown_values.insert(tag(feature.tags, "golf")).second) {
            repairs.add(
                fmt::format("golf={} (as on {})", excerpt(tag(feature.tags, "golf")), feature.id),
                "not understood, so the tag is passed over");
        }
        if (feature.kind != MapKind::route && feature.kind != MapKind::unknown) {
            add(feature, std::ranges::binary_search(site.features, &feature), repairs);
        }
    }
}

std::vector<Polyline> SitePlan::projected(std::vector<Polyline> lines) const {
    for (Polyline& line : lines) {
        for (Vec2& point : line) {
            point = projection_.forward(point) * Vec2(1.0, -1.0);
        }
        std::erase_if(line, [](Vec2 point) { return !std::isfinite(point.x + point.y); });
    }
    std::erase_if(lines, [](const Polyline& line) { return line.empty(); });
    return lines;
}

void SitePlan::add(const MapFeature& feature, bool own, Repairs& repairs) {
    if (feature.incomplete) {
        repairs.add(feature.id,
                    "some nodes or members are not in the file, so the gaps are bridged");
    }
    std::vector<Polyline> outers;
    for (Polyline& line : chained(projected(feature.parts))) {
        const bool is_open =
            !is_ring(line) && (feature.kind == MapKind::out_of_bounds ||
                               (!feature.incomplete &&
                                distance(line.front(), line.back()) > polyline_length(line) / 2.0));
        if (line.size() == 1) {
            // A hole or a green that is only a point is where the flag stands.
            const bool is_flag = feature.kind == MapKind::hole || feature.kind == MapKind::green;
            features_[is_flag ? MapKind::pin : feature.kind].push_back(
                {&feature, own, std::move(line)});
        } else if (is_drawn_as_line(feature.kind) || is_open) {
            features_[feature.kind == MapKind::water ? MapKind::stream : feature.kind].push_back(
                {&feature, own, std::move(line)});
        } else {
            if (!is_ring(line) && !feature.incomplete) {
                repairs.add(feature.id,
                            "the outline is not closed, so it is closed with a straight line");
            }
            outers.push_back(std::move(line));
        }
    }
    add_areas(feature, own, std::move(outers), repairs);
}

void SitePlan::add_areas(const MapFeature& feature, bool own, std::vector<Polyline> outers,
                         Repairs& repairs) {
    constexpr double least_area = 1.0;
    for (Shape& whole :
         nested(closed_rings(std::move(outers)), closed_rings(projected(feature.inner_rings)))) {
        const Box2 box = bounds_of(whole.outer);
        if (!overlap(box, extent_)) {
            continue;
        }
        Shapes shapes{rewound(std::move(whole))};
        if (!is_well_formed(shapes)) {
            repairs.add(feature.id, "the outline crosses itself, so it is untangled");
            shapes = unite(shapes);
        }
        if (!extent_.contains(box.low) || !extent_.contains(box.high)) {
            shapes = intersect(shapes, Shapes{shape_of(extent_)});
        }
        for (Shape& shape : shapes) {
            if (signed_area(shape.outer) >= least_area) {
                features_[feature.kind].push_back({&feature, own, {}, std::move(shape)});
            }
        }
    }
}

std::span<const PlanFeature> SitePlan::all(MapKind kind) const {
    const auto found = features_.find(kind);
    return found == features_.end() ? std::span<const PlanFeature>() : found->second;
}

Shapes SitePlan::shapes(MapKind kind) const {
    Shapes shapes;
    for (const PlanFeature& feature : all(kind)) {
        if (feature.is_area()) {
            shapes.push_back(feature.shape);
        }
    }
    return shapes;
}

double SitePlan::distance_to(MapKind kind, Vec2 point) const {
    double least = HUGE_VAL;
    for (const PlanFeature& feature : all(kind)) {
        least = std::min(least, feature.distance_to(point));
    }
    return least;
}

}  // namespace lipout
