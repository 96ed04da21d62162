#include <lipout/presenter/shot_camera.hpp>

#include <lipout/scene/cameras.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// In the order of `CameraView`.
constexpr std::array camera_view_names{"Chase", "Behind the ball", "Landing",
                                       "Green", "Above",           "Free"};

double shot_length(const Shot& shot) {
    return distance(shot.path.front().position, shot.outcome.finish);
}

Camera camera_behind(const BakedCourse& course, const CameraSubject& subject) {
    return address_camera(course, subject.ball, subject.heading, subject.reach,
                          subject.golfer.has_value());
}

/// From across the ball and a little ahead, with the golfer left of the middle, clear of a banner.
Camera golfer_camera(const BakedCourse& course, const CameraSubject& subject) {
    const Vec2 facing = normalize(plan(subject.ball - *subject.golfer));
    Camera camera = portrait_camera(
        course, *subject.golfer, heading_of(facing + 0.5 * plan(heading_vector(subject.heading))));
    camera.shift = -0.25;
    return camera;
}

/// Behind and over the ball, and higher if the ground would hide it.
Camera chase_camera(const BakedCourse& course, const CameraSubject& subject) {
    const Playback& playback = *subject.playback;
    const Vec3 ball = playback.ball().position;
    const double back = std::clamp(0.05 * shot_length(playback.shot()) + 1.6, 1.6, 11.0);
    // As the ball stops near the cup, the camera comes round to have both in view.
    constexpr double near_the_cup = 40.0;  // Metres.
    const Outcome& outcome = playback.shot().outcome;
    const Vec2 to_cup = plan(course.holes[subject.hole].cup - outcome.finish);
    const bool turns = outcome.ending == Ending::rest && length(to_cup) < near_the_cup &&
                       course.course.kind == CourseKind::golf;
    const double turn =
        turns ? std::remainder(heading_of(to_cup) - subject.heading, 2.0 * pi) : 0.0;
    const double slowing =
        glm::smoothstep(-2.5, 0.0, playback.seconds_since_strike() - outcome.finish_time);
    const Vec3 ahead = heading_vector(subject.heading + slowing * turn);
    Camera camera{.eye = ball - ahead * back + up * (0.38 * back),
                  .target = ball + ahead * (0.5 * back)};
    for (int tries = 0; tries < 4 && course.world.raycast(ball + up * 0.1, camera.eye); ++tries) {
        camera.eye += up * (0.3 * back) + ahead * (0.12 * back);
    }
    return camera;
}

/// Beside the place where the ball comes down.
Camera landing_camera(const CameraSubject& subject) {
    const Vec3 ahead = heading_vector(subject.heading);
    if (subject.playback == nullptr) {
        const double back = std::clamp(0.22 * subject.reach, 1.5, 45.0);
        return {.eye = subject.landing - ahead * back + up * (0.6 * back),
                .target = subject.landing};
    }
    const Shot& shot = subject.playback->shot();
    const double away = std::clamp(0.08 * shot_length(shot), subject.golfer ? 3.0 : 1.2, 16.0);
    const Vec3 rest = shot.outcome.ending == Ending::out ? subject.landing : shot.outcome.finish;
    return {.eye = rest + (0.7 * ahead + 0.6 * cross(ahead, up) + 0.3 * up) * away,
            .target = subject.playback->ball().position};
}

Vec3 point_along(const std::vector<Vec3>& line, double metres) {
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double leg = distance(line[index - 1], line[index]);
        if (leg > 0.0 && (metres <= leg || index + 1 == line.size())) {
            return mix(line[index - 1], line[index], metres / leg);
        }
        metres -= leg;
    }
    return line.front();
}

}  // namespace

void ShotCamera::set_view(CameraView view) {
    view_ = view;
    orbit_turn_ = 0.0;
    orbit_distance_ = 0.0;
}

std::string ShotCamera::next_view() {
    set_view(
        static_cast<CameraView>((static_cast<std::size_t>(view_) + 1) % camera_view_names.size()));
    return view_name();
}

std::string ShotCamera::view_name() const {
    return camera_view_names[static_cast<std::size_t>(view_)];
}

void ShotCamera::orbit(const CameraSubject& subject, const Input& input) {
    const auto axis = [&](char more, char less) {
        return (input.held(letter(more)) - input.held(letter(less))) * tick_seconds;
    };
    Vec2 turn = 1.5 * Vec2{axis('J', 'L'), axis('I', 'K')};
    if (input.pointer.right.down) {
        turn += 3.0 * input.pointer.motion / input.viewport.y;
    }
    const double zoom =
        1.5 * axis('-', '=') - (input.pointer.right.down ? 0.15 * input.pointer.wheel : 0.0);
    if (turn != Vec2{} || zoom != 0.0) {
        view_ = CameraView::free;
    }
    if (view_ != CameraView::free) {
        return;
    }
    if (orbit_distance_ == 0.0) {
        orbit_distance_ = std::clamp(0.6 * subject.reach, 2.5, 12.0);
    }
    orbit_turn_ += turn.x;
    orbit_pitch_ = std::clamp(orbit_pitch_ + turn.y, 0.03, 1.5);
    orbit_distance_ = std::clamp(orbit_distance_ * std::exp(zoom), 0.15, 900.0);
}

Camera ShotCamera::wanted(const BakedCourse& course, const CameraSubject& subject,
                          Vec2 viewport) const {
    const Playback* playback = subject.playback;
    const Vec3 ball = playback != nullptr ? playback->ball().position : subject.ball;
    const auto watching = [&](Camera camera) {
        // The eye stays, and the gaze leaves its mark as the ball gets going.
        if (playback != nullptr) {
            camera.target =
                mix(camera.target, ball, std::min(1.0, playback->seconds_since_strike()));
        }
        return camera;
    };
    if (is_on_golfer_) {
        return golfer_camera(course, subject);
    }
    switch (view_) {
        case CameraView::chase:
            // A short putt is watched from where the golfer can be seen too.
            if (playback != nullptr && subject.golfer && shot_length(playback->shot()) < 5.0 &&
                course.course.kind == CourseKind::golf) {
                return camera_behind(course, subject);
            }
            if (playback != nullptr) {
                const Camera start = camera_behind(course, subject);
                return blend(start, chase_camera(course, subject),
                             glm::smoothstep(subject.golfer ? 0.6 : 0.35, 1.6,
                                             playback->seconds_since_strike()));
            }
            [[fallthrough]];
        case CameraView::behind:
            return watching(camera_behind(course, subject));
        case CameraView::landing:
            return landing_camera(subject);
        case CameraView::green:
            return watching(green_camera(course, subject.hole));
        case CameraView::above:
            return above_camera(course, subject.hole, viewport);
        case CameraView::free:
            break;
    }
    const Vec3 back = -heading_vector(subject.heading + orbit_turn_) * std::cos(orbit_pitch_);
    return {.eye = ball + (back + up * std::sin(orbit_pitch_)) * orbit_distance_, .target = ball};
}

void ShotCamera::update(const BakedCourse& course, const CameraSubject& subject, const Input& input,
                        double seconds) {
    orbit(subject, input);
    const bool shows_golfer = subject.wants_golfer && subject.golfer &&
                              (view_ == CameraView::chase || view_ == CameraView::landing);
    settled_ = std::exchange(is_on_golfer_, shows_golfer) == shows_golfer && settled_;
    const Camera goal = wanted(course, subject, input.viewport);
    previous_ = present_;
    if (settled_) {
        // The gaze is quicker than the eye, so the ball stays in the picture while the eye trails.
        const bool trailing = subject.playback != nullptr && view_ == CameraView::chase;
        const double step = std::max(seconds, tick_seconds);
        present_.eye = mix(present_.eye, goal.eye, 1.0 - std::exp(-(trailing ? 3.5 : 7.0) * step));
        present_.target = mix(present_.target, goal.target, 1.0 - std::exp(-10.0 * step));
        present_.fov = glm::mix(present_.fov, goal.fov, 1.0 - std::exp(-5.0 * step));
    } else {
        present_ = goal;
    }
    present_ = above_ground(course, present_, view_ == CameraView::free ? 0.06 : 0.2);
    if (!settled_) {
        previous_ = present_;
        settled_ = true;
    }
}

void ShotCamera::fly_by(const BakedCourse& course, const CameraSubject& subject, double share) {
    const BakedHole& hole = course.holes[subject.hole];
    const double metres = hole.length * (1.0 - glm::smoothstep(0.0, 1.0, share));
    const double back = std::clamp(0.16 * hole.length, 2.5, 60.0);
    // Averaging over a stretch of the line rounds its corners.
    const auto smoothed = [&](double middle) {
        Vec3 sum{};
        for (int index = -4; index <= 4; ++index) {
            sum += point_along(hole.line, middle + index * back / 5.0);
        }
        return sum / 9.0;
    };
    const Camera aloft{.eye = smoothed(metres - back) + up * (0.55 * back),
                       .target = smoothed(metres)};
    const Camera end = camera_behind(course, subject);
    const Camera now = above_ground(course, blend(aloft, end, glm::smoothstep(0.7, 1.0, share)));
    previous_ = settled_ ? present_ : now;
    present_ = now;
    settled_ = true;
}

}  // namespace lipout
