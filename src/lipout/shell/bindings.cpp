#include <lipout/shell/bindings.hpp>

#include <algorithm>

namespace lipout {

Bindings::Bindings() {
    for (std::size_t index = 0; index < actions.size(); ++index) {
        keys_[index] = actions[index].key;
        buttons_[index] = actions[index].button;
    }
}

std::optional<Action> Bindings::action_for(Key key) const {
    const auto& table = is_gamepad(key) ? buttons_ : keys_;
    const auto found = std::find(table.begin(), table.end(), key);
    if (key == Key::none || found == table.end()) {
        return std::nullopt;
    }
    return static_cast<Action>(found - table.begin());
}

Key Bindings::key_for(Action action, bool gamepad) const {
    return (gamepad ? buttons_ : keys_)[static_cast<std::size_t>(action)];
}

void Bindings::bind(Action action, Key key) {
    auto& table = is_gamepad(key) ? buttons_ : keys_;
    Key& slot = table[static_cast<std::size_t>(action)];
    if (const std::optional<Action> holder = action_for(key)) {
        table[static_cast<std::size_t>(*holder)] = slot;
    }
    slot = key;
}

}  // namespace lipout
