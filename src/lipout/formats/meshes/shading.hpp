#pragma once

#include <lipout/formats/meshes/model.hpp>

#include <vector>

namespace lipout {

/// The parts of a model that is Y up and in metres, as meshes about `origin`.
///
/// A file's winding and normals are too often wrong to be used. Every triangle is wound to face
/// upwards, and normals are made anew: smooth across seams and materials, sharp at creases.
/// Triangles with no area are left out, and so are parts with no triangle.
[[nodiscard]] std::vector<TerrainPart> shaded_parts(FileModel model, Vec3 origin);

}  // namespace lipout
