#include <lipout/course/landscape.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

namespace {

// Widths and heights in metres at the scale of golf, tuned by eye.
constexpr double platform_margin = fringe_width + 0.3;  ///< Still flat, outside the edge.
constexpr double narrowest_bank = 2.0;
constexpr double steepest_bank = 1.0;  ///< Where water comes close to a tee or a green.
constexpr double widest_bank = 24.0;
constexpr double platform_bank_run = 7.0;  ///< Width gained for each metre of height.
constexpr double water_bank_run = 3.0;
constexpr double bunker_face_width = 2.4;
constexpr double bunker_lip_width = 3.0;
constexpr double bunker_lip_share = 0.3;  ///< Of the depth.
constexpr double dyke_height = 0.3;       ///< Least height of a pond's shore over its water.
constexpr double dyke_width = 12.0;

/// How far from its footprint a patch can change the ground.
double reach_of(const Patch& patch) {
    switch (patch.shaping) {
        case Patch::Shaping::none:
        case Patch::Shaping::hollow:
            return bunker_lip_width;
        default:
            return widest_bank + platform_margin;
    }
}

double bank_width(double rise, double run) {
    return std::min(portable::hypot(narrowest_bank, run * rise), widest_bank);
}

/// Draws the ground towards several heights at once. One with a share of 1 overrules the rest.
class HeightPull {
public:
    void add(double height, double share, double priority = 1.0) {
        const double weight = priority * share / (1.0 - share + 1e-9);
        weighted_ += weight * height;
        weights_ += weight;
    }

    [[nodiscard]] double applied_to(double height) const {
        return (height + weighted_) / (1.0 + weights_);
    }

private:
    double weighted_ = 0.0;
    double weights_ = 0.0;
};

}  // namespace

Landscape::Landscape(const Course& course)
    : Landscape(GroundHeights(course.ground, course.seed), course.ground.surface,
                scale_of(course.kind)) {
    for (Patch& patch : patches_of(course, heights_)) {
        patches_.emplace_back(std::move(patch));
    }
}

Landscape Landscape::within(const Box2& box) const {
    // A stream's bank asks for the height at its centreline.
    Box2 surveyed = box;
    std::vector<Shared<Patch>> patches;
    for (const Shared<Patch>& patch : patches_) {
        if (patch->footprint.may_reach(grown(box, scale_ * reach_of(*patch)))) {
            patches.push_back(patch);
            if (patch->shaping == Patch::Shaping::stream) {
                surveyed = grown(box, 2.0 * widest_bank);
            }
        }
    }
    Landscape local(heights_.within(surveyed), surface_, scale_);
    local.patches_ = std::move(patches);
    return local;
}

const Patch* Landscape::patch_at(Vec2 point) const {
    const auto top = std::find_if(patches_.rbegin(), patches_.rend(), [point](const auto& patch) {
        return patch->footprint.contains(point);
    });
    return top == patches_.rend() ? nullptr : &**top;
}

double Landscape::distance_to(const Patch& patch, Vec2 point, double limit) const {
    return patch.footprint.signed_distance(point, limit * scale_) / scale_;
}

/// 0 on a tee or a green, which lips and banks must leave as they are.
double Landscape::distance_to_platforms(Vec2 point, double limit) const {
    for (const Shared<Patch>& patch : patches_) {
        if (patch->shaping == Patch::Shaping::platform) {
            limit = std::max(distance_to(*patch, point, limit), 0.0);
        }
    }
    return limit;
}

/// The signed distance to the part of a patch that no other surface lies over: round an island
/// green, the shore is the green's edge.
double Landscape::distance_to_exposed(std::size_t patch, Vec2 point, double limit) const {
    double distance = distance_to(*patches_[patch], point, limit);
    for (std::size_t above = patch + 1; above < patches_.size() && distance < limit; ++above) {
        const Patch& cover = *patches_[above];
        if (cover.surface != patches_[patch]->surface &&
            grown(cover.footprint.bounds(), scale_ * bunker_face_width).contains(point)) {
            distance = std::max(distance, -distance_to(cover, point, limit));
        }
    }
    return distance;
}

double Landscape::with_platforms(Vec2 point, double natural) const {
    HeightPull pull;
    for (const Shared<Patch>& patch : patches_) {
        if (patch->shaping != Patch::Shaping::platform) {
            continue;
        }
        const double top = patch->plane.at(point) + patch->height_share * natural;
        const double width = bank_width(std::abs(top - natural) / scale_ + 0.4, platform_bank_run);
        const double limit = platform_margin + width;
        const double distance = distance_to(*patch, point, limit);
        if (distance < limit) {
            // Its own surface counts for more than a neighbour's margin.
            const double outside = std::clamp(distance, 1e-3, platform_margin);
            pull.add(top, fade_out((distance - platform_margin) / width),
                     platform_margin * platform_margin / (outside * outside));
        }
    }
    return pull.applied_to(natural);
}

double Landscape::hollow_offset(Vec2 point) const {
    double lip = 0.0;
    double sunk = 0.0;
    double raised = 0.0;
    for (std::size_t i = 0; i < patches_.size(); ++i) {
        const Patch& patch = *patches_[i];
        if (patch.shaping != Patch::Shaping::hollow) {
            continue;
        }
        const double distance = distance_to_exposed(i, point, bunker_lip_width);
        const double lip_height = bunker_lip_share * std::max(-patch.lift, 0.0);
        const double inside =
            (patch.lift - lip_height) * (1.0 - fade_out(-distance / bunker_face_width));
        lip = std::max(lip, lip_height * fade_out(distance / bunker_lip_width));
        sunk = std::min(sunk, inside);
        raised = std::max(raised, inside);
    }
    if (lip > 0.0) {
        lip *= 1.0 - fade_out(distance_to_platforms(point, narrowest_bank) / narrowest_bank);
    }
    return lip + sunk + raised;
}

double Landscape::with_water(Vec2 point, double height, Patch::Shaping kind) const {
    HeightPull pull;
    double shore = height;
    for (std::size_t i = 0; i < patches_.size(); ++i) {
        const Patch& patch = *patches_[i];
        if (patch.shaping != kind) {
            continue;
        }
        const double distance = distance_to_exposed(i, point, widest_bank);
        if (distance >= widest_bank) {
            continue;
        }
        const double inland =
            distance > 0.0 ? distance_to_platforms(point, widest_bank) : widest_bank;
        double level =
            patch.river ? patch.river->bank_height(point) + patch.lift : patch.plane.height;
        if (kind == Patch::Shaping::stream) {
            const Vec2 middle = patch.centreline.nearest(point, 2.0 * widest_bank).value_or(point);
            level = heights_.height(middle) + patch.lift;
        } else if (level + scale_ * dyke_height > height) {
            const double share =
                fade_out(distance / std::clamp(distance + inland, steepest_bank, dyke_width));
            shore = std::max(shore, glm::mix(height, level + scale_ * dyke_height, share));
        }
        // The bank meets the water at an angle. Vertices of the edge may be a lattice step out.
        const double ashore = std::max(distance - 2.0 * lattice_step / scale_, 0.0);
        const double way_up =
            ashore / std::clamp(ashore + inland, steepest_bank,
                                bank_width((height - level) / scale_, water_bank_run));
        if (way_up < 1.0) {
            pull.add(level, (1.0 - way_up) * (1.0 - way_up));
        }
    }
    return pull.applied_to(shore);
}

double Landscape::height(Vec2 point) const {
    double height = heights_.contoured(point, with_platforms(point, heights_.height(point)));
    height = with_water(point, height + hollow_offset(point), Patch::Shaping::stream);
    return with_water(point, height, Patch::Shaping::pond);
}

Vec3 Landscape::normal(Vec2 point) const {
    const double step = 0.1 * scale_;
    const Vec2 east{step, 0.0};
    const Vec2 south{0.0, step};
    return normalize(Vec3{height(point - east) - height(point + east), 2.0 * step,
                          height(point - south) - height(point + south)});
}

}  // namespace lipout
