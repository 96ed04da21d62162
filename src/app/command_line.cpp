#include <app/command_line.hpp>

#include <app/console.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

constexpr std::string_view default_command = "play";

const Command* find_command(std::span<const Command> commands, std::string_view name) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? nullptr : &*found;
}

std::string overview(std::span<const Command> commands) {
    std::string text = "Lipout: a golf game and golf-ball simulator\n\n";
    text += "Usage: lipout [COMMAND] [OPTIONS]\n\nCommands:\n";
    for (const Command& command : commands) {
        text += fmt::format("  {:<11}{}\n", command.name, command.summary);
    }
    if (find_command(commands, default_command) != nullptr) {
        text += "\nWith no command, lipout plays.";
    }
    return text + "\n`lipout COMMAND --help` lists its options; `lipout --version` the version.\n";
}

bool is_positional(const Option& option) {
    return !option.name.starts_with('-');
}

CLI::Option* declare(const Option& option, CLI::App& parser) {
    const std::string name(option.name);
    const std::string help = fmt::format("{}{}", option.help, option.required ? " (required)" : "");
    CLI::Option* declared = option.value.empty() && !is_positional(option)
                                ? parser.add_flag(name, help)->disable_flag_override()
                                : parser.add_option(name, help);
    return declared->type_name(std::string(option.value))
        ->group(std::string(option.group))
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

/// The words for each option, or nothing if they ask for the help, which is then printed.
std::optional<Arguments> parse_options(const Command& command, std::vector<std::string> words) {
    CLI::App parser(std::string(command.summary), fmt::format("lipout {}", command.name));
    parser.allow_extras();
    parser.set_help_flag("-h,--help", "Print this help");
    parser.get_formatter()->label("Positionals", "Arguments");
    std::vector<const CLI::Option*> declared;
    declared.reserve(command.options.size());
    for (const Option& option : command.options) {
        declared.push_back(declare(option, parser));
    }
    try {
        std::ranges::reverse(words);  // CLI11 takes them from the back.
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        print(parser.help());
        return std::nullopt;
    } catch (const CLI::ParseError& problem) {
        throw UsageError(problem.what());
    }

    Arguments::Words given;
    for (std::size_t index = 0; index < declared.size(); ++index) {
        if (declared[index]->count() > 0) {
            const Option& option = command.options[index];
            const std::string& word = declared[index]->results().back();
            if (!is_positional(option) && word.starts_with("--")) {
                throw UsageError(fmt::format("{} needs a value ({})", option.name, option.value));
            }
            given.emplace(option.name, word);
        }
    }
    for (const std::string& extra : parser.remaining()) {
        if (extra != "--") {
            throw UsageError(fmt::format("{} does not take \"{}\"", command.name, excerpt(extra)));
        }
    }
    for (const Option& option : command.options) {
        if (option.required && !given.contains(option.name)) {
            throw UsageError(fmt::format("{} needs {}", command.name, option.name));
        }
    }
    return Arguments(std::move(given));
}

}  // namespace

int run_command_line(std::span<const Command> commands, std::vector<std::string> words) {
    if (words.size() == 2 && words[0] == "help") {
        words = {words[1], "--help"};
    }
    const std::string first = words.empty() ? "" : words.front();
    if (first == "--help" || first == "-h" || first == "help") {
        print(overview(commands));
        return 0;
    }
    if (first == "--version") {
        print("lipout " LIPOUT_VERSION "\n");
        return 0;
    }

    const Command* named = find_command(commands, first);
    const Command* command = named != nullptr ? named : find_command(commands, default_command);
    if (command == nullptr) {
        throw UsageError(
            fmt::format("this build has no graphics and no command \"{}\"; see `lipout --help`",
                        first.empty() ? std::string(default_command) : excerpt(first)));
    }
    if (named != nullptr) {
        words.erase(words.begin());
    }
    try {
        const std::optional<Arguments> arguments = parse_options(*command, std::move(words));
        return arguments ? command->run(*arguments) : 0;
    } catch (const UsageError& problem) {
        throw UsageError(fmt::format("{}; see `lipout {}--help`", problem.what(),
                                     named != nullptr ? first + " " : ""));
    }
}

}  // namespace lipout
