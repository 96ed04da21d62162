#include <lipout/screens/stats/stats_panel.hpp>

#include <lipout/context/own_shots.hpp>
#include <lipout/context/profile_store.hpp>
#include <lipout/screens/stats/practice_tables.hpp>
#include <lipout/screens/stats/stats_plots.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr double stats_row_height = 22.0;

/// As wide as the `box`, with as many rows after the heading as fit, from the `first`. Returns
/// where it ends.
double draw_stats_table(Canvas& canvas, const Box2& box, const StatsTable& table, std::size_t first,
                        double scale) {
    const std::size_t room =
        static_cast<std::size_t>(box.size().y / (stats_row_height * scale)) - 1;
    const auto rest = std::span(table.rows).subspan(1 + first);
    std::vector rows(1, table.rows.front());
    rows.insert(rows.end(), rest.begin(),
                rest.begin() + static_cast<std::ptrdiff_t>(std::min(rest.size(), room)));
    const TextStyle body{.size = 13.0 * scale, .color = theme::text};
    std::vector<double> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] =
                std::max(widths[column], std::min(text_width(row[column], body), 170.0 * scale));
        }
    }
    const double gap = (box.size().x - std::accumulate(widths.begin(), widths.end(), 0.0)) /
                       static_cast<double>(widths.size());
    double top = box.low.y;
    for (std::size_t line = 0; line < rows.size(); ++line, top += stats_row_height * scale) {
        if (line % 2 == 0) {
            canvas.fill_box(box_at({box.low.x, top}, {box.size().x, stats_row_height * scale}),
                            faded(theme::text, line == 0 ? 0.12 : 0.04), 4.0 * scale);
        }
        Vec2 pen{box.low.x + gap / 2.0, top + stats_row_height * scale / 2.0};
        for (std::size_t column = 0; column < widths.size(); pen.x += widths[column++] + gap) {
            const bool is_word = column < table.word_columns;
            const TextStyle style{body.size, line == 0 ? theme::muted : theme::text,
                                  is_word ? Align::left : Align::right};
            canvas.text(pen + Vec2{is_word ? 0.0 : widths[column], 0.0},
                        shorten_text(rows[line][column], style, widths[column] + 1.0), style);
        }
    }
    return top;
}

class StatsPanel : public Panel {
public:
    StatsPanel(const Context& context, int id)
        : context_(context),
          statistics_(statistics_of(*context.profiles.find(id), {}, context.settings.units)) {}

    Requests update(const Input& input) override {
        if (!std::exchange(has_asked_, true)) {
            return {
                read_practice(context_, statistics_.profile.id, receiver_,
                              [this](const PracticePtr& practice) { return measure(practice); })};
        }
        if (goes_back(input)) {
            return {ClosePanel{}};
        }
        const int last = std::max(static_cast<int>(statistics_.profile.rounds.size()) - 5, 0);
        first_round_ =
            std::clamp(first_round_ + steps_down(input) - input.pointer.notches, 0, last);
        Widgets row = buttons(input.viewport, this);
        focus_.selected =
            cycled(focus_.selected, steps_right(input), static_cast<int>(row.all().size()));
        if (steps_right(input) != 0 && focus_.selected < std::ssize(tabs)) {
            tab_ = static_cast<Tab>(focus_.selected);
        }
        return row.respond(input, focus_);
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        const double scale = ui_scale(viewport);
        const Box2 sheet = sheet_of(viewport);
        const Box2 body{sheet.low + Vec2{20.0, 58.0} * scale,
                        sheet.high - Vec2{20.0, 58.0} * scale};
        canvas.fill_box(sheet, theme::panel, 16.0 * scale);
        canvas.text(sheet.low + Vec2{20.0, 32.0} * scale, stats_heading(statistics_.profile),
                    heading_style(scale, 22.0));
        const TabInfo& tab = tabs[static_cast<std::size_t>(tab_)];
        const StatsTable table = tab.table(statistics_);
        if (table.rows.size() == 1) {
            canvas.text(body.centre(), receiver_.is_waiting() ? "" : tab.advice,
                        body_style(scale, Align::centre));
        } else {
            draw_tab(canvas, body, table, scale);
        }
        draw_on_panel(canvas, buttons(viewport, nullptr), scale);
    }

    [[nodiscard]] std::string title() const override { return "Statistics"; }

private:
    enum class Tab : std::uint8_t { clubs, rounds, trends, launch, weeks, wedges, skills };

    struct TabInfo {
        const char* name;
        StatsTable (*table)(const Statistics&);
        const char* advice;  ///< While the table is empty.
    };

    static constexpr const char* to_practise =
        "Hit some full shots on the range, and your clubs will show here.";
    static constexpr const char* to_play = "Finish a round of golf, and it will show here.";
    static constexpr std::array<TabInfo, 7> tabs{{
        {"Clubs", clubs_table, to_practise},
        {"Rounds", rounds_table, to_play},
        {"Trends", trends_table, to_play},
        {"Launch", launch_table, to_practise},
        {"Weeks", weeks_table, to_practise},
        {"Wedges", wedges_table, "The wedge drill, in the range's menu, fills this in."},
        {"Skills tests", skills_table, "The skills test is in the range's menu."},
    }};

    static Box2 sheet_of(Vec2 viewport) {
        const double scale = ui_scale(viewport);
        return box_around(viewport / 2.0,
                          min(viewport - 20.0 * scale, Vec2{1180.0, 700.0} * scale));
    }

    Requests measure(const PracticePtr& practice) {
        const auto work = [practice, before = statistics_] {
            return statistics_of(before.profile, *practice, before.units);
        };
        return {compute(receiver_, work, quietly([this](Statistics found) {
                            found.profile = statistics_.profile;
                            found.benchmark = statistics_.benchmark;
                            statistics_ = std::move(found);
                        }))};
    }

    /// Round their own handicap, the tour and every fifth stroke.
    Requests next_benchmark() {
        std::optional<double>& chosen = statistics_.profile.benchmark;
        const double shown = statistics_.benchmark;
        const double next =
            chosen || !index_of(statistics_.profile) ? shown + 5.0 : handicap_of(Skill::tour);
        chosen = next > 36.0 ? std::nullopt : std::optional(next);
        statistics_.benchmark = benchmark_of(statistics_.profile);
        return {change_profile(statistics_.profile.id,
                               [benchmark = chosen](Profile& own) { own.benchmark = benchmark; })};
    }

    /// They act on `panel`, which is null when they are only drawn.
    [[nodiscard]] Widgets buttons(Vec2 viewport, StatsPanel* panel) const {
        std::vector<Widget> shown;
        shown.reserve(tabs.size());
        for (std::size_t tab = 0; tab < tabs.size(); ++tab) {
            shown.push_back(
                {tabs[tab].name, quietly([panel, tab] { panel->tab_ = static_cast<Tab>(tab); })});
        }
        shown.push_back({"Strokes gained on " + benchmark_text(statistics_.benchmark),
                         [panel] { return panel->next_benchmark(); }});
        shown.push_back(closing_item("Back"));
        shown[focus_.selected].lit = true;
        Widgets row(viewport);
        const Box2 sheet = sheet_of(viewport);
        row.add_row(
            std::move(shown),
            {sheet.low.x + 20.0 * ui_scale(viewport), sheet.high.y - 46.0 * ui_scale(viewport)},
            Align::left);
        return row;
    }

    void draw_tab(Canvas& canvas, const Box2& body, const StatsTable& table, double scale) const {
        const ChartStyle style{theme::text,
                               theme::muted,
                               theme::raised,
                               {theme::good, theme::accent, rgb(0x7fd4ff), theme::tracer},
                               0.8 * scale};
        if (tab_ == Tab::clubs) {
            const double divide = body.low.x + 500.0 * scale;
            const double foot = draw_stats_table(
                canvas, {body.low, {divide, body.high.y - 24.0 * scale}}, table, 0, scale);
            canvas.text({body.low.x, foot + 16.0 * scale},
                        statistics_.clubs_are_by_meter
                            ? "The latest full swings on the meter, in calm air"
                            : "The latest full swings at a launch monitor, in calm air",
                        label_style(scale));
            draw_landings(canvas, {{divide, body.low.y}, body.high}, statistics_, style);
        } else if (tab_ == Tab::rounds || tab_ == Tab::launch) {
            draw_stats_table(canvas, body, table, tab_ == Tab::rounds ? first_round_ : 0, scale);
        } else if (tab_ == Tab::wedges) {
            const double foot = draw_stats_table(canvas, body, table, 0, 1.8 * scale);
            canvas.text({body.low.x, foot + 16.0 * scale},
                        "The mean and the deviation of the latest ten of each, in calm air",
                        label_style(scale));
        } else if (tab_ != Tab::trends) {
            const double divide = body.low.x + (tab_ == Tab::weeks ? 500.0 : 280.0) * scale;
            draw_stats_table(canvas, {body.low, {divide, body.high.y}}, table, 0, scale);
            (tab_ == Tab::weeks ? draw_weeks : draw_skills_tests)(
                canvas, {{divide, body.low.y}, body.high}, statistics_, style);
        } else {
            const double foot = draw_stats_table(canvas, body, table, 0, scale);
            draw_trends(canvas,
                        {{body.low.x, foot + 6.0 * scale}, body.high + Vec2{0.0, 10.0 * scale}},
                        statistics_, style);
        }
    }

    const Context& context_;
    Statistics statistics_;
    Tab tab_ = Tab::clubs;
    int first_round_ = 0;
    Focus focus_;
    bool has_asked_ = false;
    Receiver receiver_;
};

}  // namespace

Request open_statistics(const Context& context, int id) {
    return OpenPanel{std::make_shared<StatsPanel>(context, id)};
}

}  // namespace lipout
