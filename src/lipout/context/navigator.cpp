#include <lipout/context/navigator.hpp>

#include <lipout/play/handicap.hpp>
#include <lipout/play/replay.hpp>
#include <lipout/play/stations.hpp>

#include <utility>
#include <vector>

namespace lipout {
namespace {

LoadedCoursePtr shared_with(const LoadedCourse& loaded, BakedCourse baked) {
    return std::make_shared<LoadedCourse>(with_baked(loaded, std::move(baked)));
}

}  // namespace

RoundSetup usual_setup(const Context& context, const LoadedCourse& loaded) {
    return {.players = {player_of(context.profiles.active(), *loaded.baked)},
            .seed = context.seed,
            .rules = {.difficulty = context.settings.difficulty}};
}

Request new_round(const Context& context, const LoadedCourse& loaded, RoundSetup setup,
                  Arrival arrival, const RatingPtr& rating, std::shared_ptr<Contest> contest) {
    const LoadedCoursePtr today =
        shared_with(loaded, prepared(*loaded.baked, setup.conditions, setup.seed));
    const BakedCourse& course = *today->baked;
    Round round = with_handicaps(start_round(course, std::move(setup)), course,
                                 rating ? *rating : rating_by_length(course));
    return context.navigator->play(today, std::move(round), arrival,
                                   {.contest = std::move(contest)});
}

Request resumed_round(const Context& context, const LoadedCourse& loaded, const KeptRound& kept,
                      std::shared_ptr<Contest> contest) {
    std::optional<BakedCourse> course = course_as_played(*loaded.baked, kept.saved.round);
    if (!course) {
        fail(loaded.name, "its holes have changed since that round, which can now only be watched");
    }
    contest = contest ? contest : context.navigator->contest_of(kept);
    // Reseating may move a ball to better ground, which leaving a contest must not earn.
    Round round = contest ? kept.saved.round : reseated(kept.saved.round, *course);
    for (Player& player : round.setup.players) {
        const Profile* profile = context.profiles.find(player.profile);
        player.name =
            profile != nullptr && player.name == Player{}.name ? profile->name : player.name;
    }
    return context.navigator->play(shared_with(loaded, std::move(*course)), std::move(round),
                                   Arrival::on_the_tee,
                                   {kept.path, kept.saved.date, std::move(contest)});
}

Request playtest(const Context& context, LoadedCoursePtr loaded, int hole,
                 std::optional<Vec3> ball) {
    Round round = start_round(*loaded->baked, practice_setup(context, hole));
    if (const auto lie = ball ? playable_lie_near(loaded->baked->world, *ball) : std::nullopt) {
        round.holes.front().balls.front().lie = *lie;
    }
    return context.navigator->play(std::move(loaded), std::move(round), Arrival::playtest, {});
}

Request practice_from(const Context& context, LoadedCoursePtr loaded, int hole,
                      std::vector<Lie> stations, const RoundSetup& like) {
    RoundSetup setup = practice_setup(context, hole);
    setup.conditions = like.conditions;
    setup.seed = like.seed;
    setup.rules.lie_effects = like.rules.lie_effects;
    Round round = start_round(*loaded->baked, std::move(setup));
    round.stations = std::move(stations);
    round = back_to_tee(std::move(round), *loaded->baked);
    return context.navigator->play(std::move(loaded), std::move(round), Arrival::on_the_tee, {});
}

Request short_game_practice(const Context& context, const LoadedCoursePtr& loaded, int hole,
                            const RoundSetup& like) {
    std::vector<Lie> stations = short_game_stations(*loaded->baked, loaded->baked->holes[hole]);
    if (stations.empty()) {
        fail(loaded->name, "there is no green round this cup to practise on");
    }
    return practice_from(context, loaded, hole, std::move(stations), like);
}

RoundSetup practice_setup(const Context& context, int hole) {
    Player player = player_of(context.profiles.active(), {});
    player.tees.clear();
    return {.players = {player},
            .holes = {hole},
            .seed = context.seed,
            .rules = {Format::practice, context.settings.difficulty}};
}

Request watched_round(const Context& context, const LoadedCourse& loaded, const Round& round) {
    const BakedCourse course = course_as_played(*loaded.baked, round).value_or(*loaded.baked);
    return context.navigator->watch(shared_with(loaded, course), round, ReplayStart::first_stroke);
}

}  // namespace lipout
