#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/meeting.hpp>
#include <lipout/net/round_guest.hpp>
#include <lipout/shell/menu.hpp>

#include <memory>
#include <string>
#include <vector>

namespace lipout {

/// This window as a guest in a round, from the lobby to the card. Whoever hosts is one too.
class Visit {
public:
    Visit(const Context& context, Meeting meeting, std::shared_ptr<Connection> connection);

    /// Each tick. It tells of refusals, and of who comes and goes.
    Requests update(double seconds);

    /// Notes the round, or strikes it out, for the title screen's way back to it. A spectator has
    /// nothing to go back to.
    [[nodiscard]] Requests remember() const;
    [[nodiscard]] Requests forget() const;

    /// A row for each seat. For the host, each opens what can be done about that player.
    void add_seats(std::vector<Widget>& items);
    [[nodiscard]] Widget copy_item() const;

    /// The link and, for the host, who can reach it.
    [[nodiscard]] std::string link_text() const;

    [[nodiscard]] RoundGuest& guest() { return guest_; }
    [[nodiscard]] const RoundGuest& guest() const { return guest_; }
    [[nodiscard]] const Meeting& meeting() const { return meeting_; }

private:
    [[nodiscard]] MenuPage orders_page(const LobbySeat& seat);
    [[nodiscard]] Widget order_item(std::string label, HostOrder order, std::string detail);
    [[nodiscard]] Widget removal_item(std::string label, const std::string& name,
                                      std::string detail);
    [[nodiscard]] bool is_own(const LobbySeat& seat) const;

    std::string path_;
    Meeting meeting_;
    std::shared_ptr<Connection> connection_;
    RoundGuest guest_;
    double seconds_ = 0.0;
    Lobby told_;
};

}  // namespace lipout
