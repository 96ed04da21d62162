#pragma once

#include <game/player.hpp>

#include <lipout/physics/simulate.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/screens/range/range_screen.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

namespace lipout {

/// It is no nudge, and ends within a yard of the tee.
inline const Launch straight_up{.speed = 2.7, .elevation = 1.2};

inline Launch monitor_launch(double mph, double degrees_right = 0.0) {
    return {.speed = mph * unit::mph,
            .elevation = 16.0 * unit::degree,
            .heading = degrees_right * unit::degree,
            .spin_rate = 7000.0 * unit::rpm};
}

/// The carry over an endless plane, as a tile shows it.
inline std::string level_carry(const Launch& launch, const Air& air = {}) {
    const Outcome outcome = simulate(World{}, air, strike(ball_radius * up, launch)).outcome;
    return fmt::format("Carry\n{:.1f}\n", length(plan(outcome.landing)) / unit::yard);
}

class OnTheRange : public testing::Test {
protected:
    void SetUp() override { visit(); }

    void visit() {
        static const LoadedCoursePtr loaded = range_course();
        player.enter(std::make_shared<RangeScreen>(player.game.context(), loaded));
        finish();
    }

    [[nodiscard]] const RangeScreen& range() const { return player.top<RangeScreen>(); }
    [[nodiscard]] const std::vector<PracticeShot>& kept() const {
        return range().tee().book.practice().shots;
    }

    [[nodiscard]] std::vector<PracticeShot> stored() const { return player.practice().shots; }

    void finish() {
        ASSERT_TRUE(player.wait_until(
            [&] { return range().tee().presenter.phase() == StrokePhase::setup; }));
    }

    void hit(const Launch& launch) {
        player.hit(launch);
        player.tap(letter('R'));
        finish();
    }

    void drop(const std::string& text) {
        player.files["/home/export.CSV"] = text;
        player.drop({"/home/export.CSV"});
    }

    ScriptedPlayer player;
};

}  // namespace lipout
