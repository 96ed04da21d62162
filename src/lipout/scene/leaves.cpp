#include <lipout/scene/leaves.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

namespace lipout {
namespace {

constexpr int disc_texels = 256;  // Across.

struct Leaf {
    Vec3 centre{};  ///< In the unit disc, with z towards the viewer.
    Vec2 along{};   ///< From the centre to the tip.
    Color texel;
};

Color leaf_texel(Vec2 tilt, double shade, double cover = 1.0) {
    const auto level = [](double share) {
        return static_cast<std::uint8_t>(255.0 * std::clamp(share, 0.0, 1.0));
    };
    return {level(0.5 + 0.5 * tilt.x), level(0.5 + 0.5 * tilt.y), level(shade), level(cover)};
}

/// Sprigs all over the near half of a ball, furthest leaf first.
std::vector<Leaf> leaves_of_a_bough(Rng rng) {
    constexpr int sprigs = 30;

    const auto scatter = [&] {
        return Vec3{rng.uniform(-1.0, 1.0), rng.uniform(-1.0, 1.0), rng.uniform(-1.0, 1.0)};
    };
    std::vector<Leaf> leaves;
    for (int sprig = 0; sprig < sprigs; ++sprig) {
        const double near = 1.0 - 1.1 * (sprig + 0.5) / sprigs;
        const Vec2 way = plan(heading_vector(golden_angle * sprig + rng.uniform(-0.3, 0.3)));
        const Vec3 outwards{std::sqrt(1.0 - near * near) * way, near};
        const Vec3 heart = rng.uniform(0.36, 0.68) * outwards;
        const double size = rng.uniform(0.09, 0.17);
        for (int i = 0; i < 46; ++i) {
            const Vec3 side = normalize(scatter());
            const Vec3 centre = heart + size * rng.uniform(0.7, 1.0) * side;
            const Vec3 normal = normalize(outwards + 0.55 * side + 0.2 * scatter());
            const double shade = 0.8 + 0.08 * side.y + 0.12 * outwards.y +
                                 0.06 * dot(side, outwards) + rng.uniform(-0.05, 0.05);
            leaves.push_back({centre,
                              0.05 * normalize(Vec2{side + 0.7 * scatter()} - Vec2{0.0, 0.4}),
                              leaf_texel(Vec2{normal}, shade)});
        }
    }
    std::ranges::sort(leaves, {}, [](const Leaf& leaf) { return leaf.centre.z; });
    return leaves;
}

/// Calls `visit(texel, point)` for the texels of a disc within a square about `centre`.
template <typename Visit>
void visit_texels(Image& image, int disc, Vec2 centre, double reach, const Visit& visit) {
    const Vec2 middle = leaf_uv(disc, {}) * (2.0 * disc_texels);
    const glm::ivec2 low{leaf_uv(disc, centre + Vec2{-reach, reach}) * (2.0 * disc_texels)};
    const glm::ivec2 high{leaf_uv(disc, centre + Vec2{reach, -reach}) * (2.0 * disc_texels)};
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            visit(image(column, row),
                  (Vec2{column, row} + 0.5 - middle) * Vec2{2.0, -2.0} / (1.0 * disc_texels));
        }
    }
}

void paint_bough(Image& image, int disc) {
    visit_texels(image, disc, {}, 0.5, [](Color& texel, Vec2 point) {
        texel = leaf_texel(point, 0.6, length(point) < 0.3 ? 1.0 : 0.0);
    });
    for (const Leaf& leaf : leaves_of_a_bough(Rng{23, static_cast<std::uint64_t>(disc)})) {
        const double size = length(leaf.along);
        visit_texels(image, disc, Vec2{leaf.centre}, size, [&](Color& texel, Vec2 point) {
            const Vec2 offset = (point - Vec2{leaf.centre}) / (size * size);
            const double along = dot(offset, leaf.along);
            const double across = offset.x * leaf.along.y - offset.y * leaf.along.x;
            const double inside = (0.52 * (1.0 - along * along) - std::abs(across)) * size;
            const double cover = std::clamp(0.5 + 0.5 * disc_texels * inside, 0.0, 1.0);
            texel = blend(texel.alpha == 0 ? faded(leaf.texel, 0.0) : texel, leaf.texel, cover);
        });
    }
}

/// Two whorls of pointed branches, seen from above.
void paint_needles(Image& image) {
    visit_texels(image, needle_disc, {}, 0.9, [](Color& texel, Vec2 point) {
        const double out = length(point);
        const double turns = heading_of(point) / (2.0 * pi) + 1.0;
        texel = leaf_texel({}, 0.6, out < 0.5 ? 1.0 : 0.0);
        for (const int whorl : {0, 1}) {
            constexpr int branches = 13;
            const double place = branches * turns + 0.5 * whorl;
            const double aside = 2.0 * std::abs(glm::fract(place) - 0.5);
            const double luck = value_noise({std::floor(place), 7.0 * whorl}, 9, branches);
            const double twigs = glm::fract(16.0 * out - 2.2 * aside);
            const double tip = (whorl == 0 ? 0.8 : 0.62) + 0.06 * luck -
                               0.27 * std::pow(aside, 1.4) - 0.07 * twigs * aside;
            const Color lit = leaf_texel({}, 0.56 + 0.4 * out / (whorl == 0 ? 0.8 : 0.7) -
                                                 0.1 * aside + 0.03 * luck + 0.04 * twigs);
            const double cover = std::clamp(0.5 + 0.4 * disc_texels * (tip - out), 0.0, 1.0);
            texel = blend(texel.alpha == 0 ? faded(lit, 0.0) : texel, lit, cover);
        }
    });
}

/// Its rib runs along x, with leaflets that sweep towards the tip.
void paint_frond(Image& image) {
    visit_texels(image, frond_disc, {}, 0.9, [](Color& texel, Vec2 point) {
        const double along = 0.5 + 0.5 * point.x / leaf_reach;
        const double aside = std::abs(point.y) / leaf_reach;
        const double width =
            std::sqrt(std::max(std::sin(pi * std::pow(std::max(along, 0.0), 0.75)), 0.0));
        const double leaflet = 2.0 * std::abs(glm::fract(17.0 * (along - 0.13 * aside)) - 0.5);
        const bool is_leaf = along < 1.0 && aside < width * (1.05 - 0.85 * leaflet);
        texel =
            leaf_texel({0.6, 0.0}, aside < 0.05 ? 1.0 : 0.92 - 0.25 * leaflet, is_leaf ? 1.0 : 0.0);
    });
}

Image leaf_picture() {
    Image image{2 * disc_texels, 2 * disc_texels, rgb(0x000000, 0.0)};
    for (int disc = 0; disc < leaf_discs; ++disc) {
        paint_bough(image, disc);
    }
    paint_frond(image);
    paint_needles(image);
    for (int texel = 0; texel < 16; ++texel) {
        image(texel % 4, texel / 4) = leaf_texel({}, 1.0);
    }
    return image;
}

}  // namespace

Vec2 leaf_uv(int disc, Vec2 point) {
    const glm::ivec2 quarter{disc % 2, disc / 2};
    return 0.5 * Vec2{quarter} + 0.25 + 0.249 * Vec2{point.x, -point.y};
}

Material foliage_material(Color tint) {
    static const auto picture = std::make_shared<const Image>(leaf_picture());
    return {.finish = Finish::foliage, .tint = tint, .texture = picture};
}

}  // namespace lipout
