#include <lipout/maps/osm_pbf.hpp>

#include <lipout/geo/geo.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace lipout {

Map parse_osm_pbf(const SourceFile& file, const Progress& progress) {
    Map map;
    std::size_t points = 0;
    double reported = 0.0;
    geo(file.name).read_osm_pbf(file.name, file.bytes, [&](OsmFeature feature, double share) {
        if (share >= reported + 0.01) {
            report_progress(progress, reading_map, reported = std::min(share, 1.0));
        }
        const std::optional<MapKind> kind =
            feature.type == "relation" ? kind_of_relation(feature.tags) : kind_of(feature.tags);
        if (!kind) {
            return;
        }
        for (std::vector<Polyline>* lines : {&feature.parts, &feature.inner_rings}) {
            std::erase(*lines, Polyline());
            for (const Polyline& line : *lines) {
                check_map_points(points += line.size(), file.name);
                if (const auto off = std::ranges::find_if_not(line, is_on_globe);
                    off != line.end()) {
                    refuse_point(*off, file.name);
                }
            }
        }
        if (!feature.parts.empty()) {
            map.features.push_back({fmt::format("{}/{}", feature.type, feature.id), *kind,
                                    std::move(feature.tags), std::move(feature.parts),
                                    std::move(feature.inner_rings)});
        }
    });
    return map;
}

}  // namespace lipout
