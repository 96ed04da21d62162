#pragma once

#include <lipout/context/score_table.hpp>
#include <lipout/play/career_record.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace lipout {

struct Award {
    enum class Kind : std::uint8_t { none, medal, trophy, promotion, target };

    Kind kind = Kind::none;
    Medal metal = Medal::gold;
    std::string mark;  ///< A character or two on a medal, in place of its star.
};

/// How an event, a season, a day's round or an attempt at a challenge came out.
struct ContestResult {
    std::string title;
    std::string text;
    Award award;
    std::optional<ScoreTable> table;
};

/// In the middle of `box`, and as high as it. It grows into place in its first `seconds`.
void draw_award(Canvas& canvas, const Box2& box, const Award& award, double seconds);

}  // namespace lipout
