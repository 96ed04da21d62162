#pragma once

#include <lipout/context/round_archive.hpp>
#include <lipout/shell/menu.hpp>

#include <functional>
#include <string>
#include <vector>

namespace lipout {

/// The list of every saved round. There may be thousands, so their files are read one by one once
/// the list has been looked at, and only a line of each is held.
class SavedRounds {
public:
    using Chosen = std::function<Requests(const KeptRound&)>;

    explicit SavedRounds(Chosen chosen) : chosen_(std::move(chosen)) {}

    /// Opens the list of the rounds in these files. Later calls show the same list.
    [[nodiscard]] Requests open(const std::vector<std::string>& paths);

private:
    Requests describe_from(std::size_t index);

    Chosen chosen_;
    MenuPage page_{.title = "Saved rounds"};  ///< Each item's detail is the path of its file.
    Receiver receiver_;
};

}  // namespace lipout
