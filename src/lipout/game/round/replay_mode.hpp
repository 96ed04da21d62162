#pragma once

#include <lipout/game/hud/hud.hpp>
#include <lipout/game/mode.hpp>
#include <lipout/game/shot/shot_camera.hpp>
#include <lipout/game/venue.hpp>
#include <lipout/play/round.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace lipout {

/// Shows the strokes of a round again, at any speed and from any camera.
class ReplayMode : public Mode {
public:
    enum class Start { first_stroke, last_stroke };

    /// Throws `Error` if no stroke has been played.
    ReplayMode(const Context& context, std::shared_ptr<const Venue> venue, Round round,
               Start start);

    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;

    [[nodiscard]] const Playback& playback() const { return *playback_; }

private:
    struct Place {
        int hole = 0;    ///< In `Round::holes`.
        int stroke = 0;  ///< In `HolePlay::strokes`.
    };

    void show(int place);
    Requests act(Action action);
    [[nodiscard]] ActionButtons buttons(const HudLayout& layout) const;
    [[nodiscard]] const HolePlay& hole() const { return round_.holes[places_[place_].hole]; }
    [[nodiscard]] const Stroke& stroke() const { return hole().strokes[places_[place_].stroke]; }
    [[nodiscard]] CameraSubject camera_subject() const;

    const Context& context_;
    std::shared_ptr<const Venue> venue_;
    Round round_;
    std::vector<Place> places_;
    int place_ = 0;
    int speed_ = 0;
    bool held_ = false;
    double seconds_at_the_end_ = 0.0;
    Vec2 pointer_{-1.0};
    std::optional<Playback> playback_;
    ShotCamera camera_;
};

}  // namespace lipout
