#include <app/commands.hpp>
#include <app/console.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/game/game.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {
namespace {

/// What may be typed for the value of an option, as told by what the help calls that value.
struct Offer {
    std::string words;  ///< With spaces between them.
    bool files = false;
};

std::string builtin_names() {
    std::vector<std::string_view> names;
    for (const BuiltinCourse& course : builtin_courses()) {
        names.push_back(course.name);
    }
    for (const NamedScreen& screen : named_screens()) {
        names.push_back(screen.name);
    }
    return fmt::format("{}", fmt::join(names, " "));
}

Offer offer_for(const Option& option) {
    std::string value(option.is_positional() && option.value.empty() ? option.name : option.value);
    if (value.find('|') != std::string::npos) {
        std::ranges::replace(value, '|', ' ');
        return {value};
    }
    const bool files = option.is_positional() || value == "WHAT" || value.starts_with("FILE") ||
                       value.starts_with("COURSE");
    return {value == "WHAT" ? builtin_names() : "", files};
}

/// In single quotes, as all three shells read them.
std::string in_quotes(std::string_view text) {
    std::string result = "'";
    for (const char character : text) {
        result += character == '\'' ? "'\\''" : std::string(1, character);
    }
    return result + '\'';
}

std::string bash_case(const Command& command) {
    std::string cases;
    std::string names = "--help";
    Offer positional;
    const auto reply = [](const Offer& offer) {
        return fmt::format("words={} files={:d}", in_quotes(offer.words), offer.files);
    };
    for (const Option& option : command.options) {
        if (option.is_positional()) {
            positional = offer_for(option);
            continue;
        }
        names += fmt::format(" {}", option.name);
        if (!option.value.empty()) {
            cases += fmt::format("    {}/{}/*) {} ;;\n", command.name, option.name,
                                 reply(offer_for(option)));
        }
    }
    return cases + fmt::format("    {0}/*/-) {1} ;;\n    {0}/*) {2} ;;\n", command.name,
                               reply({names}), reply(positional));
}

std::string bash_script(const std::vector<Command>& commands) {
    std::string cases;
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        cases += bash_case(command);
        names.push_back(command.name);
    }
    return fmt::format(R"(_lipout() {{
    local command=play words= files=0 dash= commands='{}'
    [[ $2 == -* ]] && dash=-
    ((COMP_CWORD > 1)) && [[ " $commands " == *" ${{COMP_WORDS[1]}} "* ]] && command=${{COMP_WORDS[1]}}
    case $command/$3/$dash in
{}    esac
    ((COMP_CWORD == 1)) && words+=" $commands --version"
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
    if ((files)); then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$2")
    fi
}}
complete -F _lipout lipout
)",
                       fmt::join(names, " "), cases);
}

std::string zsh_specification(const Option& option) {
    const Offer offer = offer_for(option);
    const std::string action = !offer.files ? (offer.words.empty() ? " " : "(" + offer.words + ")")
                               : offer.words.empty() ? "_files"
                                                     : "{compadd " + offer.words + "; _files}";
    if (option.is_positional()) {
        return in_quotes(fmt::format(":{}:{}", option.name, action));
    }
    std::string help;
    for (const char character : option.help) {
        help += (character == '[' || character == ']' ? "\\" : "") + std::string(1, character);
    }
    return in_quotes(
        fmt::format("{}[{}]{}", option.name, help, option.value.empty() ? "" : ":value:" + action));
}

std::string zsh_script(const std::vector<Command>& commands) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries +=
            fmt::format("    {}\n", in_quotes(fmt::format("{}:{}", command.name, command.summary)));
        cases += fmt::format("{}) _arguments --help", command.name);
        for (const Option& option : command.options) {
            cases += " \\\n    " + zsh_specification(option);
        }
        cases += " ;;\n";
    }
    return fmt::format(R"(#compdef lipout
local command=play
local -a commands=(
{})
if ((CURRENT == 2)); then
    _describe command commands
elif ((${{commands[(I)${{(b)words[2]}}:*]}})); then
    command=$words[2]
    shift words
    ((CURRENT--))
fi
case $command in
{}esac
)",
                       summaries, cases);
}

std::string fish_script(const std::vector<Command>& commands) {
    std::string text = "complete -c lipout -f -l help\n";
    for (const Command& command : commands) {
        text += fmt::format("complete -c lipout -n __fish_use_subcommand -a {} -d {}\n",
                            command.name, in_quotes(command.summary));
        const std::string_view unnamed = command.name == "play" ? "; or __fish_use_subcommand" : "";
        for (const Option& option : command.options) {
            const Offer offer = offer_for(option);
            text += fmt::format("complete -c lipout -n '__fish_seen_subcommand_from {}{}'",
                                command.name, unnamed);
            if (!option.is_positional()) {
                text += fmt::format(" -l {}{} -d {}", option.name.substr(2),
                                    option.value.empty() ? "" : " -r", in_quotes(option.help));
            }
            text += fmt::format(" {}{}\n", offer.files ? "-F" : "-f",
                                offer.words.empty() ? "" : " -a " + in_quotes(offer.words));
        }
    }
    return text;
}

int run_completion(const Arguments& arguments) {
    constexpr std::array writers{bash_script, zsh_script, fish_script};
    print(writers.at(*arguments.choice("SHELL", {"bash", "zsh", "fish"}))(all_commands()));
    return 0;
}

}  // namespace

Command completion_command() {
    return {.name = "completion",
            .summary = "Print a script that lets a shell complete lipout's words",
            .options = {{"SHELL", "bash|zsh|fish", "Which shell it is for", true}},
            .run = run_completion,
            .examples = {"source <(lipout completion bash)"}};
}

}  // namespace lipout
