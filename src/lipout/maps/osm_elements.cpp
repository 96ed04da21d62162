#include <lipout/maps/osm_elements.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/maps/chains.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace lipout {
namespace {

constexpr std::array<std::string_view, 3> osm_type_names{"node", "way", "relation"};

template <typename Value>
using ById = std::vector<std::pair<std::int64_t, Value>>;

template <typename Value>
void sort_by_id(ById<Value>& list) {
    const auto earlier = [](const auto& a, const auto& b) { return a.first < b.first; };
    if (!std::is_sorted(list.begin(), list.end(), earlier)) {
        std::stable_sort(list.begin(), list.end(), earlier);
    }
}

template <typename Value>
const Value* find_by_id(const ById<Value>& list, std::int64_t id) {
    const auto found = std::partition_point(list.begin(), list.end(),
                                            [id](const auto& each) { return each.first < id; });
    return found != list.end() && found->first == id ? &found->second : nullptr;
}

}  // namespace

std::optional<OsmElement::Type> OsmElement::type_named(std::string_view name) {
    const std::ptrdiff_t index = std::ranges::find(osm_type_names, name) - osm_type_names.begin();
    return index < std::ssize(osm_type_names) ? std::optional(static_cast<Type>(index))
                                              : std::nullopt;
}

void OsmElements::add(OsmElement element) {
    const std::optional<MapKind> kind = element.type == OsmElement::Type::relation
                                            ? kind_of_relation(element.tags)
                                            : kind_of(element.tags);
    if (element.type == OsmElement::Type::node && element.place) {
        nodes_.emplace_back(element.id, *element.place);
    } else if (element.type == OsmElement::Type::way) {
        ways_.emplace_back(element.id, element.line);
    }
    if (kind) {
        wanted_.emplace_back(std::move(element), *kind);
    }
}

void OsmElements::add_remark(std::string_view remark) {
    remark_ = excerpt(trim(remark), 120);
    warnings_.push_back("the map may be incomplete; its server says: " + *remark_);
}

Polyline OsmElements::points_of(const OsmLine& line, bool& incomplete) {
    point_count_ += std::max(line.nodes.size(), line.points.size());
    check_map_points(point_count_, file_);
    Polyline points = line.points;
    for (std::size_t i = 0; i < line.nodes.size() && line.points.empty(); ++i) {
        if (const Vec2* point = find_by_id(nodes_, line.nodes[i])) {
            points.push_back(*point);
        }
    }
    incomplete = incomplete || points.size() < line.nodes.size();
    if (points.size() > 2 && !line.nodes.empty() && line.nodes.front() == line.nodes.back() &&
        !is_ring(points)) {
        points.push_back(points.front());
    }
    return points;
}

MapFeature OsmElements::feature_of(OsmElement element, MapKind kind) {
    MapFeature feature{
        .id = fmt::format("{}/{}", osm_type_names[static_cast<std::size_t>(element.type)],
                          element.id),
        .kind = kind,
        .tags = std::move(element.tags)};
    if (Polyline points = points_of(element.line, feature.incomplete); points.size() > 1) {
        feature.parts.push_back(std::move(points));
    }
    for (OsmMember& member : element.members) {
        const OsmLine* way = member.points.empty() ? find_by_id(ways_, member.way) : nullptr;
        const OsmLine given{.points = std::move(member.points)};
        if (Polyline points = points_of(way != nullptr ? *way : given, feature.incomplete);
            points.size() > 1) {
            (member.inner ? feature.inner_rings : feature.parts).push_back(std::move(points));
        } else {
            feature.incomplete = true;
        }
    }
    if (feature.parts.empty() && element.place) {
        feature.parts.push_back({*element.place});
    }
    return feature;
}

Map OsmElements::finish() && {
    sort_by_id(nodes_);
    sort_by_id(ways_);
    Map map{.warnings = std::move(warnings_), .remark = std::move(remark_)};
    std::set<std::pair<OsmElement::Type, std::int64_t>> seen;
    std::size_t lost = 0;
    for (auto& [element, kind] : wanted_) {
        if (element.id == 0 || seen.emplace(element.type, element.id).second) {
            if (MapFeature feature = feature_of(std::move(element), kind); !feature.parts.empty()) {
                map.features.push_back(std::move(feature));
            } else {
                lost += tag(feature.tags, "golf").empty() || kind == MapKind::unknown ? 0 : 1;
            }
        }
    }
    if (lost > 0) {
        map.warnings.push_back(fmt::format(
            "{} golf features are left out, since their nodes or members are not in the file",
            lost));
    }
    return map;
}

}  // namespace lipout
