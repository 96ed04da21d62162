#include <lipout/presenter/playback.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

Quat spun(Quat orientation, Vec3 spin, double seconds) {
    const double rate = length(spin);
    return rate > 0.0 ? normalize(angleAxis(rate * seconds, spin / rate) * orientation)
                      : orientation;
}

Sound sound_of(const Impact& impact) {
    if (impact.solid != Solid::ground) {
        return impact.solid == Solid::foliage ? Sound::sand : Sound::knock;
    }
    switch (impact.surface) {
        case SurfaceId::sand:
            return Sound::sand;
        case SurfaceId::path:
        case SurfaceId::rock:
        case SurfaceId::wood:
        case SurfaceId::bumper:
            return Sound::knock;
        default:
            return Sound::turf;
    }
}

}  // namespace

Playback::Playback(Shot shot, Quat orientation)
    : shot_(std::move(shot)),
      time_(shot_.path.front().time),
      previous_time_(time_),
      orientation_(orientation) {}

Requests Playback::advance(double seconds) {
    constexpr double softest_heard = 0.25;  // Metres per second.
    const bool was_over = is_over();
    previous_time_ = time_;
    time_ = std::min(time_ + seconds, shot_.path.back().time);
    orientation_ = spun(orientation_, ball().spin, time_ - previous_time_);

    Requests sounds;
    for (const Impact& impact : shot_.impacts) {
        if (impact.time > previous_time_ && impact.time <= time_ && impact.speed > softest_heard &&
            impact.surface != SurfaceId::water && sounds.empty()) {
            sounds.emplace_back(
                PlaySound{sound_of(impact), std::min(1.0, 0.3 * std::sqrt(impact.speed))});
        }
    }
    if (is_over() && !was_over) {
        if (shot_.outcome.ending == Ending::holed) {
            sounds.emplace_back(PlaySound{Sound::cup});
        } else if (shot_.outcome.surface == SurfaceId::water) {
            sounds.emplace_back(PlaySound{Sound::splash});
        }
    }
    return sounds;
}

Ball Playback::ball(double share) const {
    return ball_at(shot_, glm::mix(previous_time_, time_, share));
}

Quat Playback::orientation(double share) const {
    return spun(orientation_, ball().spin, (share - 1.0) * (time_ - previous_time_));
}

std::vector<Vec3> Playback::tracer(double share) const {
    return trace_of(shot_, glm::mix(previous_time_, time_, share));
}

PlaySound strike_sound(Club club, const Launch& launch) {
    const Sound sound = club == Club::putter   ? Sound::putt
                        : club <= Club::hybrid ? Sound::wood
                                               : Sound::iron;
    return {sound, std::min(1.0, 0.35 + launch.speed / 60.0)};
}

std::vector<Vec3> trace_of(const Shot& shot, double until) {
    const double start = shot.path.front().time;
    const double interval = std::max(0.04, (shot.path.back().time - start) / 400.0);
    std::vector<Vec3> points;
    auto impact = shot.impacts.begin();
    for (int index = 0; start + index * interval < until; ++index) {
        const double time = start + index * interval;
        // A bounce is a corner of the line, and falls between samples.
        for (; impact != shot.impacts.end() && impact->time < time; ++impact) {
            points.push_back(ball_at(shot, impact->time).position);
        }
        points.push_back(ball_at(shot, time).position);
    }
    points.push_back(ball_at(shot, until).position);
    return points;
}

}  // namespace lipout
