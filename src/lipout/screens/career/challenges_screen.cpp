#include <lipout/screens/career/challenges_screen.hpp>

#include <lipout/career/challenge_file.hpp>
#include <lipout/context/backdrop.hpp>
#include <lipout/context/challenge_words.hpp>
#include <lipout/screens/career/challenge_contest.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace lipout {
namespace {

constexpr int challenge_columns = 4;

int challenge_count() {
    return static_cast<int>(builtin_challenges().size());
}

Medal medal_held(const Context& context, const Challenge& challenge) {
    const ChallengeBest* best = best_at(context.profiles.active().career, challenge);
    return best != nullptr ? best->medal : Medal::none;
}

struct ChallengeGrid {
    explicit ChallengeGrid(Vec2 viewport) : scale(ui_scale(viewport)) {
        const Vec2 size = min(viewport / scale - 24.0, Vec2{936.0, 580.0});
        const int rows = (challenge_count() + challenge_columns - 1) / challenge_columns;
        sheet = box_around(viewport / 2.0, size * scale);
        cards = {sheet.low + Vec2{22.0, 64.0} * scale, sheet.high - Vec2{22.0, 96.0} * scale};
        pitch = (cards.size() + gap * scale) / Vec2(challenge_columns, rows);
    }

    [[nodiscard]] Box2 card(int index) const {
        return box_at(
            cards.low + Vec2(index % challenge_columns, index / challenge_columns) * pitch,
            pitch - gap * scale);
    }

    static constexpr double gap = 8.0;

    double scale;
    Box2 sheet;
    Box2 cards;
    Vec2 pitch{};
};

void draw_challenge_card(Canvas& canvas, const Box2& box, const Challenge& challenge, Medal held,
                         bool is_selected, double scale) {
    canvas.fill_box(box, faded(theme::text, is_selected ? 0.12 : 0.05), 8.0 * scale);
    if (is_selected) {
        canvas.stroke(frame_rod(box, 2.0 * scale), theme::accent);
    }
    const Vec2 pen{box.low.x + 12.0 * scale, box.centre().y};
    canvas.text(pen - Vec2{0.0, 10.0 * scale}, challenge.name, heading_style(scale, 16.0));
    canvas.text(pen + Vec2{0.0, 12.0 * scale}, goal_text(challenge), label_style(scale));
    Vec2 centre{box.high.x - 48.0 * scale, pen.y + 12.0 * scale};
    for (const Medal medal : won_medals) {
        canvas.fill_disc(centre, 6.5 * scale, medal_color(medal <= held ? medal : Medal::none));
        centre.x += 16.0 * scale;
    }
}

class ChallengesScreen : public Screen {
public:
    ChallengesScreen(const Context& context, int selected, std::shared_ptr<CourseCache> courses)
        : context_(context),
          courses_(std::move(courses)),
          first_course_(builtin_challenges()[selected].course),
          selected_(selected) {}

    Requests start() override { return courses_->open(first_course_); }

    Requests update(const Input& input) override {
        seconds_ += tick_seconds;
        if (goes_back(input) || back_button(input.viewport).respond(input)) {
            return {LeaveScreen{}};
        }
        selected_ = cycled(selected_, steps_right(input) + challenge_columns * steps_down(input),
                           challenge_count());
        bool is_chosen = confirms(input);
        const ChallengeGrid grid(input.viewport);
        for (int index = 0; index < challenge_count(); ++index) {
            if (grid.card(index).contains(input.pointer.position) &&
                (input.pointer.left.pressed || input.pointer.motion != Vec2{})) {
                selected_ = index;
                is_chosen = is_chosen || input.pointer.left.pressed;
            }
        }
        chosen_ = is_chosen ? selected_ : chosen_;
        if (!chosen_) {
            return {};
        }
        const int index = *chosen_;
        const std::string& course = builtin_challenges()[index].course;
        if (!courses_->find(course)) {
            return courses_->open(course);
        }
        chosen_.reset();
        return {play_challenge(context_, index, courses_)};
    }

    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override {
        const LoadedCoursePtr loaded = courses_->find(first_course_);
        Frame frame =
            loaded ? backdrop(*loaded, viewport, seconds_ + seconds_since_tick, context_.quality)
                   : Frame{};
        Canvas& canvas = frame.overlay;
        const ChallengeGrid grid(viewport);
        const double scale = grid.scale;
        canvas.fill_box(grid.sheet, theme::panel, 16.0 * scale);
        const Vec2 pen = grid.sheet.low + Vec2{22.0, 34.0} * scale;
        canvas.text(pen, "Challenges", heading_style(scale, 26.0));
        canvas.text(pen + Vec2{170.0, 4.0} * scale,
                    chosen_ ? "Opening the course…" : challenges_status(context_) + " medals",
                    {15.0 * scale, theme::muted});
        draw_on_panel(canvas, back_button(viewport), scale);
        for (int index = 0; index < challenge_count(); ++index) {
            const Challenge& challenge = builtin_challenges()[index];
            draw_challenge_card(canvas, grid.card(index), challenge,
                                medal_held(context_, challenge), index == selected_, scale);
        }
        draw_details(canvas, grid);
        return frame;
    }

private:
    [[nodiscard]] static Widgets back_button(Vec2 viewport) {
        const ChallengeGrid grid(viewport);
        Widgets row(viewport);
        row.add_row({request_item("Title screen", LeaveScreen{})},
                    {grid.cards.high.x, grid.sheet.low.y + 18.0 * grid.scale}, Align::right);
        return row;
    }

    void draw_details(Canvas& canvas, const ChallengeGrid& grid) const {
        const Challenge& challenge = builtin_challenges()[selected_];
        const Units units = context_.settings.units;
        const double scale = grid.scale;
        const TextStyle style = body_style(scale);
        Vec2 pen{grid.cards.low.x, grid.cards.high.y + 30.0 * scale};
        canvas.text(pen, shorten_text(challenge.brief, style, grid.cards.size().x), style);
        pen.y += 34.0 * scale;
        for (const Medal medal : won_medals) {
            canvas.fill_disc(pen + Vec2{8.0 * scale, 0.0}, 8.0 * scale, medal_color(medal));
            canvas.text(pen + Vec2{24.0 * scale, 0.0},
                        medal_text(medal) + ": " + grade_text(challenge, medal, units), style);
            pen.x += grid.pitch.x;
        }
        if (const ChallengeBest* best = best_at(context_.profiles.active().career, challenge)) {
            canvas.text(pen, "Your best: " + challenge_score_text(challenge, best->score, units),
                        {style.size, theme::accent});
        }
    }

    const Context& context_;
    std::shared_ptr<CourseCache> courses_;
    std::string first_course_;  ///< The backdrop.
    int selected_;
    std::optional<int> chosen_;  ///< It is played as soon as its course is open.
    double seconds_ = 0.0;
};

}  // namespace

std::shared_ptr<Screen> make_challenges_screen(const Context& context, int selected,
                                               std::shared_ptr<CourseCache> courses) {
    return std::make_shared<ChallengesScreen>(context, selected, std::move(courses));
}

std::shared_ptr<Screen> make_challenges_screen(const Context& context) {
    return make_challenges_screen(context, 0, std::make_shared<CourseCache>());
}

std::string challenges_status(const Context& context) {
    int medals = 0;
    for (const Challenge& challenge : builtin_challenges()) {
        medals += static_cast<int>(medal_held(context, challenge));
    }
    return fmt::format("{} of {} medals", medals, std::ssize(won_medals) * challenge_count());
}

}  // namespace lipout
