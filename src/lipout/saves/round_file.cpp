#include <lipout/saves/round_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/play/score.hpp>
#include <lipout/saves/setup_fields.hpp>
#include <lipout/saves/stored_file.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace lipout {
namespace {

template <std::size_t Count>
using NamesInSaves = std::array<std::string_view, Count>;

constexpr NamesInSaves<2> saved_axes{"y", "z"};
constexpr NamesInSaves<2> saved_profiles{"log", "uniform"};
constexpr NamesInSaves<3> saved_codings{"brightness", "terrarium", "terrain_rgb"};
constexpr NamesInSaves<4> saved_statuses{"in_play", "holed", "conceded", "picked_up"};
constexpr NamesInSaves<5> saved_endings{"rest", "holed", "water", "out", "timeout"};

}  // namespace

// Every number is in SI, and its range is wide enough for anything that the game can play.

void describe(auto& fields, Lie& lie) {
    fields("position", lie.position);
    fields("normal", lie.normal, {-1.001, 1.001});
    fields("surface", lie.surface, {.names = surface_names});
}

void describe(auto& fields, Air& air) {
    fields("wind", air.wind, {-50.0, 50.0});
    fields("profile", air.profile, {.names = saved_profiles});
    fields("gusts", air.gusts.strength, {0.0, 1.0});
    fields("gust_seed", air.gusts.seed);
    fields("density", air.density, {0.1, 3.0});
    fields("viscosity", air.viscosity, {1e-6, 1e-4});
    fields("drag_scale", air.drag_scale, {0.0, 5.0});
    fields("lift_scale", air.lift_scale, {0.0, 5.0});
}

void describe(auto& fields, Outcome& outcome) {
    fields("ending", outcome.ending, {.names = saved_endings});
    fields("landing", outcome.landing);
    fields("finish", outcome.finish);
    fields("surface", outcome.surface, {.names = surface_names});
    fields("apex", outcome.apex);
    fields("landing_velocity", outcome.landing_velocity);
    fields("landing_time", outcome.landing_time, {0.0, 1e4});
    fields("finish_time", outcome.finish_time, {0.0, 1e4});
    fields("bounces", outcome.bounces, {.least = 0});
}

void describe(auto& fields, Ball& state) {
    fields("t", state.time);
    fields("at", state.position);
    fields("v", state.velocity);
}

void describe(auto& fields, Stroke& stroke) {
    fields("player", stroke.player, {0, max_players - 1});
    fields("from", stroke.from);
    fields("club", stroke.club, {.names = club_codes});
    fields("launch", stroke.launch);
    fields("air", stroke.air);
    fields("time", stroke.time);
    fields("outcome", stroke.outcome);
    fields("ruling", stroke.ruling, {.names = ruling_names});
    fields("penalty", stroke.penalty, saved_count);
    fields.usually("partners", stroke.partners, {}, {0, max_players - 1});
    fields.usually("passed_over", stroke.is_passed_over, false);
    fields.usually("misread", stroke.is_misread, false);
    fields("sketch", stroke.sketch);
}

void describe(auto& fields, PlayerBall& ball) {
    fields("lie", ball.lie);
    fields("strokes", ball.strokes, saved_count);
    fields("penalties", ball.penalties, saved_count);
    fields("status", ball.status, {.names = saved_statuses});
    fields.usually("awaits_choice", ball.awaits_choice, false);
    fields.usually("given_putts", ball.given_putts, 1, saved_count);
}

void describe(auto& fields, HolePlay& hole) {
    fields("index", hole.index, saved_count);
    fields("number", hole.number);
    fields("par", hole.par, saved_count);
    fields("most_strokes", hole.most_strokes, saved_count);
    fields("cup", hole.cup);
    fields("length", hole.length);
    fields.usually("lengths", hole.lengths, {}, {0.0, 1e9});
    fields("stroke_index", hole.stroke_index, saved_count);
    fields.usually("received", hole.received, {}, {-1000, 1000});
    fields.usually("advised", hole.advised, {}, {0, max_players - 1});
    fields("air", hole.air);
    fields("balls", hole.balls);
    fields("strokes", hole.strokes);
    fields.usually("earlier_balls", hole.earlier_balls, {});
}

void describe(auto& fields, Crop& crop) {
    fields("column", crop.column, saved_count);
    fields("row", crop.row, saved_count);
    fields("columns", crop.columns, saved_count);
    fields("rows", crop.rows, saved_count);
}

void describe(auto& fields, SavedRound& saved) {
    fields("course", saved.source);
    fields("name", saved.name);
    fields("date", saved.date);
    fields("up", saved.terrain.up, {.names = saved_axes});
    fields("scale", saved.terrain.scale, {1e-6, 1e6});
    fields("cell_size", saved.terrain.cell_size, {1e-6, 1e6});
    fields("height", saved.terrain.height, {-1e6, 1e6});
    fields("crop", saved.terrain.crop);
    fields("elevation", saved.terrain.elevation);
    fields("tiles", saved.terrain.tiles);
    fields("coding", saved.terrain.coding, {.names = saved_codings});
    fields("elevation_crs", saved.terrain.elevation_system);
    fields("map_course", saved.terrain.course);
    fields("surface", saved.surface, {.names = surface_names});

    Round& round = saved.round;
    fields("seed", round.setup.seed);
    describe(fields, round.setup);
    fields.usually("playing_handicaps", round.playing_handicaps, {}, {-100'000, 100'000});
    fields("current", round.current, saved_count);
    fields("turn", round.turn, {0, max_players - 1});
    fields("counts", round.counts);
    fields.usually("mulligans", round.mulligans, {}, {0, max_players - 1});
    fields("holes", round.holes);
}

namespace {

void check_saved_lie(const Lie& lie, const HolePlay& hole, std::string_view file) {
    if (std::abs(length(lie.normal) - 1.0) > 1e-3) {
        fail(file, "hole {} has a lie whose normal is {:g} long, but must be 1", hole.number,
             length(lie.normal));
    }
}

void check_saved_balls(std::span<const PlayerBall> balls, const HolePlay& hole, std::size_t players,
                       std::string_view file) {
    if (balls.size() != players) {
        fail(file, "hole {} has {} balls, but there are {} players", hole.number, balls.size(),
             players);
    }
    for (const PlayerBall& ball : balls) {
        check_saved_lie(ball.lie, hole, file);
    }
}

void check_saved_hole(const HolePlay& hole, std::size_t players, std::string_view file) {
    check_saved_balls(hole.balls, hole, players, file);
    auto latest = hole.strokes.rbegin();
    for (std::size_t place = hole.earlier_balls.size(); place-- > 0; ++latest) {
        const std::vector<PlayerBall>& balls = hole.earlier_balls[place];
        check_saved_balls(balls, hole, players, file);
        if (latest == hole.strokes.rend() || latest->player >= std::ssize(balls) ||
            !balls[latest->player].is_in_play() || balls[latest->player].awaits_choice) {
            fail(file, "hole {} has earlier balls that do not fit its strokes", hole.number);
        }
    }
    for (const std::size_t count : {hole.lengths.size(), hole.received.size()}) {
        if (count != 0 && count != players) {
            fail(file, "hole {} has {} lengths or strokes received, but there are {} players",
                 hole.number, count, players);
        }
    }
    for (const int player : hole.advised) {
        if (std::cmp_greater_equal(player, players)) {
            fail(file, "hole {} has advice for player {}, but there are {}", hole.number,
                 player + 1, players);
        }
    }
    for (const Stroke& stroke : hole.strokes) {
        check_saved_lie(stroke.from, hole, file);
        if (std::cmp_greater_equal(stroke.player, players)) {
            fail(file, "hole {} has a stroke by player {}, but there are {}", hole.number,
                 stroke.player + 1, players);
        }
        if (!std::ranges::is_sorted(stroke.sketch, {}, &Ball::time)) {
            fail(file, "hole {} has a sketch whose times go backwards", hole.number);
        }
    }
}

void check_awaited_choice(const Round& round, const HolePlay& hole, std::string_view file) {
    for (int player = 0; player < std::ssize(hole.balls); ++player) {
        const PlayerBall& ball = hole.balls[player];
        const bool may_wait = format_of(round).balls == BallPlay::scramble && ball.is_in_play() &&
                              last_stroke_of(player, hole) != nullptr;
        if (ball.awaits_choice && !may_wait) {
            fail(file,
                 "hole {} has a ball that awaits a choice, but only one that was hit in a scramble "
                 "can",
                 hole.number);
        }
    }
}

void check_saved_round(const Round& round, std::string_view file) {
    const std::size_t players = round.setup.players.size();
    if (players > max_players || std::cmp_greater_equal(round.turn, players)) {
        fail(file,
             "it is the turn of player {} of {}, but there must be 1 to {} and that one among them",
             round.turn + 1, players, max_players);
    }
    check_sides(round.setup, file);
    if (!round.playing_handicaps.empty() && round.playing_handicaps.size() != players) {
        fail(file, "has {} playing handicaps, but {} players", round.playing_handicaps.size(),
             players);
    }
    if (std::cmp_greater_equal(round.current, round.holes.size())) {
        fail(file, "play is at hole {}, but the round has {}", round.current + 1,
             round.holes.size());
    }
    for (const HolePlay& hole : round.holes) {
        check_saved_hole(hole, players, file);
        check_awaited_choice(round, hole, file);
    }
    if (!is_hole_over(round) && !round.ball().is_in_play()) {
        fail(file, "it is the turn of a player who has finished the hole");
    }
}

void convert_paths(SavedRound& saved, std::string (*convert)(std::string_view)) {
    saved.source = convert(saved.source);
    if (saved.terrain.elevation) {
        saved.terrain.elevation = convert(*saved.terrain.elevation);
    }
    if (saved.terrain.tiles) {
        std::ranges::transform(*saved.terrain.tiles, saved.terrain.tiles->begin(), convert);
    }
}

}  // namespace

std::string round_text(SavedRound saved) {
    convert_paths(saved, path_as_text);
    return stored_text(round_format, saved);
}

SavedRound parse_round(std::string_view bytes, std::string_view file) {
    int version = 0;
    auto saved = parse_stored<SavedRound>(round_format, bytes, file, &version);
    if (version == 1) {  // There were no profiles, and the first person has become the first.
        std::vector<Player>& players = saved.round.setup.players;
        if (const auto first =
                std::ranges::find(players, std::optional<Skill>(), &Player::computer);
            first != players.end()) {
            first->profile = Profile{}.id;
        }
    }
    check_saved_round(saved.round, file);
    convert_paths(saved, path_from_text);
    for (const HolePlay& hole : saved.round.holes) {
        saved.round.setup.holes.push_back(hole.index);
    }
    return saved;
}

}  // namespace lipout
