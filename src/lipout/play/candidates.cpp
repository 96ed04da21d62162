#include <lipout/play/candidates.hpp>

#include <lipout/core/parallel.hpp>
#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/play/sighting.hpp>
#include <lipout/play/yardage_book.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

constexpr Swing any_putt{
    .club = Club::putter, .kind = SwingKind::putt, .putt_scale = putt_scales.back()};

/// A swing, and the point that it should pass on the way to stopping `past` metres beyond.
struct Intent {
    Swing swing;
    Vec3 target{};
    double past = 0.0;
    double time = 0.0;
    bool by_air = false;  ///< It should come down on the point instead, whatever lies before it.
};

double metres_to(const Trials& trials, Vec3 point) {
    return plan_distance(trials.lie().position, point);
}

double longest_total(const Trials& trials, const Swing& swing) {
    return trials.bag().reach(swing, trials.lie().surface).total;
}

bool only_putts(const Trials& trials) {
    return trials.course().course.kind == CourseKind::minigolf;
}

/// Dying at the cup, firm, and hard enough to take the break out; at each of several moments.
void add_putts(std::vector<Intent>& intents, const Trials& trials, double now) {
    const int moments = trials.cycle() > 0.0 && only_putts(trials) ? 6 : 1;
    const Vec3 cup = trials.hole().cup;
    const Vec3 ahead = trials.outlook().point_ahead(trials.lie().position);
    for (int moment = 0; moment < moments; ++moment) {
        const double time = now + trials.cycle() * moment / moments;
        for (const double past : {0.15, 0.4, 0.8}) {
            intents.push_back({any_putt, cup, past, time});
        }
        if (only_putts(trials)) {
            intents.push_back({any_putt, ahead, 0.5, time});
        }
    }
}

/// The gentlest three full swings that reach the cup, and the partial ones that do.
void add_approaches(std::vector<Intent>& intents, const Trials& trials, Club longest, double now) {
    const Vec3 cup = trials.hole().cup;
    const double needed = metres_to(trials, cup);
    const auto add_if_it_reaches = [&](Swing swing) {
        swing.club = trials.bag().in_place_of(swing.club);
        const bool reaches = longest_total(trials, swing) > 0.92 * needed;
        if (reaches) {
            intents.push_back({swing, cup, is_running(swing.kind) ? 0.3 : 0.0, now});
        }
        return reaches;
    };
    for (const Club club : {Club::lob_wedge, Club::pitching_wedge, Club::seven_iron}) {
        add_if_it_reaches({.club = club, .kind = SwingKind::chip});
    }
    for (const Club club : {Club::lob_wedge, Club::pitching_wedge}) {
        add_if_it_reaches({.club = club, .kind = SwingKind::pitch});
    }
    int found = 0;
    for (Club club = Club::putter; club != longest && found < 3;) {
        club = trials.bag().next_club(club, -1);
        found += add_if_it_reaches({.club = club}) ? 1 : 0;
    }
}

/// High shots that come down just short of the cup: for a green on a height or behind trouble.
void add_lobs(std::vector<Intent>& intents, const Trials& trials, Club longest, double now) {
    const Vec3 cup = trials.hole().cup;
    const double needed = metres_to(trials, cup) + std::max(cup.y - trials.lie().position.y, 0.0);
    int found = 0;
    for (Club club = Club::putter; club != longest && found < 3;) {
        club = trials.bag().next_club(club, -1);
        const Swing swing{.club = club, .height = 1.0};
        if (longest_total(trials, swing) > 0.95 * needed) {
            intents.push_back({swing, cup, -0.04 * metres_to(trials, cup), now, true});
            ++found;
        }
    }
}

/// With each of the clubs that fall short: along the line of play, to each side, and at the cup.
void add_advances(std::vector<Intent>& intents, const Trials& trials, Club longest, double now) {
    constexpr double aside = 12.0;  // Metres.
    const Lie& lie = trials.lie();
    const Vec3 cup = trials.hole().cup;
    for (const int shorter : {0, 1, 3, 6}) {
        const Swing swing{.club = trials.bag().in_place_of(
                              std::min(shorter_club(longest, shorter), Club::lob_wedge))};
        const double reach = longest_total(trials, swing);
        if (reach > metres_to(trials, cup) - aside) {
            continue;
        }
        const Vec3 point = aiming_point(trials.course(), trials.hole(), lie, reach);
        intents.push_back({swing, point, 0.0, now});
        const Vec3 forward = heading_vector(heading_of(plan(point - lie.position)));
        if (shorter <= 1) {
            for (const double side : {-aside, aside}) {
                const Vec3 target =
                    lie.position + 1.1 * reach * forward + side * cross(forward, up);
                intents.push_back({swing, target, 0.0, now});
            }
            intents.push_back({swing, cup, 0.0, now});
        }
    }
}

Sighting sighting_of(Trials& trials, const Candidate& aimed, const Intent& intent) {
    if (intent.by_air) {
        const Vec2 carry = trials.carry_to_height(aimed, intent.target.y);
        return {heading_of(carry), length(carry)};
    }
    return sighting_of(trials.true_shot(aimed, true), metres_to(trials, intent.target));
}

/// Each shot shows what to correct.
Candidate homed_in(Trials& trials, const Intent& intent) {
    const Vec2 way = plan(intent.target - trials.lie().position);
    const double wanted = length(way) + intent.past;
    Candidate aimed{intent.swing, intent.time};
    Swing& swing = aimed.swing;
    swing.heading = heading_of(way);
    swing.power = std::min(wanted / std::max(longest_total(trials, swing), 0.01), 1.0);
    for (int i = 0; i < shots_to_aim; ++i) {
        swing = corrected(swing, sighting_of(trials, aimed, intent), {heading_of(way), wanted});
    }
    return aimed;
}

/// As likely in any one octave as in another.
double log_uniform(Rng& rng, double least, double most) {
    return least * portable::pow(most / least, rng.uniform());
}

Swing random_lofted_swing(const Trials& trials, Rng& rng) {
    const double to_cup = std::max(metres_to(trials, trials.hole().cup), 1.0);
    const double metres = log_uniform(rng, std::min(0.3 * to_cup, 25.0), 2.0 * to_cup);
    const int longest = static_cast<int>(longest_club(trials.hole(), trials.bag(), trials.lie()));
    // The lob wedge gets out of the most places, so it has several chances.
    const int club = longest + rng.below(static_cast<int>(club_count) + 2 - longest);
    Swing swing{
        .club = trials.bag().in_place_of(std::min(static_cast<Club>(club), Club::lob_wedge)),
        .height = rng.below(3) - 1.0};
    swing = shortened_for(trials.bag(), swing, trials.lie(), metres);
    swing.curve = swing.kind == SwingKind::full && rng.below(3) == 0 ? rng.below(3) - 1.0 : 0.0;
    swing.power = std::min(metres / std::max(longest_total(trials, swing), 0.01), 1.0);
    return swing;
}

}  // namespace

std::vector<Candidate> aimed_candidates(Trials& trials, double now) {
    const Lie& lie = trials.lie();
    const bool within_a_putt = metres_to(trials, trials.hole().cup) < putt_scales.back();
    std::vector<Intent> intents;
    if (only_putts(trials) || within_a_putt) {
        add_putts(intents, trials, now);
    }
    if (!only_putts(trials) && !(within_a_putt && is_putting_surface(lie.surface))) {
        add_approaches(intents, trials, longest_club(trials.hole(), trials.bag(), lie), now);
        add_lobs(intents, trials, longest_club(trials.hole(), trials.bag(), lie), now);
        add_advances(intents, trials, longest_club(trials.hole(), trials.bag(), lie), now);
    }
    std::vector<Candidate> candidates(std::min<std::size_t>(intents.size(), most_aimed_candidates));
    parallel_for(candidates.size(), trials.threads(),
                 [&](std::size_t i) { candidates[i] = homed_in(trials, intents[i]); });
    return candidates;
}

std::vector<Candidate> random_candidates(const Trials& trials, double now, int count, Rng& rng) {
    const Vec3 ball = trials.lie().position;
    const double forward = heading_of(plan(trials.outlook().point_ahead(ball) - ball));
    const double to_cup = metres_to(trials, trials.hole().cup);
    const double longest_putt = trials.bag().meter_length(any_putt);
    const double shortest_putt = std::clamp(0.3 * to_cup, 0.05, 1.5);
    const bool on_green = is_putting_surface(trials.lie().surface);
    const double share_of_putts = only_putts(trials) ? 1.0 : (on_green ? 0.8 : 0.1);

    std::vector<Candidate> candidates(count);
    for (Candidate& candidate : candidates) {
        if (rng.uniform() < share_of_putts && (only_putts(trials) || to_cup < longest_putt)) {
            const double most = only_putts(trials) ? longest_putt : 1.0 + 3.0 * to_cup;
            candidate.swing = any_putt;
            candidate.swing.power =
                std::min(log_uniform(rng, shortest_putt, most) / longest_putt, 1.0);
        } else {
            candidate.swing = random_lofted_swing(trials, rng);
        }
        const double width = log_uniform(rng, 4.0, 120.0) * unit::degree;
        candidate.swing.heading = forward + width * rng.normal();
        candidate.time = now + trials.cycle() * rng.uniform();
    }
    return candidates;
}

}  // namespace lipout
