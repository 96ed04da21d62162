#include <lipout/screens/setup/local_rules.hpp>

#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// In steps of a foot or a quarter of a metre, which grow with the length. `then` follows each
/// change.
Widget radius_item(
    std::string label, double& metres, Units units, std::string detail,
    const std::function<void()>& then = [] {}) {
    const auto change = [&metres, units, then](int step) {
        constexpr double longest = 30.0;
        const double fine = units == Units::metric ? 0.25 : unit::foot;
        const double size = metres / fine + 0.5 * step > 20.0 ? 5.0 * fine : fine;
        metres = std::clamp((std::round(metres / size) + step) * size, 0.0, longest);
        then();
    };
    const std::string length = units == Units::metric
                                   ? fmt::format("{:.3g} m", metres)
                                   : fmt::format("{:.3g} ft", metres / unit::foot);
    return dial(std::move(label), metres == 0.0 ? "None" : "Within " + length, quietly(change),
                std::move(detail));
}

void add_auto_putt(std::vector<Widget>& items, Rules& rules, Units units) {
    static constexpr std::array details{
        "Every putt is played. Auto-putt is for a monitor that cannot read one.",
        "A ball on the green takes one, two or three putts, by its distance.",
        "On average, as many putts as a golfer of that handicap takes from there."};
    const int present = static_cast<int>(rules.auto_putt);
    items.push_back(choice_item(
        "Auto-putt", {"Off", "By rings", "As expected"}, present,
        [&rules](int index) { rules.auto_putt = static_cast<AutoPutt>(index); }, details[present]));
    if (rules.auto_putt == AutoPutt::rings) {
        items.push_back(radius_item("One putt", rules.one_putt_ring, units, "", [&rules] {
            rules.two_putt_ring = std::max(rules.one_putt_ring, rules.two_putt_ring);
        }));
        items.push_back(
            radius_item("Two putts", rules.two_putt_ring, units, "Beyond that, three.", [&rules] {
                rules.one_putt_ring = std::min(rules.one_putt_ring, rules.two_putt_ring);
            }));
    }
}

}  // namespace

MenuPage local_rules_page(Rules& rules, bool is_golf, Units units) {
    constexpr int most_mulligans = 18;
    MenuPage page{.title = "Local rules"};
    page.items.push_back(
        dial("Mulligans", rules.mulligans == 0 ? "None" : fmt::format("{} each", rules.mulligans),
             quietly([&rules](int step) {
                 rules.mulligans = cycled(rules.mulligans, step, most_mulligans + 1);
             }),
             "A stroke can always be taken back, but past these the round no longer counts."));
    page.items.push_back(
        radius_item("Gimmes", rules.gimme, units, "A short putt is counted without being played."));
    if (is_golf) {
        add_auto_putt(page.items, rules, units);
        page.items.push_back(flag_dial("Lie effects", rules.lie_effects, "Off", "On"));
        page.items.back().detail =
            "Rough and sand take speed and spin, and a slope tips the launch.";
    }
    page.items.push_back(flag_dial("Pick up", rules.pick_up, "Never", "At the limit"));
    page.items.back().detail = "A hole ends at twice its par, or at 7 in mini-golf.";
    page.items.push_back(closing_item("Back"));
    return page;
}

std::string local_rules_summary(const Rules& rules) {
    std::vector<std::string> parts;
    for (const auto& [holds, name] : {std::pair{rules.mulligans > 0, "mulligans"},
                                      {rules.gimme > 0.0, "gimmes"},
                                      {rules.auto_putt != AutoPutt::off, "auto-putt"},
                                      {!rules.lie_effects, "no lie effects"},
                                      {rules.pick_up, "pick up"}}) {
        if (holds) {
            parts.emplace_back(name);
        }
    }
    return parts.size() > 3 ? fmt::format("{} of them", parts.size())
                            : capitalised(fmt::format("{}", fmt::join(parts, ", ")));
}

}  // namespace lipout
