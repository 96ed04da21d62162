#pragma once

#include <lipout/shell/input.hpp>
#include <lipout/shell/work_file.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// A copy of one screen's unsaved work, which is there only for as long as the work is unsaved. Any
/// that is found at the start was left by a crash or by Ctrl-C, or belongs to a game that is still
/// open. They cannot be told apart, so a screen writes its own again if another removes it.
class Recovery {
public:
    /// Is given the bytes and the path of a copy that the player wants.
    using Recover = std::function<Requests(const std::string&, const std::string&)>;

    /// `work` must outlive it. The `seed` tells this game's copy from another's.
    Recovery(WorkFile& work, std::string folder, std::uint64_t seed, Recover recover);

    /// Call this in every tick. It asks about each copy that it finds, until the player wants one.
    /// Work that is `mid_edit` is not copied.
    [[nodiscard]] Requests update(const Input& input, bool mid_edit = false);

    /// Other work begins, as for `WorkFile::start`. If it was read from a `leftover`, that file
    /// stays until the work is safe in this screen's own.
    Requests restart(std::string path, std::string leftover = "");

    /// Makes `next` once the work is saved or given up.
    [[nodiscard]] Requests leave(const Request& next);

    /// The player has been asked about every copy, and wanted none.
    [[nodiscard]] bool found_nothing() const {
        return leftovers_ && leftovers_->empty() && !is_recovering_;
    }

private:
    Request offer_leftover();
    Requests keep();
    Requests check();
    Requests discard();
    Requests remove_taken_over();

    WorkFile& work_;
    std::string folder_;
    std::uint64_t seed_;
    Recover recover_;
    std::string name_;  ///< Of its own file; empty until the first tick.
    std::optional<std::vector<std::string>> leftovers_;  ///< Empty until the folder is listed.
    bool is_recovering_ = false;
    std::string taken_over_;  ///< The path of the leftover that the work was read from.
    std::optional<std::uint64_t> kept_revision_;
    Receiver looking_;
    Receiver keeping_;

    // On the clock of `Input::time`.
    double now_ = 0.0;
    double next_write_ = 0.0;
    double next_check_ = HUGE_VAL;
};

}  // namespace lipout
