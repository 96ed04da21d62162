#pragma once

#include <lipout/core/units.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lipout {

/// What a launch monitor measures of the club, in SI. Angles are positive up and to the right. None
/// of it changes the ball's flight.
struct ClubData {
    std::optional<double> speed;
    std::optional<double> attack;
    std::optional<double> face;  ///< From the line of aim, as `path` is.
    std::optional<double> path;
    std::optional<double> loft;
    std::optional<double> lie;
    std::optional<double> impact_speed;
    // The protocol gives these three no unit, so they stay as they were sent.
    std::optional<double> impact_horizontal;
    std::optional<double> impact_vertical;
    std::optional<double> closure_rate;

    [[nodiscard]] bool is_empty() const { return *this == ClubData{}; }
    bool operator==(const ClubData&) const = default;
};

struct ClubFigure {
    enum class Kind : std::uint8_t { speed, angle, plain };

    std::optional<double> ClubData::*value;
    std::string_view name;  ///< Lipout's own key or heading, without a unit.
    std::string_view open_connect_key;
    Kind kind = Kind::plain;

    /// In SI, of the unit that monitors send it in.
    [[nodiscard]] constexpr double usual_unit() const {
        return kind == Kind::speed ? unit::mph : kind == Kind::angle ? unit::degree : 1.0;
    }
    /// The largest that can be true, in SI.
    [[nodiscard]] constexpr double most() const {
        return usual_unit() * (kind == Kind::speed ? 200.0 : kind == Kind::angle ? 90.0 : 1e5);
    }
};

inline constexpr auto club_figures = std::to_array<ClubFigure>({
    {&ClubData::speed, "club_speed", "Speed", ClubFigure::Kind::speed},
    {&ClubData::attack, "attack", "AngleOfAttack", ClubFigure::Kind::angle},
    {&ClubData::face, "face", "FaceToTarget", ClubFigure::Kind::angle},
    {&ClubData::path, "path", "Path", ClubFigure::Kind::angle},
    {&ClubData::loft, "loft", "Loft", ClubFigure::Kind::angle},
    {&ClubData::lie, "lie", "Lie", ClubFigure::Kind::angle},
    {&ClubData::impact_speed, "impact_speed", "SpeedAtImpact", ClubFigure::Kind::speed},
    {&ClubData::impact_horizontal, "impact_horizontal", "HorizontalFaceImpact"},
    {&ClubData::impact_vertical, "impact_vertical", "VerticalFaceImpact"},
    {&ClubData::closure_rate, "closure_rate", "ClosureRate"},
});

}  // namespace lipout
