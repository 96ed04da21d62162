#include <lipout/game/mode_table.hpp>

namespace lipout {

std::vector<NamedMode> named_modes() {
    std::vector<NamedMode> modes;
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
