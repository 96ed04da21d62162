#pragma once

#include <lipout/shell/request.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace lipout {

/// A piece of work as it stands.
struct WorkState {
    std::string name;                   ///< To offer for its file.
    std::function<std::string()> text;  ///< Of its file. Runs on another thread.
};

struct WorkKind {
    std::string noun;       ///< What the player calls the work.
    std::string extension;  ///< With its dot.
    std::string folder;     ///< Offered for a first save; empty for where the last file was.
    FileVersion version;
    std::size_t most_bytes = largest_game_file;
};

/// The file that a piece of work is kept in: it is saved between frames, and the player is asked
/// before changes are discarded.
class WorkFile {
public:
    using Christen = std::function<void(const std::string& path)>;

    /// The `revision` differs whenever the work does. `christen` may change the work just before
    /// it is saved under a name other than the one that was offered.
    WorkFile(WorkKind kind, std::function<WorkState()> state,
             std::function<std::uint64_t()> revision, Christen christen = nullptr);

    /// Other work begins. `path` is empty if it has no file yet.
    void start(std::string path, bool has_nothing_to_lose = true);

    /// Asks for a name first if there is none. `then` follows only once the work is safe.
    [[nodiscard]] Requests save(const std::function<Requests()>& then = nullptr);
    [[nodiscard]] Requests save_as(const std::function<Requests()>& then = nullptr);

    /// Makes the requests of `then`, once any changes have been saved or given up.
    [[nodiscard]] Requests before_discarding(const std::function<Requests()>& then);

    [[nodiscard]] bool has_changes() const { return revision_() != saved_revision_; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const WorkKind& kind() const { return kind_; }
    [[nodiscard]] WorkState state() const { return state_(); }
    [[nodiscard]] std::uint64_t revision() const { return revision_(); }

private:
    [[nodiscard]] std::string name_to_offer() const;
    Requests write_to(const std::string& path, const std::function<Requests()>& then);

    WorkKind kind_;
    std::function<WorkState()> state_;
    std::function<std::uint64_t()> revision_;
    Christen christen_;
    std::string path_;
    std::optional<std::uint64_t> saved_revision_ = 0;
    int starts_ = 0;  ///< Tells a save of this work from one of earlier work.
    Receiver naming_;
    Receiver saving_;
    std::deque<std::function<Requests()>> next_saves_;  ///< One at a time, so the last lands last.
};

}  // namespace lipout
