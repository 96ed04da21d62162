#include <lipout/physics/surroundings.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

/// A move ends when the ball is this far into something, in metres. What it already touches, or
/// only grazes, therefore does not stop it.
constexpr double sweep_slop = 1e-7;

/// The same for the parts of a cup, which are round and so are followed in strides.
constexpr double stride_slop = round_stride * round_stride / (2.0 * ball_radius);

bool overlaps(const Box3& box, const Capsule& capsule) {
    const Vec3 low = min(capsule.from, capsule.to) - capsule.radius;
    const Vec3 high = max(capsule.from, capsule.to) + capsule.radius;
    return all(lessThanEqual(low, box.high)) && all(lessThanEqual(box.low, high));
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
    const auto look = [&] { gather({centre, centre, 3.0 * ball_radius}); };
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

double Surroundings::free_time(const Arc& arc, double duration, Vec3 floor) {
    const double bulge = length(arc.acceleration) * duration * duration / 8.0;
    gather({arc.start, arc.at(duration), ball_radius + 2.0 * contact_reach + bulge});

    const double radius = ball_radius - overlap_ - sweep_slop;
    double time = never;
    for (const Triangle& triangle : whole_) {
        if (!lies_under(triangle, arc.start, floor, radius + sweep_slop / 2.0)) {
            time = std::min(time, first_touch(triangle, arc, radius, std::min(time, duration)));
        }
    }
    if (!cups_.empty()) {
        time = std::min(time, free_time_near_cup(arc, std::min(time, duration), floor != Vec3{}));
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

void Surroundings::gather(const Capsule& capsule) {
    whole_.clear();
    cut_.clear();
    cups_.clear();
    for (const CupShape& cup : world_.cup_shapes()) {
        if (overlaps(cup.bounds(), capsule)) {
            cups_.push_back(&cup);
        }
    }
    world_.bvh().for_each_near(capsule, [&](const Triangle& triangle) {
        const bool cut =
            std::ranges::any_of(cups_, [&](const CupShape* cup) { return cup->cuts(triangle); });
        (cut ? cut_ : whole_).push_back(triangle);
    });
    std::ranges::sort(whole_, {}, &Triangle::index);
    std::ranges::sort(cut_, {}, &Triangle::index);
}

void Surroundings::find_contacts(Vec3 centre) {
    contacts_.clear();
    for (const Triangle& triangle : whole_) {
        add_contact(triangle, closest_point(triangle, centre), centre);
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
    contact.surface = static_cast<SurfaceId>(triangle.tag);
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

// A hole is not convex, so the arc is walked, never further at a time than the ball is from the
// nearest solid or than one stride. The moment when the gap leaves its band is found by halving.
double Surroundings::free_time_near_cup(const Arc& arc, double duration, bool grounded) {
    double gap = gap_near_cup(arc.start);
    const double least = std::min(gap, 0.0) - stride_slop;
    const double greatest = grounded && gap <= touching_gap ? stride_slop : never;
    const double top_speed = std::max(length(arc.velocity), length(arc.velocity_at(duration)));
    const auto in_band = [&](double time) {
        gap = gap_near_cup(arc.at(time));
        return gap > least && gap < greatest;
    };
    for (double early = 0.0; early < duration;) {
        double late = std::min(duration, early + std::max(gap, round_stride) / top_speed);
        if (in_band(late)) {
            early = late;
            continue;
        }
        while ((late - early) * top_speed > stride_slop / 16.0) {
            const double middle = (early + late) / 2.0;
            (in_band(middle) ? early : late) = middle;
        }
        return late;
    }
    return never;
}

}  // namespace lipout
