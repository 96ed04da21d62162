#pragma once

#include <emscripten/val.h>

#include <utility>

namespace lipout {

/// The object `host` of assets/web/worker.js, through which all of the browser is reached.
[[nodiscard]] inline emscripten::val browser_host() {
    return emscripten::val::module_property("host");
}

/// Sends the page a message: see `handlers` in assets/web/page.js. Bytes must be JavaScript's own.
template <typename... Values>
void tell_page(const char* kind, Values&&... values) {
    browser_host().call<void>("tell", emscripten::val(kind), std::forward<Values>(values)...);
}

}  // namespace lipout
