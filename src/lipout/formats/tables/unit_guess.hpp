#pragma once

#include <lipout/formats/tables/table_layout.hpp>
#include <lipout/formats/text/records.hpp>

#include <span>

namespace lipout {

/// What the user knows of the units that a file does not name.
struct UnitHints {
    const NamedUnit* speed = nullptr;
    const NamedUnit* distance = nullptr;
};

/// Whether `with_likely_units` has any use for rows.
[[nodiscard]] bool needs_sample(const TableLayout& layout);

/// With the likeliest unit in each column that names none. Distances follow each other and the
/// speed. Where the `sample` has results, it is flown: a speed in km/h or an apex in feet is then
/// too far from any flight to be mistaken. Metres and yards are too close to be told apart so.
/// Likewise sidespin, whose sign differs between vendors, is reversed if the ball went the other
/// way.
[[nodiscard]] TableLayout with_likely_units(TableLayout layout, std::span<const Record> sample,
                                            const UnitHints& hints);

}  // namespace lipout
