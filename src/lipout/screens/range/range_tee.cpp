#include <lipout/screens/range/range_tee.hpp>

#include <lipout/context/profile_store.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/golfer.hpp>
#include <lipout/play/misreads.hpp>
#include <lipout/play/yardage_book.hpp>
#include <lipout/protocol/event_lines.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t tracers_on_the_range = 10;

}  // namespace

RangeTee::RangeTee(const Context& context, LoadedCoursePtr range)
    : presenter(context, std::move(range), Difficulty::normal),
      book(context, context.profiles.active().id),
      context_(context) {
    presenter.stance.left_handed = context.is_left_handed(profile_.id);
    choose_target(static_cast<int>(presenter.course().holes.size()) - 1);
    presenter.camera.set_view(CameraView::behind);
    follow({});
}

Requests RangeTee::start() {
    return {NowPlaying{presenter.loaded}, book.open([this] {
                RangeWeather weather = book.practice().weather;
                weather.drag_scale = profile_.drag_scale;
                weather.lift_scale = profile_.lift_scale;
                book.set_weather(weather);
                review_book();
                return Requests{measure_bag()} +
                       (presenter.phase() == StrokePhase::flight ? Requests{} : next_ball());
            })};
}

Requests RangeTee::update(const Input& input, bool may_swing, bool pointer_is_free) {
    constexpr double lingering_seconds = 0.6;
    Requests requests;
    if (!has_monitor_ && book.is_open() && context_.has_monitor() &&
        presenter.phase() == StrokePhase::setup) {
        requests = {measure_bag()};
    }
    presenter.stance.left_handed = context_.is_left_handed(profile_.id);
    seconds_held_ = input.held(Action::swing) ? seconds_held_ + tick_seconds : 0.0;
    // A press starts the next swing, unless it turns out to be held to hurry this ball.
    if (presenter.phase() != StrokePhase::setup && seconds_held_ > follow_through_seconds &&
        presenter.setup.stage() == TimedSwing::Stage::power) {
        presenter.setup.abandon_swing();
    }
    const bool is_at_ball = presenter.phase() == StrokePhase::setup || may_swing_early();
    append(requests, may_swing && is_at_ball ? take_swing(input, pointer_is_free) : Requests{});
    const bool is_in_file = presenter.phase() == StrokePhase::flight && !to_fly.empty();
    append(requests, presenter.advance(is_in_file ? hurried_pace
                                                  : presenter.pace_asked(input, pointer_is_free)));
    if (report_ && !report_->flight && presenter.has_landed()) {
        report_->flight = traced(in_air_, presenter.playback()->shot()).row;
        report_->is_rolling = true;
    }
    if (presenter.has_stopped()) {
        append(requests, end_flight());
    } else if (presenter.phase() == StrokePhase::setup
                   ? !to_fly.empty()
                   : presenter.phase() == StrokePhase::result &&
                         presenter.seconds_in_phase() > lingering_seconds) {
        append(requests, next_ball());
    }
    presenter.preview(still(book.practice().weather.air()));
    follow(input);
    return requests;
}

bool RangeTee::may_swing_early() const {
    if (drill_) {
        return !drill_->is_over() && set_up_for_ == drill_->next_ball();
    }
    return !pin_game_ || (presenter.phase() == StrokePhase::flight && ball_counts_
                              ? pin_game_->target_stays()
                              : pin_game_->target() == target_);
}

Requests RangeTee::take_swing(const Input& input, bool pointer_is_free) {
    const std::optional<Swing> swing = presenter.take_swing(input, pointer_is_free);
    if (!swing) {
        return {};
    }
    Launch launch = presenter.bag().launch(*swing, presenter.setup.lie());
    launch.heading = std::remainder(launch.heading - swing->heading, 2.0 * pi);
    return hit(launch, ShotSource::meter, is_full_swing(*swing));
}

PracticeShot RangeTee::next_shot(ShotSource source) const {
    const Swing& swing = presenter.setup.swing();
    return {.club = std::string(name_of(swing.club)),
            .aim = swing.heading,
            .weather = book.practice().weather,
            .source = source};
}

Requests RangeTee::hit(const Launch& launch, ShotSource source, bool full_swing) {
    if (source == ShotSource::monitor && is_nudge(launch, presenter.setup.swing().club)) {
        throw Error("the ball was only nudged off the tee");
    }
    const bool was_in_game = pin_game_ || (drill_ && drill_->is_over());
    presenter.setup.abandon_swing();
    Requests requests = skip();
    set_up_game_ball();
    PracticeShot shot = next_shot(source);
    shot.launch = launch;
    shot.is_misread = source == ShotSource::monitor &&
                      looks_misread(launch, presenter.setup.swing().club, presenter.bag());
    shot.wedge_swing = drill_ ? drill_->next_ball().wedge_swing : std::nullopt;
    shot.full_swing = drill_ ? shot.wedge_swing == std::ssize(wedge_swing_names) - 1 ||
                                   drill_->next_ball().club == Club::driver
                             : full_swing && !pin_game_;
    hit_ids_.push_back(book.add(shot));
    append(requests, book.save());

    const Legend result_of_game = was_in_game && !pin_game_ ? banner : Legend{};
    append(requests, fly(shot));
    banner = result_of_game;
    ball_counts_ = pin_game_ && !shot.is_misread;
    last_was_counted_ = drill_ && !shot.is_misread;
    if (shot.is_misread) {
        verdict_ = fmt::format("That does not look like your {}, so it is not counted",
                               lowercase(shot.club));
    } else if (drill_) {
        const Stroke& stroke = presenter.stroke();
        verdict_ = drill_->count(shot_row(stroke.from.position, stroke.launch, stroke.outcome),
                                 context_.settings.units);
    }
    return requests;
}

Requests RangeTee::add_club_data(const ClubData& club) {
    if (!report_ || hit_ids_.empty()) {
        return {};
    }
    report_->club = club;
    book.amend(hit_ids_.back(), [&club](PracticeShot& shot) { shot.club_data = club; });
    return book.save();
}

Requests RangeTee::take_back() {
    if (hit_ids_.empty()) {
        throw Error("no shot of this visit is left to take back");
    }
    if (drill_ && std::exchange(last_was_counted_, false)) {
        drill_->take_back();
    }
    ball_counts_ = false;
    verdict_.clear();
    const Requests requests = skip();
    book.forget_if([id = hit_ids_.back()](const PracticeShot& shot) { return shot.id == id; });
    hit_ids_.pop_back();
    review_book();
    report_.reset();
    return requests + book.save() + Requests{Notice{"The last shot is forgotten"}} + next_ball();
}

Requests RangeTee::fly(const PracticeShot& shot) {
    in_air_ = shot;
    ball_counts_ = false;
    banner = {};
    report_ = {.launch = shot.launch,
               .club = shot.club_data,
               .is_putt = club_named(shot.club) == Club::putter};
    // The test's greens are only drawn, but a ball must stop as it would on one.
    const Shot flight = drill_ && drill_->next_ball().metres
                            ? simulate(World{SurfaceId::green}, shot.weather.air(),
                                       strike(presenter.setup.lie().position, shot.aimed_launch()))
                            : flight_of(shot, presenter.course());
    const Stroke stroke{.from = presenter.setup.lie(),
                        .club = club_named(shot.club).value_or(Club::driver),
                        .launch = shot.aimed_launch(),
                        .outcome = flight.outcome};
    return presenter.hit(stroke, flight) + Requests{LogLine{stroke_line(stroke, shot.aim)}};
}

Requests RangeTee::skip() {
    to_fly.clear();
    return presenter.phase() == StrokePhase::flight ? end_flight() : Requests{};
}

Requests RangeTee::end_flight() {
    recent.push_back(traced(in_air_, presenter.playback()->shot()));
    if (report_) {
        report_->flight = recent.back().row;
        report_->is_rolling = false;
    }
    if (recent.size() > tracers_on_the_range) {
        recent.pop_front();
    }
    if (in_air_.source != ShotSource::file) {
        update_records();
    }
    presenter.land();
    Requests requests{LogLine{stop_line(presenter.stroke(), in_air_.aim)}};
    if (!verdict_.empty()) {
        requests.emplace_back(Notice{std::exchange(verdict_, {})});
    }
    append(requests, drill_ && drill_->is_over() ? end_drill() : Requests{});
    return requests +
           (ball_counts_ && pin_game_ ? score_pin_ball(presenter.stroke().outcome) : Requests{});
}

Requests RangeTee::score_pin_ball(const Outcome& outcome) {
    const Units units = context_.settings.units;
    const bool holed = outcome.ending == Ending::holed;
    const double miss =
        holed ? 0.0 : length(plan(outcome.finish - presenter.course().holes[target_].cup));
    pin_game_->misses.push_back(miss);
    if (!pin_game_->is_over()) {
        return {Notice{holed ? "Holed" : distance_figure(miss, units).text() + " from the pin"}};
    }
    const double score = std::exchange(pin_game_, std::nullopt)->score();
    const bool best = book.note_pin_game(score);
    banner = {distance_figure(score, units).text() + " from the pin",
              best ? "On average, and your best yet"
                   : "On average. Your best is " +
                         distance_figure(*book.practice().best_pin_game, units).text()};
    Requests requests = book.save();
    if (best) {
        requests.emplace_back(PlaySound{Sound::applause});
    }
    return requests;
}

Requests RangeTee::next_ball() {
    if (presenter.camera.view() != CameraView::behind) {
        presenter.camera.cut();
    }
    if (!to_fly.empty()) {
        const PracticeShot shot = std::move(to_fly.front());
        to_fly.pop_front();
        return fly(shot);
    }
    presenter.show_setup();
    set_up_game_ball();
    return {LogLine{ready_line(presenter.setup.lie().position)}, monitor_message(true)};
}

Requests RangeTee::start_drill(std::vector<DrillBall> balls) {
    const Requests requests = skip();
    pin_game_.reset();
    drill_.reset();
    set_up_for_.reset();
    last_was_counted_ = false;
    if (balls.empty()) {
        choose_target(target_);
        return requests + Requests{monitor_message(false)};
    }
    banner = drill_.emplace(std::move(balls)).is_test()
                 ? Legend{"Skills test", "Three balls at each of nine targets, and three drives"}
                 : Legend{"Wedge drill", "Three balls with each swing of each wedge"};
    return requests + next_ball();
}

void RangeTee::set_up_game_ball() {
    if (pin_game_ && pin_game_->target() != target_) {
        choose_target(pin_game_->target());
    }
    if (!drill_ || std::exchange(set_up_for_, drill_->next_ball()) == drill_->next_ball()) {
        return;
    }
    const DrillBall& ball = drill_->next_ball();
    const Lie lie = range_lie(presenter.course());
    const Vec3 point = target_point();
    const Swing swing = ball.club ? Swing{.club = *ball.club}
                                  : swing_to(presenter.course(), presenter.course().holes[target_],
                                             presenter.bag(), lie, point);
    presenter.step_up(target_, lie, {swing, point});
}

Requests RangeTee::end_drill() {
    const RangeDrill drill = std::exchange(drill_, std::nullopt).value();
    banner = {"The wedge matrix is filled in", "Statistics has it, under Wedges"};
    if (drill.is_test()) {
        const std::vector<SkillsResult>& earlier = book.practice().skills_tests;
        const double best = earlier.empty()
                                ? -HUGE_VAL
                                : std::ranges::max(earlier, {}, &SkillsResult::gained).gained;
        banner = {fmt::format("{:+.1f} strokes on a scratch golfer", rounded(drill.gained(), 1)),
                  earlier.empty()         ? "Your first skills test"
                  : drill.gained() > best ? "Your best yet"
                                          : fmt::format("Your best is {:+.1f}", rounded(best, 1))};
        book.note_skills_test(drill.gained());
    }
    choose_target(target_);
    return book.save();
}

Vec3 RangeTee::target_point() const {
    const BakedHole& target = presenter.course().holes[target_];
    if (!drill_) {
        return target.cup;
    }
    const DrillBall& ball = drill_->next_ball();
    return target.tee +
           heading_vector(0.0) *
               ball.metres.value_or(
                   presenter.bag().reach({.club = ball.club.value_or(Club::driver)}).total);
}

Requests RangeTee::take_ball(double drag_scale, double lift_scale) {
    RangeWeather weather = book.practice().weather;
    weather.drag_scale = profile_.drag_scale = drag_scale;
    weather.lift_scale = profile_.lift_scale = lift_scale;
    book.set_weather(weather);
    review_book();
    return book.save() + Requests{measure_bag(), change_profile(profile_.id, [=](Profile& own) {
                                      own.drag_scale = drag_scale;
                                      own.lift_scale = lift_scale;
                                  })};
}

Request RangeTee::measure_bag() {
    has_monitor_ = context_.has_monitor();
    const Player player = player_of(profile_, presenter.course());
    const auto measure =
        [loaded = presenter.loaded, player,
         abilities = abilities_of(player, &profile_, book.practice().shots, has_monitor_)] {
            return golfer_on(*loaded->baked, {}, player, abilities, loaded->bag).bag;
        };
    measuring_.cancel();
    return compute(measuring_, measure, [this](const std::shared_ptr<const Bag>& bag) {
        const Club before = presenter.setup.swing().club;
        if (std::exchange(presenter.stance.bag, bag) != bag && !drill_ && hit_ids_.empty()) {
            choose_target(target_);
        }
        return presenter.setup.swing().club == before ? Requests{}
                                                      : Requests{monitor_message(false)};
    });
}

void RangeTee::update_records() {
    records = club_records(book.practice().shots, book.practice().weather);
}

void RangeTee::review_book() {
    const std::vector<PracticeShot>& shots = book.practice().shots;
    update_records();
    recent.clear();
    for (auto shot = shots.rbegin(); shot != shots.rend() && recent.size() < tracers_on_the_range;
         ++shot) {
        if (!shot->on_course) {
            recent.push_front(traced(*shot, flight_of(*shot, presenter.course())));
        }
    }
}

void RangeTee::choose_target(int index) {
    target_ = index;
    const BakedHole& target = presenter.course().holes[index];
    const Lie lie = range_lie(presenter.course());
    presenter.step_up(index, lie, suggest_shot(presenter.course(), target, presenter.bag(), lie));
    presenter.setup.aim_at(presenter.bag(), target.cup);
}

Requests RangeTee::toggle_pin_game() {
    ball_counts_ = false;
    if (pin_game_) {
        pin_game_.reset();
        return {Notice{"The pin game is given up"}};
    }
    drill_.reset();
    to_fly.clear();
    choose_target(pin_game_.emplace().target());
    banner = {"Closest to the pin", "Two balls at each of three targets"};
    return {monitor_message(false)};
}

TellMonitor RangeTee::monitor_message(bool ready) const {
    return {std::string(code_of(presenter.setup.swing().club)),
            length(plan(target_point() - presenter.setup.lie().position)), ready, false,
            presenter.stance.left_handed};
}

void RangeTee::follow(const Input& input) {
    CameraSubject subject = presenter.subject();
    if (presenter.camera.view() == CameraView::above) {
        subject.hole = static_cast<int>(presenter.course().holes.size()) - 1;
    } else if (presenter.camera.view() == CameraView::behind) {
        // From a gantry behind the tee, the level field does not shrink to a line.
        subject.ball += 8.0 * up - 22.0 * heading_vector(subject.heading);
        subject.reach = 200.0;
        subject.playback = nullptr;
    }
    presenter.follow(subject, input);
}

}  // namespace lipout
