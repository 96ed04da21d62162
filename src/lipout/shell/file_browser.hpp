#pragma once

#include <lipout/shell/request.hpp>

#include <string>

namespace lipout {

/// Opens a panel that walks the folders. With no extensions in the `choice`, it shows the files
/// that open as a course or terrain. A folder that does not exist yet is shown as empty, for saving
/// there makes it. What is typed is a name or a path, in which `~` is `home`. `last_folder` must
/// outlive it. With `in_browser`, the first row for opening is the device's own picker, and
/// `home` is the top.
[[nodiscard]] Requests open_file_browser(ChooseFile choice, const std::string& home,
                                         std::string& last_folder, bool in_browser = false);

}  // namespace lipout
