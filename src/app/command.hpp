#pragma once

#include <lipout/core/units.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A command line that makes no sense, as opposed to bad input: exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Option {
    std::string_view name;   ///< `--speed`, or `WHAT` for a positional argument.
    std::string_view value;  ///< Its name in the help, or its choices as `a|b`; empty for a flag.
    std::string_view help;
    bool required = false;
    std::string_view group = "Options";  ///< Its heading in the help.

    /// If set, its earlier values and each stray word that passes are kept: see `Arguments::more`.
    bool (*gathers)(std::string_view word) = nullptr;

    [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
};

// Options that several commands have.
inline constexpr Option json_option{"--json", "", "Print one JSON object"};
inline constexpr Option what_option{
    "WHAT", "", "A built-in name, a course file, a map, a mesh or a height map", true};
inline constexpr Option listen_option{
    "--listen", "PORT", "Take shots from a launch monitor; its connector's usual port is 921"};
inline constexpr Option connect_option{"--connect", "HOST:PORT",
                                       "Take shots from a monitor that is the server"};
inline constexpr Option remote_option{
    "--remote", "PORT", "Serve the page of the phone remote, and print its link (0: any port)"};

[[nodiscard]] std::vector<Option> joined(std::vector<Option> first,
                                         const std::vector<Option>& second);
[[nodiscard]] std::vector<Option> without(std::vector<Option> options,
                                          std::initializer_list<std::string_view> names);
/// Under that heading of the help.
[[nodiscard]] std::vector<Option> in_group(std::string_view group, std::vector<Option> options);
[[nodiscard]] std::vector<std::string_view> names_of(const std::vector<Option>& options);

/// The words given for each option of a command, by `Option::name`.
class Arguments {
public:
    using Words = std::map<std::string, std::string, std::less<>>;

    explicit Arguments(Words words, std::vector<std::string> more = {})
        : words_(std::move(words)), more_(std::move(more)) {}

    [[nodiscard]] bool empty() const { return words_.empty(); }
    [[nodiscard]] bool has(std::string_view name) const { return words_.contains(name); }
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;

    /// What `Option::gathers` let through.
    [[nodiscard]] const std::vector<std::string>& more() const { return more_; }

    /// Throws `UsageError` if the word is no number, `Error` if it lies outside [least, most].
    [[nodiscard]] std::optional<double> number(std::string_view name, double least,
                                               double most) const;
    [[nodiscard]] std::optional<long long> integer(std::string_view name, long long least,
                                                   long long most) const;

    /// A number that may carry a unit (`75m/s`), in SI. `least`, `most` and a bare number are in
    /// the unit called `bare`, which also says what is measured. Throws as `number` does.
    [[nodiscard]] std::optional<double> quantity(std::string_view name, std::string_view bare,
                                                 double least, double most) const;

    /// The index of the word among `choices`. Throws `UsageError` for any other word.
    [[nodiscard]] std::optional<std::size_t> choice(
        std::string_view name, const std::vector<std::string_view>& choices) const;

    /// The same, for `names` that are in the order of an enumeration.
    template <typename Enum, typename Names = std::vector<std::string_view>>
    [[nodiscard]] std::optional<Enum> enumerator(std::string_view name, const Names& names) const {
        const std::optional<std::size_t> index = choice(name, {names.begin(), names.end()});
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    /// Throws `UsageError` if one of these options is given. The `reason` follows its name.
    void refuse(const std::vector<std::string_view>& names, std::string_view reason) const;

private:
    Words words_;
    std::vector<std::string> more_;
};

// What `--seed`, `--threads` and `--units` ask for.
[[nodiscard]] std::optional<std::uint64_t> read_seed(const Arguments& arguments);
[[nodiscard]] int read_threads(const Arguments& arguments);  ///< 0 for every core.
[[nodiscard]] Units read_units(const Arguments& arguments);

/// A subcommand of `lipout`. `run` returns the exit status, or throws.
struct Command {
    std::string_view name;
    std::string_view summary;
    std::vector<Option> options;
    int (*run)(const Arguments&) = nullptr;
    std::vector<std::string_view> examples;  ///< Whole command lines, for the help and man page.
};

}  // namespace lipout
