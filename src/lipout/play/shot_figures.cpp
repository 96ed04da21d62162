#include <lipout/play/shot_figures.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/score.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

namespace lipout {
namespace {

void add_stroke_figures(ShotFigures& figures, const Stroke& stroke, Vec3 cup) {
    const double from = plan_distance(stroke.from.position, cup);
    if (is_putting_surface(stroke.from.surface)) {
        for (std::size_t band = 0; band < figures.holed.size(); ++band) {
            if (const double over = from / unit::foot - ShotFigures::putt_feet[band];
                over >= 0.0 && over < 3.0) {
                figures.holed[band].add(stroke.ruling == Ruling::holed ? 1.0 : 0.0);
            }
        }
        return;
    }
    const bool is_mown =
        stroke.from.surface == SurfaceId::fairway || stroke.from.surface == SurfaceId::tee;
    for (std::size_t band = 0; band < figures.left.size(); ++band) {
        if (is_mown && std::abs(from / unit::yard - ShotFigures::approach_yards[band]) <= 10.0) {
            figures.left[band].add(plan_distance(stroke.outcome.finish, cup));
        }
    }
}

}  // namespace

void ShotFigures::add(const Round& round, int player) {
    for (const HolePlay& hole : round.holes) {
        const std::optional<CardEntry> entry = card_entry(hole, player);
        if (!entry) {
            continue;
        }
        bool is_first = true;
        for (const Stroke& stroke : hole.strokes) {
            if (stroke.player != player) {
                continue;
            }
            const bool is_drive = std::exchange(is_first, false) && hole.par > 3;
            if (stroke.is_misread) {
                continue;
            }
            if (is_drive) {
                drive.add(plan_distance(stroke.from.position, stroke.outcome.finish));
            }
            add_stroke_figures(*this, stroke, hole.cup);
        }
        if (entry->fairway) {
            fairways.add(*entry->fairway ? 1.0 : 0.0);
        }
        greens.add(entry->green ? 1.0 : 0.0);
        putts.add(entry->putts);
        birdies.add(entry->strokes < hole.par ? 1.0 : 0.0);
        doubles.add(entry->strokes > hole.par + 1 ? 1.0 : 0.0);
    }
}

}  // namespace lipout
