#include <lipout/play/format.hpp>

#include <string>

namespace lipout {
namespace {

/// Skins that are still carried over after the last hole go to nobody.
class Skins : public FormatPolicy {
public:
    /// `hole` must be one of `round.holes`.
    [[nodiscard]] int points(const Round& round, const HolePlay& hole, int side) const override {
        if (winner_of(round, hole) != side) {
            return 0;
        }
        int skins = 1;
        for (auto place = &hole - round.holes.data();
             place > 0 && !winner_of(round, round.holes[place - 1]); --place) {
            ++skins;
        }
        return skins;
    }

    [[nodiscard]] int honour(const Round& round, const HolePlay& hole, int side) const override {
        return winner_of(round, hole) == side ? 0 : 1;
    }

    [[nodiscard]] std::string result(const Round& round) const override {
        return points_result(round, "skin");
    }
};

}  // namespace

const FormatPolicy& skins_policy() {
    static const Skins policy;
    return policy;
}

}  // namespace lipout
