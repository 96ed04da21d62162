#include <lipout/context/navigator.hpp>

#include <lipout/play/replay.hpp>

namespace lipout {
namespace {

LoadedCoursePtr shared_with(const LoadedCourse& loaded, BakedCourse baked) {
    return std::make_shared<LoadedCourse>(with_baked(loaded, std::move(baked)));
}

}  // namespace

RoundSetup usual_setup(const Context& context) {
    return {.seed = context.seed, .rules = {.difficulty = context.settings.difficulty}};
}

Request new_round(const Context& context, const LoadedCourse& loaded, RoundSetup setup,
                  Arrival arrival) {
    const LoadedCoursePtr pinned = shared_with(loaded, with_pins(*loaded.baked, setup.seed));
    return context.navigator->play(pinned, start_round(*pinned->baked, std::move(setup)), arrival,
                                   "");
}

Request resumed_round(const Context& context, const LoadedCourse& loaded, Round round,
                      std::string path) {
    std::optional<BakedCourse> course = course_as_played(*loaded.baked, round);
    if (!course) {
        fail(loaded.name, "its holes have changed since that round, which can now only be watched");
    }
    round = reseated(std::move(round), *course);
    return context.navigator->play(shared_with(loaded, std::move(*course)), std::move(round),
                                   Arrival::on_the_tee, std::move(path));
}

Request playtest(const Context& context, LoadedCoursePtr loaded, int hole,
                 std::optional<Vec3> ball) {
    Round round = start_round(*loaded->baked, practice_setup(context, hole));
    if (const auto lie = ball ? playable_lie_near(loaded->baked->world, *ball) : std::nullopt) {
        round.holes.front().balls.front().lie = *lie;
    }
    return context.navigator->play(std::move(loaded), std::move(round), Arrival::playtest, "");
}

RoundSetup practice_setup(const Context& context, int hole) {
    return {.holes = {hole},
            .seed = context.seed,
            .rules = {Format::practice, context.settings.difficulty}};
}

Request watched_round(const Context& context, const LoadedCourse& loaded, const Round& round) {
    const BakedCourse course = course_as_played(*loaded.baked, round).value_or(*loaded.baked);
    return context.navigator->watch(shared_with(loaded, course), round, ReplayStart::first_stroke);
}

}  // namespace lipout
