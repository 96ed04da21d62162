#pragma once

#include <lipout/context/round_keeper.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// 18, or 9 in a compact layout.
[[nodiscard]] int holes_a_page();

struct CardCell {
    std::string text;
    int over_par = 0;  ///< Of a score, which is then ringed or boxed.
    int received = 0;
    std::string points;
    bool was_advised = false;  ///< By the caddie.
};

struct CardLine {
    enum class Kind : std::uint8_t { heading, course, player };

    Kind kind = Kind::player;
    std::string name;
    std::optional<Color> color;   ///< Of the tees, or of the ball.
    std::vector<CardCell> cells;  ///< One for each column.
};

/// What a card says, before it is laid out.
struct CardTable {
    std::vector<bool> is_sum;  ///< For each column; the others are holes.
    std::vector<CardLine> lines;
};

/// Up to `holes_a_page` holes, with the sums of the whole round. `rating` may be null.
[[nodiscard]] CardTable card_table(const Round& round, const BakedCourse& course,
                                   const CourseRating* rating, int page, const Context& context);

/// The table itself or, if it has more lines than fit a window, one for each half of the sides.
[[nodiscard]] std::vector<CardTable> split_by_sides(CardTable table, int sides);

/// Lines to go under the table, the most needed first.
[[nodiscard]] std::vector<std::string> card_notes(const Round& round, const BakedCourse& course,
                                                  const RoundKeeper& keeper,
                                                  const Context& context);

}  // namespace lipout
