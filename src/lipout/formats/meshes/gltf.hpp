#pragma once

#include <lipout/formats/meshes/model.hpp>

namespace lipout {

/// Reads the default scene of a glTF 2.0 or GLB file, with the transforms of its nodes applied in
/// double precision, and with base colours and textures. Throws `Error`.
[[nodiscard]] FileModel parse_gltf(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
