#include <lipout/presenter/remote_view.hpp>

#include <lipout/formats/text/json.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

Json legend_json(const Legend& legend) {
    return {{"heading", legend.heading}, {"line", legend.line}};
}

std::string wind_words(Vec3 wind, double heading, Units units) {
    constexpr std::array ways{
        "helping",     "helping, from the left", "from the left",  "into, from the left",
        "in the face", "into, from the right",   "from the right", "helping, from the right"};
    const Figure speed = speed_figure(length(wind), units);
    if (speed.value == "0") {
        return "No wind";
    }
    const auto eighths =
        static_cast<int>(std::lround((heading_of(plan(wind)) - heading) / (pi / 4.0)));
    return fmt::format("Wind {}, {}", speed.text(), ways[cycled(eighths, 0, ways.size())]);
}

/// In the coordinates that commands take.
Json map_json(const HoleMap& map, const Hud& hud, const StrokePresenter& presenter) {
    const auto point = [origin = plan(presenter.loaded->origin)](Vec2 place) {
        return Json{place.x + origin.x, place.y + origin.y};
    };
    const ShotSetup& setup = presenter.setup;
    const Vec3 ball = setup.lie().position;
    const double reach = std::max(length(plan(setup.target() - ball)), cup_radius);
    return {{"top_left", point(map.plan_from_picture({0.0, 0.0}))},
            {"top_right", point(map.plan_from_picture({1.0, 0.0}))},
            {"bottom_left", point(map.plan_from_picture({0.0, 1.0}))},
            {"ball", point(plan(presenter.ball_position()))},
            {"cup", point(plan(hud.marks.cup))},
            {"aim", point(plan(ball + reach * heading_vector(setup.swing().heading)))}};
}

}  // namespace

RemoteAction remote_action(std::string label, std::string_view verb, std::string question) {
    return {std::move(label), dump_json({{"do", verb}}), std::move(question)};
}

ShowOnRemote remote_json(const Hud& hud, const StrokePresenter& presenter, const RemotePage& page,
                         Units units) {
    const Swing& swing = presenter.setup.swing();
    Json json{{"player", legend_json(hud.hole)},
              {"pin", legend_json(hud.pin)},
              {"club", legend_json(hud.club)},
              {"banner", legend_json(hud.banner)},
              {"wind", hud.wind ? wind_words(*hud.wind, swing.heading, units) : ""},
              {"advice", hud.aim.empty() ? hud.hint : hud.aim},
              {"credit", hud.credit},
              {"may_aim", page.may_aim},
              {"may_place", page.may_place},
              {"map", hud.map != nullptr ? map_json(*hud.map, hud, presenter) : Json()},
              {"clubs", Json::array()},
              {"actions", Json::array()},
              {"tiles", Json::array()},
              {"card", page.card}};
    for (std::size_t index = 0; index < club_count; ++index) {
        const auto club = static_cast<Club>(index);
        if (club == Club::putter ||
            (presenter.bag().holds(club) && presenter.course().course.kind == CourseKind::golf)) {
            const std::string carry =
                club == Club::putter
                    ? ""
                    : distance_figure(presenter.bag().reach({.club = club}).carry, units).value;
            json["clubs"].push_back({{"code", code_of(club)},
                                     {"name", name_of(club)},
                                     {"carry", carry},
                                     {"is_in_hand", club == swing.club}});
        }
    }
    for (const RemoteAction& action : page.actions) {
        json["actions"].push_back(
            {{"label", action.label}, {"command", action.command}, {"question", action.question}});
    }
    for (const Tile& tile : hud.tiles) {
        json["tiles"].push_back(
            {{"label", tile.label}, {"value", tile.value}, {"unit", tile.unit}});
    }
    return {dump_json(json), hud.map != nullptr ? hud.map->picture : nullptr};
}

}  // namespace lipout
