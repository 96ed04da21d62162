#pragma once

#include <lipout/physics/air.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/play/club_data.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// The weather on a range, which faces north.
struct RangeWeather {
    double wind_speed = 0.0;  ///< Metres per second.
    double wind_from = 0.0;   ///< Radians: 0 is in the face, and positive is from the right.
    Atmosphere atmosphere;
    // Of the player's ball, as in `Air`.
    double drag_scale = 1.0;
    double lift_scale = 1.0;

    [[nodiscard]] Air air() const;
    bool operator==(const RangeWeather&) const = default;
};

enum class ShotSource : std::uint8_t { meter, monitor, file };

inline constexpr std::array<std::string_view, 3> shot_source_names{"meter", "monitor", "file"};

/// A shot of a player's own, with all it takes to fly it again.
struct PracticeShot {
    std::string club;  ///< `name_of` a `Club`, or what a file calls one that the bag lacks.
    Launch launch;     ///< Its heading is from the line of aim.
    double aim = 0.0;  ///< Radians right of north.
    RangeWeather weather;
    ShotSource source = ShotSource::meter;
    bool full_swing = true;           ///< Only these say how far a club goes.
    std::optional<std::string> date;  ///< As 2026-05-31. Release 0.1 kept none.
    bool on_course = false;  ///< It was hit at a launch monitor in a round, and not on the range.
    ClubData club_data;
    bool is_misread = false;  ///< By the look of it. It is left out of the statistics.
    std::optional<int>
        wedge_swing;            ///< In `wedge_swing_names`, if it was hit for the wedge matrix.
    std::uint64_t id = 0;       ///< No other shot of the player has it.
    std::uint64_t session = 0;  ///< The shots of one visit, round or file share it.
    std::string place;          ///< The course or the file; empty for the range.

    /// With its heading from north, as `strike` takes it.
    [[nodiscard]] Launch aimed_launch() const;
    bool operator==(const PracticeShot&) const = default;
};

/// A file that would bring a profile's shots past this is refused. One that is hit is always kept.
inline constexpr std::size_t most_practice_shots = 300'000;

/// By session. A file's shots are older than those of the visit in which it was opened.
void put_in_order(std::vector<PracticeShot>& shots);

struct SkillsResult {
    std::string date;
    double gained = 0.0;  ///< Strokes on a scratch golfer, over the whole test.

    bool operator==(const SkillsResult&) const = default;
};

/// What the range keeps from one visit to the next.
struct Practice {
    std::vector<PracticeShot> shots;  ///< Oldest first.
    RangeWeather weather;
    std::optional<double> best_pin_game;     ///< Metres from the pin, on average.
    std::vector<SkillsResult> skills_tests;  ///< Oldest first.

    bool operator==(const Practice&) const = default;
};

/// How far and how straight a player hits one club, in metres. A point is (right, ahead) of the
/// tee.
struct ClubRecord {
    std::string club;              ///< `club_named` knows it if the bag has the club.
    std::vector<Launch> launches;  ///< The shots that count.
    std::vector<Vec2> landings;    ///< Of each of those.
    std::vector<Vec2> mishits;     ///< Landings too short or long to count.
    double carry = 0.0;            ///< Mean.
    double total = 0.0;
    Vec2 centre{};             ///< The mean landing.
    Vec2 deviation{};          ///< Standard deviation of the landings; 0 for a single shot.
    double correlation = 0.0;  ///< Between right and ahead.
};

/// A record of the latest 50 full swings with each of the 20 clubs last used, longest first. They
/// are flown again over a level fairway with no wind, so that shots of different days compare.
/// Only those that are `wanted` count, if that is given.
[[nodiscard]] std::vector<ClubRecord> club_records(
    std::span<const PracticeShot> shots, const RangeWeather& weather = {},
    const std::function<bool(const PracticeShot&)>& wanted = nullptr);

/// The same record of any launches, of which there must be one.
[[nodiscard]] ClubRecord club_record(std::string club, std::vector<Launch> launches,
                                     const RangeWeather& weather);

/// A ring of points round the ellipse that holds `share` of a club's landings, if they are normal.
[[nodiscard]] std::vector<Vec2> dispersion_ellipse(const ClubRecord& record, double share);

}  // namespace lipout
