#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

/// The keys and values of OpenStreetMap.
using Tags = std::vector<std::pair<std::string, std::string>>;

/// Without white space at its ends; empty if there is no such key in any letter case.
[[nodiscard]] std::string_view tag(const Tags& tags, std::string_view key);

/// The value of the first of `keys` that has one.
[[nodiscard]] std::string_view first_tag(const Tags& tags,
                                         std::initializer_list<std::string_view> keys);

/// Whether the key has a value other than "no", as `bridge=yes` and `bridge=boardwalk` have.
[[nodiscard]] bool is_tagged(const Tags& tags, std::string_view key);

/// The first run of digits in a value such as "Hole #7" or "4;5", if it lies in [least, most].
[[nodiscard]] std::optional<int> number_in(std::string_view value, int least, int most);

/// A length such as `12`, `2,5 m`, `30 ft` or `8'6"`, if it lies in [least, most]; else `usual`.
/// Of a range or a list, the first counts.
[[nodiscard]] double metres_in(std::string_view value, double least, double most, double usual);

/// What a thing on the map means to a golf course.
enum class MapKind : std::uint8_t {
    course,  ///< The grounds of a club.
    route,   ///< A relation of the holes of one course, whose lines are its parts.
    clubhouse,
    hole,
    tee,
    pin,
    green,
    fairway,
    rough,
    driving_range,
    out_of_bounds,
    penalty_area,  ///< A dry one.
    sand,
    water,
    stream,
    coast,
    wood,
    tree,  ///< One, or a row.
    path,
    pavement,
    building,
    landcover,  ///< Heath, dunes or desert, which only tell the climate.
    unknown,    ///< It has nothing but a `golf` value that is not understood.
};

/// None for the many things that do not matter to golf.
[[nodiscard]] std::optional<MapKind> kind_of(const Tags& tags);

/// The same for a relation. The members of most relations that are no areas speak for themselves.
[[nodiscard]] std::optional<MapKind> kind_of_relation(const Tags& tags);

[[nodiscard]] bool has_unknown_golf_value(const Tags& tags);

}  // namespace lipout
