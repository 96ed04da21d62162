#pragma once

#include <lipout/core/units.hpp>
#include <lipout/maps/map.hpp>
#include <lipout/shapes/rod.hpp>

#include <fmt/core.h>

#include <cmath>
#include <string>
#include <vector>

namespace lipout {

/// Draws OSM XML in metres east and north of a place on the globe.
class MapSketch {
public:
    explicit MapSketch(Vec2 origin = {151.0, -33.0}) : origin_(origin) {}

    /// By the series for the length of a degree on WGS 84, which does not use PROJ.
    [[nodiscard]] Vec2 on_globe(Vec2 point) const {
        const double latitude = origin_.y * unit::degree;
        const Vec2 degree{111'412.84 * std::cos(latitude) - 93.5 * std::cos(3.0 * latitude),
                          111'132.92 - 559.82 * std::cos(2.0 * latitude)};
        const Vec2 place = origin_ + point / degree;
        return {std::remainder(place.x, 360.0), place.y};
    }

    int node(Vec2 point, const Tags& tags = {}) {
        const Vec2 place = on_globe(point);
        nodes_ += fmt::format("<node id='{}' lat='{:.7f}' lon='{:.7f}'>{}</node>\n", ++last_id_,
                              place.y, place.x, xml_of(tags));
        return last_id_;
    }

    int way(const Polyline& points, const Tags& tags = {}) {
        std::string nodes;
        for (const Vec2 point : points) {
            nodes += fmt::format("<nd ref='{}'/>", node(point));
        }
        rest_ += fmt::format("<way id='{}'>{}{}</way>\n", ++last_id_, nodes, xml_of(tags));
        return last_id_;
    }

    int area(Polyline corners, const Tags& tags = {}) {
        corners.push_back(corners.front());
        return way(corners, tags);
    }

    int disc(Vec2 centre, double radius, const Tags& tags = {}) {
        return area(regular_polygon(centre, radius, 12), tags);
    }

    int box(Vec2 low, Vec2 high, const Tags& tags = {}) {
        return area({low, {high.x, low.y}, high, {low.x, high.y}}, tags);
    }

    /// Members are the numbers of ways, negative for inner ones.
    void multipolygon(const std::vector<int>& members, const Tags& tags) {
        rest_ += fmt::format("<relation id='{}'><tag k='type' v='multipolygon'/>{}", ++last_id_,
                             xml_of(tags));
        for (const int member : members) {
            rest_ += fmt::format("<member type='way' ref='{}' role='{}'/>", std::abs(member),
                                 member < 0 ? "inner" : "outer");
        }
        rest_ += "</relation>\n";
    }

    /// A relation of ways with no roles.
    void relation(const std::vector<int>& ways, const Tags& tags) {
        rest_ += fmt::format("<relation id='{}'>{}", ++last_id_, xml_of(tags));
        for (const int way : ways) {
            rest_ += fmt::format("<member type='way' ref='{}' role=''/>", way);
        }
        rest_ += "</relation>\n";
    }

    /// The tee, fairway and green of a straight hole, without its line.
    void turf(Vec2 tee, Vec2 green) {
        const auto strip = [&](double from, double to, double half_width, const char* kind) {
            const Vec2 side = half_width * normalize(Vec2(tee.y - green.y, green.x - tee.x));
            area({glm::mix(tee, green, from) - side, glm::mix(tee, green, to) - side,
                  glm::mix(tee, green, to) + side, glm::mix(tee, green, from) + side},
                 {{"golf", kind}});
        };
        strip(-0.025, 0.025, 3.0, "tee");
        strip(distance(tee, green) > 230.0 ? 0.25 : 0.7, 0.88, 16.0, "fairway");
        disc(green, 13.0, {{"golf", "green"}});
    }

    /// A whole hole, with more tags for its line, whose number is returned.
    int hole(Vec2 tee, Vec2 green, Tags tags = {}) {
        turf(tee, green);
        tags.emplace_back("golf", "hole");
        return way({tee, green}, tags);
    }

    [[nodiscard]] std::string xml() const {
        return "<?xml version='1.0'?>\n<osm version='0.6'>\n" + nodes_ + rest_ + "</osm>\n";
    }

private:
    static std::string xml_of(const Tags& tags) {
        std::string xml;
        for (const auto& [key, value] : tags) {
            xml += fmt::format("<tag k='{}' v='{}'/>", key, value);
        }
        return xml;
    }

    Vec2 origin_;
    int last_id_ = 0;
    std::string nodes_;
    std::string rest_;
};

}  // namespace lipout
