#include <lipout/shell/gamepad_mappings.hpp>

#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <cstddef>
#include <string_view>

namespace lipout {

std::optional<std::string> borrowed_mapping(std::string_view guid, std::string_view known) {
    // In hexadecimal: the bus, the vendor, the product and the version, each padded to 32 bits.
    constexpr std::size_t whole = 32;
    constexpr std::size_t unversioned = 24;
    if (guid.size() != whole) {
        return std::nullopt;
    }
    Lines lines(known);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (line->size() > whole &&
            equal_ignoring_case(line->substr(0, unversioned), guid.substr(0, unversioned))) {
            return std::string(guid).append(line->substr(whole));
        }
    }
    const bool is_wired = guid.starts_with("030000005e04");
    constexpr std::string_view products =
        "8e02 d102 dd02 e302 ea02 fd02 000b 050b 120b 130b 200b 220b";
    if ((!is_wired && !guid.starts_with("050000005e04")) ||
        !is_among(guid.substr(16, 4), products)) {
        return std::nullopt;
    }
    return std::string(guid) +
           ",Xbox pad,a:b0,b:b1,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8," +
           (is_wired ? "x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,lefttrigger:a2,"
                       "righttrigger:a5,"
                     : "x:b3,y:b4,leftshoulder:b6,rightshoulder:b7,back:b10,start:b11,lefttrigger:"
                       "a5,righttrigger:a4,") +
           "platform:Linux,";
}

}  // namespace lipout
