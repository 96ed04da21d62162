#include <lipout/play/progress.hpp>

#include <lipout/play/shot_figures.hpp>
#include <lipout/text/dates.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

std::optional<std::chrono::sys_days> monday_of(std::string_view date) {
    const std::optional<int> number = day_number(date);
    if (!number) {
        return std::nullopt;
    }
    const std::chrono::sys_days day{std::chrono::days(*number)};
    return day - (std::chrono::weekday(day) - std::chrono::Monday);
}

}  // namespace

std::vector<PracticeSession> sessions_of(std::span<const PracticeShot> shots) {
    std::map<std::uint64_t, PracticeSession, std::greater<>> by_id;
    for (const PracticeShot& shot : shots) {
        PracticeSession& session = by_id[shot.session];
        if (session.shots++ == 0) {
            session = {shot.session, shot.date, shot.place, 1};
        }
    }
    std::vector<PracticeSession> sessions;
    sessions.reserve(by_id.size());
    for (auto& [id, session] : by_id) {
        sessions.push_back(std::move(session));
    }
    return sessions;
}

ClubMeans means_of(const ClubRecord& record, std::span<const PracticeShot> shots) {
    ClubMeans means;
    for (const Launch& launch : record.launches) {
        for (const auto part : {&Launch::speed, &Launch::elevation, &Launch::heading,
                                &Launch::spin_rate, &Launch::spin_tilt}) {
            means.launch.*part += launch.*part / static_cast<double>(record.launches.size());
        }
    }
    std::array<Mean, club_figures.size()> figures;
    Mean smash;
    std::vector<Launch> left = record.launches;
    for (auto shot = shots.rbegin(); shot != shots.rend() && !left.empty(); ++shot) {
        const auto launch =
            shot->club == record.club ? std::ranges::find(left, shot->launch) : left.end();
        if (launch == left.end()) {
            continue;
        }
        left.erase(launch);
        for (std::size_t place = 0; place < figures.size(); ++place) {
            if (const std::optional<double> value = shot->club_data.*club_figures[place].value) {
                figures[place].add(*value);
            }
        }
        if (shot->club_data.speed) {
            smash.add(shot->launch.speed / *shot->club_data.speed);
        }
    }
    for (std::size_t place = 0; place < figures.size(); ++place) {
        means.club.*club_figures[place].value = figures[place].value();
    }
    means.smash = smash.value();
    return means;
}

std::vector<PracticeWeek> weeks_of(std::span<const PracticeShot> shots, const RangeWeather& weather,
                                   std::size_t most) {
    std::map<std::chrono::sys_days, std::vector<PracticeShot>, std::greater<>> by_monday;
    for (const PracticeShot& shot : shots) {
        if (const auto monday =
                shot.full_swing && shot.date ? monday_of(*shot.date) : std::nullopt) {
            by_monday[*monday].push_back(shot);
        }
    }
    std::vector<PracticeWeek> weeks;
    for (const auto& [monday, theirs] : by_monday) {
        if (weeks.size() < most) {
            const std::chrono::year_month_day day(monday);
            weeks.push_back(
                {fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                             static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day())),
                 static_cast<int>(monday.time_since_epoch().count() / 7),
                 club_records(theirs, weather)});
        }
    }
    std::ranges::reverse(weeks);
    return weeks;
}

WedgeMatrix wedge_matrix(std::span<const PracticeShot> shots, const RangeWeather& weather) {
    constexpr std::size_t shots_in_a_cell = 10;
    constexpr int full = std::ssize(wedge_swing_names) - 1;
    WedgeMatrix matrix;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        const std::string club(name_of(matrix_wedges[row]));
        for (int swing = 0; swing <= full; ++swing) {
            std::vector<Launch> launches;
            for (auto shot = shots.rbegin();
                 shot != shots.rend() && launches.size() < shots_in_a_cell; ++shot) {
                if (shot->wedge_swing.value_or(shot->full_swing ? full : -1) == swing &&
                    shot->club == club && !shot->is_misread) {
                    launches.push_back(shot->launch);
                }
            }
            if (!launches.empty()) {
                matrix[row][swing] = club_record(club, std::move(launches), weather);
            }
        }
    }
    return matrix;
}

}  // namespace lipout
