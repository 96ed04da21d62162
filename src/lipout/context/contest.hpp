#pragma once

#include <lipout/context/awards.hpp>
#include <lipout/play/commands.hpp>
#include <lipout/shell/request.hpp>
#include <lipout/shell/widgets.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

struct BoardLine {
    enum class Kind : std::uint8_t { plain, heading, own };

    std::string text;
    std::string figure;  ///< On the right.
    Kind kind = Kind::plain;
    std::string place;          ///< Before the text.
    std::optional<Color> disc;  ///< The same.
};

/// What the HUD says of a contest.
struct Board {
    std::string title;  ///< In place of the hole's number; may be empty.
    std::vector<BoardLine> lines;
    std::string summary;   ///< A line for the scorecard; may be empty.
    bool is_over = false;  ///< A page has its result, and the HUD has nothing to add.
};

/// What a round is played for: an event, the round of the day or a challenge. Its player may not
/// change the wind, move the ball or the hole, or take back any but a misread stroke.
class Contest {
public:
    /// Gives the round a command that moves the ball.
    using Send = std::function<Requests(const RoundCommand&)>;

    virtual ~Contest() = default;

    /// "Gale Cup".
    [[nodiscard]] virtual std::string name() const = 0;

    /// `shown` is the round as far as the player has seen it.
    [[nodiscard]] virtual Board board(const Round& shown) const = 0;

    /// Rows for the pause menu.
    [[nodiscard]] virtual std::vector<Widget> menu_items(const Round& shown) = 0;

    /// To the screen that it is played from.
    [[nodiscard]] virtual Widget way_back() const = 0;

    /// Once the round is over: the way straight to the next, if the two are played as one.
    [[nodiscard]] virtual std::optional<Request> way_on() const { return std::nullopt; }

    /// Once the round is over. None if it has decided nothing.
    [[nodiscard]] virtual std::optional<ContestResult> result() const { return std::nullopt; }

    /// Each tick, with the round as it is counted and the name of its file, once it has one.
    virtual Requests keep(const Round& /*round*/, const std::string& /*file*/) { return {}; }

    /// Each tick that is not paused. `is_ready` is whether a swing may start.
    virtual Requests watch(const Round& /*shown*/, bool /*is_ready*/, const Send& /*send*/) {
        return {};
    }

    [[nodiscard]] virtual bool may_restart() const { return false; }

    /// From its first stroke, if it `may_restart`.
    virtual Requests restart(const Send& /*send*/) { return {}; }
};

}  // namespace lipout
