#include <lipout/presenter/golfer_figure.hpp>

#include <lipout/play/contact.hpp>
#include <lipout/scene/figure/figure_mesh.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>

namespace lipout {
namespace {

// Seconds. A good player's backswing takes three times as long as the downswing.
constexpr double backswing_seconds = 0.72;
constexpr double downswing_seconds = 0.24;
constexpr double finish_seconds = 0.8;

}  // namespace

void GolferFigure::stand(const std::optional<Address>& address, const Swing& swing) {
    address_ = address;
    longest_ = swing.kind == SwingKind::putt
                   ? std::clamp(std::sqrt(swing.putt_scale / 20.0), 0.3, 1.0)
                   : 1.0;
    if (position_.through >= 1.0) {
        position_ = previous_ = {};
    }
}

void GolferFigure::follow(const MeterReading& meter) {
    previous_ = position_;
    // Easing hides the steps of a mouse, and the end of a swing that is given up.
    const double wanted = longest_ * meter.power;
    const double gap = wanted - position_.back;
    position_ = {std::abs(gap) < 1e-3 ? wanted : position_.back + (meter.active ? 0.3 : 0.08) * gap,
                 std::min(meter.downswing, 0.99)};
}

double GolferFigure::strike(double power, bool is_whole, bool at_once) {
    constexpr double all_but_there = 0.6;
    struck_from_ = position_;
    top_ = longest_ * power;
    back_seconds_ = is_whole && !at_once ? backswing_seconds : 0.0;
    const bool is_at_ball =
        !is_whole && (position_.through > all_but_there || position_.back == 0.0);
    down_seconds_ = is_at_ball || at_once ? 0.0
                    : is_whole            ? downswing_seconds
                                          : 0.7 * downswing_seconds * (1.0 - position_.through);
    seconds_ = 0.0;
    advance(0.0);
    previous_ = position_;
    return back_seconds_ + down_seconds_;
}

void GolferFigure::advance(double seconds) {
    previous_ = position_;
    seconds_ += seconds;
    position_.reacting += seconds;
    const double since_top = seconds_ - back_seconds_;
    if (since_top < 0.0) {
        position_.back = top_ * glm::smoothstep(0.0, back_seconds_, seconds_);
    } else if (since_top < down_seconds_) {
        const double share = since_top / down_seconds_;
        position_.back = top_;
        position_.through = glm::mix(struck_from_.through, 1.0, share * share);
    } else {
        const double left = std::max(1.0 - (since_top - down_seconds_) / finish_seconds, 0.0);
        position_.back = top_;
        position_.through = 2.0 - left * left * left;
    }
}

void GolferFigure::react(Reaction reaction) {
    position_.reaction = reaction;
    position_.reacting = previous_.reacting = 0.0;
}

std::optional<Skeleton> GolferFigure::skeleton(double share) const {
    if (!address_) {
        return std::nullopt;
    }
    // Unlike `mix`, this gives the same bits for any share while nothing moves.
    const auto between = [&](double SwingPosition::*part) {
        return previous_.*part + share * (position_.*part - previous_.*part);
    };
    return pose_of(*address_, {between(&SwingPosition::back), between(&SwingPosition::through),
                               position_.reaction, between(&SwingPosition::reacting)});
}

Swing swing_seen_in(const Stroke& stroke, double heading) {
    // By the ball's speed in metres per second, and its share of a professional's.
    const double speed = stroke.launch.speed;
    const double share = speed / tour_shots()[static_cast<std::size_t>(stroke.club)].speed;
    Swing swing{
        .club = stroke.club, .heading = heading, .power = std::min(0.35 + 0.7 * share, 1.0)};
    if (stroke.club == Club::putter) {
        swing = {Club::putter, SwingKind::putt, heading, std::clamp(speed / 4.5, 0.2, 1.0)};
        swing.putt_scale = putt_scales.back();
    } else if (speed < 17.0 && can_play(stroke.club, SwingKind::chip)) {
        swing = {stroke.club, SwingKind::chip, heading, std::max(speed / 17.0, 0.4)};
    } else if (share < 0.7 && can_play(stroke.club, SwingKind::pitch)) {
        swing = {stroke.club, SwingKind::pitch, heading, share / 0.7};
    }
    return swing;
}

void add_golfer(Frame& frame, const Skeleton& skeleton, Club club, Color color, Quality quality,
                std::span<const Vec3> kept_in_view) {
    constexpr double too_near = 1.5;  // Metres, at which a limb would fill the picture.
    if (distance(frame.camera.eye, skeleton.pelvis.position) < too_near) {
        return;
    }
    const bool is_in_the_way = std::ranges::any_of(
        kept_in_view, [&](Vec3 point) { return blocks_sight(skeleton, frame.camera.eye, point); });
    const int sides = quality == Quality::low ? 8 : 12;
    const auto body = std::make_shared<const Mesh>(figure_mesh(skeleton, color, sides));
    const Mat4 place = glm::translate(Mat4{1.0}, skeleton.pelvis.position);
    const Material look = is_in_the_way ? Material{Finish::flat, rgb(0xFFFFFF, 0.25)} : Material{};
    // Drawn first, they save shading what they cover. The shaft is too thin for a shadow map.
    frame.instances.insert(
        frame.instances.begin(),
        {{.mesh = body,
          .world_from_model = place,
          .material = look,
          .caster = body,
          .moving = true},
         {std::make_shared<const Mesh>(club_mesh(skeleton, club, sides)), place, look}});
}

}  // namespace lipout
