#include <lipout/play/bag.hpp>

#include <lipout/core/error.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/conditions.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace lipout {
namespace {

std::size_t chart_index(const Swing& swing) {
    return static_cast<std::size_t>(swing.club) * swing_kind_count +
           static_cast<std::size_t>(swing.kind);
}

double metered(const Reach& reach, SwingKind kind) {
    return is_running(kind) ? reach.total : reach.carry;
}

/// Distance grows about as the square of speed, so its root is what to interpolate.
double mix_roots(double from, double to, double share) {
    const double root = std::lerp(std::sqrt(from), std::sqrt(to), share);
    return root * root;
}

SurfaceId putting_surface_of(const BakedCourse& course) {
    const auto ground =
        course.holes.empty() ? std::nullopt : course.world.ground_near(course.holes.front().cup);
    return ground && ground->surface != SurfaceId::water ? ground->surface : SurfaceId::green;
}

}  // namespace

Bag::Bag(const Turf& turf, SurfaceId putting_surface, const StockShots& stock, ClubSet left_out,
         const Air& air)
    : stock_(stock), left_out_(left_out), air_(still(air)), charts_(club_count * swing_kind_count) {
    const World fairway = World(SurfaceId::fairway).with_turf(turf);
    const World green = World(putting_surface).with_turf(turf);
    for (std::size_t i = 0; i < charts_.size(); ++i) {
        const Club club = static_cast<Club>(i / swing_kind_count);
        const auto kind = static_cast<SwingKind>(i % swing_kind_count);
        if (!can_play(club, kind)) {
            continue;
        }
        const World& ground = kind == SwingKind::full ? fairway : green;
        const auto hit = [&](double curve, double height, SurfaceId lie = SurfaceId::fairway) {
            return measure(ground, {.club = club, .kind = kind, .curve = curve, .height = height},
                           lie);
        };
        const Chart straight = hit(0.0, 0.0);
        const bool shaped = kind != SwingKind::putt;
        charts_[i] = {.straight = straight,
                      .low = shaped ? hit(0.0, -1.0) : straight,
                      .high = shaped ? hit(0.0, 1.0) : straight,
                      .curved = shaped ? hit(1.0, 0.0) : straight,
                      .from_rough = hit(0.0, 0.0, SurfaceId::rough),
                      .from_sand = hit(0.0, 0.0, SurfaceId::sand)};
    }
}

Bag::Bag(const BakedCourse& course, const StockShots& stock, ClubSet left_out, const Air& air)
    : Bag(course.world.turf(), putting_surface_of(course), stock, left_out, air) {}

Club Bag::in_place_of(Club club) const {
    if (holds(club)) {
        return club;
    }
    const Club shorter = next_club(club, 1);
    return shorter == Club::putter ? next_club(club, -1) : shorter;
}

Club Bag::next_club(Club club, int step) const {
    for (int place = static_cast<int>(club) + step;
         place >= 0 && place < static_cast<int>(club_count); place += step) {
        if (holds(static_cast<Club>(place))) {
            return static_cast<Club>(place);
        }
    }
    return club;
}

double Bag::meter_length(const Swing& swing) const {
    const double longest = metered(chart_for(swing).back().reach, swing.kind);
    return swing.kind == SwingKind::putt ? std::min(swing.putt_scale, longest) : longest;
}

Reach Bag::reach(const Swing& swing, SurfaceId surface) const {
    const Sample clean = sample_at(swing);
    if (!feels_lie_ || (surface != SurfaceId::rough && surface != SurfaceId::sand)) {
        return clean.reach;
    }
    // The share that a lie leaves changes slowly with effort, so the next sample's will do.
    const Charts& charts = charts_[chart_index(swing)];
    const Chart& spoilt = surface == SurfaceId::sand ? charts.from_sand : charts.from_rough;
    std::size_t next = 1;
    while (next + 1 < spoilt.size() && spoilt[next].effort < clean.effort) {
        ++next;
    }
    const auto kept = [&](double Reach::*part) {
        const double usual = charts.straight[next].reach.*part;
        return usual > 0.0 ? clean.reach.*part * spoilt[next].reach.*part / usual : 0.0;
    };
    return {kept(&Reach::carry), kept(&Reach::total)};
}

double Bag::distance_kept(Swing swing, SurfaceId surface) const {
    swing.power = std::max(swing.power, 0.01);
    return metered(reach(swing, surface), swing.kind) / metered(reach(swing), swing.kind);
}

Launch Bag::launch(const Swing& swing, const Lie& lie) const {
    const Sample sample = sample_at(swing);
    Swing aimed = swing;
    aimed.heading -= swing.curve * sample.bend;
    return launch_at_effort(stock_, aimed, sample.effort,
                            feels_lie_ ? lie : as_on_a_mat(lie, swing.club));
}

Bag Bag::without_lie_effects() const {
    Bag bag = *this;
    bag.feels_lie_ = false;
    return bag;
}

Bag::Chart Bag::measure(const World& ground, const Swing& swing, SurfaceId lie) const {
    Chart chart{};
    for (std::size_t i = 1; i < chart.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(chart.size() - 1);
        // Most putts take a small part of the putter's speed, so its samples crowd at that end.
        const double effort = swing.kind == SwingKind::putt ? share * share : share;
        const Ball ball =
            strike(ball_radius * up, launch_at_effort(stock_, swing, effort, {.surface = lie}));
        Outcome outcome;
        simulate_batch(ground, air_, {&ball, 1}, {&outcome, 1}, 1);
        const Vec2 end = plan(is_running(swing.kind) ? outcome.finish : outcome.landing);
        chart[i] = {
            effort, {length(plan(outcome.landing)), length(plan(outcome.finish))}, heading_of(end)};
    }
    return chart;
}

Bag::Chart Bag::chart_for(const Swing& swing) const {
    LIPOUT_ASSERT(can_play(swing.club, swing.kind));
    const Charts& charts = charts_[chart_index(swing)];
    const Chart& flighted = swing.height < 0.0 ? charts.low : charts.high;
    Chart chart = charts.straight;
    for (std::size_t i = 0; i < chart.size(); ++i) {
        for (double Reach::*part : {&Reach::carry, &Reach::total}) {
            const double straight = charts.straight[i].reach.*part;
            chart[i].reach.*part +=
                std::abs(swing.height) * (flighted[i].reach.*part - straight) +
                swing.curve * swing.curve * (charts.curved[i].reach.*part - straight);
        }
        chart[i].bend = charts.curved[i].bend;
    }
    return chart;
}

Bag::Sample Bag::sample_at(const Swing& swing) const {
    const Chart chart = chart_for(swing);
    const double wanted = std::clamp(swing.power, 0.0, 1.0) * meter_length(swing);
    std::size_t next = 1;
    while (next + 1 < chart.size() && metered(chart[next].reach, swing.kind) < wanted) {
        ++next;
    }
    const Sample& below = chart[next - 1];
    const Sample& above = chart[next];
    const double low = std::sqrt(metered(below.reach, swing.kind));
    const double high = std::sqrt(metered(above.reach, swing.kind));
    const double share = high > low ? (std::sqrt(wanted) - low) / (high - low) : 0.0;
    return {std::lerp(below.effort, above.effort, share),
            {mix_roots(below.reach.carry, above.reach.carry, share),
             mix_roots(below.reach.total, above.reach.total, share)},
            std::lerp(below.bend, above.bend, share)};
}

}  // namespace lipout
