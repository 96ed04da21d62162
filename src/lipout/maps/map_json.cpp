#include <lipout/maps/map_json.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/geo/geo.hpp>
#include <lipout/maps/osm_elements.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lipout {
namespace {

/// Null, which is empty as a list, if `object` is none or has no such member.
const Json& map_member(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

std::string map_text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
}

/// Reads `"golf"=>"green","ref"=>"3"`.
void add_hstore_tags(std::string_view text, Tags& tags) {
    std::vector<std::string> words;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            quoted = !quoted;
            words.resize(words.size() + (quoted ? 1 : 0));
        } else if (quoted) {
            words.back() += text[i] == '\\' && i + 1 < text.size() ? text[++i] : text[i];
        }
    }
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
        tags.emplace_back(words[i], words[i + 1]);
    }
}

/// Overpass Turbo lists a feature's relations with it, and leaves out those that it cannot draw.
void add_route_name(const Json& memberships, Tags& tags) {
    for (const Json& membership : memberships) {
        Tags route;
        const Json& object = map_member(membership, "reltags");
        for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
            route.emplace_back(item.key(), map_text(*item));
        }
        if (kind_of(route) == MapKind::route) {
            tags.emplace_back("golf:course:name", first_tag(route, {"golf:course:name", "name"}));
        }
    }
}

void add_json_tags(const Json& object, Tags& tags) {
    for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
        const std::string value = map_text(*item);
        if (item.key() == "tags" && item->is_object()) {
            add_json_tags(*item, tags);
        } else if (item.key() == "@relations" || item.key() == "relations") {
            add_route_name(*item, tags);
        } else if (item.key() == "other_tags" || item.key() == "all_tags") {
            add_hstore_tags(value, tags);
        } else if (!value.empty()) {
            tags.emplace_back(item.key(), value);
        }
    }
}

std::optional<Vec2> overpass_place(const Json& object, std::string_view file) {
    if (!object.contains("lat")) {
        return std::nullopt;
    }
    const Vec2 place{object.at("lon").get<double>(), object["lat"].get<double>()};
    if (!is_on_globe(place)) {
        refuse_point(place, file);
    }
    return place;
}

/// The points that `out geom` adds. Those outside the box of the query are null.
Polyline overpass_points(const Json& object, std::string_view file) {
    Polyline points;
    for (const Json& point : map_member(object, "geometry")) {
        if (const std::optional<Vec2> place = overpass_place(point, file)) {
            points.push_back(*place);
        }
    }
    return points;
}

Map read_overpass(const Json& root, std::string_view file) {
    OsmElements elements(file);
    for (const Json& item : root["elements"]) {
        const std::optional<OsmElement::Type> type =
            OsmElement::type_named(map_text(map_member(item, "type")));
        if (!type) {
            continue;
        }
        OsmElement element{
            .type = *type,
            .id = whole_number(item, "id", 0),
            .place = overpass_place(item.contains("center") ? item["center"] : item, file),
            .line = {.points = overpass_points(item, file)}};
        for (const Json& node : map_member(item, "nodes")) {
            element.line.nodes.push_back(whole_number(node));
        }
        add_json_tags(map_member(item, "tags"), element.tags);
        for (const Json& member : map_member(item, "members")) {
            if (map_member(member, "type") == "way") {
                element.members.push_back({whole_number(member, "ref", 0),
                                           map_member(member, "role") == "inner",
                                           overpass_points(member, file)});
            }
        }
        elements.add(std::move(element));
    }
    if (root.contains("remark")) {
        elements.add_remark(map_text(root["remark"]));
    }
    return std::move(elements).finish();
}

class GeoJsonReader {
public:
    GeoJsonReader(const Json& root, std::string_view file) : root_(root), file_(file) {
        // RFC 7946 allows only degrees, but QGIS still writes layers in their own system.
        const std::string system =
            map_text(map_member(map_member(map_member(root, "crs"), "properties"), "name"));
        if (!system.empty() && !system.ends_with("CRS84")) {
            to_globe_ = geo(file).projection(file, system, wgs84);
            if (!to_globe_) {
                fail(file, "is in the unknown coordinate system {}; save it as EPSG:4326",
                     excerpt(system));
            }
        }
    }

    [[nodiscard]] Map read() const {
        Map map;
        std::size_t count = 0;
        const Json lone = map_member(root_, "type") == "Feature" ? Json::array({root_}) : Json();
        for (const Json& item : root_.is_array() ? root_
                                : lone.is_null() ? root_["features"]
                                                 : lone) {
            ++count;
            MapFeature feature;
            add_json_tags(map_member(item, "properties"), feature.tags);
            if (const std::optional<MapKind> kind = kind_of(feature.tags)) {
                const std::string id = map_text(map_member(item, "id"));
                feature.id = id.find('/') == std::string::npos ? fmt::format("feature {}", count)
                                                               : excerpt(id);
                feature.kind = *kind;
                try {
                    add_geometry(map_member(item, "geometry"), feature);
                } catch (const Json::exception& error) {
                    fail(file_, "is not a valid map: in the geometry of {}, {}", feature.id,
                         json_complaint(error));
                }
            }
            if (!feature.parts.empty()) {
                map.features.push_back(std::move(feature));
            }
        }
        return map;
    }

private:
    void add_line(const Json& positions, bool ring, std::vector<Polyline>& lines) const {
        Polyline line;
        for (const Json& position : positions) {
            const Vec2 given{position.at(0).get<double>(), position.at(1).get<double>()};
            line.push_back(to_globe_ ? to_globe_->forward(given) : given);
            if (!is_on_globe(line.back())) {
                refuse_point(given, file_);
            }
        }
        if (ring && line.size() > 2 && line.front() != line.back()) {
            line.push_back(line.front());
        }
        if (!line.empty()) {
            lines.push_back(std::move(line));
        }
    }

    void add_geometry(const Json& geometry, MapFeature& feature) const {
        for (const Json& part : map_member(geometry, "geometries")) {
            add_geometry(part, feature);
        }
        const std::string type = map_text(map_member(geometry, "type"));
        const auto add_part = [&](const Json& part) {
            if (type.ends_with("Point") && !part.empty()) {
                add_line(Json::array({part}), false, feature.parts);
            } else if (type.ends_with("LineString")) {
                add_line(part, false, feature.parts);
            } else if (type.ends_with("Polygon")) {
                for (std::size_t ring = 0; ring < part.size(); ++ring) {
                    add_line(part.at(ring), true, ring == 0 ? feature.parts : feature.inner_rings);
                }
            }
        };
        const Json& coordinates = map_member(geometry, "coordinates");
        if (type.starts_with("Multi")) {
            std::for_each(coordinates.begin(), coordinates.end(), add_part);
        } else {
            add_part(coordinates);
        }
    }

    const Json& root_;
    std::string_view file_;
    std::optional<Projection> to_globe_;
};

/// Features that stand one to a line, perhaps each after a record separator (RFC 8142), as a list
/// on the same lines. None for any other text.
std::optional<std::string> sequence_as_list(std::string_view bytes) {
    constexpr std::string_view gaps = " \t\r\n\x1E";
    const std::string start = decode_text(bytes.substr(0, 1 << 20));
    const std::size_t first = start.find_first_not_of(gaps);
    const std::size_t line_end = start.find_first_of("\r\n", first);
    const std::size_t second = start.find_first_not_of(gaps, line_end);
    if (!start.starts_with('\x1E') && (second == std::string::npos || start[second] != '{' ||
                                       start[start.find_last_not_of(gaps, line_end)] != '}')) {
        return std::nullopt;
    }
    std::string list = "[";
    char last = '[';
    for (const char each : decode_text(bytes)) {
        if (each == '{' && last == '}' && (list.back() == '\n' || list.back() == '\r')) {
            list += ',';
        }
        if (gaps.find(each) == std::string_view::npos) {
            last = each;
        }
        if (each != '\x1E') {
            list += each;
        }
    }
    return list + "]";
}

}  // namespace

Map parse_map_json(const SourceFile& file) {
    const std::optional<std::string> list = sequence_as_list(file.bytes);
    const Json root = parse_json(list ? *list : file.bytes, file.name);
    try {
        if (root.contains("elements")) {
            return read_overpass(root, file.name);
        }
        if (root.contains("features") || root.is_array() || map_member(root, "type") == "Feature") {
            return GeoJsonReader(root, file.name).read();
        }
    } catch (const Json::exception& error) {
        fail(file.name, "is not a valid map: {}", json_complaint(error));
    }
    fail(file.name, R"(has neither the "elements" of Overpass JSON nor the "features" of GeoJSON)");
}

}  // namespace lipout
