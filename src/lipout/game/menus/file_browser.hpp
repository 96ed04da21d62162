#pragma once

#include <lipout/game/request.hpp>

#include <functional>
#include <string>

namespace lipout {

/// Opens a panel that walks the folders from `folder`, and calls `chosen` with the path of a file.
/// With no extensions in the `choice`, it shows the files that open as a course or terrain.
/// A folder that does not exist yet is shown as empty, for saving there makes it.
[[nodiscard]] Requests open_file_browser(ChooseFile choice, const std::string& folder,
                                         std::function<Requests(const std::string&)> chosen);

}  // namespace lipout
