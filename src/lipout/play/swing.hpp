#pragma once

#include <lipout/play/clubs.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lipout {

enum class SwingKind : std::uint8_t { full, pitch, chip, putt };

inline constexpr std::size_t swing_kind_count = 4;

/// Chips and putts are judged by where they stop, and the others by where they land.
[[nodiscard]] constexpr bool is_running(SwingKind kind) {
    return kind == SwingKind::chip || kind == SwingKind::putt;
}

[[nodiscard]] std::string_view name_of(SwingKind kind);

/// How far a putt at full power rolls on the level, in metres: the scales of the putting meter.
inline constexpr std::array<double, 7> putt_scales{0.75, 1.5, 3.0, 6.0, 12.0, 24.0, 48.0};

/// What the player asks of the club, and how well it is done. `Bag::launch` makes it a `Launch`.
struct Swing {
    Club club = Club::driver;
    SwingKind kind = SwingKind::full;
    double heading = 0.0;     ///< The aim, radians right of -Z.
    double power = 1.0;       ///< Share of `Bag::meter_length`, 0 to 1.
    double error = 0.0;       ///< -1 is the worst miss to the left, 1 to the right.
    double curve = 0.0;       ///< -1 starts right and bends left to the aim; 1 is its mirror image.
    double height = 0.0;      ///< -1 is low, 1 high.
    double putt_scale = 6.0;  ///< One of `putt_scales`.
    double contact = 0.0;     ///< -1 is heavy, or a soft putt; 1 is thin, or a firm one.

    bool operator==(const Swing&) const = default;
};

/// Whether it says how far the club goes.
[[nodiscard]] inline bool is_full_swing(const Swing& swing) {
    return swing.kind == SwingKind::full && swing.power > 0.85;
}

/// The putter only putts, and no other club does. Only wedges pitch; irons and wedges chip.
[[nodiscard]] bool can_play(Club club, SwingKind kind);

/// With another club, and the nearest kind of swing that the club can play.
[[nodiscard]] Swing with_club(Swing swing, Club club);

/// The club's next kind of swing, or the putter's next scale; after the last comes the first.
[[nodiscard]] Swing with_next_kind(Swing swing);

}  // namespace lipout
