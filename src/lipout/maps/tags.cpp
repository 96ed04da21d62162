#include <lipout/maps/tags.hpp>

#include <lipout/core/units.hpp>
#include <lipout/formats/text/unit_names.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace lipout {
namespace {

struct TagMeaning {
    std::string_view key;
    std::string_view values;  ///< With spaces between them; empty for any.
    MapKind kind;
};

/// The first that fits decides, so a hole that is also a footpath is a hole.
constexpr std::array<TagMeaning, 29> tag_meanings{{
    {"golf", "hole", MapKind::hole},
    {"golf", "tee tee_box teebox tee_area", MapKind::tee},
    {"golf", "pin flag", MapKind::pin},
    {"golf", "green putting_green practice_green", MapKind::green},
    {"golf", "fairway fringe apron", MapKind::fairway},
    {"golf", "rough semi_rough", MapKind::rough},
    {"golf", "driving_range practice practice_area", MapKind::driving_range},
    {"golf", "out_of_bounds", MapKind::out_of_bounds},
    {"golf", "bunker sand_trap waste_area waste_bunker", MapKind::sand},
    {"golf", "water_hazard lateral_water_hazard", MapKind::water},
    {"golf", "penalty_area", MapKind::penalty_area},
    {"golf", "cartpath path cart_path", MapKind::path},
    {"golf", "clubhouse", MapKind::clubhouse},
    {"golf", "course", MapKind::course},
    {"leisure", "golf_course", MapKind::course},
    {"building", "", MapKind::building},
    {"natural", "water", MapKind::water},
    {"landuse", "reservoir pond", MapKind::water},
    {"waterway", "riverbank", MapKind::water},
    {"waterway", "river stream canal ditch drain", MapKind::stream},
    {"natural", "coastline", MapKind::coast},
    {"natural", "sand beach", MapKind::sand},
    {"natural", "wood scrub", MapKind::wood},
    {"landuse", "forest orchard", MapKind::wood},
    {"landcover", "trees", MapKind::wood},
    {"natural", "tree tree_row", MapKind::tree},
    {"amenity", "parking", MapKind::pavement},
    {"highway",
     "path footway cycleway bridleway steps pedestrian track service living_street residential "
     "unclassified tertiary secondary primary trunk motorway tertiary_link secondary_link "
     "primary_link trunk_link motorway_link",
     MapKind::path},
    {"natural", "heath dune desert", MapKind::landcover},
}};

bool fits(const TagMeaning& meaning, const Tags& tags) {
    std::string value(tag(tags, meaning.key));
    std::ranges::replace_if(
        value, [](char each) { return each == ' ' || each == '-'; }, '_');
    return is_tagged(tags, meaning.key) &&
           (meaning.values.empty() || is_among(value, meaning.values));
}

bool lists_holes(const Tags& tags) {
    const std::string_view golf = tag(tags, "golf");
    const std::string_view type = tag(tags, "type");
    return is_among(tag(tags, "route"), "golf") ||
           (is_among(type, "golf golf_course") && golf.empty()) ||
           (is_among(type, "golf golf_course route site") && is_among(golf, "course"));
}

/// What the other tags make of a kind. Mappers use the words for hazards for wet and dry alike.
MapKind refined(MapKind kind, const Tags& tags) {
    if (kind == MapKind::path && is_tagged(tags, "area")) {
        return MapKind::pavement;
    }
    if (kind != MapKind::water && kind != MapKind::penalty_area) {
        return kind;
    }
    const std::string_view nature = tag(tags, "natural");
    if (is_tagged(tags, "intermittent") ||
        is_among(nature, "scrub wood heath grassland wetland bare_rock")) {
        return MapKind::penalty_area;
    }
    const bool is_wet = is_among(nature, "water") || is_tagged(tags, "waterway") ||
                        is_among(tag(tags, "landuse"), "reservoir pond");
    return is_wet ? MapKind::water : kind;
}

/// Takes one of `marks` off the front of `text`, with any space before it.
bool take_mark(std::string_view& text, std::initializer_list<std::string_view> marks) {
    text = trim(text);
    const auto mark = std::ranges::find_if(
        marks, [text](std::string_view each) { return text.starts_with(each); });
    text.remove_prefix(mark == marks.end() ? 0 : mark->size());
    return mark != marks.end();
}

/// Takes a unit off the front of `text`, and gives its metres; none if it is a word but no unit.
std::optional<double> take_length_unit(std::string_view& text) {
    if (take_mark(text, {"''", "\"", "″", "”"})) {
        return unit::inch;
    }
    if (take_mark(text, {"'", "′", "’"})) {
        return unit::foot;
    }
    const std::string_view word = text.substr(0, text.find_first_of(" .;()-0123456789"));
    text.remove_prefix(word.size());
    const NamedUnit* named = find_unit(Dimension::length, word.empty() ? "m" : word);
    return named == nullptr ? std::nullopt : std::optional(named->size);
}

}  // namespace

std::string_view tag(const Tags& tags, std::string_view key) {
    const auto found = std::ranges::find_if(
        tags, [key](const auto& each) { return equal_ignoring_case(each.first, key); });
    return found == tags.end() ? "" : trim(found->second);
}

std::string_view first_tag(const Tags& tags, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (const std::string_view value = tag(tags, key); !value.empty()) {
            return value;
        }
    }
    return "";
}

bool is_tagged(const Tags& tags, std::string_view key) {
    const std::string_view value = tag(tags, key);
    return !value.empty() && !equal_ignoring_case(value, "no");
}

std::optional<int> number_in(std::string_view value, int least, int most) {
    value.remove_prefix(std::min(value.find_first_of("0123456789"), value.size()));
    int number = least - 1;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

double metres_in(std::string_view value, double least, double most, double usual) {
    std::string pointed(value);
    std::ranges::replace(pointed, ',', '.');
    std::string_view rest = pointed;
    take_mark(rest, {"~"});
    const std::optional<double> number = take_number(rest);
    if (take_mark(rest, {"-", "–"})) {
        take_number(rest = trim(rest));  // The unit of a range stands after its end.
    }
    const std::optional<double> size = take_length_unit(rest);
    if (!number || !size) {
        return usual;
    }
    rest = trim(rest);
    const double inches = size == unit::foot ? take_number(rest).value_or(0.0) : 0.0;
    const double metres =
        *number * *size + (inches > 0.0 && inches < 12.0 ? inches * unit::inch : 0.0);
    return metres >= least && metres <= most ? metres : usual;
}

std::optional<MapKind> kind_of(const Tags& tags) {
    if (tags.empty()) {
        return std::nullopt;  // As for nearly every node.
    }
    if (lists_holes(tags) && !is_among(tag(tags, "golf"), "hole")) {
        return MapKind::route;
    }
    for (const TagMeaning& meaning : tag_meanings) {
        if (fits(meaning, tags)) {
            return refined(meaning.kind, tags);
        }
    }
    return has_unknown_golf_value(tags) ? std::optional(MapKind::unknown) : std::nullopt;
}

std::optional<MapKind> kind_of_relation(const Tags& tags) {
    const std::optional<MapKind> kind = kind_of(tags);
    const std::string_view type = tag(tags, "type");
    return type.empty() || is_among(type, "multipolygon") || kind == MapKind::course ||
                   kind == MapKind::route || kind == MapKind::unknown
               ? kind
               : std::nullopt;
}

bool has_unknown_golf_value(const Tags& tags) {
    return is_tagged(tags, "golf") &&
           std::ranges::none_of(tag_meanings, [&](const TagMeaning& meaning) {
               return meaning.key == "golf" && fits(meaning, tags);
           });
}

}  // namespace lipout
