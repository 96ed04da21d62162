#include <lipout/play/stations.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/drop_places.hpp>
#include <lipout/play/line_of_play.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace lipout {
namespace {

constexpr double golden_angle = 137.5 * unit::degree;  // Its multiples spread evenly round the cup.

/// The first playable lie on the `surface`, looking round the cup from `heading` on.
std::optional<Lie> station_at(const BakedCourse& course, Vec3 cup, SurfaceId surface, double metres,
                              double heading) {
    for (int turn = 0; turn < 24; ++turn) {
        const auto lie =
            lie_near(course.world, cup + metres * heading_vector(heading + turn * golden_angle));
        if (lie && lie->surface == surface && is_playable(course.world, *lie) &&
            !is_on_wrong_green(course.world, lie->position, cup)) {
            return lie;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Lie> short_game_stations(const BakedCourse& course, const BakedHole& hole) {
    constexpr std::array putt_feet{4.0, 7.0, 10.0, 15.0, 22.0, 35.0};
    constexpr std::array chip_lies{SurfaceId::fringe, SurfaceId::fairway, SurfaceId::rough,
                                   SurfaceId::sand,   SurfaceId::fairway, SurfaceId::rough};
    constexpr int longest_chip = 35;  // Metres.
    std::vector<Lie> stations;
    for (int index = 0; index < std::ssize(putt_feet); ++index) {
        const double heading = index * golden_angle;
        if (const auto putt = station_at(course, hole.cup, SurfaceId::green,
                                         putt_feet[index] * unit::foot, heading)) {
            stations.push_back(*putt);
        }
        for (int metres = 8 + 3 * index; metres <= longest_chip && !stations.empty(); ++metres) {
            if (const auto chip = station_at(course, hole.cup, chip_lies[index], metres, heading)) {
                stations.push_back(*chip);
                break;
            }
        }
    }
    return stations;
}

int nearest_hole(const BakedCourse& course, Vec3 point) {
    const auto away = [point](const BakedHole& hole) {
        const LineOfPlay line(hole);
        return plan_distance(line.point_at(line.progress_of(point)), point);
    };
    return static_cast<int>(std::ranges::min_element(course.holes, {}, away) -
                            course.holes.begin());
}

}  // namespace lipout
