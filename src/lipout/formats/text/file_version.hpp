#pragma once

#include <lipout/core/error.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lipout {

/// A file from a later Lipout. Unlike a damaged one, it is never renamed, replaced or removed.
class NewerFileError : public Error {
public:
    using Error::Error;
};

/// How a kind of JSON file states its version.
struct FileVersion {
    std::string_view key;    ///< Under which the version stands, such as "lipout_round".
    std::string_view thing;  ///< For messages, such as "a saved round".
    int newest = 1;          ///< The one that is written, and the last that is read.
};

/// Throws `NewerFileError`, naming `file`, if `found` is past the newest.
void check_version(const FileVersion& kind, std::int64_t found, std::string_view file);

/// Every Lipout writes the version first, so this much of a file is enough to find it.
inline constexpr std::size_t stated_version_bytes = 16'384;

/// The same check of the version that a file states at its start. Bytes that state none pass.
void check_stated_version(const FileVersion& kind, std::string_view bytes, std::string_view file);

}  // namespace lipout
