#pragma once

#include <lipout/core/vec.hpp>

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// Longitude and latitude in degrees, as maps and GPS give them.
inline constexpr const char* wgs84 = "EPSG:4326";

/// A change of coordinate system, by PROJ and without the network. Points are (east, north) or
/// (longitude, latitude), whatever order the systems define. For one thread at a time.
class Projection {
public:
    /// Each system is a code such as "EPSG:26911", WKT or a PROJ string. None if one is not known.
    [[nodiscard]] static std::optional<Projection> between(const std::string& from,
                                                           const std::string& to);

    /// From `wgs84` to metres east and north of `centre`, by transverse Mercator. It needs no
    /// database, and so is made far sooner than `between`. None if `centre` is not on the globe.
    [[nodiscard]] static std::optional<Projection> about(Vec2 centre);

    /// Not finite for a point that the other system does not reach.
    [[nodiscard]] Vec2 forward(Vec2 point) const;
    [[nodiscard]] Vec2 inverse(Vec2 point) const;

private:
    struct State;
    explicit Projection(std::shared_ptr<State> state) : state_(std::move(state)) {}

    std::shared_ptr<State> state_;
};

/// Metres over the ellipsoid between two points of `wgs84`.
[[nodiscard]] double ground_distance(Vec2 from, Vec2 to);

}  // namespace lipout
