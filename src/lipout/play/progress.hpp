#pragma once

#include <lipout/play/clubs.hpp>
#include <lipout/play/practice.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

// What a player's shots say of their progress. Distances are metres over level ground in still air,
// with the ball of `weather`. Misreads are left out of all but the sessions.

/// The shots of one visit to the range, one round or one file.
struct PracticeSession {
    std::uint64_t id = 0;
    std::optional<std::string> date;
    std::string place;
    std::size_t shots = 0;

    [[nodiscard]] bool holds(const PracticeShot& shot) const { return shot.session == id; }
};

/// The latest first.
[[nodiscard]] std::vector<PracticeSession> sessions_of(std::span<const PracticeShot> shots);

struct ClubMeans {
    Launch launch;
    ClubData club;  ///< Each over the shots that have it.
    std::optional<double> smash;
};

/// Of the shots that count in the `record`, which are among `shots`.
[[nodiscard]] ClubMeans means_of(const ClubRecord& record, std::span<const PracticeShot> shots);

struct PracticeWeek {
    std::string monday;  ///< As 2026-05-25.
    int number = 0;      ///< It grows by one from each week to the next.
    std::vector<ClubRecord> clubs;
};

/// The latest `most` that have a full swing with a date, the oldest first.
[[nodiscard]] std::vector<PracticeWeek> weeks_of(std::span<const PracticeShot> shots,
                                                 const RangeWeather& weather, std::size_t most);

inline constexpr std::array matrix_wedges{Club::pitching_wedge, Club::gap_wedge, Club::sand_wedge,
                                          Club::lob_wedge};
inline constexpr std::array<std::string_view, 3> wedge_swing_names{"Half", "Three-quarter", "Full"};

/// By wedge and then by swing, each of its latest ten shots.
using WedgeMatrix = std::array<std::array<std::optional<ClubRecord>, wedge_swing_names.size()>,
                               matrix_wedges.size()>;

[[nodiscard]] WedgeMatrix wedge_matrix(std::span<const PracticeShot> shots,
                                       const RangeWeather& weather);

}  // namespace lipout
