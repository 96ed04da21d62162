#pragma once

#include <lipout/physics/contact.hpp>
#include <lipout/physics/shot.hpp>
#include <lipout/physics/world.hpp>

namespace lipout {

/// Takes down what happens to one ball, and says when and how its shot has ended.
class ShotRecorder {
public:
    /// The path and the impacts go to `shot`, unless that is null.
    ShotRecorder(const World& world, const Ball& start, Shot* shot);

    [[nodiscard]] bool ended() const { return ended_; }
    [[nodiscard]] const Outcome& outcome() const { return outcome_; }
    [[nodiscard]] bool keeps_path() const { return shot_ != nullptr; }
    [[nodiscard]] double start_height() const { return start_.position.y; }

    /// A state on the ball's path.
    void pass(const Ball& ball);

    /// The ball has flown from `before` to `after`, which ends the shot if it has left the world.
    void fly(const Ball& before, const Ball& after);

    /// The ball has met `contact` but not yet answered it. Water ends the shot.
    void touch(const Ball& ball, const Contact& contact);

    /// The ball is about to rebound from `contact` at `speed` along its normal.
    void bounce(const Ball& ball, const Contact& contact, double speed);

    /// The ball has entered foliage.
    void rustle(const Ball& ball);

    /// The ball has stopped: in a cup, out of bounds or in play.
    void rest(Ball ball);

    /// Ends a shot that has gone on for longer than any real one could.
    void check_time(const Ball& ball);

private:
    void end(Ending ending, const Ball& ball);
    void land(const Ball& ball);
    [[nodiscard]] bool has_left_world(const Ball& ball) const;

    const World* world_;
    Shot* shot_;
    Ball start_;
    Outcome outcome_;
    long checks_ = 0;
    bool landed_ = false;
    bool ended_ = false;
};

}  // namespace lipout
