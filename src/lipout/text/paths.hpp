#pragma once

#include <string>
#include <string_view>

// The game's paths are UTF-8 with / between their names, on Windows too. There a path may also
// begin with a drive, as in "C:/maps", or with a server, as in "//nas/maps".

namespace lipout {

/// With / for each of this system's separators.
[[nodiscard]] std::string with_slashes(std::string path);

/// Whether it counts from no folder.
[[nodiscard]] bool is_rooted(std::string_view path);

/// `path` as it is meant in `folder`.
[[nodiscard]] std::string joined_path(std::string_view folder, std::string_view path);

/// With no ".", ".." or separator at its end. Above a drive or a share lies "/".
[[nodiscard]] std::string normal_folder(std::string_view folder);

/// What follows the last separator.
[[nodiscard]] std::string file_name_of(std::string_view path);

/// `text`, in which each path below the folder `top` is cut down to its file's name.
[[nodiscard]] std::string without_folders(std::string text, std::string_view top);

/// Why Windows can have no file of this name; empty if it can.
[[nodiscard]] std::string_view windows_objection(std::string_view name);

/// `name`, changed as little as lets every system have a file of that name with an extension.
[[nodiscard]] std::string legal_file_stem(std::string_view name);

}  // namespace lipout
