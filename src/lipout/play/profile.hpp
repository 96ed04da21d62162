#pragma once

#include <lipout/core/color.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/career_record.hpp>
#include <lipout/play/round_record.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// Where a bag's distances come from.
enum class Distances : std::uint8_t {
    /// The tour's on the swing meter. At a launch monitor they are learnt, and until then those of
    /// the handicap.
    automatic,
    tour,
    handicap,
    typed,
    learnt,  ///< From a launch monitor's shots and exports.
};

inline constexpr std::array<std::string_view, 5> distances_names{"automatic", "tour", "handicap",
                                                                 "typed", "learnt"};

inline constexpr std::array ball_colors{rgb(0xffffff), rgb(0xffe94d), rgb(0xff9a3d), rgb(0x7fd4ff),
                                        rgb(0xff8fc8), rgb(0xb6f25c), rgb(0xc5a3ff), rgb(0xff5a52)};
inline constexpr std::array<std::string_view, ball_colors.size()> ball_color_names{
    "white", "yellow", "orange", "blue", "pink", "green", "violet", "red"};

/// A person who plays here. Their practice shots and their bests have files of their own.
struct Profile {
    int id = 0;  ///< Never used again for someone else.
    std::string name = "Player";
    Color color = ball_colors.front();
    std::optional<bool> left_handed;  ///< In place of the setting.

    Distances distances = Distances::automatic;
    std::vector<ClubCarry> carries;  ///< As typed.
    std::vector<Club> left_out;
    double drag_scale = 1.0;  ///< Of their ball, as in `Air`.
    double lift_scale = 1.0;

    std::string tees;                ///< Their usual set, as `find_tee_set` takes it.
    std::optional<double> handicap;  ///< As typed.
    bool follows_rounds = true;  ///< The index of their rounds takes its place, once there is one.
    std::optional<double>
        benchmark;  ///< The handicap that strokes are gained on, if not their own.

    std::vector<RoundRecord> rounds;  ///< The oldest first.
    CareerRecord career;

    bool operator==(const Profile&) const = default;
};

inline constexpr std::size_t most_profiles = 64;

/// Everyone who plays at this computer, and how their last round was set up.
struct Profiles {
    std::vector<Profile> all{Profile{}};  ///< Never empty.
    int active_id = 0;                    ///< Who plays when nobody else is named.
    int next_id = 1;
    std::optional<RoundSetup> last_setup;

    /// Null if there is no such profile.
    [[nodiscard]] const Profile* find(std::optional<int> id) const;
    [[nodiscard]] const Profile* named(std::string_view name) const;

    [[nodiscard]] const Profile& active() const;

    bool operator==(const Profiles&) const = default;
};

/// Of their rounds, up to and with each that has a differential; none for the first two.
[[nodiscard]] std::vector<std::optional<double>> index_history(const Profile& profile);

/// The one that they play off.
[[nodiscard]] std::optional<double> index_of(const Profile& profile);

/// What their strokes gained are shown against: their choice, their own index, or else the tour.
[[nodiscard]] double benchmark_of(const Profile& profile);

/// "a tour player", "a scratch golfer", "handicap 12".
[[nodiscard]] std::string benchmark_text(double handicap);

/// As they would join a round on this course.
[[nodiscard]] Player player_of(const Profile& profile, const BakedCourse& course);

/// Adds a record, in place of any of the same file.
void enter_round(Profile& profile, RoundRecord record);

}  // namespace lipout
