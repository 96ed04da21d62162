#pragma once

#include <lipout/screens/range/ball_fitting.hpp>
#include <lipout/screens/range/range_tee.hpp>
#include <lipout/shell/menu.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Launch monitors' exports that are flown and kept, the range's own export, and forgetting shots.
class ShotFiles {
public:
    ShotFiles(const Context& context, RangeTee& tee)
        : context_(context), tee_(tee), fitting_(context, tee) {}

    /// None if the file's name is not that of a table.
    std::optional<Requests> take_dropped(const std::string& path);

    [[nodiscard]] Request choose_import();

    /// For the range's menu.
    [[nodiscard]] std::vector<Widget> menu_items();

private:
    Requests import(const std::string& path);
    Requests fly(const std::string& bytes, const std::string& name);
    Requests choose_export();
    [[nodiscard]] MenuPage notes_page() const;
    [[nodiscard]] MenuPage forget_page();

    const Context& context_;
    RangeTee& tee_;
    BallFitting fitting_;
    std::vector<std::string> notes_;  ///< What was assumed about the last file, or left out.
    Receiver receiver_;
};

}  // namespace lipout
