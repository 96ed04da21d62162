#pragma once

#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/play/drills.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/view/camera.hpp>

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

/// The skills test or the wedge drill, as far as it has got.
class RangeDrill {
public:
    explicit RangeDrill(std::vector<DrillBall> balls) : balls_(std::move(balls)) {}

    [[nodiscard]] bool is_test() const { return !balls_.front().wedge_swing; }
    [[nodiscard]] bool is_over() const { return gains_.size() == balls_.size(); }
    [[nodiscard]] const DrillBall& next_ball() const {
        return balls_[std::min(gains_.size(), balls_.size() - 1)];
    }
    [[nodiscard]] double gained() const {
        return std::accumulate(gains_.begin(), gains_.end(), 0.0);
    }

    /// Counts the next ball, which went as `row` says from the middle of the range, and returns
    /// what to tell the player.
    std::string count(const ShotRow& row, Units units);
    void take_back();

    [[nodiscard]] Legend headline() const;

    /// The green or the fairway that the test's ball is played to.
    void draw_target(Canvas& canvas, const Camera& camera, Vec2 viewport, Vec3 tee) const;

private:
    std::vector<DrillBall> balls_;
    std::vector<double> gains_;
};

}  // namespace lipout
