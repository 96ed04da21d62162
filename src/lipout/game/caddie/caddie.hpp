#pragma once

#include <lipout/game/background.hpp>
#include <lipout/game/caddie/counsel.hpp>
#include <lipout/game/hud/hud.hpp>
#include <lipout/game/shot/address.hpp>
#include <lipout/game/venue.hpp>
#include <lipout/view/camera.hpp>

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// The caddie as a part of a mode. Once asked, it thinks in the background, each time for longer,
/// and sets the player up for its advice unless they have begun to choose for themselves. Its last
/// answer does not depend on how fast the machine is.
class Caddie {
public:
    explicit Caddie(const Context& context) : context_(context) {}

    /// Asks about the ball whose turn it is, or puts the advice away.
    Requests toggle(const Round& round, std::shared_ptr<const Venue> venue, const Address& address);

    /// Call it when the ball is hit or moved, or the course changes.
    void dismiss();

    /// One tick, paused or not. A change of wind starts the thinking again.
    Requests update(const Input& input, const Round& round, Address& address);

    /// `clock` is the world's, for the countdown to a moving obstacle's gap.
    void draw(Canvas& canvas, const Camera& camera, const HudLayout& layout, double clock) const;

    [[nodiscard]] bool is_asked() const { return venue_ != nullptr; }
    [[nodiscard]] bool is_thinking() const;
    [[nodiscard]] const std::optional<Counsel>& counsel() const { return counsel_; }

private:
    Request think(const Round& round);
    Request think_first(const Round& round, std::string practice_file);

    const Context& context_;
    std::shared_ptr<const Venue> venue_;  ///< Null unless it has been asked.
    Air air_;                             ///< That it is thinking about.
    bool reading_ = false;                ///< The range's file has been asked for.
    std::size_t answers_ = 0;
    Background<Counsel> thought_;
    std::optional<Counsel> counsel_;
    Swing left_as_;  ///< The player's swing as the caddie found it, or last set it.
};

}  // namespace lipout
