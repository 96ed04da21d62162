#include <lipout/context/together_pages.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/net/link.hpp>
#include <lipout/net/messages.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/stored.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace lipout {
namespace {

Widget visitor_tees_item(Player& player) {
    std::vector<std::string> sets{"", "back", "middle", "forward"};
    if (std::ranges::count(sets, player.tees) == 0) {
        sets.push_back(player.tees);
    }
    std::vector<std::string> names(sets.size());
    std::ranges::transform(sets, names.begin(), capitalised);
    names.front() = "The usual";
    return choice_item("Tees", names,
                       static_cast<int>(std::ranges::find(sets, player.tees) - sets.begin()),
                       [&player, sets](int index) { player.tees = sets[index]; });
}

Widget visitor_handicap_item(Player& player) {
    return dial("Handicap", player.handicap ? handicap_text(*player.handicap, 0) : "None",
                quietly([&player](int step) {
                    player.handicap = std::clamp(player.handicap ? *player.handicap + step : 18.0,
                                                 least_handicap, most_handicap);
                }));
}

}  // namespace

Requests TogetherPages::start() {
    Requests requests;
    for (const bool is_host : {true, false}) {
        const std::string path = meeting_path(context_.folders.state, is_host);
        const auto note = [this, path](const std::string& bytes) {
            unfinished_.push_back(parse_meeting(bytes, path));
        };
        requests.push_back(
            read_stored(reading_, path, quietly(note), quietly([](bool /*may_write*/) {})));
    }
    return requests;
}

Widget TogetherPages::item(std::function<Requests()> choose_course) {
    Widget row =
        request_item("Play together", open_menu([this, choose_course = std::move(choose_course)] {
                         return front_page(choose_course);
                     }),
                     context_.in_browser ? "Join a round that a friend hosts."
                                         : "Host a round over a network, or join one.");
    row.value = unfinished_.empty() ? "" : "a round waits";
    return row;
}

MenuPage TogetherPages::front_page(const std::function<Requests()>& choose_course) {
    MenuPage page{.title = "Play together"};
    for (const Meeting& meeting : unfinished_) {
        page.items.push_back(button(
            (meeting.is_host ? "Go on hosting " : "Go back to ") + excerpt(meeting.title, 24), {},
            meeting.is_host ? "Lipout listens again as it did, at " + meeting.link
                            : "Your seat and your ball are kept, at " + meeting.link,
            [this, meeting] { return Requests{context_.navigator->meet(meeting)}; }));
    }
    if (context_.in_browser) {
        page.text = "A browser can join a round. To host one takes Lipout for Windows or Linux.";
    } else {
        page.items.push_back(button("Host a round", {},
                                    "Choose the course and the game, and give friends the link.",
                                    choose_course));
    }
    page.items.push_back(button("Join a round", {}, "Play or watch, with the link from its host.",
                                [this] { return open_join_page(link_); }));
    for (const Meeting& meeting : unfinished_) {
        page.items.push_back(request_item("Give up " + excerpt(meeting.title, 24) + "…",
                                          ask_to_give_up(meeting.is_host),
                                          "The unfinished round at " + meeting.link));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

Requests TogetherPages::open_join_page(std::string link) {
    link_ = std::move(link);
    players_ = {visitor_of(context_.profiles.active())};
    return Requests{open_menu([this] { return join_page(); })} +
           (link_.empty() ? Requests{ask_for_link()} : Requests{});
}

Request TogetherPages::ask_to_give_up(bool is_host) {
    const auto forget = [this, is_host] {
        std::erase_if(unfinished_,
                      [is_host](const Meeting& one) { return one.is_host == is_host; });
        return Requests{RemoveFile{meeting_path(context_.folders.state, is_host), meeting_format}};
    };
    return open_page({"Give up this round?",
                      is_host ? "You host it, so nobody will be able to finish it."
                              : "The host can pass you over, and play on.",
                      {closing_item("Keep it"), closing_item("Give it up", forget)}});
}

Request TogetherPages::ask_for_link() {
    return ask_for_text(
        "The host's link", "Type or paste it.", link_,
        quietly([this](const std::string& text) { link_ = parse_link(text).text(); }));
}

MenuPage TogetherPages::join_page() {
    MenuPage page{"Join a round", link_.empty() ? "You need the link from its host." : link_};
    page.items.push_back(
        button("Join", {}, "Take a seat for each player below.", [this] { return join(false); }));
    page.items.push_back(button("Watch", {}, "Take no seat.", [this] { return join(true); }));
    page.items.push_back(request_item("Link…", ask_for_link()));
    for (std::size_t place = 0; place < players_.size(); ++place) {
        page.items.push_back(request_item(players_[place].name + "…",
                                          open_menu([this, place] { return visitor_page(place); }),
                                          "Who plays here, and from which tees."));
        page.items.back().value = players_[place].computer ? "computer" : "name and tees";
    }
    if (players_.size() < max_players - 1) {
        page.items.push_back(button("Add a player", {}, "Several may play at this computer.",
                                    quietly([this] { players_.push_back(newcomer("Guest")); })));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

Player TogetherPages::newcomer(const std::string& name) const {
    Player player{.name = name};
    for (int number = 2; std::ranges::count(players_, player.name, &Player::name) > 0; ++number) {
        player.name = fmt::format("{} {}", name, number);
    }
    return player;
}

Widget TogetherPages::who_item(std::size_t place) {
    const Player& player = players_[place];
    std::vector<Player> choices;
    std::vector<std::string> names;
    for (const Profile& profile : context_.profiles.all) {
        if (profile.id == player.profile ||
            std::ranges::count(players_, std::optional(profile.id), &Player::profile) == 0) {
            choices.push_back(visitor_of(profile));
            names.push_back(profile.name);
        }
    }
    choices.push_back(newcomer("Guest"));
    choices.push_back({newcomer("Bot").name, Skill::scratch, 10.0});
    names.insert(names.end(), {"A guest", "The computer"});
    const auto present = std::ranges::find_if(choices, [&player](const Player& one) {
        return one.profile == player.profile && one.computer == player.computer;
    });
    return choice_item("Who", names,
                       static_cast<int>((present - choices.begin()) % std::ssize(choices)),
                       [this, place, choices](int index) { players_[place] = choices[index]; });
}

MenuPage TogetherPages::visitor_page(std::size_t place) {
    place = std::min(place, players_.size() - 1);
    Player& player = players_[place];
    const auto rename = [&player](const std::string& typed) {
        check_player_name(trim(typed), "Name");
        player.name = trim(typed);
    };
    MenuPage page{.title = player.name,
                  .items = {who_item(place),
                            request_item("Name…", ask_for_name("The name in this round",
                                                               player.name, rename)),
                            visitor_tees_item(player)}};
    if (!player.profile) {
        page.items.push_back(visitor_handicap_item(player));
    }
    if (players_.size() > 1) {
        page.items.push_back(closing_item("Leave out", quietly([this, place] {
                                              players_.erase(players_.begin() +
                                                             static_cast<std::ptrdiff_t>(place));
                                          })));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

Requests TogetherPages::join(bool to_watch) {
    if (link_.empty()) {
        return {ask_for_link()};
    }
    return {context_.navigator->meet({link_, to_watch ? std::vector<Player>() : players_})};
}

Request open_hosting_page(const Context& context, HostingPlan plan) {
    plan.setup.rules.ready_golf = true;
    const auto shared = std::make_shared<HostingPlan>(std::move(plan));
    const auto host_for = [&context, shared](bool is_for_network) {
        return [&context, shared, is_for_network] {
            shared->is_for_network = is_for_network;
            return Requests{context.navigator->meet(
                {.players = shared->setup.players, .is_host = true, .plan = *shared})};
        };
    };
    return open_menu([shared, host_for] {
        MenuPage page{"Host a round",
                      "Lipout starts to listen once you choose who can reach it. Nobody gets in "
                      "without the link.",
                      {button("For this computer only", {},
                              "For another window here, or for a tunnel or proxy to the internet.",
                              host_for(false)),
                       button("For this network", {},
                              "Anyone on your local network who has the link can join or watch.",
                              host_for(true))}};
        Rules& rules = shared->setup.rules;
        if (!formats()[static_cast<std::size_t>(rules.format)].is_match) {
            page.items.push_back(
                flag_dial("Order of play", rules.ready_golf, "In turn", "All at once"));
            page.items.back().detail =
                "At once, nobody waits until the hole is over, and you see the others' tracers.";
        }
        page.items.push_back(closing_item("Back"));
        return page;
    });
}

}  // namespace lipout
