#include <lipout/formats/tables/headings.hpp>

#include <lipout/formats/tables/vocabulary.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace lipout {
namespace {

struct Synonyms {
    Field field;
    std::string_view phrases;  ///< The best first. The order of the words does not count.
    bool needs_unit = false;   ///< Without one, the heading would more likely mean something else.
};

constexpr auto synonyms = std::to_array<Synonyms>({
    {Field::ball_speed, "ball speed | ball launch speed | launch speed | total ball speed | speed"},
    {Field::launch,
     "vertical launch angle | vertical launch | vla | launch angle | launch | ball launch angle |"
     "ball launch | vertical ball launch angle | vertical angle | vertical | launch elevation |"
     "launch elevation angle | elevation angle | elevation"},
    {Field::direction,
     "launch direction | horizontal launch angle | horizontal launch | hla | direction |"
     "horizontal launch direction | launch direction angle | ball direction | direction angle |"
     "ball launch direction | horizontal ball launch angle | horizontal angle | side angle |"
     "side launch angle | side launch | horizontal direction | horizontal |"
     "side launch direction | side direction"},
    {Field::spin,
     "total spin | spin rate | total spin rate | spin | ball spin | ball spin rate | spin speed |"
     "launch spin | launch spin rate"},
    {Field::spin_axis,
     "spin axis | spin axis angle | side spin axis | ball spin axis | axis | axis angle"},
    {Field::back_spin, "back spin | back spin rate | ball back spin | back spin speed"},
    {Field::side_spin, "side spin | side spin rate | ball side spin | side spin speed"},
    {Field::x, "x"},
    {Field::y, "y"},
    {Field::z, "z"},
    {Field::vx, "v x | x speed"},
    {Field::vy, "v y | y speed"},
    {Field::vz, "v z | z speed"},
    {Field::wx, "w x | x spin"},
    {Field::wy, "w y | y spin"},
    {Field::wz, "w z | z spin"},
    {Field::carry,
     "carry | carry distance | ball carry | total carry | flight distance | carry flight distance"},
    {Field::side,
     "carry side | carry side distance | carry offline | side | side distance | side landing |"
     "carry offline distance | offline | offline distance | flight side distance |"
     "flight side | side landing distance"},
    {Field::apex,
     "apex | apex height | height | flight height | apex flight height | apex altitude |"
     "apex ball height"},
    {Field::landing,
     "landing angle | carry landing angle | landing | vertical landing angle | vertical landing"},
    {Field::hang, "flight time | carry time | air time | flight"},
    {Field::hang, "time", true},
    {Field::total, "total | total distance | total flight distance | distance"},
    {Field::total_side,
     "total side | total side distance | total offline | total offline distance"},
    {Field::temperature, "temperature | air temperature"},
    {Field::altitude, "altitude"},
    {Field::altitude, "elevation", true},
    {Field::humidity, "humidity | relative humidity | air humidity | relative air humidity"},
    {Field::air_density, "air density | density"},
    {Field::air_pressure, "air pressure | pressure"},
    {Field::wind_speed, "wind | wind speed"},
    {Field::wind_from,
     "wind from | wind from direction | relative wind direction | relative wind angle |"
     "wind angle | wind direction"},
    {Field::head_wind, "head wind | head wind speed"},
    {Field::tail_wind, "tail wind | tail wind speed"},
    {Field::cross_wind, "cross wind | cross wind speed | side wind"},
});

struct Phrase {
    const Synonyms* entry = nullptr;
    int rank = 0;
};

/// The phrases of `synonyms` that say just this.
std::span<const Phrase> phrases_that_say(const Meanings& meanings) {
    static const auto by_meanings = [] {
        std::unordered_map<Meanings, std::vector<Phrase>> all;
        for (const Synonyms& entry : synonyms) {
            std::string_view rest = entry.phrases;
            for (int rank = 0; !rest.empty(); ++rank) {
                const std::size_t end = std::min(rest.find('|'), rest.size());
                all[meanings_of(rest.substr(0, end))].push_back({&entry, rank});
                rest.remove_prefix(std::min(end + 1, rest.size()));
            }
        }
        return all;
    }();
    const auto found = by_meanings.find(meanings);
    return found != by_meanings.end() ? found->second : std::span<const Phrase>();
}

/// A unit can stand in for a word: "Ball (mph)" is the ball's speed, and "Side (rpm)" its sidespin.
Meanings implied_by(Dimension dimension) {
    return meanings_of(dimension == Dimension::speed   ? "speed"
                       : dimension == Dimension::angle ? "angle"
                       : dimension == Dimension::spin  ? "spin"
                                                       : "");
}

struct HeadingWord {
    std::string_view text;
    bool in_note = false;  ///< It stands after an opening bracket.
    bool names_unit = false;
};

bool is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

/// Whether a byte opens a character of Japanese or Korean.
bool opens_ideograph(char byte) {
    return static_cast<unsigned char>(byte) >= 0xE3;
}

/// Words end at punctuation, where a capital follows a small letter, and where the script changes.
std::vector<HeadingWord> words_of_heading(std::string_view heading) {
    constexpr std::string_view punctuation = " \t\r\n_,.()[]{}";
    std::vector<HeadingWord> words;
    bool in_note = false;
    std::size_t start = 0;
    const auto end_word = [&](std::size_t end) {
        if (const std::string_view text = heading.substr(start, end - start); !text.empty()) {
            words.push_back({text, in_note, is_unit_name(text)});
        }
        start = end;
    };
    for (std::size_t at = 0; at < heading.size(); ++at) {
        const char letter = heading[at];
        if (punctuation.find(letter) != std::string_view::npos) {
            end_word(at);
            ++start;
            in_note = in_note || letter == '(' || letter == '[' || letter == '{';
        } else if (at <= start + 1 && is_unit_name(heading.substr(
                                          start, heading.find_first_of(punctuation, at) - start))) {
            at = std::min(heading.find_first_of(punctuation, at), heading.size()) - 1;  // As "kPa".
        } else if ((at > 0 && is_small_letter(heading[at - 1]) &&
                    ((letter >= 'A' && letter <= 'Z') || opens_ideograph(letter))) ||
                   (at > 2 && opens_ideograph(heading[at - 3]) && is_small_letter(letter))) {
            end_word(at);
        }
    }
    end_word(heading.size());
    return words;
}

/// What a heading says, on the guess that any unit in it is of one dimension.
struct HeadingSense {
    Meanings meanings;  ///< None if its name is not understood, or its unit is of another kind.
    const NamedUnit* unit = nullptr;
    bool unread_note = false;  ///< Not all of the words in brackets are known.
};

/// Whether words in brackets are an aside, as in "Carry (shot)", rather than a part of the name.
bool is_aside(const Meanings& note) {
    static const Meanings asides =
        meanings_of("other delivery from head tail cross wind driver wood hybrid iron wedge");
    return (note & asides).any();
}

/// With no `dimension`, no word is taken for a unit.
HeadingSense sense_of(std::span<const HeadingWord> words, std::optional<Dimension> dimension) {
    std::string name;
    std::string note;
    const NamedUnit* unit = nullptr;
    bool foreign_unit = false;
    for (const HeadingWord& word : words) {
        const bool may_be_unit = dimension && word.names_unit && !name.empty();
        if (const NamedUnit* named = may_be_unit ? find_unit(*dimension, word.text) : nullptr) {
            unit = named;
        } else {
            (word.in_note ? note : name) += word.text;
            foreign_unit = foreign_unit || (word.in_note && word.names_unit);
        }
    }
    const std::optional<Meanings> of_name =
        foreign_unit && unit == nullptr ? std::nullopt : meanings_in(name);
    if (!of_name || of_name->none()) {
        return {.unit = unit};
    }
    const std::optional<Meanings> of_note = meanings_in(note);
    const bool fits =
        of_note && (!is_aside(*of_note) || !phrases_that_say(*of_name | *of_note).empty());
    return {*of_name | (fits ? *of_note : Meanings{}), unit, !fits};
}

bool has_unit_of(std::span<const HeadingWord> words, Dimension dimension) {
    return std::ranges::any_of(words.subspan(1), [dimension](const HeadingWord& word) {
        return word.names_unit && find_unit(dimension, word.text) != nullptr;
    });
}

/// The best field of that dimension for a heading of that sense.
std::optional<HeadingMatch> match_of(const HeadingSense& sense, Dimension dimension) {
    constexpr int implied_penalty = 30;
    constexpr int unread_note_penalty = 60;
    for (const bool implied : {false, true}) {
        if (sense.meanings.none() || (implied && sense.unit == nullptr)) {
            break;
        }
        for (const Phrase& phrase :
             phrases_that_say(implied ? sense.meanings | implied_by(dimension) : sense.meanings)) {
            if (info_of(phrase.entry->field).unit.dimension == dimension &&
                (sense.unit != nullptr || !phrase.entry->needs_unit)) {
                return HeadingMatch{phrase.entry->field, sense.unit,
                                    phrase.rank + (implied ? implied_penalty : 0) +
                                        (sense.unread_note ? unread_note_penalty : 0)};
            }
        }
    }
    return std::nullopt;
}

bool says_left_is_positive(std::string_view heading) {
    const std::string small = lowercase(heading);
    return std::ranges::any_of(std::array{"l+", "left+", "/r-", "/right-"}, [&](const char* mark) {
        return small.find(mark) != std::string::npos;
    });
}

/// False also for what is plainly a number, as most cells are that are tried as headings.
bool may_be_heading(std::string_view text) {
    constexpr std::size_t longest = 120;  // Bytes.
    return text.size() <= longest &&
           std::ranges::any_of(text, [](signed char byte) { return byte < 0 || byte >= 'A'; });
}

/// What a heading says before any brackets.
struct NameSense {
    Meanings whole;  ///< None unless it is all understood.
    Meanings words;  ///< Of those that are, and of its unit.
};

NameSense sense_of_name(std::string_view heading) {
    const std::string plain = may_be_heading(heading) ? plain_forms(heading) : "";
    const std::vector<HeadingWord> words = words_of_heading(plain);
    std::string name;
    Meanings known;
    for (const HeadingWord& word : words) {
        if (!word.in_note) {
            name += word.text;
            known |= meanings_in(word.text).value_or(Meanings{});
        }
    }
    const std::optional<Meanings> whole = meanings_in(name);
    NameSense sense{whole.value_or(Meanings{}), whole.value_or(known)};
    for (const Dimension dimension : {Dimension::speed, Dimension::angle}) {
        if (!words.empty() && has_unit_of(words, dimension)) {
            sense.words |= implied_by(dimension);
        }
    }
    return sense;
}

}  // namespace

std::optional<HeadingMatch> match_heading(std::string_view heading) {
    const std::string plain = may_be_heading(heading) ? plain_forms(heading) : "";
    const std::vector<HeadingWord> words = words_of_heading(plain);
    const auto says = [&words](std::string_view some) {
        return std::ranges::any_of(words, [some](auto word) { return is_among(word.text, some); });
    };
    if (words.empty() || says("bft beaufort")) {  // A scale of bands, and no unit.
        return std::nullopt;
    }
    const HeadingSense without_unit = sense_of(words, std::nullopt);
    std::optional<HeadingMatch> best;
    for (std::size_t index = 0; index < dimension_count; ++index) {
        const auto dimension = static_cast<Dimension>(index);
        const std::optional<HeadingMatch> match = match_of(
            has_unit_of(words, dimension) ? sense_of(words, dimension) : without_unit, dimension);
        if (match && (!best || match->rank < best->rank)) {
            best = match;
            best->left_is_positive = says_left_is_positive(plain);
        }
    }
    if (best && best->field == Field::wind_from && says("to toward towards") &&
        !says("from relative")) {
        best->field = Field::wind_to;
    }
    return best;
}

HeadingRole heading_role(std::string_view heading) {
    static const Meanings club = meanings_of("club");
    static const Meanings label = meanings_of("name type");
    static const Meanings name = meanings_of("name");
    static const Meanings player = meanings_of("player");
    static const Meanings conditions = meanings_of("conditions");
    static const Meanings air =
        meanings_of("air wind temperature altitude humidity density pressure conditions");
    static const Meanings other = meanings_of("other");
    static const Meanings delivery = meanings_of("delivery");
    static const Meanings time = meanings_of("time");
    static const Meanings club_speed = meanings_of("club speed");
    static const Meanings head_speed = meanings_of("head speed");
    static const Meanings spin_type = meanings_of("spin type");
    static const Meanings results =
        meanings_of("carry total apex offline landing flight distance side");

    const NameSense sense = sense_of_name(heading);
    const Meanings& all = sense.whole;
    const Meanings& some = sense.words;
    if ((all & ~label) == club && (some & ~label) == club) {
        return HeadingRole::club;
    }
    if (all == conditions) {
        return HeadingRole::conditions;
    }
    if (all.any() && (all & ~(player | name)).none()) {
        return HeadingRole::player;
    }
    const auto says = [&](const Meanings& meanings) { return (some & meanings) == meanings; };
    const bool irrelevant = says(delivery) || (says(other) && !says(club)) || all == time ||
                            says(club_speed) || says(head_speed) || says(spin_type);
    return irrelevant && (some & (air | results)).none() ? HeadingRole::irrelevant
                                                         : HeadingRole::unknown;
}

}  // namespace lipout
