#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/outlook.hpp>
#include <lipout/play/scatter.hpp>

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

namespace lipout {

/// A stroke that the caddie considers, and how it has fared so far.
struct Candidate {
    Swing swing;
    double time = 0.0;  ///< When to hit, on the world's clock.
    double strokes_sum = 0.0;
    int tries = 0;

    /// To hole out, this one included; on average over the tries.
    [[nodiscard]] double strokes() const { return strokes_sum / tries; }
    [[nodiscard]] Candidate untried() const { return {swing, time}; }
};

/// Plays candidates in simulation for the player whose turn it is, and counts the shots that it
/// takes. The arguments must outlive it.
class Trials {
public:
    Trials(const Round& round, const BakedCourse& course, const Bag& bag, const Scatter& scatter,
           int threads);

    [[nodiscard]] const BakedCourse& course() const { return course_; }
    [[nodiscard]] const BakedHole& hole() const { return hole_; }
    [[nodiscard]] const Bag& bag() const { return bag_; }
    [[nodiscard]] const Lie& lie() const { return lie_; }
    [[nodiscard]] const Outlook& outlook() const { return outlook_; }
    [[nodiscard]] int threads() const { return threads_; }
    [[nodiscard]] int shots() const { return shots_; }

    /// Seconds after which the hole's moving obstacles are as they were; 0 if it has none.
    [[nodiscard]] double cycle() const { return cycle_; }

    /// The candidate hit truly in the steady wind. `ignoring_cups`, it rolls on over them. Any
    /// number of threads may call this at once.
    [[nodiscard]] Shot true_shot(const Candidate& candidate, bool ignoring_cups = false);

    /// From the ball to where a true shot would come down to `height` if nothing were in its way;
    /// to its apex if that is lower. Any number of threads may call this too.
    [[nodiscard]] Vec2 carry_to_height(const Candidate& candidate, double height);

    /// Gives each untried candidate one try, hit truly.
    void try_truly(std::span<Candidate> candidates);

    /// Brings each candidate up to `tries`, and returns the new outcomes. A candidate's nth try has
    /// the same slip as any other's, so that luck does not decide between them.
    std::vector<Outcome> try_with_slips(std::span<Candidate> candidates, int tries);

    /// Later tries have other slips: a candidate that was fitted to the old ones loses that edge.
    void renew_slips();

private:
    [[nodiscard]] Slip slip_of(int attempt) const;
    [[nodiscard]] Ball ball_for(const Launch& launch, double time) const;
    std::vector<Outcome> run(const Air& air, std::span<const Ball> balls,
                             std::span<Candidate* const> owners);

    const BakedCourse& course_;
    const BakedHole& hole_;
    const Bag& bag_;
    const Scatter& scatter_;
    Lie lie_;
    Outlook outlook_;
    World world_;
    World uncut_;
    World lake_{SurfaceId::water};  ///< Ends a shot where it lands.
    Air steady_;
    Air gusty_;  ///< With gusts as strong as the real ones, but not the same.
    double cycle_;
    int threads_;
    std::uint64_t seed_;
    std::atomic<int> shots_ = 0;
};

}  // namespace lipout
