#include <lipout/screens/setup/bag_page.hpp>

#include <lipout/context/own_shots.hpp>
#include <lipout/context/profile_store.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/golfer.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr double shortest_typed_carry = 10.0 * unit::yard;

/// With no `metres`, the club's carry is left to be worked out from the others. The distances
/// become those that are typed only where this one would otherwise go unused.
Request set_carry(int id, Club club, std::optional<double> metres, bool is_learnt = false) {
    return change_profile(id, [=](Profile& profile) {
        std::erase(profile.left_out, club);
        std::erase_if(profile.carries,
                      [club](const ClubCarry& carry) { return carry.club == club; });
        if (metres) {
            profile.carries.push_back({club, *metres});
            const bool uses_typed =
                profile.distances == Distances::automatic || profile.distances == Distances::learnt;
            profile.distances = uses_typed && !is_learnt ? profile.distances : Distances::typed;
        }
    });
}

Requests take_typed_carry(int id, Club club, const std::string& text, const MarkUnit& mark,
                          bool is_learnt) {
    const std::optional<double> number = parse_number(text);
    if (number == 0.0 && may_leave_out(club)) {
        return {set_carry(id, club, std::nullopt),
                change_profile(id, [club](Profile& profile) { profile.left_out.push_back(club); })};
    }
    const double metres = number.value_or(0.0) * mark.size;
    if (!trim(text).empty() && (metres < shortest_typed_carry || metres > longest_carry(club))) {
        fail(name_of(club), "\"{}\" is not a carry from {:.0f} to {:.0f} {}", excerpt(text),
             shortest_typed_carry / mark.size, std::floor(longest_carry(club) / mark.size),
             mark.name);
    }
    return {set_carry(id, club, number ? std::optional(metres) : std::nullopt, is_learnt)};
}

class BagPage {
public:
    BagPage(const Context& context, int id) : context_(context), id_(id) {}

    std::optional<Requests> listen() {
        if (std::exchange(has_asked_, true)) {
            return std::nullopt;
        }
        return Requests{
            read_practice(context_, id_, receiver_, quietly([this](const PracticePtr& practice) {
                              shots_ = std::move(practice->shots);
                              measured_for_.reset();
                          }))};
    }

    MenuPage page() {
        const Profile* profile = context_.profiles.find(id_);
        if (profile == nullptr) {
            return {.items = {closing_item("Back")}};
        }
        measure(*profile);
        MenuPage page{.title = "The clubs of " + profile->name,
                      .text = source_words(*profile),
                      .items = {distances_item(*profile)}};
        for (std::size_t club = 0; club + 1 < club_count; ++club) {
            page.items.push_back(club_item(*profile, static_cast<Club>(club)));
        }
        page.items.push_back(closing_item("Back"));
        return page;
    }

private:
    void measure(const Profile& profile) {
        if (measured_for_ != profile) {
            measured_for_ = profile;
            abilities_ = abilities_of(player_of(profile, {}), &profile, shots_, true);
            std::ranges::transform(abilities_.stock, carries_.begin(), carry_on_the_level);
        }
    }

    [[nodiscard]] std::string source_words(const Profile& profile) const {
        static constexpr std::array sources{
            "", "These carries are a tour player's.", "These carries are usual for your handicap.",
            "These carries go by those that you typed (•).",
            "These carries go by your shots, and by any that you typed (•)."};
        return sources[static_cast<int>(abilities_.distances)] +
               std::string(
                   profile.distances == Distances::automatic
                       ? " The swing meter hits as far as the tour, until you change Distances."
                       : " The swing meter uses them too.");
    }

    [[nodiscard]] Widget distances_item(const Profile& profile) const {
        static constexpr std::array names{"Automatic", "The tour's", "By handicap", "As typed",
                                          "From my shots"};
        static constexpr std::array details{
            "At a launch monitor: from your shots, or until then as typed or by your handicap.", "",
            "It needs a handicap.", "Type one carry or more. The other clubs follow them.",
            "It needs five full shots with a club, from a launch monitor or an export."};
        const int place = static_cast<int>(profile.distances);
        const auto turn = [id = id_, present = profile.distances](int step) {
            const Distances next = cycled(present, step, names.size());
            return Requests{change_profile(id, [next](Profile& own) { own.distances = next; })};
        };
        return dial("Distances", names[place], turn, details[place]);
    }

    [[nodiscard]] Widget club_item(const Profile& profile, Club club) const {
        const MarkUnit mark(context_.settings.units);
        const double shown = std::round(carries_[static_cast<std::size_t>(club)] / mark.size);
        const bool is_learnt = abilities_.learnt[static_cast<std::size_t>(club)];
        const bool is_typed = abilities_.distances >= Distances::typed && !is_learnt &&
                              std::ranges::count(profile.carries, club, &ClubCarry::club) > 0;
        const bool is_left_out =
            may_leave_out(club) && abilities_.left_out[static_cast<std::size_t>(club)];
        const std::string prompt =
            fmt::format("Type its carry in {}. With nothing, it follows the other clubs.{}",
                        mark.size == 1.0 ? "metres" : "yards",
                        may_leave_out(club) ? " 0 takes it out of the bag." : "");
        Widget item =
            request_item(std::string(name_of(club)),
                         ask_for_text(std::string(name_of(club)), prompt,
                                      is_left_out ? "" : fmt::format("{:.0f}", shown),
                                      [id = id_, club, mark, is_learnt](const std::string& text) {
                                          return take_typed_carry(id, club, text, mark, is_learnt);
                                      }),
                         "Choose it to type its carry, or to take it out of the bag.");
        item.value = is_left_out ? "Not in the bag"
                                 : fmt::format("{:.0f} {}{}", shown, mark.name,
                                               is_typed    ? " •"
                                               : is_learnt ? ", learnt"
                                                           : "");
        item.adjust = [id = id_, club, shown, mark, is_left_out, is_learnt](int step) {
            const double next =
                std::clamp((shown + step) * mark.size, shortest_typed_carry, longest_carry(club));
            return Requests{
                set_carry(id, club, is_left_out ? std::nullopt : std::optional(next), is_learnt)};
        };
        return item;
    }

    const Context& context_;
    int id_;
    std::vector<PracticeShot> shots_;
    std::optional<Profile> measured_for_;
    Abilities abilities_;
    std::array<double, club_count> carries_{};
    bool has_asked_ = false;
    Receiver receiver_;
};

}  // namespace

Request open_bag(const Context& context, int id) {
    const auto bag = std::make_shared<BagPage>(context, id);
    return open_menu([bag] { return bag->page(); },
                     [bag](const Input& /*input*/) { return bag->listen(); });
}

}  // namespace lipout
