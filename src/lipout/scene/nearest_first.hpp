#pragma once

#include <lipout/view/frame.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace lipout {

/// Instances on their way into a frame, nearest first: what they hide is then never shaded.
class NearestFirst {
public:
    explicit NearestFirst(Vec3 eye) : eye_(eye) {}

    void add(Instance instance, Vec3 position) {
        instances_.emplace_back(distance(eye_, position), std::move(instance));
    }

    void move_to(Frame& frame) {
        std::ranges::sort(instances_, {}, &std::pair<double, Instance>::first);
        for (auto& [range, instance] : instances_) {
            frame.instances.push_back(std::move(instance));
        }
    }

private:
    Vec3 eye_;
    std::vector<std::pair<double, Instance>> instances_;
};

}  // namespace lipout
