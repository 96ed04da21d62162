#include <lipout/game/round/new_round.hpp>

#include <lipout/core/error.hpp>
#include <lipout/game/round/play_mode.hpp>
#include <lipout/game/round/replay_mode.hpp>
#include <lipout/play/replay.hpp>

#include <utility>

namespace lipout {

RoundSetup usual_setup(const Context& context) {
    return {.seed = context.seed, .rules = {.difficulty = context.settings.difficulty}};
}

Request new_round(const Context& context, const Venue& venue, RoundSetup setup, Arrival arrival) {
    auto pinned = std::make_shared<Venue>(with_baked(venue, with_pins(*venue.baked, setup.seed)));
    Round round = start_round(*pinned->baked, std::move(setup));
    return EnterMode{std::make_shared<PlayMode>(context, pinned, std::move(round), arrival)};
}

Request resumed_round(const Context& context, const Venue& venue, Round round, std::string path) {
    std::optional<BakedCourse> course = course_as_played(*venue.baked, round);
    if (!course) {
        fail(venue.name, "its holes have changed since that round, which can now only be watched");
    }
    round = reseated(std::move(round), *course);
    if (is_hole_over(round)) {
        round = next_hole(std::move(round), *course);
    }
    return EnterMode{std::make_shared<PlayMode>(
        context, std::make_shared<Venue>(with_baked(venue, std::move(*course))), std::move(round),
        Arrival::on_the_tee, std::move(path))};
}

Request trial_round(const Context& context, std::shared_ptr<const Venue> venue, int hole,
                    std::optional<Vec3> ball) {
    RoundSetup setup = usual_setup(context);
    setup.holes = {hole};
    setup.rules.format = Format::practice;
    Round round = start_round(*venue->baked, setup);
    if (const auto lie = ball ? playable_lie_near(venue->baked->world, *ball) : std::nullopt) {
        round.holes.front().balls.front().lie = *lie;
    }
    return EnterMode{
        std::make_shared<PlayMode>(context, std::move(venue), std::move(round), Arrival::trial),
        true};
}

Request watched_round(const Context& context, const Venue& venue, Round round) {
    auto played = std::make_shared<Venue>(
        with_baked(venue, course_as_played(*venue.baked, round).value_or(*venue.baked)));
    return EnterMode{std::make_shared<ReplayMode>(context, played, std::move(round),
                                                  ReplayMode::Start::first_stroke),
                     true};
}

}  // namespace lipout
