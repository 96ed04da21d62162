#pragma once

#include <lipout/context/context.hpp>
#include <lipout/saves/round_file.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

class Contest;

struct KeptRound {
    std::string path;
    SavedRound saved;
};

/// Where a round is already kept, if it is.
struct KeptAs {
    std::string path;
    std::optional<std::string> date;
    std::shared_ptr<Contest> contest;  ///< That its scores go to as well; may be null.
};

/// As `0007-links.json`.
[[nodiscard]] std::string round_file_name(std::int64_t number, std::string_view course_name);

/// The folder of saved rounds. Each round has a numbered file of its own, such as
/// `0007-links.json`, so no round is ever written over another. A damaged file is set aside.
class RoundArchive {
public:
    /// It holds the rounds of the course with this `name`, or of any if it is empty.
    RoundArchive(const Context& context, std::string name);

    /// Lists the folder, calls `then` whether or not that worked, and reads the newest round.
    [[nodiscard]] Request list(std::function<Requests()> then);
    [[nodiscard]] bool is_being_listed() const { return listing_.is_waiting(); }

    /// Of every round, the newest first; empty until the folder has been listed.
    [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }

    /// Empty until it has been read, and if it is of a newer version.
    [[nodiscard]] const std::optional<KeptRound>& newest() const { return newest_; }

    /// Where a new round on the course belongs; unknown until the folder has been listed.
    [[nodiscard]] std::optional<std::string> new_path() const;
    void note_taken() { ++*last_number_; }

private:
    Requests take_listing(const Listing& listing);
    Requests read_newest();

    std::string folder_;
    std::string name_;
    Receiver listing_;
    Receiver reading_;
    std::optional<std::int64_t> last_number_;
    std::vector<std::string> paths_;
    std::optional<KeptRound> newest_;
};

}  // namespace lipout
