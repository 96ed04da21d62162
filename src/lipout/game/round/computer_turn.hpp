#pragma once

#include <lipout/game/background.hpp>
#include <lipout/game/venue.hpp>
#include <lipout/play/computer.hpp>

#include <memory>
#include <optional>

namespace lipout {

/// The computer standing over its ball. It thinks in the background, and then shows its aim for a
/// moment so that people can follow.
class ComputerTurn {
public:
    /// `clock` is the world's.
    [[nodiscard]] Request begin(const Round& round, std::shared_ptr<const Venue> venue,
                                double clock);

    /// The move, once it is known.
    [[nodiscard]] const std::optional<Move>& move();

    /// The world's clock must not pass this, for the move is timed to the moving obstacles.
    [[nodiscard]] double due() const { return move_ ? move_->time : earliest_; }

private:
    Background<Move> thought_;
    std::optional<Move> move_;
    double earliest_ = 0.0;
};

}  // namespace lipout
