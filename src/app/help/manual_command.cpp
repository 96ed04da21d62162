#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/help/help.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {
namespace {

constexpr std::string_view description = R"(.SH DESCRIPTION
With no command,
.B lipout
opens the game. The other commands need no display.
.PP
Results go to standard output; progress, warnings and errors go to standard error.
A quantity may carry a unit, as in 75m/s, 77F or 1135ft.
A bare number is in mph, degrees, rpm, \(deC or metres.
Right of the target is positive, and a positive spin axis curves right.
.PP
.I WHAT
is a built-in name (see
.BR "lipout list" ),
a course file, a mesh or a height map.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
0
Done, or whoever read the output left early.
.TP
1
Bad input or environment, or interrupted.
.TP
2
Bad usage.
.SH FILES
These follow XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_STATE_HOME and XDG_CACHE_HOME.
.TP
.I ~/.config/lipout
Settings.
.TP
.I ~/.local/share/lipout
Courses and rounds.
.TP
.I ~/.local/state/lipout
Logs and recovery.
.TP
.I ~/.cache/lipout
Maps and heights that were fetched.
)";

/// One line of text, with nothing in it that roff would act on.
std::string roff(std::string_view text) {
    std::string line = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char character : text) {
        line += character == '-'    ? "\\-"
                : character == '\\' ? "\\e"
                : character == '`'  ? "\\(aq"
                                    : std::string(1, character);
    }
    return line;
}

std::string entry_of(const Option& option) {
    const std::string value = option.value.empty() ? "" : " \\fI" + roff(option.value) + "\\fR";
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(option.name), value, roff(option.help));
}

/// The options of each group that commands share, such as "Air", so that they are listed once.
using SharedGroups = std::map<std::string_view, std::vector<std::string>>;

std::string section_of(const Command& command, SharedGroups& shared) {
    std::string text =
        fmt::format(".SS lipout {}\n{}.\n", roff(synopsis_of(command)), roff(command.summary));
    std::vector<std::string> borrowed;
    for (const Option& option : command.options) {
        if (option.group == Option{}.group) {
            text += entry_of(option);
            continue;
        }
        borrowed.push_back(fmt::format("\\%{}", roff(option.name)));
        if (std::ranges::count(shared[option.group], entry_of(option)) == 0) {
            shared[option.group].push_back(entry_of(option));
        }
    }
    if (!borrowed.empty()) {
        text += fmt::format(".PP\nIt also takes these shared options: {}.\n",
                            fmt::join(borrowed, ", "));
    }
    for (const std::string_view example : command.examples) {
        text += fmt::format(".PP\n.EX\n$ {}\n.EE\n", roff(example));
    }
    return text;
}

int run_manual(const Arguments& /*arguments*/) {
    std::string text = fmt::format(
        ".\\\" -*- coding: UTF-8 -*-\n.TH LIPOUT 1 \"\" \"Lipout {}\"\n.ad l\n"
        ".SH NAME\nlipout \\- {}\n.SH SYNOPSIS\n.B lipout\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n"
        "{}.SH COMMANDS\n",
        version(), tagline, description);
    SharedGroups shared;
    for (const Command& command : all_commands()) {
        text += section_of(command, shared);
    }
    text += ".SH SHARED OPTIONS\n";
    for (const auto& [group, entries] : shared) {
        text += fmt::format(".SS {}\n{}", group, fmt::join(entries, ""));
    }
    print(text.append(closing));
    return 0;
}

}  // namespace

Command manual_command() {
    return {.name = "manual",
            .summary = "Print the man page",
            .run = run_manual,
            .examples = {"lipout manual | man -l -"}};
}

}  // namespace lipout
