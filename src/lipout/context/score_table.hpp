#pragma once

#include <lipout/shell/request.hpp>
#include <lipout/view/canvas.hpp>

#include <string>
#include <vector>

namespace lipout {

struct ScoreRow {
    std::string place;
    std::string name;
    std::vector<std::string> figures;  ///< One for each heading. The last stands out.
    bool is_own = false;
    std::string divider;  ///< The name of a line that is drawn over this row, such as the cut.
};

struct ScoreTable {
    std::string title;
    std::string line;
    std::vector<std::string> headings;
    std::vector<ScoreRow> rows;
};

/// In the middle of `room`, with rows that get lower until they fit.
void draw_score_table(Canvas& canvas, const Box2& room, const ScoreTable& table, double scale);

/// In the room that a menu on the left leaves.
void draw_table_beside_menu(Canvas& canvas, Vec2 viewport, const ScoreTable& table);

/// As a panel, which a click or a key for going on or back closes.
[[nodiscard]] Request open_score_table(ScoreTable table);

}  // namespace lipout
