#include <lipout/core/rng.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/bag.hpp>
#include <lipout/presenter/hand_swing.hpp>
#include <lipout/presenter/verdict.hpp>
#include <lipout/shell/input_queue.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace lipout {
namespace {

/// A hand gets to a `place`, in full pulls, at an even speed in so many `seconds`.
struct HandMove {
    Vec2 place{};
    double seconds = 0.0;
};

template <typename Tick>
std::optional<SwingEffort> along(const std::vector<HandMove>& moves, Tick tick) {
    Input input;
    Vec2 from{};
    tick(input, from);
    for (const HandMove& move : moves) {
        for (double gone = 0.0; gone < move.seconds;) {
            gone += tick_seconds;
            input.time += tick_seconds;
            if (const auto effort =
                    tick(input, mix(from, move.place, std::min(gone / move.seconds, 1.0)))) {
                return effort;
            }
        }
        from = move.place;
    }
    return std::nullopt;
}

/// The button is let go after the last move.
std::optional<SwingEffort> by_mouse(const std::vector<HandMove>& moves, bool must_push = true) {
    DragSwing swing;
    Input last;
    const auto effort = along(moves, [&](Input input, Vec2 hand) {
        input.pointer = {
            .position = Vec2{600.0, 300.0} + hand * DragSwing::full_pull * input.viewport.y,
            .left = {.down = true, .pressed = input.time == 0.0}};
        last = input;
        return swing.update(input, true, must_push).swing;
    });
    last.pointer.left = {.released = true};
    return effort ? effort : swing.update(last, true, must_push).swing;
}

std::optional<SwingEffort> by_stick(const std::vector<HandMove>& moves) {
    StickSwing swing;
    return along(moves, [&](Input input, Vec2 hand) {
        input.stick = hand;
        return swing.update(input);
    });
}

/// Back to a `power`, and through at an `angle` in `slowness` times the ideal time.
std::optional<SwingEffort> mouse_push(double power, double angle = 0.0, double slowness = 1.0) {
    const double way = power + DragSwing::feel.through;
    const double seconds = slowness * PushedSwing::ideal_seconds(DragSwing::feel, power);
    return by_mouse({{{0.0, power}, 0.5},
                     {{0.0, power}, 0.3},
                     {Vec2{0.0, power} + 2.0 * way * Vec2{std::tan(angle), -1.0}, 2.0 * seconds}});
}

TEST(PushedSwing, StraightPushInTimeIsPureAtThePowerItCameFrom) {
    for (const double power : {0.3, 0.65, 1.0}) {
        const SwingEffort effort = mouse_push(power).value();
        EXPECT_NEAR(effort.power, power, 1e-9);
        EXPECT_TRUE(judge({}, effort, assists_for(Difficulty::normal), false).is_pure);
    }
}

TEST(PushedSwing, PathAndTempoAreToldApartAndNamed) {
    const auto words = [](const std::optional<SwingEffort>& effort, bool left_handed = false) {
        return judge({}, effort.value(), assists_for(Difficulty::normal), left_handed).words;
    };
    EXPECT_NEAR(mouse_push(1.0, 0.125)->miss, 0.125 / DragSwing::feel.worst_angle, 1e-6);
    EXPECT_EQ(words(mouse_push(1.0, 0.125)), "Path right · 100% power");
    EXPECT_EQ(words(mouse_push(1.0, 0.125), true), "Path right · 100% power");
    EXPECT_EQ(words(mouse_push(0.9, 0.0, 0.68)), "Quick: thin · 90% power, mark 100%");
    EXPECT_EQ(words(mouse_push(1.0, 0.0, 1.55)), "Slow: heavy · 100% power");
    EXPECT_EQ(words(SwingEffort{1.0, -0.5}), "Early: left · 100% power");
    EXPECT_EQ(words(SwingEffort{1.0, -0.5}, true), "Early: right · 100% power");
}

TEST(PushedSwing, EasingForwardTakesPowerOffAndEasingAllTheWayHitsNothing) {
    const auto eased =
        by_mouse({{{0.0, 0.9}, 0.4}, {{0.0, 0.7}, 0.4}, {{0.0, 0.7}, 0.3}, {{0.0, -0.2}, 0.2}});
    EXPECT_NEAR(eased.value().power, 0.7, 1e-9);
    EXPECT_FALSE(by_mouse({{{0.0, 0.9}, 0.4}, {{}, 0.6}, {{}, 0.3}}));
}

TEST(PushedSwing, LettingGoAtTheTopIsASwingOnEasyAndAPoorOneAbove) {
    const std::vector<HandMove> pull{{{0.0, 0.8}, 0.5}};
    EXPECT_TRUE(
        judge({}, by_mouse(pull, false).value(), assists_for(Difficulty::easy), false).is_pure);
    const StrikeVerdict verdict =
        judge({}, by_mouse(pull).value(), assists_for(Difficulty::normal), false);
    EXPECT_LT(verdict.swing.contact, -0.3);
    EXPECT_THAT(verdict.words, testing::HasSubstr("push back up"));
}

TEST(StickSwing, HitsWhenPushedThroughAndNotWhenItSpringsBack) {
    const auto effort = by_stick({{{0.0, 1.0}, 0.4}, {{0.0, -1.0}, 0.18}});
    EXPECT_EQ(effort.value().power, 1.0);
    EXPECT_TRUE(judge({}, effort.value(), assists_for(Difficulty::normal), false).is_pure);
    EXPECT_FALSE(by_stick(
        {{{0.0, 1.0}, 0.4}, {{0.0, -0.2}, 0.03}, {{}, 0.02}, {{}, 0.5}, {{0.0, -1.0}, 0.2}}));
}

TEST(StrikeVerdict, BadLiesTurnAMissThatWasForgivenIntoOneThatCounts) {
    const auto error_from = [](const Lie& lie) {
        return judge({}, {1.0, 0.13}, assists_from(assists_for(Difficulty::normal), lie), false)
            .swing.error;
    };
    EXPECT_EQ(error_from({}), 0.0);
    EXPECT_GT(error_from({.surface = SurfaceId::rough}), 0.0);
    EXPECT_GT(error_from({.surface = SurfaceId::sand}), error_from({.surface = SurfaceId::rough}));
    EXPECT_GT(error_from({.normal = normalize(Vec3{0.15, 1.0, 0.0})}), 0.0);
}

// The hands are assumed, not measured: a press is out by 25 ms, and a push by 4 degrees and a fifth
// of its time, as standard deviations.
TEST(StrikeVerdict, KeysAndMouseScatterASevenIronAboutAlike) {
    const Bag bag;
    const Swing aimed{.club = Club::seven_iron, .power = 0.9};
    const auto landing = [&](const SwingEffort& effort) {
        const Swing made = judge(aimed, effort, assists_for(Difficulty::normal), false).swing;
        return simulate(World(SurfaceId::water), {},
                        strike(1.01 * ball_radius * up, bag.launch(made, {})))
            .outcome.finish;
    };
    const Vec3 target = landing({aimed.power});
    Rng rng(1);
    double by_keys = 0.0;
    double by_hand = 0.0;
    for (int shot = 0; shot < 300; ++shot) {
        const double power = aimed.power + 0.025 * rng.normal() / TimedSwing::rise_seconds;
        const double miss = 0.025 * rng.normal() / TimedSwing::return_seconds / meter_miss_range;
        by_keys += distance(landing({power, miss}), target);
        const double angle = 4.0 * unit::degree * rng.normal();
        by_hand += distance(
            landing(mouse_push(aimed.power, angle, std::exp(0.2 * rng.normal())).value()), target);
    }
    EXPECT_NEAR(by_hand / by_keys, 1.0, 0.25);
}

/// Back to 60% and through, in a move each 10 ms. Those after `held_from` seconds come 0.6 s late.
SwingEffort by_events(double held_from) {
    InputQueue queue;
    DragSwing swing;
    queue.push({.place = {0.5, 0.3}});
    queue.push({.kind = DeviceEvent::Kind::button_down});
    for (int tick = 0, sent = 0; tick < 240; ++tick) {
        const double now = tick * tick_seconds;
        for (; 0.01 * sent <= (now < held_from + 0.6 ? std::min(now, held_from) : now); ++sent) {
            const double pull = sent < 30 ? 0.02 * sent : 0.6 - 0.04 * std::max(sent - 50, 0);
            queue.push({.time = 0.01 * sent, .place = {0.5, 0.3 + pull * DragSwing::full_pull}});
        }
        if (const auto effort =
                swing.update(queue.take(now, {1280.0, 720.0}, {}), true, true).swing) {
            return *effort;
        }
    }
    return {};
}

TEST(PushedSwing, MovesThatComeLateOrAllAtOnceMakeTheSameSwing) {
    const SwingEffort prompt = by_events(9.0);
    EXPECT_NEAR(prompt.power, 0.6, 1e-9);
    for (const double held_from : {0.1, 0.45, 0.59}) {
        EXPECT_EQ(by_events(held_from).power, prompt.power);
        EXPECT_EQ(by_events(held_from).tempo, prompt.tempo);
    }
}

TEST(PushedSwing, MovesMergedIntoOneLeapAreNoRest) {
    PushedSwing swing(DragSwing::feel);
    swing.step({0.0, 0.6}, 0.3);
    swing.step({0.0, 0.24}, 0.6);
    EXPECT_EQ(swing.step({0.0, -0.2}, 0.85).value().power, 0.6);
}

}  // namespace
}  // namespace lipout
