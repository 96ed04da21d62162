#include <lipout/maps/map.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/fields.hpp>
#include <lipout/geo/geo.hpp>
#include <lipout/maps/map_json.hpp>
#include <lipout/maps/osm_pbf.hpp>
#include <lipout/maps/osm_xml.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace lipout {
namespace {

constexpr std::string_view map_formats = "OSM XML or PBF, Overpass JSON or GeoJSON";
constexpr std::string_view only_map_extensions = ".osm .pbf .geojson .geojsonl .geojsonseq .xml";

/// So much of the start of a file tells whether it is a map.
constexpr std::size_t map_signature_bytes = std::size_t{1} << 16;

bool is_osm_pbf(std::string_view bytes) {
    return bytes.substr(0, 32).find("OSMHeader") != std::string_view::npos &&
           bytes.starts_with('\0');
}

bool is_zip_or_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B") || bytes.starts_with("PK\3\4");
}

std::string_view unpacked_name(std::string_view name) {
    return has_extension(name, ".gz .zip .bz2") ? name.substr(0, name.rfind('.')) : name;
}

/// Whether it starts as a map does.
bool looks_like_map(std::string_view bytes) {
    const std::string start = decode_text(bytes.substr(0, map_signature_bytes));
    std::string_view text = start;
    skip_space(text);
    const auto has = [text](std::string_view words) {
        return text.find(words) != std::string_view::npos;
    };
    if (text.starts_with('{') || text.starts_with('[')) {
        const bool is_something_else =
            has("\"lipout_course\"") || has("\"asset\"") || has("\"bufferView");
        return !is_something_else &&
               (has("\"elements\"") || has("\"FeatureCollection\"") || has("\"Feature\"") ||
                has("\"features\"") || has("\"coordinates\""));
    }
    return is_osm_pbf(bytes) || (text.starts_with('<') && has("<osm"));
}

Map parse_plain_map(const SourceFile& file, const Progress& progress) {
    if (is_osm_pbf(file.bytes)) {
        return parse_osm_pbf(file, progress);
    }
    const std::string start = decode_text(file.bytes.substr(0, map_signature_bytes));
    std::string_view text = start;
    if (!skip_space(text)) {
        fail(file.name, "is empty, but {} was expected", map_formats);
    }
    if (text.starts_with('<')) {
        return parse_osm_xml(file, progress);
    }
    if (text.starts_with("BZh")) {
        fail(file.name, "is compressed with bzip2; unpack it first");
    }
    if (!text.starts_with('{') && !text.starts_with('[')) {
        fail(file.name, "is not {}", map_formats);
    }
    return parse_map_json(file);
}

Map parse_packed_map(const SourceFile& file, const Progress& progress) {
    FileSet files = geo(file.name).unpack(file.name, file.bytes, largest_map_file);
    std::erase_if(files, [](const auto& entry) { return !looks_like_map(entry.second); });
    if (files.size() != 1) {
        fail(file.name, "holds {} maps, but one was expected: {}", files.size(), map_formats);
    }
    return parse_plain_map({file.name, files.begin()->second}, progress);
}

/// `osmium export` writes each closed way both as a line and as an area, and old multipolygons
/// repeat the tags of their outer way.
void drop_repeated_features(std::vector<MapFeature>& features) {
    // Neither the direction of a ring nor where it starts changes its set of points.
    using Points = std::vector<std::pair<double, double>>;
    std::map<std::tuple<MapKind, Points, std::string, std::string>, std::size_t> places;
    std::vector<MapFeature> kept;
    for (MapFeature& feature : features) {
        Points points;
        for (const Polyline& part : feature.parts) {
            for (const Vec2 point : part) {
                points.emplace_back(point.x, point.y);
            }
        }
        std::ranges::sort(points);
        points.erase(std::unique(points.begin(), points.end()), points.end());
        // Two courses may share a line of play, and two routes all their holes.
        const bool may_differ = feature.kind == MapKind::hole || feature.kind == MapKind::route;
        const auto identity = [&](std::initializer_list<std::string_view> keys) {
            return std::string(may_differ ? first_tag(feature.tags, keys) : "");
        };
        const auto [entry, is_new] =
            places.try_emplace({feature.kind, std::move(points), identity({"ref", "name"}),
                                identity({"golf:course:name", "course", "name"})},
                               kept.size());
        if (is_new) {
            kept.push_back(std::move(feature));
            continue;
        }
        MapFeature& first = kept[entry->second];
        first.tags.insert(first.tags.end(), feature.tags.begin(), feature.tags.end());
        if (first.inner_rings.empty()) {
            first.inner_rings = std::move(feature.inner_rings);
        }
    }
    features = std::move(kept);
}

}  // namespace

bool is_map_file(std::string_view name) {
    return has_extension(unpacked_name(name), only_map_extensions) ||
           has_extension(unpacked_name(name), ".json");
}

bool holds_map(const SourceFile& file) {
    if (is_zip_or_gzip(file.bytes)) {
        // Both formats give the name of their first file near the start.
        const std::string start = lowercase(file.bytes.substr(0, 300));
        return is_map_file(file.name) || start.find(".osm") != std::string::npos ||
               start.find(".geojson") != std::string::npos;
    }
    return looks_like_map(file.bytes) ||
           (has_extension(unpacked_name(file.name), only_map_extensions) &&
            file.bytes.substr(0, 100).find("\"lipout_course\"") == std::string_view::npos);
}

Map parse_map(const SourceFile& file, const Progress& progress) {
    if (file.bytes.size() > largest_map_file) {
        fail(file.name, "is larger than the limit of {} MB", largest_map_file >> 20);
    }
    report_progress(progress, reading_map, 0.0);
    Map map = is_zip_or_gzip(file.bytes) ? parse_packed_map(file, progress)
                                         : parse_plain_map(file, progress);
    drop_repeated_features(map.features);
    return map;
}

void check_map_points(std::size_t count, std::string_view file) {
    if (count > most_map_points) {
        fail(file, "has features of more than {} million points, which is the limit",
             most_map_points / 1'000'000);
    }
}

void refuse_point(Vec2 point, std::string_view where) {
    fail(where, "has a point at {}, {}, but a longitude and a latitude in degrees were expected",
         point.x, point.y);
}

}  // namespace lipout
