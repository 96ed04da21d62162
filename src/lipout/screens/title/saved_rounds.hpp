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

    /// A browser's folders are none of the device's, so it shows none.
    SavedRounds(bool shows_folders, Chosen chosen)
        : shows_folders_(shows_folders), chosen_(std::move(chosen)) {}

    /// Opens the list of the rounds in these files. Later calls show the same list.
    [[nodiscard]] Requests open(const std::vector<std::string>& paths);

private:
    Requests describe_from(std::size_t index);

    bool shows_folders_;
    Chosen chosen_;
    std::vector<std::string> paths_;  ///< In the order of the page.
    MenuPage page_{.title = "Saved rounds"};
    Receiver receiver_;
};

}  // namespace lipout
