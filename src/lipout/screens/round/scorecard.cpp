#include <lipout/screens/round/scorecard.hpp>

#include <lipout/play/score.hpp>
#include <lipout/play/strokes_gained.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace lipout {
namespace {

constexpr int holes_a_page = 18;
constexpr double card_width = 940.0;
constexpr double card_margin = 20.0;
constexpr double card_row_height = 32.0;
constexpr double card_note_height = 22.0;

int page_count(const Round& round) {
    return (static_cast<int>(round.holes.size()) + holes_a_page - 1) / holes_a_page;
}

std::string strokes_gained_text(const Round& round, int player) {
    const StrokesGained gained = strokes_gained(round, player);
    return fmt::format(
        "{} on a tour player: tee {:+.1f} · approach {:+.1f} · around the green {:+.1f} · putting "
        "{:+.1f}",
        round.setup.players.size() == 1 ? "Strokes gained"
                                        : round.setup.players[player].name + " gained",
        gained.off_the_tee, gained.approach, gained.around_the_green, gained.putting);
}

std::string bests_line(const CourseBests& bests, bool is_new_best, int hole_number, Units units) {
    std::string line;
    const auto add = [&](const std::string& part) {
        line += (line.empty() ? "Your bests here: " : " · ") + part;
    };
    if (bests.strokes) {
        add(fmt::format("round {} ({}){}", *bests.strokes, to_par_text(bests.over_par),
                        is_new_best ? ", a new best!" : ""));
    }
    if (const auto hole = bests.holes.find(hole_number); hole != bests.holes.end()) {
        add(fmt::format("{} on hole {}", hole->second, hole_number));
    }
    if (bests.longest_drive > 0.0) {
        add("drive " + distance_figure(bests.longest_drive, units).text());
    }
    if (bests.longest_putt > 0.0) {
        add("putt " + distance_figure(bests.longest_putt, units).text());
    }
    return line;
}

/// One row of the table: a name, a cell for each hole of the page, and the sums.
class CardRow {
public:
    CardRow(Canvas& canvas, Vec2 start, int holes, double scale)
        : canvas_(canvas),
          start_(start),
          pitch_(std::min(widest_cell, cells_width / holes)),
          name_width_(std::min(widest_name, sums_start - holes * pitch_)),
          scale_(scale) {}

    [[nodiscard]] Vec2 hole_cell(int place) const {
        return start_ + Vec2{name_width_ + pitch_ * (place + 0.5), 0.0} * scale_;
    }

    void name(std::string_view text, TextStyle style) const {
        style.align = Align::left;
        canvas_.text(start_ + Vec2{8.0 * scale_, 0.0},
                     shorten_text(text, style, (name_width_ - 10.0) * scale_), style);
    }

    void sums(const std::vector<std::string>& cells, const TextStyle& style) const {
        constexpr std::array middles{22.0, 66.0, 109.0, 159.0,
                                     215.0};  // As wide as their headings.
        for (std::size_t index = 0; index < cells.size(); ++index) {
            canvas_.text(start_ + Vec2{(sums_start + middles[index]) * scale_, 0.0}, cells[index],
                         style);
        }
    }

    /// As on paper: a ring for each stroke under par and a box for each over, up to two.
    void score(int place, int strokes, int par) const {
        const Vec2 centre = hole_cell(place);
        for (int mark = 0; mark < std::min(std::abs(strokes - par), 2); ++mark) {
            const double reach = (std::min(11.0, pitch_ / 2.0 - 5.0) + 3.0 * mark) * scale_;
            const Rod outline =
                strokes < par ? Rod{regular_polygon(centre, reach + scale_, 24), 1.4 * scale_, true}
                              : frame_rod(box_around(centre, Vec2{2.0 * reach}), scale_);
            canvas_.stroke(outline, strokes < par ? theme::accent : theme::muted);
        }
        canvas_.text(centre, std::to_string(strokes), heading_style(scale_, 15.0, Align::centre));
    }

private:
    // In layout units.
    static constexpr double widest_name = 170.0;
    static constexpr double widest_cell = 48.0;
    static constexpr double cells_width = 540.0;
    static constexpr double sums_start = 656.0;

    Canvas& canvas_;
    Vec2 start_;
    double pitch_;
    double name_width_;
    double scale_;
};

class ScorecardPanel : public Panel {
public:
    explicit ScorecardPanel(std::function<Scorecard()> card)
        : card_(std::move(card)), page_(card_().round->current / holes_a_page) {}

    Requests update(const Input& input) override {
        // The card opens by itself, perhaps under a hand that is still hurrying the ball.
        seconds_open_ += tick_seconds;
        if (seconds_open_ < 1.0 && input.pressed(Action::swing)) {
            return {};
        }
        Widgets row =
            buttons(card_(), input.viewport,
                    quietly([this] { page_ = cycled(page_, 1, page_count(*card_().round)); }));
        if (goes_back(input) || input.pressed(Action::scorecard)) {
            return row.all().front().choose();
        }
        focus_.selected =
            cycled(focus_.selected, steps_right(input), static_cast<int>(row.all().size()));
        return row.respond(input, focus_);
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        const Scorecard card = card_();
        const double scale = ui_scale(viewport);
        const Box2 sheet = sheet_of(card, viewport);
        const double width = sheet.size().x - 2.0 * card_margin * scale;
        canvas.fill_box(sheet, theme::panel, 16.0 * scale);
        Vec2 pen = sheet.low + Vec2{card_margin, 36.0} * scale;
        const TextStyle heading = heading_style(scale, 24.0);
        canvas.text(pen, shorten_text(card.title, heading, width), heading);
        pen.y += 44.0 * scale;
        pen = draw_table(canvas, card, pen, scale);
        for (const std::string& note : card.notes) {
            canvas.text(pen, shorten_text(note, body_style(scale), width), body_style(scale));
            pen.y += card_note_height * scale;
        }
        Widgets row = buttons(card, viewport, nullptr);
        for (const Widget& one : row.all()) {
            canvas.fill_box(one.box, rgb(0xffffff, 0.6), 7.0 * scale);
        }
        row.draw(canvas, Vec2{-1.0});
    }

private:
    [[nodiscard]] static Box2 sheet_of(const Scorecard& card, Vec2 viewport) {
        const auto rows = static_cast<double>(card.round->setup.players.size() + 2);
        const double height = 130.0 + rows * card_row_height +
                              static_cast<double>(card.notes.size()) * card_note_height;
        return box_around(viewport / 2.0, Vec2{card_width, height} * ui_scale(viewport));
    }

    [[nodiscard]] Widgets buttons(Scorecard card, Vec2 viewport,
                                  const std::function<Requests()>& turn_page) const {
        if (page_count(*card.round) > 1) {
            card.choices.push_back({"Other holes", turn_page});
        }
        card.choices[focus_.selected].lit = true;
        Widgets row(viewport);
        row.add_row(card.choices,
                    sheet_of(card, viewport).high - Vec2{card_margin, 48.0} * ui_scale(viewport),
                    Align::right);
        return row;
    }

    /// Returns where the next line starts.
    Vec2 draw_table(Canvas& canvas, const Scorecard& card, Vec2 pen, double scale) const {
        const Round& round = *card.round;
        const auto holes = std::span(round.holes).subspan(page_ * holes_a_page);
        const int shown = std::min(static_cast<int>(holes.size()), holes_a_page);
        const auto next_row = [&] {
            const CardRow row(canvas, pen, shown, scale);
            pen.y += card_row_height * scale;
            return row;
        };
        const TextStyle label = label_style(scale, Align::centre);
        canvas.fill_box(
            box_at(pen - Vec2{0.0, card_row_height / 2.0} * scale,
                   Vec2{card_width - 2.0 * card_margin, 2.0 * card_row_height - 2.0} * scale),
            theme::raised, 6.0 * scale);
        const CardRow numbers = next_row();
        const CardRow pars = next_row();
        numbers.name("Hole", label);
        pars.name("Par", label);
        for (int place = 0; place < shown; ++place) {
            canvas.text(numbers.hole_cell(place), std::to_string(holes[place].number), label);
            canvas.text(pars.hole_cell(place), std::to_string(holes[place].par), label);
        }
        int par = 0;
        for (const HolePlay& hole : round.holes) {
            par += hole.par;
        }
        const auto columns = [&](std::vector<std::string> cells) {
            cells.resize(card.has_statistics ? cells.size() : 2);
            return cells;
        };
        numbers.sums(columns({"Total", "To par", "Putts", "Fairways", "Greens"}), label);
        pars.sums({std::to_string(par)}, label);

        for (int player = 0; player < std::ssize(round.setup.players); ++player) {
            const CardRow row = next_row();
            row.name(round.setup.players[player].name, heading_style(scale, 15.0));
            for (int place = 0; place < shown; ++place) {
                if (const std::optional<CardEntry> entry = card_entry(holes[place], player)) {
                    row.score(place, entry->strokes, holes[place].par);
                }
            }
            const Totals sum = totals_of(round, player);
            row.sums(columns({std::to_string(sum.strokes), to_par_text(sum.over_par),
                              std::to_string(sum.putts),
                              fmt::format("{}/{}", sum.fairways, sum.fairway_chances),
                              fmt::format("{}/{}", sum.greens, sum.holes)}),
                     body_style(scale, Align::centre));
        }
        return pen + Vec2{8.0 * scale, 0.0};
    }

    std::function<Scorecard()> card_;
    int page_;
    Focus focus_;
    double seconds_open_ = 0.0;
};

}  // namespace

Scorecard scorecard_of(const Round& round, const LoadedCourse& loaded, const RoundKeeper& keeper,
                       Units units) {
    Scorecard card{.title = loaded.title() + " · " + result_text(round),
                   .round = &round,
                   .has_statistics = loaded.baked->course.kind != CourseKind::minigolf,
                   .choices = {closing_item("Back")}};
    if (const CourseBests* bests = keeper.bests()) {
        card.notes = {bests_line(*bests, keeper.is_new_best(), round.hole().number, units)};
        std::erase(card.notes, "");
    }
    for (int player = 0; player < std::ssize(round.setup.players) && card.has_statistics;
         ++player) {
        if (totals_of(round, player).holes > 0) {
            card.notes.push_back(strokes_gained_text(round, player));
        }
    }
    return card;
}

Request open_scorecard(std::function<Scorecard()> card) {
    return OpenPanel{std::make_shared<ScorecardPanel>(std::move(card))};
}

}  // namespace lipout
