#include <lipout/physics/contact.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {
namespace {

bool is_allowed(Vec3 vector, std::span<const Contact> contacts) {
    constexpr double rounding = 1e-11;
    return std::ranges::all_of(
        contacts, [&](const Contact& contact) { return dot(vector, contact.normal) >= -rounding; });
}

bool hides(const Contact& nearer, const Contact& other) {
    constexpr double least_height = 1e-9;
    const double height =
        ball_radius + nearer.gap - (ball_radius + other.gap) * dot(nearer.normal, other.normal);
    return height <= least_height;
}

}  // namespace

Contact contact_with(Vec3 point, Vec3 centre) {
    const double distance = length(centre - point);
    return {.normal = distance > 0.0 ? (centre - point) / distance : up,
            .gap = distance - ball_radius};
}

void drop_hidden(std::vector<Contact>& contacts) {
    // An insertion sort: it keeps the order of equal gaps, and there are seldom more than two.
    for (std::size_t i = 1; i < contacts.size(); ++i) {
        for (std::size_t j = i; j > 0 && contacts[j].gap < contacts[j - 1].gap; --j) {
            std::swap(contacts[j], contacts[j - 1]);
        }
    }
    auto kept = contacts.begin();
    for (const Contact& contact : contacts) {
        if (std::none_of(contacts.begin(), kept,
                         [&](const Contact& nearer) { return hides(nearer, contact); })) {
            *kept++ = contact;
        }
    }
    contacts.erase(kept, contacts.end());
}

Vec3 kept_on_floor(Vec3 velocity, Vec3 normal, Vec3 floor) {
    return std::abs(dot(normal, floor)) < 0.2 ? velocity - floor * dot(velocity, floor) : velocity;
}

double overlap_of(std::span<const Contact> contacts) {
    double overlap = 0.0;
    for (const Contact& contact : contacts) {
        overlap = std::max(overlap, -contact.gap);
    }
    return overlap;
}

// Each round clears the deepest overlap, in a direction that leaves those already cleared alone.
Vec3 way_out(std::span<const Contact> contacts) {
    Vec3 push{};
    const auto gap_after = [&](const Contact& c) { return c.gap + dot(c.normal, push); };
    const auto deepest = [&] { return *std::ranges::min_element(contacts, {}, gap_after); };
    std::array<Vec3, 3> directions{};
    for (Vec3& direction : directions) {
        const Contact contact = deepest();
        const double depth = -gap_after(contact);
        if (depth < 1e-12) {
            return push;
        }
        Vec3 fresh = contact.normal;
        for (const Vec3 used : directions) {
            fresh -= used * dot(used, fresh);
        }
        const double share = length(fresh);
        if (depth > share * ball_radius) {
            break;
        }
        direction = fresh / share;
        push += direction * (depth / share);
    }
    return -gap_after(deepest()) < overlap_of(contacts) ? push : Vec3{};
}

// The allowed vectors form a cone. Its nearest point is inside it, on a face, on an edge or at its
// tip, and each is tried in turn.
Constrained constrain(Vec3 wanted, std::span<const Contact> contacts) {
    if (is_allowed(wanted, contacts)) {
        return {.free = wanted};
    }
    for (const Contact& contact : contacts) {
        const double push = -dot(wanted, contact.normal);
        const Vec3 free = wanted + contact.normal * push;
        if (push > 0.0 && is_allowed(free, contacts)) {
            return {.free = free, .first = &contact};
        }
    }
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        for (std::size_t j = i + 1; j < contacts.size(); ++j) {
            const Vec3 a = contacts[i].normal;
            const Vec3 b = contacts[j].normal;
            const Vec3 line = cross(a, b);
            const double sine_squared = dot(line, line);
            const bool both_push =
                dot(wanted, cross(b, line)) <= 0.0 && dot(wanted, cross(line, a)) <= 0.0;
            if (sine_squared < 1e-14 || !both_push) {
                continue;
            }
            const Vec3 free = line * (dot(wanted, line) / sine_squared);
            if (is_allowed(free, contacts)) {
                return {.free = free, .first = &contacts[i], .second = &contacts[j]};
            }
        }
    }
    return {.wedged = true};
}

}  // namespace lipout
