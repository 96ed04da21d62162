#include <app/net/round_site.hpp>

#include <app/console.hpp>
#include <app/secrets.hpp>
#include <lipout/core/embedded.hpp>
#include <lipout/core/error.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/scene/hole_map.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <span>
#include <string_view>

namespace lipout {

std::span<const EmbeddedFile> watch_files();

WebResponse RoundSite::answer(const WebRequest& request) {
    const std::string root = '/' + code_;
    if (!starts_with_secret(request.path, root)) {
        return {.status = 404,
                .body = "There is no round here. Ask its host for the whole link.\n",
                .is_wrong_guess = true};
    }
    const std::string name = request.path.substr(root.size());
    if (request.is_post) {
        return {.status = 405};
    }
    const bool is_front = name.empty() || name == "/";
    if (is_front && request.wants_socket) {
        return {.status = 101};
    }
    // A page's addresses are relative, so that a proxy may put it under any path.
    const std::string folder = name.empty() ? code_ : ".";
    try {
        if (game_ && is_front) {
            return game_->page(folder);
        }
        if (auto file =
                game_ && name.starts_with('/') ? game_->file(name.substr(1)) : std::nullopt) {
            return std::move(*file);
        }
    } catch (const Error& problem) {  // The round goes on, and can still be watched.
        report(problem.what());
        game_.reset();
    }
    if (is_front || name == "/watch") {
        return {
            .type = "text/html; charset=utf-8",
            .body = fmt::format(fmt::runtime(embedded_bytes(watch_files(), "watch.html")), folder)};
    }
    if (name == "/watch.css" || name == "/watch.js") {
        return {.type = name == "/watch.css" ? "text/css" : "text/javascript; charset=utf-8",
                .body = std::string(embedded_bytes(watch_files(), name.substr(1)))};
    }
    for (int hole = 0; hole < std::ssize(course_->holes); ++hole) {
        if (name == fmt::format("/map-{}.png", hole)) {
            return {.type = "image/png", .body = map_of(hole).png};
        }
        if (name == fmt::format("/map-{}.json", hole)) {
            return {.type = "application/json", .body = map_of(hole).json};
        }
    }
    return {.status = 404};
}

const RoundSite::Map& RoundSite::map_of(int hole) {
    if (!maps_.contains(hole)) {
        if (!land_) {
            land_ = land_map_of(*course_);
        }
        const HoleMap map = hole_map({*course_, *land_}, hole, 288, 504);
        const auto corner = [&map](Vec2 place) {
            const Vec2 point = map.plan_from_picture(place);
            return Json{point.x, point.y};
        };
        maps_[hole] = {encode_png(*map.picture), dump_json({{"top_left", corner({0.0, 0.0})},
                                                            {"top_right", corner({1.0, 0.0})},
                                                            {"bottom_left", corner({0.0, 1.0})},
                                                            {"credit", course_->course.credit}})};
    }
    return maps_.at(hole);
}

}  // namespace lipout
