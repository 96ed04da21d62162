#include <lipout/shell/job.hpp>

#include <lipout/core/pause.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/shell/screen.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

void draw_job_bar(Canvas& canvas, const Box2& box, double share) {
    const double scale = box.size().y / 154.0;
    canvas.text(box.centre(), fmt::format("{:.0f}%", 100.0 * share),
                heading_style(scale, 48.0, Align::centre));
    const Box2 bar =
        box_around(box.centre() + Vec2{0.0, 56.0 * scale}, {0.8 * box.size().x, 10.0 * scale});
    const double height = bar.size().y;
    canvas.fill_box(bar, theme::raised, height / 2.0);
    canvas.fill_box(box_at(bar.low, {std::max(share * bar.size().x, height), height}),
                    theme::accent, height / 2.0);
}

class JobPanel : public Panel {
public:
    JobPanel(std::string title, JobWork work) : title_(std::move(title)), work_(std::move(work)) {
        menu_.select(1);  // Past Cancel, which Enter does not choose.
    }
    JobPanel(const JobPanel&) = delete;
    JobPanel& operator=(const JobPanel&) = delete;
    ~JobPanel() override { status_->cancel(); }

    Requests update(const Input& input) override {
        if (next_) {
            return Requests{ClosePanel{}} + or_notice(next_);
        }
        if (!problem_ && !receiver_.is_waiting()) {
            return {start()};
        }
        // A click beside the page may be only to raise the window, so it cancels nothing.
        if (goes_back(input)) {
            return {ClosePanel{}};
        }
        if (problem_) {
            return menu_.update(page(), input);
        }
        // Nor does a second go of the key or the click that began the work.
        constexpr double double_click_seconds = 0.35;
        seconds_ += tick_seconds;
        Input click = input;
        click.pointer.is_finger = false;  // There is nothing to scroll.
        return input.pointer.left.pressed && seconds_ > double_click_seconds
                   ? Menu().update(page(), click)
                   : Requests{};
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        menu_.draw(page(), canvas, viewport);
    }

    [[nodiscard]] std::string title() const override { return title_; }
    [[nodiscard]] bool can_be_compact() const override { return true; }

private:
    Request start() {
        const auto take = [this](Result<Reply> result) {
            try {
                next_ = result.get();
            } catch (const Error& error) {
                problem_ = error.what();
                menu_.select(0);
            }
            return Requests{};
        };
        const auto run = [work = work_, status = status_,
                          reply_to = ReplyTo<Reply>(receiver_, take)](Transport& transport) {
            const Progress progress = std::bind_front(&JobStatus::report, status);
            return reply_to(Result<Reply>([&] { return work(transport, progress); }));
        };
        return RunJob{run, status_};
    }

    [[nodiscard]] MenuPage page() const {
        if (problem_) {
            const auto again = [title = title_, work = work_] {
                return Requests{open_job(title, work)};
            };
            return {"That did not work",
                    *problem_,
                    {closing_item("Back"), closing_item("Try again", again)}};
        }
        const JobStatus::Step step = status_->step();
        return {.title = title_,
                .text = step.stage,
                .items = {closing_item("Cancel", nullptr, LayoutScope::has_finger() ? "" : "Esc")},
                .emblem = [share = step.share](Canvas& canvas, const Box2& box) {
                    draw_job_bar(canvas, box, share);
                }};
    }

    std::string title_;
    JobWork work_;
    std::shared_ptr<JobStatus> status_ = std::make_shared<JobStatus>();
    Reply next_;
    std::optional<std::string> problem_;
    double seconds_ = 0.0;
    Menu menu_;
    Receiver receiver_;
};

}  // namespace

void JobStatus::report(std::string_view stage, double share) {
    pause_point();
    if (is_cancelled_) {
        throw MissingFileError("cancelled");
    }
    const std::scoped_lock lock(mutex_);
    step_ = {std::string(stage), std::clamp(share, step_.share, 1.0)};
}

JobStatus::Step JobStatus::step() const {
    const std::scoped_lock lock(mutex_);
    return step_;
}

Request open_job(std::string title, JobWork work) {
    return OpenPanel{std::make_shared<JobPanel>(std::move(title), std::move(work))};
}

}  // namespace lipout
