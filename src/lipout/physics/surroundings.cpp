#include <lipout/physics/surroundings.hpp>

#include <lipout/physics/march.hpp>
#include <lipout/physics/tagged_tree.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace lipout {
namespace {

/// A move ends when the ball is this far into something, in metres. What it already touches, or
/// only grazes, therefore does not stop it.
constexpr double sweep_slop = 1e-7;

/// Chosen by feel.
constexpr Surface bark{.restitution = 0.45, .friction = 0.5};

/// The tree's trunk, unless the ball at `centre` has been put inside it and must be let out.
std::optional<Capsule> trunk_outside(const SolidTree& tree, Vec3 centre) {
    // From under the foot, so as to reach the ground on the low side of a slope.
    const Capsule trunk{tree.foot - up * tree.trunk_radius, tree.foot + up * tree.trunk_height,
                        tree.trunk_radius};
    const double apart = distance(closest_point(trunk.from, trunk.to, centre), centre);
    if (trunk.radius <= 0.0 || apart < trunk.radius + ball_radius - contact_reach) {
        return std::nullopt;
    }
    return trunk;
}

/// The furthest that `arc` strays, up to `duration`, from the segment between its ends.
double bulge_of(const Arc& arc, double duration) {
    const Vec3 chord = arc.velocity_at(0.5 * duration);
    const double onward = dot(arc.acceleration, chord);
    Vec3 across = arc.acceleration;
    if (std::abs(onward) * (0.5 * duration) < dot(chord, chord)) {
        across -= chord * (onward / dot(chord, chord));  // It never turns back along the segment.
    }
    return length(across) * duration * duration / 8.0;
}

/// Whether the triangle lies `depth` or more under the plane through `point`.
bool lies_under(const Triangle& triangle, Vec3 point, Vec3 normal, double depth) {
    return std::ranges::all_of(triangle.corners,
                               [&](Vec3 corner) { return dot(point - corner, normal) >= depth; });
}

}  // namespace

void Surroundings::place(Vec3& centre) {
    const bool in_cup = std::ranges::any_of(
        world_.cup_shapes(), [&](const CupShape& cup) { return cup.bounds().contains(centre); });
    const auto look = [&] {
        const Capsule around{centre, centre, 3.0 * ball_radius};
        gather_fixtures(around);
        gather_triangles(around);
    };
    short_sighted_ = 0;
    look();
    find_contacts(centre);
    const bool sunk = !contacts_.empty() && contacts_[0].gap < -touching_gap;
    if (sunk && !in_cup) {
        const auto ground = world_.ground_near(centre);
        if (ground && distance(ground->position, centre) * ground->normal.y < ball_radius) {
            centre = world_.ball_position_near(centre).value_or(centre);
            look();
        }
    }
    arrive(centre);
}

double Surroundings::free_time(const Arc& arc, double duration, Vec3 floor, const Triangle* face) {
    const Capsule swept{arc.start, arc.at(duration),
                        ball_radius + 2.0 * contact_reach + bulge_of(arc, duration)};
    gather_fixtures(swept);
    if (!cups_.empty()) {
        // All that `gap_near_cup` can see, or its steps would depend on what else a search returns.
        gather_triangles({swept.from, swept.to, swept.radius + ball_radius});
    } else if (!cut_.empty() || !known_.holds(swept)) {
        floor == Vec3{} ? look_ahead_in_air(swept, arc, duration)
                        : look_ahead_on_ground(swept, arc, duration, face);
    }

    const double radius = ball_radius - overlap_ - sweep_slop;
    double time = never;
    for (const Triangle& triangle : whole_) {
        if (!lies_under(triangle, arc.start, floor, radius + sweep_slop / 2.0)) {
            time = std::min(time, first_touch(triangle, arc, radius, std::min(time, duration)));
        }
    }
    for (const Capsule& trunk : trunks_) {
        time = std::min(time, first_touch(trunk.from, trunk.to, arc, radius + trunk.radius,
                                          std::min(time, duration)));
    }
    if (!cups_.empty()) {
        const auto gap_at = [&](double t) { return gap_near_cup(arc.at(t)); };
        time = std::min(time, march(gap_at, std::min(time, duration), arc.top_speed(duration),
                                    floor != Vec3{}));
    }
    return time;
}

void Surroundings::arrive(Vec3& centre) {
    constexpr int most_rounds = 4;
    find_contacts(centre);
    for (int round = 0; round < most_rounds && overlap_of(contacts_) > sweep_slop / 10.0; ++round) {
        const Vec3 push = way_out(contacts_);
        centre += push;
        if (dot(push, push) > touching_gap * touching_gap) {
            find_contacts(centre);  // It has moved far enough for the normals to change.
            continue;
        }
        for (Contact& contact : contacts_) {
            contact.gap += dot(contact.normal, push);
        }
    }
    overlap_ = overlap_of(contacts_);
}

// One search shows that the next several steps of a high flight are clear.
void Surroundings::look_ahead_in_air(const Capsule& swept, const Arc& arc, double duration) {
    constexpr int steps = 6;
    constexpr double least_stride = 1.0;  // Metres; a slower ball is seldom far from the ground.
    const Vec3 stride = swept.to - swept.from;
    if (--short_sighted_ < 0 && whole_.empty() && dot(stride, stride) > least_stride) {
        const double span = steps * duration;
        const Capsule ahead{swept.from, arc.at(span),
                            swept.radius + length(arc.acceleration) * span * span / 4.0};
        if (ahead.holds(swept) && world_.bvh().is_clear(ahead)) {
            known_ = ahead;
            cut_.clear();
            return;
        }
        short_sighted_ = steps;
    }
    gather_triangles(swept);
}

// One search serves until a rolling ball has left its triangle, or strays from the present arc.
void Surroundings::look_ahead_on_ground(const Capsule& swept, const Arc& arc, double duration,
                                        const Triangle* face) {
    constexpr double most_moves = 8.0;
    constexpr double sway = 0.004;  // Metres.
    Capsule ahead = swept;
    if (face != nullptr) {
        const double slowing = -dot(arc.velocity, arc.acceleration);
        const double stop = slowing > 0.0 ? dot(arc.velocity, arc.velocity) / slowing : never;
        const double span =
            time_to_leave(*face, arc, 2.0 * sway, std::min(most_moves * duration, stop));
        if (span > duration) {
            ahead = {swept.from, arc.at(span), swept.radius + sway + bulge_of(arc, span)};
        }
    }
    gather_triangles(ahead);
}

void Surroundings::gather_fixtures(const Capsule& capsule) {
    cups_.clear();
    trunks_.clear();
    const Box3 box{min(capsule.from, capsule.to) - capsule.radius,
                   max(capsule.from, capsule.to) + capsule.radius};
    for (const CupShape& cup : world_.cup_shapes()) {
        if (meet(cup.bounds(), box)) {
            cups_.push_back(&cup);
        }
    }
    if (const Forest* forest = world_.forest()) {
        forest->for_each_near(box, [&](const SolidTree& tree) {
            if (const auto trunk = trunk_outside(tree, capsule.from)) {
                trunks_.push_back(*trunk);
            }
        });
    }
}

void Surroundings::gather_triangles(const Capsule& capsule) {
    known_ = capsule;
    whole_.clear();
    cut_.clear();
    world_.bvh().for_each_near(capsule, [&](const Triangle& triangle) {
        const bool cut =
            std::ranges::any_of(cups_, [&](const CupShape* cup) { return cup->cuts(triangle); });
        (cut ? cut_ : whole_).push_back(triangle);
    });
    std::ranges::sort(whole_, {}, &Triangle::index);
    std::ranges::sort(cut_, {}, &Triangle::index);
}

void Surroundings::find_contacts(Vec3 centre) {
    constexpr double reach = ball_radius + contact_reach;
    contacts_.clear();
    for (const Triangle& triangle : whole_) {
        const Vec3 point = closest_point(triangle, centre);
        if (dot(centre - point, centre - point) <= reach * reach) {
            add_contact(triangle, point, centre);
        }
    }
    for (const Capsule& trunk : trunks_) {
        Contact contact = contact_with(closest_point(trunk.from, trunk.to, centre), centre);
        contact.gap -= trunk.radius;
        contact.material = &bark;
        contact.surface = SurfaceId::wood;
        contact.solid = Solid::trunk;
        contacts_.push_back(contact);
    }
    add_cup_contacts(centre);
    std::erase_if(contacts_, [](const Contact& contact) { return contact.gap > contact_reach; });
    drop_hidden(contacts_);
}

void Surroundings::add_cup_contacts(Vec3 centre) {
    if (cups_.empty()) {
        return;
    }
    const CupShape& cup = **std::ranges::min_element(
        cups_, {}, [&](const CupShape* near) { return distance(near->centre(), centre); });
    for (const Triangle& triangle : cut_) {
        const auto point = cup.cuts(triangle) ? cup.closest_point_left(triangle, centre)
                                              : closest_point(triangle, centre);
        if (point) {
            add_contact(triangle, *point, centre);
            if (contacts_.back().face == nullptr && cup.is_on_rim(*point)) {
                contacts_.back().material = &cup_rim;
            }
        }
    }
    cup.add_contacts(centre, contacts_);
}

void Surroundings::add_contact(const Triangle& triangle, Vec3 point, Vec3 centre) {
    Contact contact = contact_with(point, centre);
    contact.surface = surface_of(triangle);
    contact.material = &world_.surface(contact.surface);
    if (const double cosine = dot(contact.normal, triangle.normal); std::abs(cosine) > 1.0 - 1e-9) {
        contact.normal = cosine > 0.0 ? triangle.normal : -triangle.normal;
        contact.face = &triangle;
    }
    contacts_.push_back(contact);
}

double Surroundings::gap_near_cup(Vec3 centre) {
    contacts_.clear();
    add_cup_contacts(centre);
    // The floor and the wall of a cup appear only once the ball is over it.
    double gap = ball_radius;
    for (const Contact& contact : contacts_) {
        gap = std::min(gap, contact.gap);
    }
    return gap;
}

}  // namespace lipout
