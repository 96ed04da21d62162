#pragma once

#include <lipout/formats/meshes/model.hpp>

namespace lipout {

/// Reads an STL file, text or binary. Each `solid` of a text file is a part. Throws `Error`.
[[nodiscard]] FileModel parse_stl(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
