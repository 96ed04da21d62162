#include <lipout/formats/images/netpbm.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/binary.hpp>
#include <lipout/formats/text/fields.hpp>

#include <algorithm>
#include <bit>
#include <charconv>

namespace lipout {
namespace {

/// Takes the next number of a header, and the comments before it; 0 if there is none.
unsigned take_netpbm_number(std::string_view& text) {
    while (skip_space(text) && text.front() == '#') {
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
    unsigned number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr -
                       text.data());
    return number;
}

}  // namespace

bool is_netpbm(std::string_view bytes) {
    return bytes.starts_with("P5") || bytes.starts_with("P6");
}

std::vector<std::uint16_t> netpbm_samples(std::string_view bytes, std::size_t count,
                                          std::string_view name) {
    // After the mark: the width, the height, the value of white, and one byte of white space.
    bytes.remove_prefix(2);
    take_netpbm_number(bytes);
    take_netpbm_number(bytes);
    const unsigned white = take_netpbm_number(bytes);
    const std::size_t size = white > UINT8_MAX ? 2 : 1;
    if (white == 0 || white > UINT16_MAX || bytes.size() < 1 + count * size) {
        fail(name, "is cut off or damaged, but a whole picture was expected");
    }
    std::vector<std::uint16_t> samples(count);
    for (std::size_t i = 0; i < count; ++i) {
        const char* const sample = &bytes[1 + i * size];
        const unsigned level = size == 1 ? load_number<std::uint8_t>(sample)
                                         : load_number<std::uint16_t>(sample, std::endian::big);
        samples[i] = static_cast<std::uint16_t>(std::min(level, white) * UINT16_MAX / white);
    }
    return samples;
}

}  // namespace lipout
