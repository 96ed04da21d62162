#pragma once

#include <lipout/course/edits/history.hpp>
#include <lipout/game/background.hpp>
#include <lipout/game/context.hpp>
#include <lipout/game/input.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// A course file of one editor's unsaved work, which is there only for as long as the work is
/// unsaved. Any that is found at the start was left by a crash or belongs to an editor that is
/// still open. They cannot be told apart, so an editor writes its own again if another removes it.
class Recovery {
public:
    explicit Recovery(const Context& context);

    /// Call this in every tick.
    [[nodiscard]] Requests update(const Input& input, const CourseHistory& history,
                                  bool has_changes);

    /// The work as it stands in `history` is given up.
    [[nodiscard]] Requests discard(const CourseHistory& history);

    /// Another history begins. If it was read from a `leftover`, that file stays until the work is
    /// safe in this editor's own.
    void restart(std::string leftover);

    [[nodiscard]] bool is_busy() const { return text_.busy(); }

    /// Whether the files of other editors have been looked for.
    [[nodiscard]] bool has_looked() const { return has_looked_; }

    /// The path of each such file, once.
    [[nodiscard]] std::optional<std::string> take_leftover();

private:
    Requests take(const News& news, double time);
    void take_listing(const FolderListed& listed, double time);
    Requests keep(double time, const CourseHistory& history, bool has_changes);
    Requests remove_taken_over();
    [[nodiscard]] std::string path_of(const std::string& name) const {
        return folder_ + '/' + name;
    }

    std::string folder_;
    std::uint64_t seed_;
    std::string name_;  ///< Of its own file; empty until the first tick.
    bool has_looked_ = false;
    std::vector<std::string> leftovers_;
    std::string taken_over_;  ///< The path of the leftover that the work was read from.

    Background<std::string> text_;
    std::optional<std::uint64_t> kept_revision_;
    bool is_written_ = false;

    // On the clock of `Input::time`.
    double next_write_ = 0.0;
    std::optional<double> next_check_;
};

}  // namespace lipout
