#pragma once

#include <lipout/formats/saves/round_file.hpp>
#include <lipout/game/context.hpp>
#include <lipout/game/input.hpp>
#include <lipout/game/request.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

struct KeptRound {
    std::string path;
    SavedRound saved;
};

/// The folder of saved rounds. Each round has a numbered file of its own, such as
/// `0007-links.json`, so no round is ever written over another. A damaged file is set aside.
class RoundArchive {
public:
    /// It reads the newest `most` rounds: of the course with this `name`, or of any if it is empty.
    RoundArchive(const Context& context, std::string name, std::size_t most);

    /// One tick, paused or not.
    Requests update(const Input& input);

    /// Those that have been read so far, newest first.
    [[nodiscard]] const std::vector<KeptRound>& rounds() const { return rounds_; }

    /// Where a new round on the course belongs; unknown until the folder has been listed.
    [[nodiscard]] std::optional<std::string> take_new_path();

private:
    Requests read_newest(const FolderListed& listed);
    Requests take(const FileRead& file);

    std::string folder_;
    std::string name_;
    std::size_t most_;
    bool asked_ = false;
    std::optional<long> last_number_;
    std::vector<KeptRound> rounds_;
};

}  // namespace lipout
