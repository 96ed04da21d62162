#pragma once

#include <lipout/physics/air.hpp>
#include <lipout/physics/shot.hpp>
#include <lipout/physics/world.hpp>

namespace lipout {

/// A shot by the basic model: gravity, a steady push from the wind, and bounces that keep half of
/// the normal and 0.99 of the tangential velocity. There is no spin, drag or rolling.
/// The path and the impacts go to `shot`, unless that is null.
[[nodiscard]] Outcome run_basic_model(const World& world, const Air& air, Ball ball, double step,
                                      Shot* shot);

}  // namespace lipout
