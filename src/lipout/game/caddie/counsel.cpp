#include <lipout/game/caddie/counsel.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/formats/saves/practice_file.hpp>
#include <lipout/game/shot/playback.hpp>
#include <lipout/play/own_game.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

namespace lipout {
namespace {

std::vector<PracticeShot> shots_in(std::string_view practice_file) {
    try {
        return parse_practice(practice_file, practice_file_name).shots;
    } catch (const Error&) {
        return {};  // The file is the range's, to report on and to set aside.
    }
}

/// The frame round all but the wildest finishes; for a putt, round its whole way too.
HoleMap cloud_framing(const Counsel& counsel) {
    HoleMap map{.ahead = plan(heading_vector(counsel.advice.swing.heading))};
    const Vec2 right = perpendicular(map.ahead);
    const Vec2 end = plan(counsel.line.back());
    std::vector<Vec2> points;
    for (const CloudPoint& finish : counsel.advice.cloud) {
        points.push_back(plan(finish.position));
    }
    std::ranges::sort(points, {}, [end](Vec2 point) { return distance(point, end); });
    points.resize(points.size() * 19 / 20);
    points.push_back(end);
    if (counsel.advice.swing.kind == SwingKind::putt) {
        std::ranges::transform(counsel.line, std::back_inserter(points), plan);
    }
    if (distance(plan(counsel.cup), end) < 0.2 * distance(plan(counsel.ball), end)) {
        points.push_back(plan(counsel.cup));
    }
    Box2 box;
    for (const Vec2 point : points) {
        box.add({dot(point, right), dot(point, map.ahead)});
    }
    const Vec2 needed = (1.3 * box.size() + 0.5) / counsel_map_size;
    map.centre = box.centre().x * right + box.centre().y * map.ahead;
    map.extent = counsel_map_size * std::max(needed.x, needed.y);
    return map;
}

}  // namespace

Golfer golfer_from(std::string_view practice_file, bool has_monitor, const BakedCourse& course,
                   std::shared_ptr<const Bag> bag) {
    std::vector<PracticeShot> shots = shots_in(practice_file);
    std::erase_if(shots, [has_monitor](const PracticeShot& shot) {
        return (shot.source == ShotSource::meter) == has_monitor;
    });
    const Scatter usual = scatter_of(Skill::scratch);
    const std::optional<OwnGame> own = own_game(club_records(shots), usual);
    if (!own) {
        return {std::move(bag), usual};
    }
    return {has_monitor ? std::make_shared<const Bag>(course, own->stock) : std::move(bag),
            own->scatter, own->clubs};
}

Counsel counsel_for(const Round& round, const BakedCourse& course, Golfer golfer, int effort) {
    const Lie& lie = round.ball().lie;
    const int threads = std::max(available_threads() - 1, 1);  // One is left to draw the frames.
    Counsel counsel{.golfer = std::move(golfer), .ball = lie.position, .cup = round.hole().cup};
    const Bag& bag = *counsel.golfer.bag;
    counsel.advice = advise(round, course, bag, counsel.golfer.scatter, {effort, threads});
    counsel.reach = bag.reach(counsel.advice.swing, lie.surface);
    counsel.is_minigolf = course.course.kind == CourseKind::minigolf;
    counsel.line = trace_of({.path = counsel.advice.path}, counsel.advice.path.back().time);
    counsel.map = painted_map(course, cloud_framing(counsel), static_cast<int>(counsel_map_size.x),
                              static_cast<int>(counsel_map_size.y));
    return counsel;
}

}  // namespace lipout
