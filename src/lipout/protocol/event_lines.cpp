#include <lipout/protocol/event_lines.hpp>

#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/play/contact.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/score.hpp>
#include <lipout/text/numbers.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace lipout {
namespace {

Json event_named(std::string_view name, const Json& fields) {
    Json event{{"event", name}};
    event.update(fields);
    return event;
}

Json ready_json(Vec3 ball) {
    return event_named("ready", {{"x_m", ball.x}, {"y_m", ball.y}, {"z_m", ball.z}});
}

Json stroke_json(const Stroke& stroke, double suggested) {
    Launch launch = stroke.launch;
    launch.heading = std::remainder(launch.heading - suggested, 2.0 * pi);
    Json event = event_named("stroke", launch_json(launch));
    event["club"] = code_of(stroke.club);
    return event;
}

Json stop_json(const Stroke& stroke, const TargetLine& line) {
    return event_named(
        "stop", row_json(shot_row(stroke.from.position, stroke.launch, stroke.outcome, line)));
}

/// Of a player, or of a side, which scores with its best ball. `side` is the one that they are of.
Json card_json(const Round& round, const Side& scorer, int side) {
    Json holes = Json::array();
    SideTotals totals;
    for (const HolePlay& hole : round.holes) {
        if (const std::optional<int> player = counting_player(hole, scorer);
            player && hole.is_over()) {
            const int won = format_of(round).policy.points(round, hole, side);
            holes.push_back({{"number", hole.number},
                             {"strokes", hole.balls[*player].strokes},
                             {"received", hole.received_by(*player)},
                             {"points", won},
                             {"caddie", was_advised(round, hole, scorer)}});
            totals.gross += hole.balls[*player].strokes;
            totals.net += hole.net_strokes(*player);
            totals.points += won;
        }
    }
    const auto handicap_of = [&round](int player) {
        return round.playing_handicaps.empty() ? 0 : round.playing_handicaps[player];
    };
    return {{"name", scorer.name},
            {"playing_handicap", handicap_of(std::ranges::min(scorer.players, {}, handicap_of))},
            {"gross", totals.gross},
            {"net", totals.net},
            {"points", totals.points},
            {"holes", holes}};
}

struct EventWriter {
    const Round& round;
    const BakedCourse& course;
    const Suggestion& suggested;
    Vec3 origin;

    [[nodiscard]] double yards_to_pin(const Lie& lie) const {
        return rounded(length(plan(round.hole().cup - lie.position)) / unit::yard, 3);
    }

    Json operator()(Ready /*event*/) const {
        const Lie& lie = round.ball().lie;
        const double reach = std::max(plan_distance(suggested.target, lie.position), cup_radius);
        const Vec2 aim = plan(origin) +
                         round.aim.value_or(
                             plan(lie.position + reach * heading_vector(suggested.swing.heading)));
        Json event = ready_json(lie.position + origin);
        event.update({{"player", round.player().name},
                      {"hole", round.hole().number},
                      {"stroke", round.ball().strokes + 1},
                      {"surface", name_of(lie.surface)},
                      {"club", code_of(round.club.value_or(suggested.swing.club))},
                      {"aim_m", {aim.x, aim.y}},
                      {"to_pin_yd", yards_to_pin(lie)},
                      {"mulligans_left", std::max(mulligans_left(round, round.turn), 0)},
                      {"drops", Json::array()}});
        for (const Drop& drop : drops_on_offer(round, course)) {
            const Vec3 place = drop.lie.position + origin;
            event["drops"].push_back({{"penalty", drop.penalty},
                                      {"x_m", place.x},
                                      {"z_m", place.z},
                                      {"label", describe(drop.kind)}});
        }
        return event;
    }

    Json operator()(const Struck& /*event*/) const {
        const Stroke& stroke = round.hole().strokes.back();
        Json event = stroke_json(stroke, suggested.swing.heading);
        event.update(
            {{"player", round.setup.players[stroke.player].name}, {"time_s", stroke.time}});
        return event;
    }

    Json operator()(Stopped /*event*/) const {
        const Stroke& stroke = round.hole().strokes.back();
        Json event = stop_json(stroke, {suggested.swing.heading, origin});
        event.update({{"ruling", ruling_names[static_cast<std::size_t>(stroke.ruling)]},
                      {"penalty", stroke.penalty}});
        if (const PlayerBall& ball = round.hole().balls[stroke.player];
            ball.status == BallStatus::conceded) {
            event["given_putts"] = ball.given_putts;
        }
        if (stroke.is_misread) {
            event["misread"] = true;
        }
        return event;
    }

    Json operator()(BallsToChoose /*event*/) const {
        Json event = event_named("choose", {{"player", round.player().name}});
        for (const int player : team_of(round.setup, round.turn)) {
            const PlayerBall& ball = round.hole().balls[player];
            const Vec3 place = ball.lie.position + origin;
            event["balls"].push_back({{"player", round.setup.players[player].name},
                                      {"x_m", place.x},
                                      {"z_m", place.z},
                                      {"surface", name_of(ball.lie.surface)},
                                      {"strokes", ball.strokes},
                                      {"to_pin_yd", yards_to_pin(ball.lie)}});
        }
        return event;
    }

    Json operator()(CardChanged /*event*/) const {
        Json event = event_named("card", {{"final", is_round_over(round)},
                                          {"result", result_text(round)},
                                          {"counts", round.counts && format_of(round).is_scored}});
        for (int player = 0; player < std::ssize(round.setup.players); ++player) {
            const Side alone{round.setup.players[player].name, {player}};
            event["players"].push_back(card_json(round, alone, side_index(round.setup, player)));
        }
        const std::vector<Side> sides = sides_of(round);
        for (int side = 0; side < std::ssize(sides) && format_of(round).side_size > 1; ++side) {
            event["sides"].push_back(card_json(round, sides[side], side));
        }
        return event;
    }

    Json operator()(const Refused& refusal) const {
        return event_named("refused", {{"reason", refusal.reason}});
    }
};

}  // namespace

std::string event_line(const RoundEvent& event, const Round& round, const BakedCourse& course,
                       const Suggestion& suggested, Vec3 origin) {
    return dump_json(std::visit(EventWriter{round, course, suggested, origin}, event));
}

std::string advice_line(const Advice& advice, const Round& round, const Bag& bag, Vec3 origin) {
    const Lie& lie = round.ball().lie;
    Launch launch = bag.launch(advice.swing, as_on_a_mat(lie, advice.swing.club));
    launch.heading = std::remainder(launch.heading - advice.swing.heading, 2.0 * pi);
    const double reach = std::max(bag.reach(advice.swing, lie.surface).total, cup_radius);
    const Vec2 aim = plan(origin + lie.position + reach * heading_vector(advice.swing.heading));
    Json event = event_named("advice", launch_json(launch));
    event.update({{"player", round.player().name},
                  {"club", code_of(advice.swing.club)},
                  {"aim_m", {aim.x, aim.y}},
                  {"time_s", advice.time},
                  {"strokes", rounded(advice.strokes, 2)}});
    return dump_json(event);
}

std::string ready_line(Vec3 ball) {
    return dump_json(ready_json(ball));
}

std::string stroke_line(const Stroke& stroke, double suggested) {
    return dump_json(stroke_json(stroke, suggested));
}

std::string stop_line(const Stroke& stroke, double suggested) {
    return dump_json(stop_json(stroke, {suggested}));
}

}  // namespace lipout
