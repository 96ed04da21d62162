#pragma once

#include <lipout/sandbox/body.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>

// The files of a rod and of a sandbox scene, as docs/shapes.md describes them. Each reader throws
// an `Error` that names `file` and the value at fault.

namespace lipout {

inline constexpr int scene_file_version = 1;
inline constexpr std::size_t largest_drawing_file = std::size_t{256} << 20;  ///< Bytes.

/// An object with `points`, `width`, and optionally `closed` and `mitre_limit`.
[[nodiscard]] Rod parse_rod(std::string_view bytes, std::string_view file);

/// A scene carries its pictures, so no other file is read.
[[nodiscard]] SandboxScene parse_scene(std::string_view bytes, std::string_view file);
[[nodiscard]] std::string scene_text(const SandboxScene& scene);

inline constexpr std::array<std::string_view, 2> builtin_scene_names{"prefecture", "nested"};

[[nodiscard]] std::optional<SandboxScene> builtin_scene(std::string_view name);

}  // namespace lipout
