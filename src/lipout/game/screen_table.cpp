#include <lipout/game/screen_table.hpp>

#include <lipout/screens/editor/editor_screen.hpp>
#include <lipout/screens/range/range_screen.hpp>
#include <lipout/screens/sandbox/sandbox_screen.hpp>

#include <array>
#include <memory>

namespace lipout {
namespace {

template <typename Kind>
std::shared_ptr<Screen> make_screen(const Context& context) {
    return std::make_shared<Kind>(context);
}

std::shared_ptr<Screen> make_range(const Context& context) {
    return std::make_shared<RangeScreen>(context, range_course());
}

}  // namespace

std::span<const NamedScreen> named_screens() {
    static constexpr auto table = std::to_array<NamedScreen>({
        {"range", "Range", "Targets, every figure of each shot, and your clubs' gaps", make_range},
        {"editor", "Editor", "Make a course of your own", make_screen<EditorScreen>},
        {"sandbox", "Sandbox", "Draw rods, drop pictures and watch them fall",
         make_screen<SandboxScreen>},
    });
    return table;
}

}  // namespace lipout
