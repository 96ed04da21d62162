#include "engine.hpp"

#include <lipout/collision/sweep.hpp>
#include <lipout/physics/simulate.hpp>

namespace lipout {
namespace {

class LipoutEngine final : public Engine {
public:
    explicit LipoutEngine(World world) : world_(std::move(world)) {}

    void sweep(std::span<const SweepQuery> queries, std::span<float> fractions) override {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const auto hit =
                lipout::sweep(world_.bvh(), {queries[i].from, ball_radius}, queries[i].motion);
            fractions[i] = hit ? static_cast<float>(hit->fraction) : missed;
        }
    }

    void play(std::span<const Ball> balls, std::span<Outcome> outcomes) override {
        simulate_batch(world_, {}, balls, outcomes, 1);
    }

private:
    World world_;
};

}  // namespace

std::unique_ptr<Engine> lipout_engine(const World& world) {
    return std::make_unique<LipoutEngine>(world);
}

}  // namespace lipout
