#include <game/player.hpp>

#include <lipout/career/challenge_file.hpp>
#include <lipout/career/challenge_solver.hpp>
#include <lipout/career/leaderboard.hpp>
#include <lipout/career/season.hpp>
#include <lipout/career/tour.hpp>
#include <lipout/context/profile_store.hpp>
#include <lipout/play/quick_golfer.hpp>
#include <lipout/play/score.hpp>
#include <lipout/screens/replay/replay_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <memory>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A person at the game, which may be started again on the same disk.
class Career : public testing::Test {
protected:
    Career() { restart(); }

    void restart(const std::string& date = "2026-06-01") {
        player_ = std::make_unique<ScriptedPlayer>(player_ ? player_->files : Disk{});
        player_->today = date;
        player_->enter(make_title(player_->game.context()));
    }

    ScriptedPlayer& player() { return *player_; }
    const CareerRecord& career() { return player_->game.context().profiles.active().career; }
    const ContestCard& last_card() { return last_card_; }  ///< After the last good stroke.
    const Round& round() { return player_->top<RoundScreen>().round(); }

    bool is_in_round() {
        return dynamic_cast<const RoundScreen*>(player_->game.screen()) != nullptr;
    }

    void tee_off(const char* row = "Tee off") {
        player_->click(row);
        ASSERT_TRUE(player_->wait_until([&] { return is_in_round(); }));
        hurry();
    }

    /// Until a swing may start, or a page opens.
    void hurry() {
        for (int tries = 0; tries < 20 && is_in_round() && !player_->game.is_paused() &&
                            player_->seat().stage() != WindowSeat::Stage::setup;
             ++tries) {
            player_->command(R"({"do":"next"})");
        }
    }

    /// As a launch monitor would measure it.
    void hit(Club club, Launch launch) {
        player_->command(fmt::format(R"({{"do":"club","club":"{}"}})", code_of(club)));
        launch.heading -= player_->setup().swing().heading;
        player_->hit(launch);
    }

    void play_well() {
        const StrokePresenter& presenter = player_->seat().presenter;
        const Swing swing = plan_swing(round(), presenter.course(), presenter.bag(),
                                       scatter_of(Skill::scratch), air_of_ball(round()))
                                .swing;
        hit(swing.club, presenter.bag().launch(swing, {}));
        last_card_ = card_of(round());
        hurry();
    }

    void finish_round(bool picks_up = false) {
        const auto goes_on = [this, seed = round().setup.seed] {
            return is_in_round() && round().setup.seed == seed && !is_round_over(round());
        };
        for (int strokes = 0; strokes < 100 && goes_on(); ++strokes) {
            picks_up ? player_->command(R"({"do":"pick_up"})") : play_well();
            hurry();
        }
    }

    /// Of an event that goes straight on.
    void await_next_round() {
        ASSERT_TRUE(player_->wait_until([&] { return is_in_round() && !is_round_over(round()); }));
        hurry();
    }

    /// The person has made pars in the first `rounds`, and the field `field_strokes` on each hole.
    void skip_rounds(int rounds, int field_strokes = 4) {
        player_->ask(change_profile(0, [=](Profile& profile) {
            Season& season = profile.career.season.emplace();
            for (int index = 0; index < rounds; ++index) {
                const std::vector<int> pars(season_fixture(season, index).holes.size(), 4);
                season.rounds.push_back(
                    {{pars, pars}, {field_size, std::vector(pars.size(), field_strokes)}});
            }
        }));
    }

    void open_challenge(const char* name) {
        player_->click("Challenges");
        tee_off(name);
    }

private:
    using Disk = std::map<std::string, std::string>;

    std::unique_ptr<ScriptedPlayer> player_;
    ContestCard last_card_;
};

using ChallengePlay = Career;
using WholeSeason = Career;

TEST_F(WholeSeason, GoodGolferIsPromotedThoughTheGameIsStartedAgainInTheMiddle) {
    constexpr int gale_cup = 7;
    player().click("Season");
    for (int index = 0; index < 10; ++index) {
        if (index < first_round_of(1) + 1 || index >= first_round_of(2)) {
            tee_off();
        }
        if (index == gale_cup) {
            while (round().current < 2 || round().hole().strokes.empty()) {
                play_well();
            }
            const Round left = round();
            const CareerRecord kept = career();
            restart();
            player().click("Season");
            tee_off("Continue your round");
            EXPECT_EQ(round().holes, left.holes);
            EXPECT_EQ(career(), kept);
        }
        finish_round();
        ASSERT_EQ(career().season->rounds.at(index).own.strokes, last_card().strokes);
        if (index >= first_round_of(1) && index + 1 < first_round_of(2)) {
            await_next_round();
        } else {
            player().click("Back to the season");
        }
    }
    player().wait(0.1);
    const SeasonStanding own = own_standing(*career().season);
    fmt::print("{} with {} points and {} wins\n", own.placing.text(), own.points, own.wins);
    EXPECT_THAT(player().words(), HasSubstr("and are promoted to the County Tour."));
    EXPECT_EQ(player().game.context().profiles.active().rounds.size(), 10U);

    player().click("Go on");
    player().click("Start the next season");
    restart();

    EXPECT_THAT(player().words(), HasSubstr("County Tour"));
    EXPECT_THAT(career().past_seasons,
                testing::ElementsAre(SeasonResult{0, own.placing.place, own.points, own.wins}));
}

TEST_F(Career, FieldFinishesAnEventWhoseCutWasMissed) {
    skip_rounds(first_round_of(2));
    player().click("Season");
    tee_off();
    player().command(R"({"do":"pick_up"})");
    EXPECT_THAT(player().words(), HasSubstr("Player +4 R1 thru 1 Cut "));  // Double par on a par 4.
    hurry();
    finish_round(true);
    player().click("Back to the season");
    player().wait(0.1);

    EXPECT_THAT(player().words(), HasSubstr("Final: you missed the cut"));
    EXPECT_THAT(player().words(), HasSubstr("Gale Cup. Links, holes 1 to 9"));
}

TEST_F(Career, FourCornersGoesStraightOnAndItsWinnerIsCheered) {
    skip_rounds(first_round_of(2) - 2, 12);
    player().click("Season");
    tee_off();
    EXPECT_THAT(player().words(), HasSubstr("Hole 3 of 4"));
    player().command(R"({"do":"pick_up"})");
    await_next_round();
    EXPECT_THAT(player().words(), HasSubstr("Hole 4 of 4"));
    finish_round(true);

    EXPECT_THAT(player().words(), HasSubstr("You win! Four Corners"));
    EXPECT_THAT(player().asked<PlaySound>(),
                testing::Contains(testing::Field(&PlaySound::sound, Sound::fanfare)));
    player().click("Scorecard");
    EXPECT_THAT(player().words(), HasSubstr("Four Corners: you win"));
    EXPECT_THAT(player().words(), Not(HasSubstr("Your bests")));
}

TEST_F(Career, DifficultyIsChangedBetweenEventsAndContinueNamesTheEvent) {
    const Settings& settings = player().game.context().settings;
    player().click("Season");
    player().tap(Key::end);
    player().tap(Key::up);
    player().tap(Key::right);
    const Difficulty chosen = settings.difficulty;
    EXPECT_NE(chosen, Difficulty::normal);
    tee_off();
    EXPECT_EQ(round().setup.rules.difficulty, chosen);
    play_well();

    restart();
    EXPECT_THAT(player().words(), HasSubstr("Quit Shoreline Open · "));
    player().click("Season");
    player().click("Difficulty");
    EXPECT_EQ(player().game.context().settings.difficulty, chosen);
}

TEST_F(Career, NothingTakesBackAStrokeOrChangesTheWind) {
    player().click("Round of the day");
    tee_off();
    play_well();
    const Round played = round();

    for (const char key : {'B', 'R', 'W', 'Q', 'M', 'E', 'N', 'T'}) {
        player().tap(letter(key));
        EXPECT_FALSE(player().game.is_paused()) << key;
    }
    for (const char* line : {R"({"do":"mulligan","misread":true})", R"({"do":"again"})",
                             R"({"do":"place","at_m":[-292,-601]})"}) {
        player().command(line);
    }

    EXPECT_EQ(round(), played);
    EXPECT_THAT(player().words(), HasSubstr("every stroke of this round counts"));
}

TEST_F(Career, RoundOfTheDayIsPlayedOnceAndMayBeFinishedTheNextDay) {
    player().click("Round of the day");
    tee_off();
    play_well();
    const Round monday = round();

    restart("2026-06-02");
    tee_off("Continue");
    EXPECT_EQ(round().holes, monday.holes);
    finish_round(true);
    EXPECT_THAT(player().words(), HasSubstr("Missed by "));
    player().click("Your streak");
    tee_off();
    EXPECT_NE(round().setup.seed, monday.setup.seed);
    finish_round(true);
    restart("2026-06-02");
    player().click("Round of the day");

    EXPECT_THAT(player().words(), HasSubstr("Streak: 2 days"));
    EXPECT_THAT(player().words(), Not(HasSubstr("Tee off")));
}

TEST_F(Career, RemovingTheSavedRoundGivesNoSecondAttempt) {
    player().click("Round of the day");
    tee_off();
    play_well();
    ASSERT_EQ(player().files.erase("/data/rounds/0001-links.json"), 1U);

    restart();
    player().click("Round of the day");
    player().click("Continue your round");
    player().wait(0.1);
    player().click("Retire from it");

    // Holes 3, 5, 6 and 7, whose pars are 3, 4, 4 and 3.
    EXPECT_THAT(career().days.at(0).card.strokes, testing::ElementsAre(7, 8, 8, 7));
}

TEST_F(ChallengePlay, ComputersPuttsWinGoldWhichIsKept) {
    open_challenge("Round the Clock");
    const StrokePresenter& presenter = player().seat().presenter;
    const ComputerAttempt attempt =
        solve_challenge(builtin_challenges().front(), presenter.course(), presenter.bag());
    int ball = 0;
    for (const Stroke& stroke : attempt.round.hole().strokes) {
        EXPECT_THAT(player().words(), HasSubstr(fmt::format("Ball {} of 5", ++ball)));
        hit(stroke.club, stroke.launch);
        hurry();
    }
    EXPECT_THAT(player().words(), HasSubstr("Gold: 5 of 5"));

    player().tap(Key::pad_a);
    player().wait(0.1);
    EXPECT_THAT(player().screen(), HasSubstr("The Ladder\n"));
    EXPECT_FALSE(player().game.is_paused());

    restart();
    EXPECT_THAT(player().words(), HasSubstr("Challenges 3 of 72"));
}

TEST_F(ChallengePlay, ChallengeIsTriedAgainWithTheSameAim) {
    open_challenge("Castaway");
    EXPECT_THAT(player().words(), HasSubstr("Gold 8 ft Silver 18 ft Bronze 40 ft"));
    player().tap(Key::left);
    const double heading = player().setup().swing().heading;
    player().play_stroke(0.55);
    EXPECT_THAT(player().words(), HasSubstr("In the water Bronze takes 40 ft."));

    player().click("Try again");

    EXPECT_FALSE(has_begun(round()));
    EXPECT_EQ(player().setup().swing().heading, heading);
    EXPECT_THAT(career().challenges, testing::IsEmpty());
    player().ask(ChangeSettings{[](Settings& settings) { settings.units = Units::metric; }});
    EXPECT_THAT(player().words(), HasSubstr("Gold 2.4 m"));
}

TEST_F(ChallengePlay, ChallengeAtALaunchMonitorNeedsNoKey) {
    player().link.state = LinkStatus::State::connected;
    open_challenge("Down a Tier");
    for (int attempt = 0; attempt < 2; ++attempt) {
        player().hit(Launch{1.0 + 0.5 * attempt});
        ASSERT_TRUE(player().wait_for(WindowSeat::Stage::result));
        EXPECT_EQ(round().ball().strokes, 1);
    }
    ASSERT_TRUE(player().wait_for(WindowSeat::Stage::setup));

    EXPECT_FALSE(player().game.is_paused());
    EXPECT_FALSE(has_begun(round()));
    EXPECT_THAT(player().words(), HasSubstr("Your best"));
}

TEST_F(ChallengePlay, ComputerShowsHowAChallengeIsWon) {
    open_challenge("On Glass");
    player().tap(Key::escape);
    player().click("Watch the computer");
    player().wait(0.1);
    EXPECT_NE(dynamic_cast<const ReplayScreen*>(player().game.screen()), nullptr);
    EXPECT_THAT(career().challenges, testing::IsEmpty());
}

}  // namespace
}  // namespace lipout
