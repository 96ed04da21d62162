#pragma once

#include <lipout/core/units.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/physics/air.hpp>
#include <lipout/physics/shot.hpp>
#include <lipout/play/clubs.hpp>
#include <lipout/play/conditions.hpp>
#include <lipout/play/difficulty.hpp>
#include <lipout/play/lie.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A round is a plain value. Each function below takes one and returns the next.

namespace lipout {

inline constexpr int max_players = 16;

/// Three points on the scale of handicaps: see `handicap_of`.
enum class Skill : std::uint8_t { tour, scratch, bogey };

inline constexpr std::array<std::string_view, 3> skill_names{"tour", "scratch", "bogey"};

struct Player {
    std::string name = "Player";
    std::optional<Skill> computer;  ///< Empty for a person.
    std::optional<double>
        handicap;                ///< The index; below 0 is plus. It overrules a computer's skill.
    std::string tees;            ///< The name of a set, as `find_tee_set` takes it.
    std::optional<int> profile;  ///< The `Profile::id` of a person who has one.
    // Of their ball, as in `Air`.
    double drag_scale = 1.0;
    double lift_scale = 1.0;

    bool operator==(const Player&) const = default;
};

enum class Format : std::uint8_t {
    stroke_play,
    match_play,
    practice,
    stableford,
    skins,
    four_ball,
    four_ball_match,
    foursomes,
    foursomes_match,
    scramble,
};

/// What becomes of a ball that stops on the green.
enum class AutoPutt : std::uint8_t {
    off,
    rings,     ///< One, two or three putts, by its distance.
    expected,  ///< On average as many as that golfer takes from there.
};

inline constexpr std::array<std::string_view, 3> auto_putt_names{"off", "rings", "expected"};

struct Rules {
    Format format = Format::stroke_play;
    Difficulty difficulty = Difficulty::normal;
    double gimme = 0.0;            ///< A putt no longer than this many metres is given; 0 for none.
    bool pick_up = false;          ///< A ball is picked up at `HolePlay::most_strokes`.
    bool net = false;              ///< Strokes are received: see `with_handicaps`.
    std::optional<int> team_size;  ///< Of a scramble, 2 to 4; pairs by default.

    int mulligans = 0;  ///< That each player may take in a round that still counts.
    AutoPutt auto_putt = AutoPutt::off;
    double one_putt_ring = 6.0 * unit::foot;  ///< Its radius.
    double two_putt_ring = 40.0 * unit::foot;
    bool lie_effects = true;  ///< Rough, sand and slopes change a launch.

    /// Rule 6.4b: whoever is ready may play, unless the format is a match. See `may_play`.
    bool ready_golf = false;

    bool operator==(const Rules&) const = default;
};

/// What the rules made of a stroke.
enum class Ruling : std::uint8_t {
    play_on,
    holed,
    water,          ///< Or a dry penalty area: a penalty stroke, and a drop under Rule 17.
    out_of_bounds,  ///< Or off the terrain: a penalty stroke, and again from the same place.
    free_drop,      ///< From a path, a building or a wrong green; or for a ball that never stops.
    unplayable,     ///< The player chose a penalty and a drop.
};

inline constexpr std::array<std::string_view, 6> ruling_names{
    "play_on", "holed", "water", "out_of_bounds", "free_drop", "unplayable"};

struct Stroke {
    int player = 0;
    Lie from;
    Club club = Club::driver;
    Launch launch;
    Air air;
    double time = 0.0;  ///< On the world's clock, which moving obstacles follow.
    Outcome outcome;
    std::vector<Ball> sketch;  ///< Enough of the path to show it again under any other physics.

    // Set by `after_stroke`, and changed by `after_drop`.
    Ruling ruling = Ruling::play_on;
    int penalty = 0;

    std::vector<int> partners;    ///< The other players whose ball this was too.
    bool is_passed_over = false;  ///< In a scramble, the team chose another.

    bool is_misread = false;  ///< By the look of it: see `looks_misread`.

    [[nodiscard]] bool counts_for(int someone) const {
        return !is_passed_over && (someone == player || std::ranges::count(partners, someone) > 0);
    }

    bool operator==(const Stroke&) const = default;
};

enum class BallStatus : std::uint8_t {
    in_play,
    holed,
    conceded,   ///< Putts or, in a match, the rest of the hole were given, and are counted.
    picked_up,  ///< With no chance left in a match, by choice, or at the most strokes.
};

/// One player's ball on one hole.
struct PlayerBall {
    Lie lie;
    int strokes = 0;  ///< With the penalties.
    int penalties = 0;
    BallStatus status = BallStatus::in_play;
    bool awaits_choice = false;  ///< In a scramble it has been hit, and the team has yet to choose.
    int given_putts = 1;         ///< Among its strokes, if it was conceded.

    [[nodiscard]] bool is_in_play() const { return status == BallStatus::in_play; }
    [[nodiscard]] bool has_holed_out() const {
        return status == BallStatus::holed || status == BallStatus::conceded;
    }
    bool operator==(const PlayerBall&) const = default;
};

struct HolePlay {
    int index = 0;  ///< In `BakedCourse::holes`.
    int number = 1;
    int par = 4;
    int most_strokes = 8;  ///< What a ball that is picked up scores: double par, or 7 in mini-golf.
    Vec3 cup{};
    double length = 0.0;            ///< Along the line of play.
    Air air;                        ///< Its wind comes from the round's seed.
    std::vector<PlayerBall> balls;  ///< By player.
    std::vector<Stroke> strokes;    ///< In the order they were played.

    std::vector<double> lengths;  ///< From each player's tee; empty if all play `length`.
    /// The balls as they lay before each of the latest strokes, for a mulligan. A round of one
    /// player needs none, and only the present hole and the one before keep theirs.
    std::vector<std::vector<PlayerBall>> earlier_balls;
    // Empty unless the round is net.
    std::optional<int> stroke_index;
    std::vector<int> received;  ///< By player; a plus player's may be below 0.

    /// The players who asked the caddie, above Easy. Advice cannot be taken back, so neither a
    /// mulligan nor a return to the tee clears it.
    std::vector<int> advised;

    [[nodiscard]] bool was_advised(int player) const {
        return std::ranges::count(advised, player) > 0;
    }
    [[nodiscard]] double length_for(int player) const {
        return lengths.empty() ? length : lengths[player];
    }
    [[nodiscard]] int received_by(int player) const {
        return received.empty() ? 0 : received[player];
    }
    [[nodiscard]] int net_strokes(int player) const {
        return balls[player].strokes - received_by(player);
    }

    [[nodiscard]] bool is_over() const {
        return std::ranges::none_of(balls, &PlayerBall::is_in_play);
    }
    bool operator==(const HolePlay&) const = default;
};

/// What is chosen before the first tee.
struct RoundSetup {
    std::vector<Player> players{Player{}};  ///< 1 to `max_players`.
    std::vector<int> holes;                 ///< Indices in `BakedCourse::holes`; empty for all.
    std::uint64_t seed = 1;
    Rules rules;
    PlayingConditions conditions;  ///< Pass the course through `prepared` for its turf and pins.

    bool operator==(const RoundSetup&) const = default;
};

struct Round {
    RoundSetup setup;
    std::vector<HolePlay> holes;  ///< All of them, played or not.
    int current = 0;              ///< In `holes`.
    int turn = 0;                 ///< The player to play; once the hole is over, the last who did.
    bool counts = true;  ///< For bests and handicaps: no mulligan too many, and no wind changed.

    // What the player whose turn it is has chosen in place of the suggestion. They are not saved.
    std::optional<Club> club;
    std::optional<Vec2> aim;

    std::vector<int> playing_handicaps;  ///< By player; empty unless the round is net.
    std::vector<int> mulligans;          ///< The player of each that was taken.
    /// In practice, where the ball is set down in turn instead of on the tee. They are not saved.
    std::vector<Lie> stations;

    [[nodiscard]] const HolePlay& hole() const { return holes[current]; }
    [[nodiscard]] const PlayerBall& ball() const { return hole().balls[turn]; }
    [[nodiscard]] const Player& player() const { return setup.players[turn]; }
    bool operator==(const Round&) const = default;
};

/// On the first tee. Throws `Error` if the course lacks the holes or the tees, or if the number of
/// players does not suit the format.
[[nodiscard]] Round start_round(const BakedCourse& course, RoundSetup setup = {});

/// The hole that is being played.
[[nodiscard]] const BakedHole& current_hole(const Round& round, const BakedCourse& course);

/// Of the hole that is being played, for the ball of the player whose turn it is.
[[nodiscard]] Air air_of_ball(const Round& round);

/// Whether the round is ready golf, and its format allows that.
[[nodiscard]] bool is_played_at_once(const Round& round);

/// Whether it is their turn or, in a round that is played at once, their side waits for them.
[[nodiscard]] bool may_play(const Round& round, int player);

[[nodiscard]] bool is_hole_over(const Round& round);
/// After the last hole, or as soon as a match is won.
[[nodiscard]] bool is_round_over(const Round& round);

struct PlayedStroke {
    Stroke stroke;  ///< For `after_stroke`.
    Shot shot;      ///< To play back first.
};

/// Hits the ball of the player whose turn it is, and simulates it to its end.
[[nodiscard]] PlayedStroke play_stroke(const Round& round, const BakedCourse& course, Club club,
                                       const Launch& launch, double time = 0.0);

/// Counts the stroke and any penalty, leaves the ball where it is next played from, and passes the
/// turn. The stroke, with its ruling, becomes `hole().strokes.back()`.
[[nodiscard]] Round after_stroke(Round round, const BakedCourse& course, Stroke stroke);

/// The player whose turn it is gives up the hole, and scores at least `HolePlay::most_strokes`.
[[nodiscard]] Round pick_up(Round round);

/// Ends the hole for each ball that is given, beaten or at its limit, and passes the turn: on the
/// tee by the honour, and then to the ball furthest from the cup.
[[nodiscard]] Round with_next_turn(Round round);

/// On the next tee; unchanged once the round is over.
[[nodiscard]] Round next_hole(Round round, const BakedCourse& course);

/// The present hole again, from its tee or the next station, with its strokes forgotten and its
/// wind kept.
[[nodiscard]] Round back_to_tee(Round round, const BakedCourse& course);

/// Takes back the last stroke on this hole, if there was one, and all that it led to. The round
/// then no longer counts.
[[nodiscard]] Round retry_stroke(Round round);

/// With another wind for the rest of this hole, in metres per second.
[[nodiscard]] Round with_wind(Round round, Vec3 wind);

/// With the present hole as `course` now has it, and each ball in play set on the changed ground,
/// or back on its tee if no playable ground is near. The course must still have the round's holes.
[[nodiscard]] Round reseated(Round round, const BakedCourse& course);

}  // namespace lipout
