#include <lipout/fetch/place.hpp>

#include <lipout/core/error.hpp>
#include <lipout/fetch/coordinates.hpp>
#include <lipout/fetch/url.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

namespace lipout {
namespace {

/// What follows `mark`, up to any of `ends`. Empty if there is no such mark.
std::string_view text_after(std::string_view link, std::string_view mark, std::string_view ends) {
    const std::size_t at = link.find(mark);
    link = at == std::string_view::npos ? "" : link.substr(at + mark.size());
    return link.substr(0, link.find_first_of(ends));
}

std::string_view link_value(std::string_view link, std::string_view key) {
    for (const char before : {'?', '&', '#'}) {
        if (const std::string_view value =
                text_after(link, fmt::format("{}{}=", before, key), "&#");
            !value.empty()) {
            return value;
        }
    }
    return "";
}

std::optional<Vec2> place_from(std::string_view latitude, std::string_view longitude) {
    const std::optional<double> north = parse_number(latitude);
    const std::optional<double> east = parse_number(longitude);
    return north && east ? std::optional(Vec2(*east, *north)) : std::nullopt;
}

/// Of a list such as "36.57,-121.95,17z".
std::optional<Vec2> leading_pair(std::string_view list, std::string_view separator) {
    return place_from(list.substr(0, list.find(separator)), text_after(list, separator, separator));
}

/// A search such as "loc:36.57,+-121.95(Label)", if it is for coordinates.
std::optional<Vec2> searched_place(std::string_view search) {
    search.remove_prefix(search.starts_with("loc:") ? 4 : 0);
    std::string words(search.substr(0, search.find('(')));
    std::ranges::replace(words, '+', ' ');
    return parse_coordinates(words);
}

std::optional<Vec2> pin_of_link(std::string_view link) {
    // Google lists the places that were looked at, and the chosen one last.
    const std::string_view data = link.substr(std::min(link.rfind("!3d"), link.size()));
    std::optional<Vec2> pin =
        place_from(text_after(data, "!3d", "!"), text_after(data, "!4d", "!?&#/"));
    pin = pin ? pin : place_from(link_value(link, "mlat"), link_value(link, "mlon"));
    for (const std::string_view key : {"coordinate", "q", "query", "destination", "daddr"}) {
        pin = pin ? pin : searched_place(link_value(link, key));
    }
    for (const std::string_view folder : {"/place/", "/search/"}) {
        pin = pin ? pin : searched_place(text_after(link, folder, "/?#"));
    }
    return pin;
}

/// Each character of OpenStreetMap's short links has six bits, which halve the longitude and the
/// latitude by turns.
std::optional<Vec2> short_code_place(std::string_view code) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_~";
    Vec2 place{-180.0, -90.0};
    Vec2 step{360.0, 180.0};
    for (const char each : code) {
        const std::size_t digit = digits.find(each == '@' ? '~' : each);
        if (digit == std::string_view::npos) {
            return std::nullopt;
        }
        for (int bit = 0; bit < 6; ++bit) {
            step[bit % 2] /= 2.0;
            place[bit % 2] += ((digit >> (5 - bit)) & 1U) != 0 ? step[bit % 2] : 0.0;
        }
    }
    return code.empty() ? std::nullopt : std::optional(place);
}

std::optional<Vec2> camera_of_link(std::string_view link) {
    const std::string_view zoom_and_place = link_value(link, "map");
    const std::array places{leading_pair(text_after(link, "/@", "/?#"), ","),
                            leading_pair(text_after(zoom_and_place, "/", ""), "/"),
                            place_from(link_value(link, "lat"), link_value(link, "lon")),
                            searched_place(link_value(link, "ll")),
                            searched_place(link_value(link, "center")),
                            searched_place(link_value(link, "sll")),
                            short_code_place(text_after(link, "osm.org/go/", "-=?#")),
                            short_code_place(text_after(link, "openstreetmap.org/go/", "-=?#"))};
    const auto found =
        std::ranges::find_if(places, [](const auto& one) { return one.has_value(); });
    return found == places.end() ? std::nullopt : *found;
}

/// RFC 5870. Android writes 0,0 for a place that is only a search.
std::optional<Vec2> geo_uri_place(std::string_view uri) {
    const std::optional<Vec2> place = leading_pair(text_after(uri, ":", ";?"), ",");
    return place == Vec2(0.0) && !link_value(uri, "q").empty() ? std::nullopt : place;
}

Vec2 place_of_link(std::string_view text, std::string_view where) {
    // Twice, for a link that is passed on inside another, as a page of consent does.
    const std::string link = percent_decoded(percent_decoded(text));
    std::optional<Vec2> place = pin_of_link(link);
    if (!place) {
        place = lowercase(link).starts_with("geo:") ? geo_uri_place(link) : camera_of_link(link);
    }
    if (!place) {
        fail(where,
             "the link \"{}\" holds no coordinates. Open it in a browser, and paste the long "
             "address that it leads to, or the place's latitude and longitude",
             excerpt(text, 60));
    }
    return *place;
}

bool is_link(std::string_view text) {
    const std::string lower = lowercase(text);
    const auto has = [&lower](std::string_view part) {
        return lower.find(part) != std::string::npos;
    };
    return lower.starts_with("geo:") ||
           std::ranges::any_of(std::array{"://", ".org/", ".com/", "goo.gl/", "google.", "maps."},
                               has);
}

}  // namespace

Vec2 parse_place(std::string_view text, std::string_view where) {
    text = trim(text);
    if (text.size() > longest_place) {
        fail(where, "has {} bytes, but the limit is {}", text.size(), longest_place);
    }
    const std::optional<Vec2> place =
        is_link(text) ? place_of_link(text, where) : parse_coordinates(text);
    if (!place) {
        fail(where,
             "\"{}\" is no place. Give a latitude and a longitude, such as 56.35, -2.81, or a link "
             "to an OpenStreetMap, Google or Apple map; names are not looked up",
             excerpt(text));
    }
    if (std::abs(place->y) > 90.0) {
        fail(where, "the latitude is {:g}, but must lie between -90 and 90; it comes first",
             place->y);
    }
    if (std::abs(place->x) > 180.0) {
        fail(where, "the longitude is {:g}, but must lie between -180 and 180", place->x);
    }
    return *place;
}

}  // namespace lipout
