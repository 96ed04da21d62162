#pragma once

#include <filesystem>

namespace lipout {

/// Where the running program lies. Throws `Error`.
[[nodiscard]] std::filesystem::path program_folder();

/// The shared module `file`: beside the program, as it is built, or else in the folder where it is
/// `installed`, which is relative to the program's. Throws `Error`.
[[nodiscard]] std::filesystem::path plugin_path(const char* file, const char* installed);

/// The address of `name` in a shared module, which stays loaded. Throws `Error`.
[[nodiscard]] const void* plugin_symbol(const std::filesystem::path& plugin, const char* name);

}  // namespace lipout
