#include <lipout/play/format.hpp>

#include <algorithm>
#include <optional>
#include <string>

namespace lipout {
namespace {

/// Rule 21.1.
class Stableford : public FormatPolicy {
public:
    [[nodiscard]] int points(const Round& round, const HolePlay& hole, int side) const override {
        const std::optional<int> net = best_ball(hole, sides_of(round)[side]);
        return net ? std::max(hole.par + 2 - *net, 0) : 0;
    }

    [[nodiscard]] int honour(const Round& round, const HolePlay& hole, int side) const override {
        return stroke_play_policy().honour(round, hole, side);
    }

    [[nodiscard]] std::string result(const Round& round) const override {
        return points_result(round, "point");
    }
};

}  // namespace

const FormatPolicy& stableford_policy() {
    static const Stableford policy;
    return policy;
}

}  // namespace lipout
