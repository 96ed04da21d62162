#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

// For large files of numbers between white space, such as meshes and grids of heights.

/// `bytes` without a byte-order mark. Only UTF-16 is copied, into `storage`, so names that are
/// taken from the result still need `decode_text`.
[[nodiscard]] std::string_view narrow_text(std::string_view bytes, std::string& storage);

/// Takes the white space off the front of `text`. False if nothing else is in it.
inline bool skip_space(std::string_view& text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') {
        text.remove_prefix(1);
    }
    return !text.empty();
}

/// Takes the next word off the front of `text` if it is a number, which may have a decimal comma
/// and need not be finite.
std::optional<double> take_field(std::string_view& text);

/// Whether the last line has no ending, as when a file has been cut off.
[[nodiscard]] bool ends_in_mid_line(std::string_view text);

}  // namespace lipout
