#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::size_t largest_monitor_message = std::size_t{1} << 20;  ///< Bytes.
inline constexpr int deepest_monitor_message = 32;  ///< Levels of arrays and objects.

/// One object, from its opening brace to its closing one, or else why some bytes were dropped.
struct StreamPiece {
    std::string object;
    std::string fault;
};

/// Finds the JSON objects in a stream that has no framing. It only counts brackets, so an object
/// may still fail to parse. After junk, or an object that was cut off, it finds the next one.
class ObjectSplitter {
public:
    /// What these bytes complete. A run of bad bytes gives one fault in each call.
    [[nodiscard]] std::vector<StreamPiece> feed(std::string_view bytes);

    /// Takes the object that is still open, if any, to have been cut off.
    void abandon();

private:
    enum class Place : std::uint8_t { outside, structure, string, escape, after_string };

    void take(char byte);
    void take_outside(char byte);
    void take_structure(char byte);
    void take_string(char byte);
    void begin_object();
    void keep(char byte);
    void refuse(std::string fault);

    Place place_ = Place::outside;
    std::string object_;
    bool refused_ = false;  ///< The open object is followed to its end, but not kept.
    std::int64_t braces_ = 0;
    std::int64_t brackets_ = 0;
    char previous_ = 0;  ///< The last byte that was not white space or the quote ending a string.
    std::vector<StreamPiece> pieces_;
};

}  // namespace lipout
