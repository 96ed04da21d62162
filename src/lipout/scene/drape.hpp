#pragma once

#include <lipout/mesh/mesh.hpp>
#include <lipout/physics/world.hpp>
#include <lipout/view/frame.hpp>

namespace lipout {

/// A small mesh about `origin`, with each vertex raised by the height of the floor under it.
/// Vertices stay relative to `origin`, so they keep their precision far out.
[[nodiscard]] Instance draped(Mesh mesh, const World& world, Vec3 origin,
                              Finish finish = Finish::flat);

}  // namespace lipout
