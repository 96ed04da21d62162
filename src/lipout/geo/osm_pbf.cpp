#include <lipout/geo/readers.hpp>
#include <lipout/geo/session.hpp>

#include <ogrsf_frmts.h>

#include <iomanip>
#include <sstream>

namespace lipout::gdal {
namespace {

/// In place of osmconf.ini, which drops tags. A closed way stays a line unless it has area=yes.
std::string osm_settings() {
    std::string text = "closed_ways_are_polygons=\n";
    for (const char* layer :
         {"points", "lines", "multipolygons", "multilinestrings", "other_relations"}) {
        text += "[" + std::string(layer) + "]\nosm_id=yes\nall_tags=yes\n";
    }
    return text;
}

/// The driver writes "key"=>"value","key"=>"value".
void add_tags(const char* text, OsmFeature& feature) {
    std::istringstream in(text);
    for (std::string key, value; (in >> std::quoted(key)).ignore(2) >> std::quoted(value);
         in.ignore(1)) {
        feature.tags.emplace_back(key, value);
    }
}

std::vector<Vec2> points_along(const OGRSimpleCurve& curve) {
    std::vector<Vec2> points;
    for (const OGRPoint& point : curve) {
        points.emplace_back(point.getX(), point.getY());
    }
    return points;
}

void add_geometry(const OGRGeometry& geometry, OsmFeature& feature) {
    switch (wkbFlatten(geometry.getGeometryType())) {
        case wkbPoint:
            feature.parts.push_back({{geometry.toPoint()->getX(), geometry.toPoint()->getY()}});
            break;
        case wkbLineString:
            feature.parts.push_back(points_along(*geometry.toLineString()));
            break;
        case wkbPolygon:
            for (const OGRLinearRing* ring : *geometry.toPolygon()) {
                const bool outer = ring == geometry.toPolygon()->getExteriorRing();
                (outer ? feature.parts : feature.inner_rings).push_back(points_along(*ring));
            }
            break;
        default:
            for (const OGRGeometry* member : *geometry.toGeometryCollection()) {
                add_geometry(*member, feature);
            }
    }
}

OsmFeature osm_feature_of(const OGRFeature& source, std::string_view layer) {
    const int way_id = source.GetFieldIndex("osm_way_id");
    const bool is_area_way = way_id >= 0 && source.IsFieldSetAndNotNull(way_id);
    OsmFeature feature{.type = layer == "points"                 ? "node"
                               : layer == "lines" || is_area_way ? "way"
                                                                 : "relation",
                       .id = source.GetFieldAsInteger64(is_area_way ? "osm_way_id" : "osm_id")};
    add_tags(source.GetFieldAsString("all_tags"), feature);
    if (const OGRGeometry* geometry = source.GetGeometryRef()) {
        add_geometry(*geometry, feature);
    }
    return feature;
}

}  // namespace

void read_osm_pbf(std::string_view name, std::string_view bytes,
                  const std::function<void(OsmFeature, double)>& take) {
    constexpr std::string_view kind = "an OpenStreetMap .pbf";
    const std::string settings = osm_settings();
    GdalSession session(name);
    const std::string option = "CONFIG_FILE=" + session.add("osmconf.ini", settings);
    // Its index stays in memory up to this many MB, which is more than a file within our limit
    // needs.
    const GDALDatasetUniquePtr map = session.open(session.add("map.pbf", bytes), kind, {"OSM"},
                                                  {option.c_str(), "MAX_TMPFILE_SIZE=4000"});
    OGRLayer* layer = nullptr;
    double share = 0.0;
    while (
        const OGRFeatureUniquePtr source{map->GetNextFeature(&layer, &share, nullptr, nullptr)}) {
        take(osm_feature_of(*source, layer->GetName()), share);
    }
    session.check(kind);
}

}  // namespace lipout::gdal
