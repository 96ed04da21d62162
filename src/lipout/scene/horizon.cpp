#include <lipout/scene/horizon.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/palette.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

constexpr std::array hill_distances{420.0, 1150.0, 3300.0};

/// A value of the edge, averaged over more spokes further out so that it leaves no ridges.
double spread_round(std::span<const double> values, int spoke, double out) {
    const int reach = std::min(static_cast<int>(out / 5.0), land_spokes / 8);
    double sum = 0.0;
    for (int offset = -reach; offset <= reach; ++offset) {
        sum += values[(spoke + offset + land_spokes) % land_spokes];
    }
    return sum / (2 * reach + 1);
}

/// From 0 to 1, with sharp crests where each octave crosses 0 (Musgrave's ridged noise).
double ridged_noise(Vec2 point, std::uint64_t seed) {
    double sum = 0.0;
    double weight = 0.62;
    for (int octave = 0; octave < 4; ++octave) {
        const double ridge =
            1.0 - std::abs(value_noise(point * (1.0 * (1 << octave)), seed + octave));
        sum += weight * ridge * ridge;
        weight *= 0.4;
    }
    return sum;
}

}  // namespace

std::vector<Spoke> spokes_round(std::span<const Vec3> border, double girth) {
    std::vector<Spoke> spokes;
    double travelled = 0.0;
    for (std::size_t i = 0; i < border.size(); ++i) {
        const Vec3 from = border[i];
        const Vec3 to = border[(i + 1) % border.size()];
        const double stretch = distance(plan(from), plan(to));
        const auto next = [&] { return girth * static_cast<double>(spokes.size()) / land_spokes; };
        while (next() < travelled + stretch && spokes.size() < land_spokes) {
            spokes.push_back({mix(from, to, (next() - travelled) / stretch), i});
        }
        travelled += stretch;
    }
    return spokes;
}

Land::Land(std::span<const Spoke> spokes, const BakedCourse& course, double scale)
    : climate_(data_of(course.course.climate)),
      centre_(plan(course.bounds.centre())),
      scale_(scale),
      seed_(course.course.seed) {
    for (const Spoke& spoke : spokes) {
        starts_.push_back(spoke.start);
        heights_.push_back(spoke.start.y);
        level_ += spoke.start.y / land_spokes;
        const auto ground = course.world.ground_at(mix(plan(spoke.start), centre_, 1e-3));
        const bool wet = ground && ground->surface == SurfaceId::water;
        wet_.push_back(wet ? 1.0 : 0.0);
        sea_level_ = wet ? std::min(spoke.start.y, sea_level_.value_or(HUGE_VAL)) : sea_level_;
    }
}

double Land::woodiness(Vec2 point) const {
    return 2.0 * (climate_.horizon.woods - 0.5) +
           fractal_noise((point - centre_) / (110.0 * scale_), seed_ + 3, 2);
}

double Land::hills_at(Vec2 place, double out) const {
    const Horizon& horizon = climate_.horizon;
    double hills = 3.0 * glm::smoothstep(20.0, 120.0, out) * value_noise(place / 90.0, seed_);
    for (std::size_t band = 0; band < hill_distances.size(); ++band) {
        const double across = (out / hill_distances[band] - 1.0) / 0.42;
        if (std::abs(across) > 3.0) {
            continue;
        }
        const Vec2 point = place / (0.3 * hill_distances[band]);
        const double crest =
            glm::mix(0.62 + 0.75 * fractal_noise(point, seed_ + 7, 4),
                     1.25 * ridged_noise(0.62 * point, seed_ + 11), horizon.ruggedness);
        const double share = crest * std::exp(-across * across) * glm::smoothstep(0.0, 200.0, out);
        // A mesa is a slope of scree, a cliff, and a level top.
        const double mesa =
            0.55 * std::min(share, 0.58) + 0.42 * glm::smoothstep(0.58, 0.66, share);
        hills += horizon.hills[band] * glm::mix(share, mesa, horizon.terraces);
    }
    return hills;
}

Vec3 Land::position(int spoke, double out) const {
    const Vec2 start = plan(starts_[spoke]);
    const Vec2 point = start + out * scale_ * normalize(start - centre_);
    const Vec2 place = (point - centre_) / scale_;
    const double hills = hills_at(place, out);
    double height = hills * scale_ + glm::mix(spread_round(heights_, spoke, out), level_,
                                              glm::smoothstep(0.0, 420.0, out));
    if (sea_level_ && out > 0.0) {  // Where the ground ends in water, the land stays under it.
        // Far out, the highest of the hills stay as islands.
        const double islands =
            glm::smoothstep(1500.0, 2100.0, out) * scale_ *
            (0.4 * hills - 110.0 + 130.0 * value_noise(place / 1500.0, seed_ + 4));
        height =
            glm::mix(std::max(height, *sea_level_ + 0.3), *sea_level_ - 1.0 - 0.01 * out + islands,
                     glm::smoothstep(0.0, 0.6, spread_round(wet_, spoke, out)));
    }
    return at_height(point, height);
}

Color Land::color(const Vertex& vertex, double out) const {
    const Horizon& horizon = climate_.horizon;
    const Vec2 point = plan(vertex.position);
    const Vec2 place = (point - centre_) / scale_;
    // It changes with height too, or it would run in streaks down a cliff.
    const double rise = (vertex.position.y - level_) / scale_;
    const double mottle = value_noise((place + 2.0 * rise) / (25.0 + 0.04 * out), seed_ + 5);
    const double height = rise * (1.0 + 0.2 * mottle);
    const Color open = blend(climate_.waste.colors[0], climate_.waste.colors[1],
                             0.5 + 0.35 * value_noise(place / 130.0, seed_ + 2) + 0.15 * mottle);
    const double far = glm::smoothstep(300.0, 950.0, out);
    const double woods =
        glm::mix(woodiness(point),
                 2.4 * (horizon.woods - 0.45) + 0.6 * value_noise(place / 420.0, seed_ + 6), far);
    const double wooded =
        glm::smoothstep(-0.1, 0.2, woods) * glm::smoothstep(6.0, 60.0, out) *
        glm::smoothstep(1.15 * horizon.tree_line, 0.85 * horizon.tree_line, height);
    const Color grown = blend(open, brightened(horizon.wood_color, 1.0 + 0.14 * mottle), wooded);

    const double flatness = vertex.normal.y;
    const double bare =
        std::max(glm::smoothstep(0.82, 0.62, flatness + 0.12 * wooded),
                 glm::smoothstep(horizon.tree_line, 1.5 * horizon.tree_line, height));
    const double strata = 0.08 * mottle + 0.12 * horizon.terraces * std::sin(0.09 * height);
    const Color ground = blend(grown, brightened(climate_.turf.rock, 0.9 + strata),
                               bare * glm::smoothstep(175.0, 300.0, out));
    const double snow = glm::smoothstep(0.9 * horizon.snow_line, 1.1 * horizon.snow_line, height) *
                        glm::smoothstep(0.45, 0.68, flatness + 0.1 * mottle);
    return blend(ground, rgb(0xF4F6FA), snow);
}

Mesh Land::mesh() const {
    Mesh mesh;
    mesh.vertices.resize(land_spokes * land_rings.size());
    const auto for_each_vertex = [&mesh](const auto& visit) {
        parallel_for(land_spokes, 0, [&](std::size_t spoke) {
            for (std::size_t ring = 0; ring < land_rings.size(); ++ring) {
                visit(mesh.vertices[land_index(static_cast<int>(spoke), ring)],
                      static_cast<int>(spoke), land_rings[ring]);
            }
        });
    };
    for_each_vertex(
        [this](Vertex& vertex, int spoke, double out) { vertex.position = position(spoke, out); });
    for (int spoke = 0; spoke < land_spokes; ++spoke) {
        for (std::size_t ring = 1; ring < land_rings.size(); ++ring) {
            add_quad(mesh, land_index(spoke, ring - 1), land_index(spoke + 1, ring - 1),
                     land_index(spoke + 1, ring), land_index(spoke, ring));
        }
    }
    mesh = with_smooth_normals(std::move(mesh));
    for_each_vertex([this](Vertex& vertex, int /*spoke*/, double out) {
        // The course's own waste gives way to these colours: see `Finish::wild`.
        vertex.color = color(vertex, out);
        vertex.uv.x = static_cast<float>(glm::smoothstep(0.0, 55.0, out));
    });
    return mesh;
}

}  // namespace lipout
