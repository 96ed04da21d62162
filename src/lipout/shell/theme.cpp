#include <lipout/shell/theme.hpp>

#include <utility>

namespace lipout {
namespace {

thread_local const LayoutScope* innermost_scope = nullptr;

}  // namespace

double ui_scale(Vec2 viewport) {
    if (LayoutScope::is_compact()) {
        return viewport.x < viewport.y ? std::min(viewport.x / 390.0, viewport.y / 560.0)
                                       : std::min(viewport.x / 740.0, viewport.y / 390.0);
    }
    return std::min({std::max(viewport.y / 720.0, 1.0), viewport.y / 540.0, viewport.x / 960.0});
}

LayoutScope::LayoutScope(bool is_small, bool is_compact, bool has_finger)
    : outer_(std::exchange(innermost_scope, this)),
      is_small_(is_small),
      is_compact_(is_compact),
      has_finger_(has_finger) {}

LayoutScope::~LayoutScope() {
    innermost_scope = outer_;
}

LayoutScope LayoutScope::of_part(bool can_be_compact) {
    const bool is_small = innermost_scope != nullptr && innermost_scope->is_small_;
    return {is_small, is_small && can_be_compact, has_finger()};
}

bool LayoutScope::has_finger() {
    return innermost_scope != nullptr && innermost_scope->has_finger_;
}

bool LayoutScope::is_compact() {
    return innermost_scope != nullptr && innermost_scope->is_compact_;
}

}  // namespace lipout
