#include <lipout/play/swing.hpp>

#include <algorithm>

namespace lipout {

std::string_view name_of(SwingKind kind) {
    constexpr std::array<std::string_view, swing_kind_count> names{"Full", "Pitch", "Chip", "Putt"};
    return names[static_cast<std::size_t>(kind)];
}

bool can_play(Club club, SwingKind kind) {
    if (club == Club::putter || kind == SwingKind::putt) {
        return club == Club::putter && kind == SwingKind::putt;
    }
    return kind == SwingKind::full ||
           club >= (kind == SwingKind::pitch ? Club::pitching_wedge : Club::four_iron);
}

Swing with_club(Swing swing, Club club) {
    swing.club = club;
    if (club == Club::putter) {
        swing.kind = SwingKind::putt;
    } else if (swing.kind == SwingKind::putt) {
        swing.kind = SwingKind::chip;
    }
    if (!can_play(club, swing.kind)) {
        swing.kind = SwingKind::full;
    }
    return swing;
}

Swing with_next_kind(Swing swing) {
    if (swing.club == Club::putter) {
        const auto next = std::ranges::upper_bound(putt_scales, swing.putt_scale);
        swing.putt_scale = next == putt_scales.end() ? putt_scales.front() : *next;
        return swing;
    }
    do {
        swing.kind =
            static_cast<SwingKind>((static_cast<std::size_t>(swing.kind) + 1) % swing_kind_count);
    } while (!can_play(swing.club, swing.kind));
    return swing;
}

}  // namespace lipout
