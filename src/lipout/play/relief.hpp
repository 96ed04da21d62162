#pragma once

#include <lipout/play/round.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace lipout {

/// About where a ball that ended in water last crossed its edge, for when its path is not known.
[[nodiscard]] Vec3 entry_point(const World& world, const Lie& from, const Outcome& outcome);

/// Whether a wedge could get the ball up and away towards `target`.
[[nodiscard]] bool has_a_shot(const World& world, const Lie& lie, Vec3 target);

/// In this hole's cup, and not another's.
[[nodiscard]] bool is_holed(const BakedHole& hole, const Outcome& outcome);

/// What follows from a stroke.
struct Verdict {
    Ruling ruling = Ruling::play_on;
    int penalty = 0;
    Lie lie;  ///< Where the next stroke is played from.
};

/// Only where the ball ends counts: flying over water or out of bounds costs nothing. There is
/// always somewhere to play from, for the last resort is `from` again. In mini-golf, a ball
/// that stops where no way leads to the cup is out of bounds.
///
/// A ball in water is dropped by where `path` last crossed the edge; with no path, it is taken to
/// have flown straight. One on another hole's green, or on a roof, is moved off it for nothing.
[[nodiscard]] Verdict judge(const BakedCourse& course, const BakedHole& hole, const Lie& from,
                            const Outcome& outcome, std::span<const Ball> path = {});

/// The ways to take relief under Rules 16.1, 17 and 19.
enum class DropKind : std::uint8_t {
    beside,          ///< Near the ball, or where it entered a red penalty area; no nearer the hole.
    back_on_line,    ///< Straight back from the cup, far enough to have a shot.
    behind_bunker,   ///< The same, out of the sand, for two strokes.
    previous_place,  ///< Stroke and distance.
    tee,          ///< Our own rule for a ball that is trapped, and has been for a stroke or more.
    free_relief,  ///< At the nearest point that is clear of a path, a building or a wrong green.
    outside_penalty_area,  ///< Where the last stroke from outside it was made.
};

/// Such as "Drop beside it".
[[nodiscard]] std::string_view describe(DropKind kind);

struct Drop {
    DropKind kind = DropKind::beside;
    Lie lie;
    int penalty = 1;  ///< Added to the score; 0 if free, or in place of one that is paid for.
    Ruling ruling = Ruling::unplayable;  ///< What the stroke before it is then recorded as.

    bool operator==(const Drop&) const = default;
};

/// The drop that the player whose turn it is may take for nothing, if something is in their way.
[[nodiscard]] std::optional<Drop> free_relief(const Round& round, const BakedCourse& course);

/// Whether their ball lies in a dry penalty area: it may be played, or dropped for a stroke.
[[nodiscard]] bool lies_in_penalty_area(const Round& round, const BakedCourse& course);

/// Where the player whose turn it is may drop instead of playing the ball as it lies. There is at
/// least one, on playable ground, once they have played a stroke on the hole. The usual choice
/// comes first.
[[nodiscard]] std::vector<Drop> drops_on_offer(const Round& round, const BakedCourse& course);

/// Takes one of `drops_on_offer`. The penalty goes on that player's last stroke.
[[nodiscard]] Round after_drop(Round round, const Drop& drop);

}  // namespace lipout
