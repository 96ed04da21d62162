#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/meeting.hpp>
#include <lipout/shell/menu.hpp>

#include <functional>
#include <string>
#include <vector>

namespace lipout {

/// The title screen's way to host a round, to join one, and to go back to one.
class TogetherPages {
public:
    explicit TogetherPages(const Context& context) : context_(context) {}

    /// Looks for unfinished rounds.
    Requests start();

    /// `choose_course` leads on to `Navigator::set_up_to_host`.
    [[nodiscard]] Widget item(std::function<Requests()> choose_course);

    /// The page for joining the round at `link`, which is asked for if it is empty.
    [[nodiscard]] Requests open_join_page(std::string link);

private:
    [[nodiscard]] MenuPage front_page(const std::function<Requests()>& choose_course);
    [[nodiscard]] Request ask_to_give_up(bool is_host);
    [[nodiscard]] MenuPage join_page();
    [[nodiscard]] MenuPage visitor_page(std::size_t place);
    [[nodiscard]] Widget who_item(std::size_t place);
    [[nodiscard]] Request ask_for_link();
    [[nodiscard]] Player newcomer(const std::string& name) const;
    Requests join(bool to_watch);

    const Context& context_;
    std::vector<Meeting> unfinished_;
    std::string link_;
    std::vector<Player> players_;
    Receiver reading_;
};

/// The last page before anything listens: who is to reach the round, and in what order they play.
[[nodiscard]] Request open_hosting_page(const Context& context, HostingPlan plan);

}  // namespace lipout
