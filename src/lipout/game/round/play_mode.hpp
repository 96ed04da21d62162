#pragma once

#include <lipout/game/hud/hud.hpp>
#include <lipout/game/mode.hpp>
#include <lipout/game/shot/address.hpp>
#include <lipout/game/shot/preview.hpp>
#include <lipout/game/shot/shot_camera.hpp>
#include <lipout/game/ui/menu.hpp>
#include <lipout/game/venue.hpp>
#include <lipout/play/round.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace lipout {

/// A round of golf: stepping up to the ball, swinging, watching it go, and the rules after.
class PlayMode : public Mode {
public:
    enum class Stage { arriving, address, flight, result, hole_over };

    PlayMode(const Context& context, std::shared_ptr<const Venue> venue, RoundSetup setup);

    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const Address& address() const { return address_; }
    [[nodiscard]] const BakedCourse& course() const { return *venue_->baked; }

    /// Where the ball that is watched is now.
    [[nodiscard]] Vec3 ball_position(double share_of_tick = 1.0) const;

private:
    // play_mode.cpp: the course of a stroke and a hole.
    void enter(Stage stage);
    Requests arrive();
    [[nodiscard]] TellMonitor monitor_news(bool ready) const;
    Requests begin_hole();
    Requests step_up();
    Requests update_stage(const Input& input, bool pointer_is_free);
    Requests hit(Club club, const Launch& launch);
    Requests end_stroke();
    Requests end_hole();
    void update_preview();
    [[nodiscard]] CameraSubject camera_subject() const;

    // play_controls.cpp: what keys, buttons and menus do.
    [[nodiscard]] ActionButtons buttons(const HudLayout& layout) const;
    [[nodiscard]] std::optional<Action> action_at(Vec2 point, const HudLayout& layout) const;
    Requests act(Action action);
    Requests click(Vec2 point, const HudLayout& layout);
    [[nodiscard]] MenuPage pause_page();

    // play_picture.cpp: what is seen.
    [[nodiscard]] SceneState scene_state(double share_of_tick) const;
    [[nodiscard]] Hud hud(double seconds_since_tick) const;
    [[nodiscard]] MeterFace meter_face(double seconds_since_tick) const;

    const Context& context_;
    std::shared_ptr<const Venue> venue_;
    Bag bag_;
    Round round_;
    HoleMap map_;
    std::vector<std::vector<Vec3>> paths_;  ///< Of the strokes on this hole.

    Stage stage_ = Stage::arriving;
    double stage_seconds_ = 0.0;
    double clock_ = 0.0;  ///< The world's, in seconds.
    bool paused_ = false;
    Vec2 pointer_{-1.0};

    Address address_;
    Preview preview_;
    std::optional<Swing> previewed_;
    std::optional<Stroke> stroke_;  ///< In the air, or else the last one.
    std::optional<Playback> playback_;
    Quat ball_orientation_{1.0, 0.0, 0.0, 0.0};
    ShotCamera camera_;
};

}  // namespace lipout
