#include <lipout/context/setting_items.hpp>

#include <lipout/shell/labels.hpp>

#include <functional>
#include <string>
#include <utility>

namespace lipout {

Widget setting_item(std::string label, std::string value,
                    std::function<void(Settings&, int step)> change, std::string detail) {
    const auto adjust = [change = std::move(change)](int step) {
        return Requests{
            ChangeSettings{[change, step](Settings& settings) { change(settings, step); }}};
    };
    return dial(std::move(label), std::move(value), adjust, std::move(detail));
}

Widget switch_item(const Context& context, std::string label, bool Settings::*flag,
                   std::string detail) {
    return setting_item(
        std::move(label), context.settings.*flag ? "On" : "Off",
        [flag](Settings& settings, int /*step*/) { settings.*flag = !(settings.*flag); },
        std::move(detail));
}

Widget difficulty_setting(const Context& context, std::string detail) {
    const auto turn = [](Settings& settings, int step) {
        settings.difficulty = cycled(settings.difficulty, step, difficulty_names.size());
    };
    return setting_item(
        "Difficulty", capitalised(difficulty_names[static_cast<int>(context.settings.difficulty)]),
        turn, std::move(detail));
}

}  // namespace lipout
