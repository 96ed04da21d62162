#pragma once

#include "engine.hpp"

#include <map>
#include <string>
#include <vector>

namespace lipout {

/// One rolling ground, 500 m square, and the same work on it for every engine.
class Workload {
public:
    /// With `cells` cells along a side, and so twice their square in triangles.
    explicit Workload(int cells);

    /// The names of the engines that this build has, with Lipout first.
    [[nodiscard]] static std::vector<std::string> engine_names();

    /// Loaded when it is first asked for.
    [[nodiscard]] Engine& engine(const std::string& name);

    TestGround ground;
    World world;

    /// A quarter of a metre each, which is a ball at 15 m/s and 60 Hz. About half of them hit.
    std::vector<SweepQuery> along_paths;
    std::vector<SweepQuery> scattered;

    /// From wedges to drives.
    std::vector<Ball> shots;

private:
    std::map<std::string, std::unique_ptr<Engine>> engines_;
};

}  // namespace lipout
