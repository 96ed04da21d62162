#include <lipout/layout/hole_tags.hpp>

#include <lipout/course/tees.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <vector>

namespace lipout {
namespace {

/// What lies between digits, spaces and punctuation.
std::vector<std::string_view> words_in_tag(std::string_view value) {
    constexpr std::string_view breaks = " \t0123456789#()[],.:;/_-";
    std::vector<std::string_view> words;
    for (std::size_t start = value.find_first_not_of(breaks); start != std::string_view::npos;) {
        const std::size_t end = value.find_first_of(breaks, start);
        words.push_back(value.substr(start, end - start));
        start = value.find_first_not_of(breaks, end);
    }
    return words;
}

/// Larger for tees that most clubs set further back. Gold is at either end, so it is in the middle.
std::ptrdiff_t usual_setback(std::string_view tee) {
    static constexpr std::array<std::string_view, 7> from_the_back{
        "championship black back",
        "blue",
        "white men mens male",
        "gold yellow silver",
        "green orange",
        "red",
        "ladies women womens female junior forward"};
    const auto found = std::ranges::find_if(
        from_the_back, [tee](std::string_view names) { return is_among(tee, names); });
    return found == from_the_back.end() ? 3 : from_the_back.end() - found;
}

}  // namespace

std::optional<int> hole_number_of(const Tags& tags) {
    const std::optional<int> number = number_in(tag(tags, "ref"), 1, 99);
    return number ? number : number_in(tag(tags, "name"), 1, 99);
}

std::optional<int> par_of(const Tags& tags, std::string_view tee) {
    if (const std::optional<int> par = number_in(first_tag(tags, {"par", "golf:par"}), 2, 7)) {
        return par;
    }
    const std::string played = fmt::format("{}", fmt::join(words_in_tag(tee), " "));
    std::optional<int> best;
    std::tuple<bool, double, std::ptrdiff_t> best_claim;
    for (const auto& [key, value] : tags) {
        const std::string name = lowercase(key);
        const std::optional<int> par = number_in(value, 2, 7);
        if (!par || (!name.starts_with("par:") && !name.starts_with("golf:par:"))) {
            continue;
        }
        const std::string color = name.substr(name.rfind(':') + 1);
        const std::tuple claim{is_among(color, played),
                               metres_in(tag(tags, "dist:" + color), 0.0, HUGE_VAL, 0.0),
                               usual_setback(color)};
        if (!best || claim > best_claim) {
            best = par;
            best_claim = claim;
        }
    }
    return best;
}

bool is_for_practice(const Tags& tags) {
    if (is_tagged(tags, "practice") || is_tagged(tags, "golf:practice")) {
        return true;
    }
    // These are found inside compounds, and in no other word.
    static constexpr std::array<std::string_view, 12> stems{
        "practic", "practis", "prácti", "putting", "chipping", "übung",
        "Übung",   "uebung",  "oefen",  "entraîn", "entrain",  "drivingrange"};
    const std::string text =
        lowercase(fmt::format("{} {} {}", tag(tags, "golf"), tag(tags, "name"), tag(tags, "ref")));
    const bool has_stem = std::ranges::any_of(
        stems, [&](std::string_view stem) { return text.find(stem) != std::string::npos; });
    const bool is_range = std::ranges::count(words_in_tag(text), "range") > 0;
    // A green with a hole's number may be called "Range View" or "Chipping Norton".
    const bool is_numbered = number_in(tag(tags, "ref"), 1, 99) &&
                             words_in_tag(tag(tags, "ref")).empty() &&
                             is_among(tag(tags, "golf"), "green tee pin fairway") &&
                             text.find("practi") == std::string::npos;
    return (has_stem || is_range) && !is_numbered;
}

std::string_view stated_course(const Tags& tags) {
    const std::string_view name = first_tag(
        tags, {"golf:course:name", "course:name", "course_name", "course", "golf:course"});
    // The last key is meant for the number of holes, as in "18_hole".
    return name.find("_hole") == std::string_view::npos ? name : "";
}

std::string course_in_name(const Tags& tags) {
    constexpr std::string_view words_for_a_hole =
        "hole no nr n° trou bahn loch hoyo buca buraco hål hul reikä 番 番ホール 번 번홀 홀";
    for (const std::string_view value : {tag(tags, "name"), tag(tags, "ref")}) {
        if (!hole_number_of(tags) || number_in(value, 1, 99) != hole_number_of(tags)) {
            continue;
        }
        std::vector<std::string_view> words = words_in_tag(value);
        std::erase_if(words,
                      [&](std::string_view word) { return is_among(word, words_for_a_hole); });
        // The green "Blue 1 Green" is on the Blue course.
        if (!words.empty() && equal_ignoring_case(words.back(), tag(tags, "golf"))) {
            words.pop_back();
        }
        if (!words.empty()) {
            return fmt::format("{}", fmt::join(words, " "));
        }
    }
    return "";
}

std::vector<std::string> tee_colors_of(const Tags& tags) {
    std::vector<std::string> colors;
    const std::string text =
        lowercase(first_tag(tags, {"tee", "golf:tee", "tee:colour", "colour", "color", "name"}));
    for (const std::string_view word : words_in_tag(text)) {
        if (tee_color_named(word)) {
            colors.emplace_back(word);
        }
    }
    return colors;
}

}  // namespace lipout
