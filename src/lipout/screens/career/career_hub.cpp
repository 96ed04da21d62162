#include <lipout/screens/career/career_hub.hpp>

#include <lipout/context/backdrop.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/context/profile_store.hpp>
#include <lipout/shell/labels.hpp>

#include <utility>

namespace lipout {
namespace {

/// Someone who cannot putt at their launch monitor is given as many putts as they would take.
RoundSetup contest_setup(const Context& context, const Fixture& fixture, Player player) {
    RoundSetup setup = setup_of(fixture, std::move(player));
    setup.rules.difficulty = context.settings.difficulty;
    if (const std::optional<RoundSetup>& last = context.profiles.last_setup;
        context.has_monitor() && last && last->rules.auto_putt != AutoPutt::off) {
        setup.rules.auto_putt = AutoPutt::expected;
    }
    return setup;
}

Request offer_retirement(const std::string& reason, const Request& retire) {
    return open_page({"The round cannot be continued",
                      reason + ". If you retire, each hole that is left scores double par, and at "
                               "least 7.",
                      {closing_item("Back"),
                       closing_item("Retire from it", [retire] { return Requests{retire}; })}});
}

}  // namespace

Request change_career(int id, std::function<void(CareerRecord&)> change) {
    return change_profile(id, [change = std::move(change)](Profile& own) { change(own.career); });
}

CareerHub::CareerHub(const Context& context, int profile, std::shared_ptr<CourseCache> courses)
    : context_(context),
      profile_(profile),
      courses_(courses ? std::move(courses) : std::make_shared<CourseCache>()) {}

const Profile& CareerHub::profile() const {
    const Profile* found = context_.profiles.find(profile_);
    return found != nullptr ? *found : context_.profiles.active();
}

Requests CareerHub::update(const Input& input) {
    paused_ = input.paused;
    seconds_ += tick_seconds;
    const Requests requests = prepare();
    page_ = page();
    page_.side = Align::left;
    page_.items.push_back(request_item("Title screen", LeaveScreen{}));
    if (goes_back(input)) {
        return requests + Requests{LeaveScreen{}};
    }
    return requests + (interlude().empty() ? menu_.update(page_, input) : Requests{});
}

Frame CareerHub::draw(Vec2 viewport, double seconds_since_tick) const {
    Frame frame =
        backdrop_ ? backdrop(*backdrop_, viewport, seconds_ + seconds_since_tick, context_.quality)
                  : Frame{};
    if (const std::string line = interlude(); !line.empty()) {
        draw_caption(frame.overlay, viewport / 2.0, line, heading_style(ui_scale(viewport), 22.0),
                     viewport.x);
    } else if (!paused_ && !page_.items.empty()) {
        menu_.draw(page_, frame.overlay, viewport);
        draw_table_beside_menu(frame.overlay, viewport, table());
    }
    return frame;
}

Requests CareerHub::show_course(const std::string& name) {
    if (LoadedCoursePtr loaded = courses_->find(name)) {
        backdrop_ = std::move(loaded);
    }
    return courses_->open(name);
}

Requests CareerHub::tee_off(const Fixture& fixture, const ContestCard& card,
                            std::shared_ptr<Contest> contest, const Request& retire) {
    const LoadedCoursePtr loaded = courses_->find(fixture.course);
    if (!card.has_begun()) {
        return {new_round(context_, *loaded,
                          contest_setup(context_, fixture, player_of(profile(), *loaded->baked)),
                          Arrival::fly_by, nullptr, std::move(contest))};
    }
    if (card.file.empty()) {
        return {offer_retirement("It could not be saved", retire)};
    }
    const std::string path = context_.rounds_folder() + '/' + card.file;
    const auto resume = [this, loaded, contest = std::move(contest), retire, path, name = card.file,
                         seed = fixture.seed](Result<std::string> file) {
        try {
            const KeptRound kept{path, parse_round(file.get(), name)};
            if (kept.saved.round.setup.seed != seed) {
                fail(name, "it now holds another round");
            }
            return Requests{resumed_round(context_, *loaded, kept, contest)};
        } catch (const Error& problem) {
            return Requests{offer_retirement(problem.what(), retire)};
        }
    };
    reading_.cancel();
    return {ReadFile{path, {reading_, resume}, largest_round_file}};
}

}  // namespace lipout
