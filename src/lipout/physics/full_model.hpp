#pragma once

#include <lipout/physics/flight.hpp>
#include <lipout/physics/hollows.hpp>
#include <lipout/physics/machinery.hpp>
#include <lipout/physics/rolling.hpp>
#include <lipout/physics/shot_recorder.hpp>
#include <lipout/physics/surroundings.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// One shot after another by the full model.
///
/// The ball moves along short arcs. Each ends with the step, or at the very moment of an event: a
/// touch, the edge of a triangle, the end of a skid, a stop. The caller works out each step of
/// flight, so that it can do so for many balls at once; the rest happens here.
class FullModel {
public:
    FullModel(const World& world, const Aerodynamics& air, double step);

    /// Begins a shot. The path and the impacts go to `shot`, unless that is null.
    void start(Ball ball, Shot* shot);

    /// Until the shot has ended, the ball is in the air and this is its state.
    [[nodiscard]] const Flight<double>& flight() const { return flight_; }

    /// Moves the ball to `next`, one step on from `flight()`, and returns true. Or, if something is
    /// in the way, follows it until it is in the air again or the shot has ended.
    bool advance(const Flight<double>& next);

    [[nodiscard]] bool ended() const { return recorder_->ended(); }
    [[nodiscard]] const Outcome& outcome() const { return recorder_->outcome(); }

private:
    /// The contacts that carry the ball, and how it moves on them.
    struct Stance {
        Glide glide;
        Footing footing;
        const Contact* first = nullptr;
        const Contact* second = nullptr;
    };

    /// How much of a move the ball can make.
    struct Clearance {
        double time = 0.0;
        bool blocked = false;
        double retention = 1.0;  ///< Of speed and spin, after foliage.
    };

    [[nodiscard]] Clearance clearance_along(const Arc& arc, double duration, Vec3 floor,
                                            const Triangle* face = nullptr);
    void brush_foliage(double retention);
    void wait_or_rest();
    void follow_ground(bool may_cling);
    [[nodiscard]] Vec3 racing_air() const;  ///< The drag and lift of a ball on the ground.
    void arrive();
    void answer_impacts();
    void cling();
    [[nodiscard]] std::optional<Stance> take_stance();
    [[nodiscard]] Stance stance_on(const Contact* first, const Contact* second) const;
    [[nodiscard]] const Contact* blocker_of(const Stance& stance) const;
    void move_on_ground(const Stance& stance);
    void cross_face(const Stance& stance);

    /// Returns whether the ball went the whole of the glide's horizon, with no other event.
    bool make_move(const Stance& stance, const Triangle* face);
    void count_stop();

    const World& world_;
    const Aerodynamics& air_;
    double ground_step_;
    Surroundings surroundings_;
    Machinery machinery_;
    std::optional<ShotRecorder> recorder_;
    Ball ball_;
    Flight<double> flight_{};
    std::vector<Contact> touching_;
    std::vector<Contact> bearing_;  ///< Those of `touching_` that the ball is not leaving.
    Vec3 floor_{};                  ///< The normal of the last move's footing; zero after flight.
    Hollows hollows_;
    bool in_foliage_ = false;
    int stops_ = 0;  ///< Moves cut short since the ball was at `stop_mark_`.
    Vec3 stop_mark_{};
};

}  // namespace lipout
