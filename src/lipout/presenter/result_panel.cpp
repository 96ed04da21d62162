#include <lipout/presenter/result_panel.hpp>

#include <lipout/presenter/celebration.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/shell/screen.hpp>

#include <memory>
#include <utility>

namespace lipout {
namespace {

/// As `Celebration::size`.
int size_of_award(const Award& award) {
    if (award.kind == Award::Kind::medal) {
        return award.metal == Medal::gold ? 3 : 2;
    }
    return award.kind == Award::Kind::none ? 0 : award.kind == Award::Kind::target ? 3 : 4;
}

class ResultPanel : public Panel {
public:
    ResultPanel(ContestResult result, std::vector<Widget> choices)
        : result_(std::move(result)),
          page_{result_.title, result_.text, std::move(choices),
                result_.table ? Align::left : Align::centre} {
        if (result_.award.kind != Award::Kind::none) {
            page_.emblem = [this](Canvas& canvas, const Box2& box) {
                draw_award(canvas, box, result_.award, seconds_);
            };
        }
    }

    Requests update(const Input& input) override {
        // A round's result opens by itself, perhaps under a hand that is still hurrying the ball.
        seconds_ += tick_seconds;
        if (result_.table && seconds_ < 1.0 && input.pressed(Action::swing)) {
            return {};
        }
        const bool closes = result_.table ? goes_back(input) : menu_.backs_out(page_, input);
        return closes ? Requests{ClosePanel{}} : menu_.update(page_, input);
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        menu_.draw(page_, canvas, viewport);
        if (result_.table) {
            draw_table_beside_menu(canvas, viewport, *result_.table);
        }
        draw_celebration(canvas, viewport, size_of_award(result_.award), seconds_);
    }

    [[nodiscard]] std::string title() const override { return result_.title; }

private:
    ContestResult result_;
    MenuPage page_;
    Menu menu_;
    double seconds_ = 0.0;
};

}  // namespace

Requests show_result(ContestResult result, std::vector<Widget> choices) {
    const int size = size_of_award(result.award);
    Requests requests{
        OpenPanel{std::make_shared<ResultPanel>(std::move(result), std::move(choices))}};
    if (size > 0) {
        requests.emplace_back(PlaySound{Sound::fanfare, size > 2 ? 1.0 : 0.5});
        requests.emplace_back(PlaySound{size > 2 ? Sound::cheer : Sound::applause, 0.25 * size});
    }
    return requests;
}

}  // namespace lipout
