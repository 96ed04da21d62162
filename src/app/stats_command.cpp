#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/output_files.hpp>
#include <app/plots/plots.hpp>
#include <app/round_options.hpp>
#include <app/round_report.hpp>
#include <app/stored_profiles.hpp>
#include <lipout/formats/tables/club_columns.hpp>
#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/play/format.hpp>
#include <lipout/screens/stats/practice_tables.hpp>
#include <lipout/screens/stats/stats_plots.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {
namespace {

const Profile& chosen_profile(const Arguments& arguments, const Profiles& profiles) {
    const std::optional<std::string> name = arguments.text("--profile");
    return name ? profile_called(profiles, *name) : profiles.active();
}

/// The cells come from a file, so they may hold what a terminal would act on.
std::string table_text(std::string_view title, StatsTable table) {
    if (table.rows.size() == 1) {
        return fmt::format("\n{}: none yet\n", title);
    }
    std::vector<std::size_t> widths(table.rows.front().size());
    for (std::vector<std::string>& row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = excerpt(row[column], 30);
            const auto characters =
                std::ranges::count_if(row[column], [](char byte) { return (byte & 0xc0) != 0x80; });
            widths[column] = std::max<std::size_t>(widths[column], characters);
        }
    }
    std::string text = fmt::format("\n{}\n", title);
    for (const std::vector<std::string>& row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            text += column < table.word_columns
                        ? fmt::format("{:<{}}  ", row[column], widths[column])
                        : fmt::format("{:>{}}  ", row[column], widths[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

StatsTable bests_table(const Bests& bests, Units units) {
    StatsTable table{{{"Course", "Rounds", "Best", "To par", "Holes with a best", "Longest drive",
                       "Longest putt"}}};
    const auto length = [units](double metres) {
        return metres > 0.0 ? distance_figure(metres, units).text() : "";
    };
    for (const auto& [source, best] : bests) {
        table.rows.push_back({stem_of(source), std::to_string(best.rounds),
                              best.strokes ? std::to_string(*best.strokes) : "",
                              best.strokes ? to_par_text(best.over_par) : "",
                              std::to_string(best.holes.size()), length(best.longest_drive),
                              length(best.longest_putt)});
    }
    return table;
}

Json gained_json(const StrokesGained& gained) {
    return {{"off_the_tee", rounded(gained.off_the_tee, 2)},
            {"approach", rounded(gained.approach, 2)},
            {"around_the_green", rounded(gained.around_the_green, 2)},
            {"putting", rounded(gained.putting, 2)}};
}

Json record_json(const RoundRecord& round, double benchmark) {
    const Totals& totals = round.totals;
    Json json{{"date", round.date ? Json(*round.date) : Json()},
              {"course", round.course},
              {"tees", round.tees},
              {"format", formats()[static_cast<int>(round.format)].name},
              {"file", round.file},
              {"holes", totals.holes},
              {"total", totals.strokes},
              {"to_par", totals.over_par},
              {"differential", tenths_json(round.differential)}};
    if (round.has_statistics()) {
        json.update({{"putts", totals.putts},
                     {"fairways", totals.fairways},
                     {"greens", totals.greens},
                     {"drive_yd", tenths_json(round.drive, 1.0 / unit::yard)},
                     {"strokes_gained", gained_json(round.gained_on(benchmark))}});
    }
    return json;
}

Json club_json(const ClubRecord& club) {
    const auto yards = [](double metres) { return rounded(metres / unit::yard, 1); };
    return {{"club", club.club},
            {"shots", club.landings.size()},
            {"mishits", club.mishits.size()},
            {"carry_yd", yards(club.carry)},
            {"total_yd", yards(club.total)},
            {"side_yd", yards(club.centre.x)},
            {"side_deviation_yd", yards(club.deviation.x)},
            {"carry_deviation_yd", yards(club.deviation.y)}};
}

Json means_json(const ClubMeans& means) {
    Json json = launch_json(means.launch);
    json.update(club_data_json(means.club, Units::imperial));
    return json;
}

Json practice_json(const Statistics& statistics) {
    Json json{{"sessions", Json::array()},
              {"weeks", Json::array()},
              {"wedges", Json::array()},
              {"skills_tests", Json::array()}};
    for (const PracticeSession& session : statistics.sessions) {
        json["sessions"].push_back({{"date", session.date ? Json(*session.date) : Json()},
                                    {"place", session.place},
                                    {"shots", session.shots}});
    }
    for (const PracticeWeek& week : statistics.weeks) {
        json["weeks"].push_back({{"monday", week.monday}, {"clubs", Json::array()}});
        std::ranges::transform(week.clubs, std::back_inserter(json["weeks"].back()["clubs"]),
                               club_json);
    }
    for (const auto& wedge : statistics.wedges) {
        for (std::size_t swing = 0; swing < wedge.size(); ++swing) {
            if (wedge[swing]) {
                json["wedges"].push_back(club_json(*wedge[swing]));
                json["wedges"].back()["swing"] = lowercase(wedge_swing_names[swing]);
            }
        }
    }
    for (const SkillsResult& test : statistics.skills_tests) {
        json["skills_tests"].push_back(
            {{"date", test.date}, {"strokes_gained", rounded(test.gained, 2)}});
    }
    return json;
}

Json stats_json(const Statistics& statistics, std::size_t shots) {
    Json json{
        {"name", statistics.profile.name}, {"handicap", tenths_json(index_of(statistics.profile))},
        {"against", statistics.benchmark}, {"shots", shots},
        {"clubs", Json::array()},          {"rounds", Json::array()},
        {"trends", Json::array()}};
    json.update(practice_json(statistics));
    for (std::size_t index = 0; index < statistics.clubs.size(); ++index) {
        json["clubs"].push_back(club_json(statistics.clubs[index]));
        json["clubs"].back().update(means_json(statistics.means[index]));
    }
    for (const RoundRecord& round : statistics.profile.rounds) {
        json["rounds"].push_back(record_json(round, statistics.benchmark));
    }
    for (const auto& [name, trend] : trends_of(statistics)) {
        json["trends"].push_back({{"rounds", trend.rounds},
                                  {"to_par", rounded(trend.over_par, 1)},
                                  {"drive_yd", tenths_json(trend.drive, 1.0 / unit::yard)},
                                  {"fairways_percent", tenths_json(trend.fairways, 100.0)},
                                  {"greens_percent", rounded(100.0 * trend.greens, 1)},
                                  {"putts", rounded(trend.putts, 1)},
                                  {"strokes_gained", gained_json(trend.gained)}});
    }
    return json;
}

Plot stats_plot(const Statistics& statistics) {
    constexpr double width = 1200.0;
    const double clubs_end = statistics.clubs.empty() ? 56.0 : 420.0;
    const double end = clubs_end + (rounds_of_golf(statistics.profile).empty() ? 0.0 : 680.0);
    Plot plot{.size = Vec2{width, end}};
    draw_heading(plot, stats_heading(statistics.profile));
    draw_landings(plot.canvas, {{0.0, 56.0}, {width, clubs_end}}, statistics, {});
    draw_trends(plot.canvas, {{0.0, clubs_end}, {width, end}}, statistics, {});
    return plot;
}

int run_stats(const Arguments& arguments) {
    const Units units = read_units(arguments);
    const std::optional<std::string> plot = read_png_file(arguments, "--plot");
    const Profiles profiles = stored_profiles();
    const Profile& profile = chosen_profile(arguments, profiles);
    const Practice practice = stored_practice(profile);
    const std::vector<PracticeShot>& shots = practice.shots;
    Statistics statistics = statistics_of(profile, practice, units);
    if (const std::optional<std::string> against = arguments.text("--against")) {
        statistics.benchmark = read_handicap("--against", *against);
    }
    if (plot) {
        save_plot(*plot, stats_plot(statistics));
    }
    if (arguments.has("--json")) {
        print(dump_json(stats_json(statistics, shots.size())) + '\n');
        return 0;
    }
    print(excerpt(stats_heading(profile), 200) + fmt::format(" · {} shots\n", shots.size()) +
          table_text(statistics.clubs_are_by_meter && !statistics.clubs.empty()
                         ? "Clubs, on the swing meter"
                         : "Clubs",
                     clubs_table(statistics)) +
          table_text("Launch", launch_table(statistics)) +
          table_text("Weeks, by their Mondays", weeks_table(statistics)) +
          table_text("Wedge matrix", wedges_table(statistics)) +
          table_text("Skills tests", skills_table(statistics)) +
          table_text("Latest sessions", sessions_table(statistics)) +
          table_text("Rounds", rounds_table(statistics)) +
          table_text("Trends, with strokes gained on " + benchmark_text(statistics.benchmark),
                     trends_table(statistics)) +
          table_text("Bests", bests_table(stored_bests(profile), units)));
    return 0;
}

}  // namespace

Command stats_command() {
    return {.name = "stats",
            .summary = "Show a player's clubs, rounds, handicap and trends",
            .options =
                {{"--profile", "NAME", "Whose (default: the one who is playing in the game)"},
                 {"--against", "H", "The handicap that strokes are gained on (default: their own)"},
                 {"--units", "imperial|metric", "Of the tables and the plot (default: imperial)"},
                 {"--plot", "FILE.png", "Draw their landings and their trends"},
                 json_option},
            .run = run_stats,
            .examples = {"lipout stats", "lipout stats --against 10 --plot me.png"}};
}

}  // namespace lipout
