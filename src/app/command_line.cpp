#include <app/command_line.hpp>

#include <app/console.hpp>
#include <app/help/help.hpp>
#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

constexpr std::string_view default_command = "play";

const Command* find_command(std::span<const Command> commands, std::string_view name) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? nullptr : &*found;
}

/// " (did you mean --wind?)", if `word` is close to the name of one of `known`.
template <typename Named>
std::string suggestion(std::string_view word, std::span<const Named> known) {
    std::vector<std::string_view> names(known.size());
    std::ranges::transform(known, names.begin(), &Named::name);
    const std::optional<std::string_view> meant = likely_meant(word, names);
    return meant ? fmt::format(" (did you mean {}?)", *meant) : "";
}

CLI::Option* declare(const Option& option, CLI::App& parser) {
    const std::string name(option.name);
    CLI::Option* declared = option.value.empty() && !option.is_positional()
                                ? parser.add_flag(name)->disable_flag_override()
                                : parser.add_option(name);
    return declared->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

/// The words for each option, or nothing if they ask for the help, which is then printed.
std::optional<Arguments> parse_options(const Command& command, std::vector<std::string> words) {
    CLI::App parser;
    parser.allow_extras();
    parser.allow_windows_style_options(false);  // A word that starts with / is a path.
    std::vector<const CLI::Option*> declared;
    declared.reserve(command.options.size());
    for (const Option& option : command.options) {
        declared.push_back(declare(option, parser));
    }
    try {
        std::ranges::reverse(words);  // CLI11 takes them from the back.
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        print(command_help(command));
        return std::nullopt;
    } catch (const CLI::ParseError& problem) {
        throw UsageError(problem.what());
    }

    Arguments::Words given;
    std::vector<std::string> more;
    for (std::size_t index = 0; index < declared.size(); ++index) {
        if (declared[index]->count() > 0) {
            const Option& option = command.options[index];
            const std::string& word = declared[index]->results().back();
            if (!option.is_positional() && word.starts_with("--")) {
                throw UsageError(fmt::format("{} needs a value ({})", option.name, option.value));
            }
            given.emplace(option.name, word);
            if (const auto& all = declared[index]->results(); option.gathers != nullptr) {
                more.insert(more.end(), all.rbegin() + 1, all.rend());
            }
        }
    }
    for (const std::string& extra : parser.remaining()) {
        if (std::ranges::any_of(command.options, [&](const Option& option) {
                return option.gathers != nullptr && !extra.starts_with('-') &&
                       option.gathers(extra);
            })) {
            more.push_back(extra);
        } else if (extra != "--") {
            throw UsageError(fmt::format("{} does not take \"{}\"{}", command.name, excerpt(extra),
                                         suggestion<Option>(extra, command.options)));
        }
    }
    for (const Option& option : command.options) {
        const auto found = given.find(option.name);
        if (option.required && (found == given.end() || found->second.empty())) {
            throw UsageError(fmt::format("{} needs {}", command.name, option.name));
        }
    }
    return Arguments(std::move(given), std::move(more));
}

}  // namespace

int run_command_line(std::span<const Command> commands, std::vector<std::string> words) {
    if (words.size() == 2 && words[0] == "help") {
        words = {words[1], "--help"};
    }
    const std::string first = words.empty() ? "" : words.front();
    if (first == "--help" || first == "-h" || first == "help") {
        print(overview_help(commands));
        return 0;
    }
    if (first == "--version") {
        print(fmt::format("lipout {}\n", version()));
        return 0;
    }

    const Command* named = find_command(commands, first);
    const Command* command = named != nullptr ? named : find_command(commands, default_command);
    LIPOUT_ASSERT(command != nullptr);
    if (named != nullptr) {
        words.erase(words.begin());
    }
    // A first word that names no command is something to play, but may be a slip.
    const std::string slip = named == nullptr ? suggestion(first, commands) : "";
    try {
        const std::optional<Arguments> arguments = parse_options(*command, std::move(words));
        return arguments ? command->run(*arguments) : 0;
    } catch (const UsageError& problem) {
        throw UsageError(fmt::format("{}{}; see `lipout {}--help`", problem.what(), slip,
                                     named != nullptr ? first + " " : ""));
    } catch (const Error& problem) {
        const bool about_it = std::string_view(problem.what()).starts_with(first + ':');
        throw Error(problem.what() + (about_it ? slip : ""));
    }
}

}  // namespace lipout
