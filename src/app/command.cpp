#include <app/command.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/unit_names.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace lipout {
namespace {

[[noreturn]] void misused(std::string_view name, std::string_view word, std::string_view expected) {
    throw UsageError(fmt::format("{}: got \"{}\", but expected {}", name, excerpt(word), expected));
}

}  // namespace

std::vector<Option> joined(std::vector<Option> first, const std::vector<Option>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Option> without(std::vector<Option> options,
                            std::initializer_list<std::string_view> names) {
    std::erase_if(options, [names](const Option& option) {
        return std::ranges::count(names, option.name) > 0;
    });
    return options;
}

std::vector<Option> in_group(std::string_view group, std::vector<Option> options) {
    for (Option& option : options) {
        option.group = group;
    }
    return options;
}

std::vector<std::string_view> names_of(const std::vector<Option>& options) {
    std::vector<std::string_view> names(options.size());
    std::ranges::transform(options, names.begin(), &Option::name);
    return names;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto found = words_.find(name);
    return found == words_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> Arguments::number(std::string_view name, double least, double most) const {
    const std::optional<std::string> word = text(name);
    if (!word) {
        return std::nullopt;
    }
    std::string_view rest = trim(*word);
    const std::optional<double> value = take_number(rest);
    if (!value || !rest.empty()) {
        misused(name, *word, "a number");
    }
    if (!(*value >= least && *value <= most)) {
        fail(name, "is {}, but must lie between {} and {}", excerpt(*word), least, most);
    }
    return value;
}

std::optional<long long> Arguments::integer(std::string_view name, long long least,
                                            long long most) const {
    const std::optional<std::string> word = text(name);
    if (!word) {
        return std::nullopt;
    }
    const std::optional<long long> value = parse_integer(*word);
    // Digits that do not fit a `long long` are out of range, not a misuse.
    if (!value && (!parse_number(*word) || word->find_first_of(".eE") != std::string::npos)) {
        misused(name, *word, "a whole number");
    }
    if (!value || *value < least || *value > most) {
        fail(name, "is {}, but must lie between {} and {}", excerpt(*word), least, most);
    }
    return value;
}

std::optional<double> Arguments::quantity(std::string_view name, std::string_view bare,
                                          double least, double most) const {
    const std::optional<std::string> word = text(name);
    if (!word) {
        return std::nullopt;
    }
    const NamedUnit& usual = known_unit(bare);
    std::string_view rest = trim(*word);
    const std::optional<double> value = take_number(rest);
    const NamedUnit* given = rest.empty() ? &usual : find_unit(usual.dimension, rest);
    if (!value || given == nullptr) {
        misused(name, *word,
                fmt::format("a number of {}, or one with a unit ({})", usual.symbol,
                            fmt::join(unit_symbols(usual.dimension), ", ")));
    }
    const double si = given->to_si(*value);
    if (!(si >= usual.to_si(least) && si <= usual.to_si(most))) {
        fail(name, "is {}, but must lie between {} and {}", excerpt(*word), usual.written(least),
             usual.written(most));
    }
    return si;
}

std::optional<std::size_t> Arguments::choice(std::string_view name,
                                             const std::vector<std::string_view>& choices) const {
    const std::optional<std::string> word = text(name);
    if (!word) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (equal_ignoring_case(*word, choices[index])) {
            return index;
        }
    }
    misused(name, *word, fmt::format("one of {}", fmt::join(choices, ", ")));
}

void Arguments::refuse(const std::vector<std::string_view>& names, std::string_view reason) const {
    for (const std::string_view name : names) {
        if (has(name)) {
            throw UsageError(fmt::format("{} {}", name, reason));
        }
    }
}

std::optional<std::uint64_t> read_seed(const Arguments& arguments) {
    return arguments.integer("--seed", 0, std::numeric_limits<long long>::max());
}

int read_threads(const Arguments& arguments) {
    return static_cast<int>(arguments.integer("--threads", 0, 1024).value_or(0));
}

Units read_units(const Arguments& arguments) {
    return arguments.enumerator<Units>("--units", {"imperial", "metric"}).value_or(Units::imperial);
}

}  // namespace lipout
