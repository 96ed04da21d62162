#include <lipout/screens/round/scorecard.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

// In layout units.
constexpr double card_margin = 16.0;
constexpr double card_head = 54.0;
constexpr double card_foot = 56.0;
constexpr double card_note_height = 20.0;
constexpr double card_least_width = 520.0;  // For its buttons.

/// Wrapped to `width` pixels if that takes no more than `most` lines; otherwise a line for each.
std::vector<std::string> fitted_notes(std::vector<std::string> notes, double width, double scale,
                                      std::size_t most) {
    std::vector<std::string> lines;
    for (const std::string& note : notes) {
        for (std::string& line : wrap_text(note, label_style(scale), width)) {
            lines.push_back(std::move(line));
        }
    }
    notes.resize(std::min(notes.size(), most));
    return lines.size() <= most ? lines : notes;
}

double largest_scale(const CardTable& table, Vec2 viewport) {
    const Vec2 needed{220.0 + 44.0 * static_cast<double>(table.is_sum.size()),
                      card_head + card_foot + 2.0 * card_note_height +
                          27.0 * static_cast<double>(table.lines.size())};
    return std::max(std::min(viewport.x / needed.x, viewport.y / needed.y), ui_scale(viewport));
}

/// A phone's card shrinks until each hole has room for two figures.
double usual_scale(const CardTable& table, Vec2 viewport) {
    const auto columns =
        static_cast<double>(table.is_sum.size() + std::ranges::count(table.is_sum, true));
    return std::min(ui_scale(viewport),
                    LayoutScope::is_compact() ? viewport.x / (160.0 + 24.0 * columns) : HUGE_VAL);
}

/// The whole table always fits. Its lines get lower, and the notes fewer, until it does.
struct CardLayout {
    CardLayout(const Scorecard& card, const CardTable& table, Vec2 viewport)
        : scale(card.is_large ? largest_scale(table, viewport) : usual_scale(table, viewport)) {
        const Vec2 room = viewport / scale - 16.0;
        const auto players = static_cast<double>(
            std::ranges::count(table.lines, CardLine::Kind::player, &CardLine::kind));
        const double lines =
            players + lesser_line * (static_cast<double>(table.lines.size()) - players);
        const double height = room.y - card_head - card_foot;

        const TextStyle heading = label_style(1.0);
        for (std::size_t column = 0; column < table.is_sum.size(); ++column) {
            widths.push_back(
                table.is_sum[column]
                    ? std::max(text_width(table.lines.front().cells[column].text, heading) + 8.0,
                               38.0)
                    : 0.0);
        }
        const double sums = std::accumulate(widths.begin(), widths.end(), 0.0);
        const auto holes = static_cast<double>(std::ranges::count(table.is_sum, false));
        const double width = std::min(room.x, holes > 9.0 ? 1200.0 : 940.0);
        const double name_share = LayoutScope::is_compact() ? 0.21 : 0.135;
        const double pitch =
            std::min((width - 2.0 * card_margin - sums - name_share * width) / holes, 48.0);
        std::ranges::replace(widths, 0.0, pitch);
        name_width = std::min(width - 2.0 * card_margin - sums - holes * pitch, 220.0);
        const double rest = 2.0 * card_margin + sums + holes * pitch;
        const double title = text_width(card.title, heading_style(scale, 22.0)) / scale + 1.0;
        const double across = std::min(
            std::max({rest + name_width, title + 2.0 * card_margin, card_least_width}), width);
        name_width = across - rest;

        notes = fitted_notes(
            card.notes, (across - 2.0 * card_margin) * scale, scale,
            static_cast<std::size_t>(std::max((height - 30.0 * lines) / card_note_height, 1.0)));
        const double under = static_cast<double>(notes.size()) * card_note_height;
        line_height = std::min((height - under) / lines, 36.0);
        sheet =
            box_around(viewport / 2.0,
                       Vec2{across, card_head + lines * line_height + under + card_foot} * scale);
    }

    static constexpr double lesser_line = 0.72;  ///< Of the height of a player's.

    double scale;
    Box2 sheet;
    double line_height = 0.0;
    double name_width = 0.0;
    std::vector<double> widths;
    std::vector<std::string> notes;
};

/// As on paper: a ring for each stroke under par and a box for each over, up to two.
void draw_score(Canvas& canvas, const Box2& box, const CardCell& cell, double scale) {
    const double room = std::min(box.size().x, box.size().y) / 2.0;
    const Vec2 centre = box.centre();
    for (int mark = 0; mark < std::min(std::abs(cell.over_par), 2); ++mark) {
        const double reach = std::min(10.0 * scale, room - 4.5 * scale) + 2.5 * mark * scale;
        const Rod outline = cell.over_par < 0
                                ? Rod{regular_polygon(centre, reach + scale, 24), 1.4 * scale, true}
                                : frame_rod(box_around(centre, Vec2{2.0 * reach}), scale);
        canvas.stroke(outline, cell.over_par < 0 ? theme::accent : faded(theme::muted, 0.6));
    }
    canvas.text(centre, cell.text,
                heading_style(scale, std::min(15.0, 1.05 * room / scale), Align::centre));
    const double right = std::min(box.high.x - 3.0 * scale, centre.x + 16.0 * scale);
    for (int dot = 0; dot < std::min(std::abs(cell.received), 4); ++dot) {
        const Vec2 before_play =
            centre +
            Vec2{6.0 * dot - 3.0 * (std::min(std::abs(cell.received), 4) - 1), 0.0} * scale;
        canvas.fill_disc(
            cell.text.empty() ? before_play : Vec2{right, box.low.y + (4.5 + 5.0 * dot) * scale},
            2.0 * scale, cell.received > 0 ? theme::good : theme::problem);
    }
    canvas.text({right, box.high.y - 6.0 * scale}, cell.points,
                {11.0 * scale, theme::accent, Align::centre, Weight::bold});
    if (cell.was_advised) {
        const double left = std::max(box.low.x + 5.0 * scale, centre.x - 17.0 * scale);
        canvas.text({left, box.low.y + 5.0 * scale}, "c",
                    {13.0 * scale, theme::text, Align::centre, Weight::bold});
    }
}

void draw_card_line(Canvas& canvas, const Box2& box, const CardLine& line, const CardTable& table,
                    const CardLayout& layout) {
    const double scale = layout.scale;
    const bool is_player = line.kind == CardLine::Kind::player;
    if (!is_player) {
        canvas.fill_box(box,
                        faded(theme::text, line.kind == CardLine::Kind::heading ? 0.16 : 0.06));
    }
    canvas.fill_box({{box.low.x, box.high.y - scale}, box.high}, theme::raised);
    Vec2 pen{box.low.x + 8.0 * scale, box.centre().y};
    if (line.color) {
        canvas.fill_disc(pen + Vec2{4.0 * scale, 0.0}, 5.0 * scale, theme::muted);
        canvas.fill_disc(pen + Vec2{4.0 * scale, 0.0}, 4.2 * scale, *line.color);
        pen.x += 15.0 * scale;
    }
    double left = box.low.x + layout.name_width * scale;
    const TextStyle name = is_player ? heading_style(scale, 14.0) : label_style(scale);
    canvas.text(pen, shorten_text(line.name, name, left - pen.x), name);
    for (std::size_t column = 0; column < line.cells.size(); ++column) {
        const Box2 cell{{left, box.low.y}, {left + layout.widths[column] * scale, box.high.y}};
        if (table.is_sum[column]) {
            canvas.fill_box(cell, faded(theme::text, 0.05));
        }
        canvas.fill_box({cell.low, {cell.low.x + scale, cell.high.y}}, faded(theme::text, 0.05));
        if (is_player && !table.is_sum[column]) {
            draw_score(canvas, cell, line.cells[column], scale);
        } else {
            TextStyle style =
                is_player ? body_style(scale, Align::centre) : label_style(scale, Align::centre);
            const double gap = LayoutScope::is_compact() ? 6.0 : 3.0;
            style.size *= std::min((cell.size().x - gap * scale) /
                                       std::max(text_width(line.cells[column].text, style), 1.0),
                                   1.0);
            canvas.text(cell.centre(), line.cells[column].text, style);
        }
        left = cell.high.x;
    }
}

void draw_sheet(Canvas& canvas, const Scorecard& card, const CardTable& table,
                const CardLayout& layout) {
    const double scale = layout.scale;
    const double width = layout.sheet.size().x - 2.0 * card_margin * scale;
    canvas.fill_box(layout.sheet, theme::panel, 16.0 * scale);
    Vec2 pen = layout.sheet.low + Vec2{card_margin, card_head} * scale;
    const TextStyle heading = heading_style(scale, 22.0);
    canvas.text(pen - Vec2{0.0, 24.0 * scale}, shorten_text(card.title, heading, width), heading);
    const double across =
        std::accumulate(layout.widths.begin(), layout.widths.end(), layout.name_width);
    for (const CardLine& line : table.lines) {
        const double height = layout.line_height *
                              (line.kind == CardLine::Kind::player ? 1.0 : CardLayout::lesser_line);
        draw_card_line(canvas, box_at(pen, Vec2{across, height} * scale), line, table, layout);
        pen.y += height * scale;
    }
    for (const std::string& note : layout.notes) {
        pen.y += card_note_height * scale;
        canvas.text(pen - Vec2{0.0, 5.0 * scale}, shorten_text(note, label_style(scale), width),
                    label_style(scale));
    }
}

class ScorecardPanel : public Panel {
public:
    explicit ScorecardPanel(std::function<Scorecard()> card)
        : card_(std::move(card)), page_(card_().present_page) {}

    Requests update(const Input& input) override {
        // The card opens by itself, perhaps under a hand that is still hurrying the ball.
        seconds_open_ += tick_seconds;
        if (seconds_open_ < 1.0 && input.pressed(Action::swing)) {
            return {};
        }
        const Scorecard card = card_();
        Widgets row =
            buttons(card, input.viewport,
                    quietly([this, count = card.pages.size()] { page_ = (page_ + 1) % count; }));
        if (goes_back(input) || input.pressed(Action::scorecard)) {
            return row.all().front().choose();
        }
        focus_.selected =
            cycled(focus_.selected, steps_right(input), static_cast<int>(row.all().size()));
        return row.respond(input, focus_);
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        const Scorecard card = card_();
        draw_sheet(canvas, card, page_of(card), {card, page_of(card), viewport});
        draw_on_panel(canvas, buttons(card, viewport, nullptr), ui_scale(viewport));
    }

    [[nodiscard]] std::string title() const override { return "Scorecard"; }
    [[nodiscard]] bool can_be_compact() const override { return true; }

private:
    /// A window that grows may have fewer pages.
    [[nodiscard]] const CardTable& page_of(const Scorecard& card) const {
        return card.pages[page_ % card.pages.size()];
    }

    [[nodiscard]] Widgets buttons(const Scorecard& card, Vec2 viewport,
                                  const std::function<Requests()>& turn_page) const {
        std::vector<Widget> choices = card.choices;
        if (card.pages.size() > 1) {
            choices.push_back({card.has_other_players ? "Next page" : "Other holes", turn_page});
        }
        choices[focus_.selected % choices.size()].lit = true;
        const CardLayout layout(card, page_of(card), viewport);
        Widgets row(viewport);
        row.add_row(std::move(choices), layout.sheet.high - Vec2{card_margin, 44.0} * layout.scale,
                    Align::right);
        return row;
    }

    std::function<Scorecard()> card_;
    std::size_t page_;
    Focus focus_;
    double seconds_open_ = 0.0;
};

}  // namespace

Scorecard scorecard_of(const Round& round, const LoadedCourse& loaded, const RoundKeeper& keeper,
                       const Context& context) {
    const BakedCourse& course = *loaded.baked;
    Scorecard card{.title = loaded.title() + " · " + result_text(round),
                   .notes = card_notes(round, course, keeper, context),
                   .choices = {closing_item("Back")},
                   .is_large = context.has_monitor()};
    const std::vector<Player>& players = round.setup.players;
    const auto own =
        std::ranges::find_if(players, [](const Player& one) { return one.profile.has_value(); });
    const int own_side = side_index(
        round.setup, own == players.end() ? round.turn : static_cast<int>(own - players.begin()));
    const auto sides = static_cast<int>(sides_of(round).size());
    for (int page = 0; page * holes_a_page() < std::ssize(round.holes); ++page) {
        const std::vector<CardTable> parts = split_by_sides(
            card_table(round, course, keeper.rating(course).get(), page, context), sides);
        card.has_other_players = parts.size() > 1;
        if (page == round.current / holes_a_page()) {
            card.present_page =
                card.pages.size() + (own_side < (sides + 1) / 2 ? 0 : parts.size() - 1);
        }
        card.pages.insert(card.pages.end(), parts.begin(), parts.end());
    }
    return card;
}

Request open_scorecard(std::function<Scorecard()> card) {
    return OpenPanel{std::make_shared<ScorecardPanel>(std::move(card))};
}

void draw_scorecard(Canvas& canvas, Vec2 viewport, const Scorecard& card, const std::string& hint) {
    const CardTable& table = card.pages[card.present_page];
    const CardLayout layout(card, table, viewport);
    draw_sheet(canvas, card, table, layout);
    canvas.text(layout.sheet.high - Vec2{card_margin, 26.0} * layout.scale, hint,
                body_style(layout.scale, Align::right));
}

}  // namespace lipout
