#include <lipout/screens/title/title_screen.hpp>

#include <lipout/context/backdrop.hpp>
#include <lipout/context/contest.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/context/settings_menu.hpp>
#include <lipout/context/together_pages.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/score.hpp>
#include <lipout/screens/title/course_shelf.hpp>
#include <lipout/screens/title/saved_rounds.hpp>
#include <lipout/shell/labels.hpp>

#include <string>

namespace lipout {
namespace {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(const Context& context)
        : context_(context),
          shelf_(context,
                 [this](const auto& loaded) {
                     return Requests{is_to_host_ ? context_.navigator->set_up_to_host(loaded)
                                                 : context_.navigator->set_up(loaded)};
                 }),
          archive_(context, ""),
          saved_rounds_(!context.in_browser, [this](const KeptRound& kept) {
              return is_round_over(kept.saved.round) && !context_.in_browser ? open(kept, true)
                                                                             : ask_about(kept);
          }) {}

    Requests start() override {
        return shelf_.start() + together_.start() +
               Requests{archive_.list([] { return Requests{}; })};
    }

    Requests update(const Input& input) override {
        paused_ = input.paused;
        is_to_host_ = is_to_host_ && paused_;
        seconds_ += tick_seconds;
        Requests requests = shelf_.update(input);
        if (tees_off_ && shelf_.first_course()) {
            requests.push_back(new_round(context_, *shelf_.first_course(),
                                         usual_setup(context_, *shelf_.first_course()),
                                         Arrival::fly_by));
        }
        return requests + (paused_ ? Requests{} : menu_.update(front_page(), input));
    }

    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override {
        Frame frame;
        if (const auto loaded = shelf_.first_course()) {
            frame = backdrop(*loaded, viewport, seconds_ + seconds_since_tick, context_.quality);
        } else if (!paused_ && !LayoutScope::is_upright(viewport)) {
            const double scale = ui_scale(viewport);
            draw_caption(frame.overlay, viewport * Vec2{0.7, 0.5}, "Laying out the course…",
                         body_style(scale), 300.0 * scale);
        }
        if (!paused_) {
            menu_.draw(page_, frame.overlay, viewport);
        }
        return frame;
    }

    [[nodiscard]] bool can_be_compact() const override { return true; }

private:
    const MenuPage& front_page() {
        page_ = {.title = "Lipout", .side = Align::left};
        if (archive_.newest() && !is_round_over(archive_.newest()->saved.round)) {
            page_.items.push_back({.label = "Continue",
                                   .choose = [this] { return open(*archive_.newest(), false); },
                                   .detail = place_in(*archive_.newest())});
        }
        page_.items.push_back({.label = "Play",
                               .choose = quietly([this] { tees_off_ = true; }),
                               .value = tees_off_ ? "opening…" : "",
                               .detail = "Straight to the first tee."});
        page_.items.push_back(request_item(
            "Choose a course", shelf_.open_page(),
            context_.in_browser
                ? "Golf or mini-golf, for one to 16 players. Or design a course."
                : "Golf or mini-golf, for one to 16 players. Add a real course, or design one."));
        page_.items.push_back(together_.item([this] {
            is_to_host_ = true;
            return Requests{shelf_.open_page()};
        }));
        add_screens(true);
        page_.items.push_back(
            button("Open a file", {},
                   context_.in_browser
                       ? "A mesh, a height picture, a course or a round. Or drop one on this page."
                       : "A mesh, a height map, a map or a course. Or drop one on this window.",
                   [this] { return Requests{context_.navigator->browse()}; }));
        add_screens(false);
        if (!archive_.paths().empty()) {
            page_.items.push_back(button("Saved rounds", {}, "Go on with one, or watch it.",
                                         [this] { return saved_rounds_.open(archive_.paths()); }));
        }
        const Profile& active = context_.profiles.active();
        page_.items.push_back(
            button("Players", {}, "Who is playing, with their clubs, tees and handicap.",
                   [this] { return Requests{context_.navigator->choose_profile()}; }));
        page_.items.back().value = excerpt(active.name, 16);
        page_.items.push_back(button(
            "Statistics", {}, "Clubs, rounds and trends.",
            [this, id = active.id] { return Requests{context_.navigator->show_statistics(id)}; }));
        page_.items.push_back(request_item("Settings", open_settings(context_)));
        if (!context_.in_browser) {
            page_.items.push_back(request_item("Quit", Quit{}));
        }
        return page_;
    }

    [[nodiscard]] std::string place_in(const KeptRound& kept) const {
        const Round& round = kept.saved.round;
        const std::shared_ptr<Contest> contest = context_.navigator->contest_of(kept);
        const std::string hole = contest ? contest->board(round).title : "";
        return (contest ? contest->name() : kept.saved.name) + " · " +
               (hole.empty() ? progress_text(round) : hole);
    }

    void add_screens(bool with_status) {
        for (const NamedScreen& other : context_.navigator->others()) {
            if ((other.status != nullptr) == with_status) {
                page_.items.push_back(button(
                    std::string(other.title), {}, std::string(other.summary),
                    [this, make = other.make] { return Requests{EnterScreen{make(context_)}}; }));
                page_.items.back().value = with_status ? other.status(context_) : "";
            }
        }
    }

    Requests ask_about(const KeptRound& kept) {
        MenuPage page{kept.saved.name, progress_text(kept.saved.round)};
        if (!is_round_over(kept.saved.round)) {
            page.items.push_back(
                closing_item("Go on with it", [this, kept] { return open(kept, false); }));
        }
        page.items.push_back(closing_item("Watch it", [this, kept] { return open(kept, true); }));
        if (context_.in_browser) {
            page.items.push_back(request_item("Download it", DownloadFile{kept.path}));
        }
        page.items.push_back(closing_item("Back"));
        return {open_page(std::move(page))};
    }

    Requests open(const KeptRound& kept, bool to_watch) {
        const auto return_to = [this, kept, to_watch](const LoadedCoursePtr& loaded) {
            return Requests{to_watch ? watched_round(context_, *loaded, kept.saved.round)
                                     : resumed_round(context_, *loaded, kept)};
        };
        returning_.cancel();
        return {OpenCourse{kept.saved.source,
                           {returning_, return_to},
                           std::make_shared<TerrainReading>(
                               TerrainReading{kept.saved.terrain, kept.saved.surface})}};
    }

    const Context& context_;
    CourseShelf shelf_;
    RoundArchive archive_;
    SavedRounds saved_rounds_;
    TogetherPages together_{context_};
    MenuPage page_;
    Menu menu_;

    Receiver returning_;  ///< To the round that was chosen last.
    bool tees_off_ = false;
    bool is_to_host_ = false;  ///< The course that is being chosen.
    bool paused_ = false;
    double seconds_ = 0.0;
};

}  // namespace

std::shared_ptr<Screen> make_title(const Context& context) {
    return std::make_shared<TitleScreen>(context);
}

}  // namespace lipout
