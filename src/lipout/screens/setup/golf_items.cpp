#include <lipout/screens/setup/golf_items.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/net/messages.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/text/strings.hpp>

#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {

Widget handicap_item(std::string label, std::optional<double> index, bool may_be_none,
                     const std::function<Requests(std::optional<double>)>& change,
                     std::string detail) {
    const auto turn = [=](int step) {
        if (!index) {
            return change(step > 0 ? 18.0 : 0.0);
        }
        const double next = step > 0 ? std::floor(*index) + 1.0 : std::ceil(*index) - 1.0;
        if (next < least_handicap || next > most_handicap) {
            return may_be_none ? change(std::nullopt) : Requests{};
        }
        return change(next);
    };
    const auto take = [=](const std::string& text) {
        const std::optional<double> typed = parse_handicap(text);
        if (!typed && !(may_be_none && trim(text).empty())) {
            fail("Handicap", "\"{}\" is not an index from +10 to 54, such as 12.4 or +2",
                 excerpt(text));
        }
        return change(typed);
    };
    const std::string shown = index ? handicap_text(*index) : "";
    Widget item = request_item(std::move(label),
                               ask_for_text("Handicap index",
                                            std::string("Type it, such as 12.4 or +2.") +
                                                (may_be_none ? " Leave it empty for none." : ""),
                                            shown, take),
                               std::move(detail));
    item.value = index ? shown : "None";
    item.adjust = turn;
    return item;
}

std::string checked_name(std::string_view name) {
    name = trim(name);
    check_player_name(name, "Name");
    return std::string(name);
}

}  // namespace lipout
