#pragma once

#include <app/net/web_version.hpp>
#include <app/web/web_server.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/scene/land_map.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace lipout {

/// What a browser finds at a round's link: the game, if its files are installed; the page for
/// watching; and a map of each hole. Nothing is served without the code.
class RoundSite {
public:
    RoundSite(std::string code, std::shared_ptr<const BakedCourse> course)
        : code_(std::move(code)), course_(std::move(course)) {}

    [[nodiscard]] WebResponse answer(const WebRequest& request);

private:
    struct Map {
        std::string png;
        std::string json;  ///< Where its corners lie.
    };

    const Map& map_of(int hole);

    std::string code_;
    std::shared_ptr<const BakedCourse> course_;
    std::optional<WebVersion> game_ = WebVersion::find();
    std::optional<LandMap> land_;  ///< Once a browser has asked for a map.
    std::map<int, Map> maps_;      ///< By the index of the hole.
};

}  // namespace lipout
