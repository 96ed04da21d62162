#pragma once

#include <lipout/formats/meshes/model.hpp>

#include <optional>

namespace lipout {

/// The up axis that the shape of a model plainly shows; none for one as ambiguous as a cube.
[[nodiscard]] std::optional<UpAxis> evident_up_axis(const FileModel& model);

}  // namespace lipout
