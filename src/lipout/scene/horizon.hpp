#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/course/climate_data.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

// The land round a course, as a web of spokes that leave its edge and rings that cross them.

namespace lipout {

inline constexpr int land_spokes = 384;

/// Metres out from the edge, at a scale of 1.
inline constexpr std::array land_rings{
    0.0,    6.0,    16.0,   32.0,   55.0,   85.0,   125.0,  175.0,  240.0,  300.0,  360.0,  420.0,
    490.0,  570.0,  680.0,  790.0,  880.0,  970.0,  1060.0, 1150.0, 1280.0, 1450.0, 1700.0, 2000.0,
    2250.0, 2450.0, 2630.0, 2800.0, 2970.0, 3140.0, 3300.0, 3550.0, 3900.0, 4600.0, 12e3};

inline constexpr std::size_t last_near_ring = 7;  ///< Trees and their shadows end here.

/// Where a spoke of the land leaves the edge of the ground.
struct Spoke {
    Vec3 start{};
    std::size_t corner = 0;  ///< The last vertex of the edge before it.
};

/// Evenly spaced round a border that runs clockwise seen from above.
[[nodiscard]] std::vector<Spoke> spokes_round(std::span<const Vec3> border, double girth);

/// Of a vertex of `Land::mesh`.
[[nodiscard]] constexpr std::size_t land_index(int spoke, std::size_t ring) {
    return (spoke % land_spokes) * land_rings.size() + ring;
}

/// The shape and colour of the land.
class Land {
public:
    Land(std::span<const Spoke> spokes, const BakedCourse& course, double scale);

    /// All of it, with triangles that come spoke after spoke.
    [[nodiscard]] Mesh mesh() const;

    /// None unless water reaches the edge of the ground.
    [[nodiscard]] std::optional<double> sea_level() const { return sea_level_; }

    /// Trees grow where this is above 0.
    [[nodiscard]] double woodiness(Vec2 point) const;

private:
    [[nodiscard]] double hills_at(Vec2 place, double out) const;
    [[nodiscard]] Vec3 position(int spoke, double out) const;
    [[nodiscard]] Color color(const Vertex& vertex, double out) const;

    const ClimateData& climate_;
    Vec2 centre_;
    double scale_;
    std::uint64_t seed_;
    double level_ = 0.0;
    std::optional<double> sea_level_;
    std::vector<Vec3> starts_;  // This and the next two are by spoke.
    std::vector<double> heights_;
    std::vector<double> wet_;
};

}  // namespace lipout
