#pragma once

#include <lipout/formats/meshes/model.hpp>

namespace lipout {

/// Reads a Wavefront OBJ file: faces with any number of corners, indices from either end, vertex
/// colours and materials. Throws `Error`, with the line, at what it cannot understand.
[[nodiscard]] FileModel parse_obj(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
