#pragma once

#include <lipout/formats/tables/shot_fields.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

struct Column {
    std::size_t index = 0;
    const NamedUnit* unit = nullptr;  ///< Never null.
    bool unit_assumed = false;        ///< The file names none.
    bool left_is_positive = false;
    bool sign_inferred = false;  ///< `left_is_positive` comes from the results, not the heading.
};

/// Where a table keeps each field, and in what unit.
struct TableLayout {
    std::string file;
    char separator = ',';
    std::vector<std::string> headings;
    PerField<std::optional<Column>> columns;
    std::vector<std::size_t> club_columns;         ///< A row may fill any one of them.
    std::optional<std::size_t> conditions_column;  ///< Its cells describe the air in words.
    bool clubs_in_titles = false;                  ///< A club is named above its rows.
    std::vector<std::size_t> unused_columns;       ///< But for those that are known not to matter.
    std::vector<std::string> findings;             ///< What was learned from the rows, a line each.
    /// Of how the club moved: each column, and the place of its figure in `club_figures`.
    std::vector<std::pair<std::size_t, std::size_t>> club_figure_columns;

    [[nodiscard]] bool names_clubs() const { return clubs_in_titles || !club_columns.empty(); }

    /// Whether the rows are states of a ball rather than launches.
    [[nodiscard]] bool holds_states() const { return columns[Field::vx].has_value(); }

    /// The fields that the rows need and no column gives.
    [[nodiscard]] std::vector<Field> lacking() const;

    /// The one column of distance to the side, if it does not say whether that is where the ball
    /// landed or where it stopped, in a file that follows it that far: a bare "Offline".
    [[nodiscard]] std::optional<Field> vague_side() const;

    [[nodiscard]] std::size_t known_columns() const;
    [[nodiscard]] bool assumes_units() const;
};

/// The layout that these `headings` give, with the `notes`, such as units, that stand under them.
[[nodiscard]] TableLayout layout_from_header(std::span<const std::string_view> headings,
                                             std::span<const std::string> notes = {});

/// Whether a `later` header has a field of `layout` in another column, or names another unit for
/// it.
[[nodiscard]] bool changes_columns(const TableLayout& layout, const TableLayout& later);

/// Which columns a reader uses.
enum class Concern { launches, results_too };

/// What the layout takes for granted about those, a line each.
[[nodiscard]] std::vector<std::string> assumptions_of(const TableLayout& layout, Concern concern);

}  // namespace lipout
