#include <lipout/saves/profiles_file.hpp>

#include <lipout/career/challenge.hpp>
#include <lipout/career/season.hpp>
#include <lipout/career/tour.hpp>
#include <lipout/core/error.hpp>
#include <lipout/saves/setup_fields.hpp>
#include <lipout/saves/stored_file.hpp>
#include <lipout/text/hex_color.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

constexpr Allowed saved_hole_score{1, 1000};

Allowed saved_tier() {
    return {0.0, static_cast<double>(tiers().size() - 1)};
}

}  // namespace

void describe(auto& fields, StrokesGained& gained) {
    fields("off_the_tee", gained.off_the_tee);
    fields("approach", gained.approach);
    fields("around_the_green", gained.around_the_green);
    fields("putting", gained.putting);
}

void describe(auto& fields, RoundRecord& record) {
    fields("file", record.file);
    fields("date", record.date);
    fields("course", record.course);
    fields("tees", record.tees);
    fields("format", record.format, saved_formats());
    fields("golf", record.is_golf);
    fields("holes", record.totals.holes, saved_count);
    fields("strokes", record.totals.strokes, saved_count);
    fields("over_par", record.totals.over_par, {-1e5, 1e5});
    fields("penalties", record.totals.penalties, saved_count);
    fields("putts", record.totals.putts, saved_count);
    fields("fairways", record.totals.fairways, saved_count);
    fields("fairway_chances", record.totals.fairway_chances, saved_count);
    fields("greens", record.totals.greens, saved_count);
    fields("drive_m", record.drive);
    fields.usually("on_scratch", record.on_scratch, {});
    fields.usually("on_bogey", record.on_bogey, {});
    fields("differential", record.differential, {-1e6, 1e6});
}

void describe(auto& fields, ClubCarry& carry) {
    fields("club", carry.club, {.names = club_codes});
    fields("carry_m", carry.metres, {1.0, 400.0});
}

void describe(auto& fields, ContestCard& card) {
    fields("pars", card.pars, saved_hole_score);
    fields.usually("strokes", card.strokes, {}, saved_hole_score);
    fields.usually("file", card.file, "");
}

void describe(auto& fields, SeasonRound& round) {
    describe(fields, round.own);
    fields("field", round.field, saved_hole_score);
}

void describe(auto& fields, Season& season) {
    fields("tier", season.tier, saved_tier());
    fields("seed", season.seed);
    fields.usually("rounds", season.rounds, {});
}

void describe(auto& fields, SeasonResult& result) {
    fields("tier", result.tier, saved_tier());
    fields("place", result.place, {1, entrants});
    fields("points", result.points, saved_count);
    fields("wins", result.wins, saved_count);
}

void describe(auto& fields, DailyRecord& day) {
    fields("date", day.date);
    describe(fields, day.card);
}

void describe(auto& fields, ChallengeBest& best) {
    fields("id", best.id);
    fields("medal", best.medal, {.names = medal_names});
    fields("score", best.score, {0.0, 1e6});
}

void describe(auto& fields, Profile& profile) {
    fields("id", profile.id, saved_count);
    fields("name", profile.name);
    std::string color = hex_color(profile.color);
    fields.usually("color", color, hex_color(Profile{}.color));
    profile.color = parse_hex_color(color).value_or(profile.color);
    fields("left_handed", profile.left_handed);
    fields.usually("distances", profile.distances, Distances::automatic,
                   {.names = distances_names});
    fields.usually("carries", profile.carries, {});
    fields.usually("left_out", profile.left_out, {}, {.names = club_codes});
    fields.usually("drag_scale", profile.drag_scale, 1.0, saved_ball_scale);
    fields.usually("lift_scale", profile.lift_scale, 1.0, saved_ball_scale);
    fields.usually("tees", profile.tees, "");
    fields("handicap", profile.handicap, saved_handicap);
    fields.usually("follows_rounds", profile.follows_rounds, true);
    fields("benchmark", profile.benchmark, saved_handicap);
    fields.usually("rounds", profile.rounds, {});
    fields("season", profile.career.season);
    fields.usually("past_seasons", profile.career.past_seasons, {});
    fields.usually("days", profile.career.days, {});
    fields.usually("challenges", profile.career.challenges, {});
}

void describe(auto& fields, Profiles& profiles) {
    fields.usually("active", profiles.active_id, 0, saved_count);
    fields.usually("next_id", profiles.next_id, 1, saved_count);
    fields("last_setup", profiles.last_setup);
    fields("profiles", profiles.all);
}

std::string profiles_path(const std::string& data_folder) {
    return data_folder + "/profiles.json";
}

std::string profile_path(const std::string& data_folder, int id, std::string_view name) {
    return id == Profile{}.id ? fmt::format("{}/{}", data_folder, name)
                              : fmt::format("{}/profiles/{}/{}", data_folder, id, name);
}

std::string profiles_text(Profiles profiles) {
    return stored_text(profiles_format, profiles, 1);
}

Profiles parse_profiles(std::string_view bytes, std::string_view file) {
    auto profiles = parse_stored<Profiles>(profiles_format, bytes, file);
    if (profiles.all.empty() || profiles.all.size() > most_profiles) {
        fail(file, "has {} profiles, but must have 1 to {}", profiles.all.size(), most_profiles);
    }
    for (const Profile& profile : profiles.all) {
        if (profiles.find(profile.id) != &profile) {
            fail(file, "has two profiles with the id {}, but each needs its own", profile.id);
        }
        check_career(profile.career, file);
        profiles.next_id = std::max(profiles.next_id, profile.id + 1);
    }
    if (const auto& last = profiles.last_setup;
        last && (last->players.empty() || last->players.size() > max_players)) {
        profiles.last_setup.reset();
    }
    return profiles;
}

void adopt_round(Profiles& profiles, const SavedRound& saved, const std::string& name) {
    const Round& round = saved.round;
    Profile& first = profiles.all.front();
    for (int player = 0; player < std::ssize(round.setup.players) && is_round_over(round);
         ++player) {
        if (round.setup.players[player].profile == first.id) {
            const bool is_golf = kind_of_round(round) == CourseKind::golf;
            RoundRecord record =
                record_of(round, player,
                          is_golf ? std::optional(rating_by_length(round, player)) : std::nullopt);
            record.file = name;
            record.date = saved.date;
            record.course = saved.name;
            enter_round(first, std::move(record));
        }
    }
}

}  // namespace lipout
