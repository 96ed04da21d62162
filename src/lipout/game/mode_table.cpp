#include <lipout/game/mode_table.hpp>

#include <lipout/game/sandbox/sandbox_mode.hpp>

namespace lipout {

std::vector<NamedMode> named_modes() {
    std::vector<NamedMode> modes;
    modes.push_back(
        {"sandbox", "Sandbox", "Draw rods, drop pictures and watch them fall",
         [](const Context&) -> std::shared_ptr<Mode> { return std::make_shared<SandboxMode>(); }});
    return modes;
}

std::shared_ptr<Mode> make_mode(std::string_view name, const Context& context) {
    for (const NamedMode& mode : named_modes()) {
        if (mode.name == name) {
            return mode.make(context);
        }
    }
    return nullptr;
}

}  // namespace lipout
