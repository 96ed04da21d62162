#pragma once

#include <lipout/formats/meshes/model.hpp>

namespace lipout {

/// Reads a PLY file, text or binary of either byte order, with vertex colours and a texture.
/// Throws `Error`.
[[nodiscard]] FileModel parse_ply(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
