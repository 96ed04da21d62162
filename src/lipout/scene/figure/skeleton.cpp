#include <lipout/scene/figure/skeleton.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

Vec3 nearest_on_segment(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 way = to - from;
    return from + way * std::clamp(dot(point - from, way) / (dot(way, way) + 1e-12), 0.0, 1.0);
}

}  // namespace

Vec3 square_to(Vec3 vector, Vec3 axis) {
    return normalize(vector - axis * dot(vector, axis));
}

Limb two_bone_limb(Vec3 root, Vec3 goal, double first, double second, Vec3 pole) {
    const Vec3 way = normalize(goal - root);
    const double span = std::clamp(distance(root, goal), 0.25 * (first + second), first + second);
    // The law of cosines.
    const double along = (first * first - second * second + span * span) / (2.0 * span);
    const double aside = std::sqrt(std::max(first * first - along * along, 0.0));
    return {root, root + along * way + aside * square_to(pole, way), root + span * way};
}

Skeleton transformed(Skeleton skeleton, const Mat4& matrix) {
    const Mat3 turn{matrix};
    const auto move = [&](Vec3& point) { point = Vec3{matrix * Vec4{point, 1.0}}; };
    for (BodyPart* part : {&skeleton.pelvis, &skeleton.chest, &skeleton.head,
                           &skeleton.feet.front(), &skeleton.feet.back(), &skeleton.club_head}) {
        move(part->position);
        part->front = turn * part->front;
        part->top = turn * part->top;
    }
    for (std::array<Limb, 2>* pair : {&skeleton.arms, &skeleton.legs}) {
        for (Limb& limb : *pair) {
            move(limb.root);
            move(limb.joint);
            move(limb.end);
        }
    }
    move(skeleton.butt);
    skeleton.club_toe = turn * skeleton.club_toe;
    return skeleton;
}

bool blocks_sight(const Skeleton& skeleton, Vec3 eye, Vec3 point, double margin) {
    const auto blocks = [&](Vec3 from, Vec3 to, double radius) {
        // A row of spheres stands in for the capsule.
        constexpr int steps = 6;
        for (int step = 0; step <= steps; ++step) {
            const Vec3 centre = mix(from, to, 1.0 * step / steps);
            if (distance(centre, nearest_on_segment(centre, eye, point)) < radius + margin) {
                return true;
            }
        }
        return false;
    };
    const auto blocks_limbs = [&](const std::array<Limb, 2>& pair, double radius) {
        return std::ranges::any_of(pair, [&](const Limb& limb) {
            return blocks(limb.root, limb.joint, radius) || blocks(limb.joint, limb.end, radius);
        });
    };
    return blocks(skeleton.pelvis.position, skeleton.chest.position, 0.16) ||
           blocks(skeleton.chest.position, skeleton.head.position, 0.11) ||
           blocks_limbs(skeleton.legs, 0.08) || blocks_limbs(skeleton.arms, 0.05);
}

}  // namespace lipout
