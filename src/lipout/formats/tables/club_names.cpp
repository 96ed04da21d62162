#include <lipout/formats/tables/club_names.hpp>

#include <lipout/formats/tables/headings.hpp>
#include <lipout/formats/tables/vocabulary.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace lipout {
namespace {

struct ClubKind {
    std::string_view name;
    std::string_view codes;
    bool numbered = false;  ///< Its codes count only beside a number.
};

constexpr auto club_kinds = std::to_array<ClubKind>({
    {"driver", "d dr drv"},
    {"wood", "w fw", true},
    {"hybrid", "h hy hyb u ut", true},
    {"iron", "i", true},
    {"pitching wedge", "pw"},
    {"gap wedge", "gw aw uw"},
    {"sand wedge", "sw"},
    {"lob wedge", "lw"},
    {"wedge", "deg", true},
    {"putter", "pt"},
});

constexpr std::size_t longest_club_title = 100;  ///< Bytes.

const ClubKind* kind_of_club(std::string_view letters, bool has_number) {
    static const std::vector<Meanings> meanings = [] {
        std::vector<Meanings> all(club_kinds.size());
        std::ranges::transform(club_kinds, all.begin(), meanings_of, &ClubKind::name);
        return all;
    }();
    const std::optional<Meanings> meant = meanings_in(letters);
    for (std::size_t index = 0; index < club_kinds.size(); ++index) {
        const ClubKind& kind = club_kinds[index];
        if (meant == meanings[index] ||
            ((has_number || !kind.numbered) && is_among(letters, kind.codes))) {
            return &kind;
        }
    }
    return nullptr;
}

}  // namespace

std::optional<std::string> english_club_name(std::string_view text) {
    if (text.size() > longest_club_title) {
        return std::nullopt;
    }
    std::string digits;
    std::string letters;
    for (const char byte : bare_letters(plain_forms(text))) {
        (byte >= '0' && byte <= '9' ? digits : letters) += byte;
    }
    const long long number = parse_integer(digits).value_or(0);
    const bool is_loft = number >= 44 && number <= 64;
    if (is_loft && letters.empty() && text.ends_with("°")) {
        letters = "wedge";
    }
    const ClubKind* kind = kind_of_club(letters, number > 0);
    if (kind == nullptr || digits.size() > 3) {
        return std::nullopt;
    }
    if (kind->name == "wood" && number == 1) {
        return "driver";
    }
    return (digits.empty() ? "" : digits + ' ').append(kind->name);
}

std::optional<std::string> club_in_title(std::string_view title) {
    title = trim(title);
    if (title.size() > longest_club_title) {
        return std::nullopt;
    }
    if (const std::size_t colon = title.find(':'); colon != std::string_view::npos) {
        const std::string_view name = trim(title.substr(colon + 1));
        return heading_role(title.substr(0, colon)) == HeadingRole::club && !name.empty()
                   ? std::optional(std::string(name))
                   : std::nullopt;
    }
    title = trim(title.substr(0, title.find('(')));
    // The whole, or else its first three words, or two, or one: "7 Iron T100".
    std::vector<std::string_view> starts;
    for (std::string_view rest = title; starts.size() < 3 && !take_word(rest).empty();) {
        starts.push_back(title.substr(0, title.size() - rest.size()));
    }
    for (starts.push_back(title); !starts.empty(); starts.pop_back()) {
        if ((starts.back().size() > 1 || starts.back() == title) && !starts.back().ends_with('-') &&
            english_club_name(starts.back())) {
            return std::string(starts.back());
        }
    }
    return std::nullopt;
}

}  // namespace lipout
