#pragma once

#include <lipout/shell/request.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace lipout {

// The files that the game keeps for the player. None that it cannot read is ever written over.

/// What becomes of one that could not be parsed. A damaged one is set aside, and one of a newer
/// version left as it is; either way the player is told.
[[nodiscard]] Request unreadable_file(const std::string& path, const Error& problem);

/// Throws an `Error` that says so if the file at `path`, which holds `bytes`, is of a newer version
/// than `kind`. The host calls this before replacing or removing it.
void protect_newer_file(const FileVersion& kind, std::string_view bytes, const std::string& path);

/// Gives the file to `parse` if it is there. `then` hears whether it may be written: it was read,
/// was missing or has been set aside.
[[nodiscard]] Request read_stored(Receiver& receiver, const std::string& path,
                                  std::function<Requests(const std::string& bytes)> parse,
                                  std::function<Requests(bool may_write)> then,
                                  std::size_t most_bytes = largest_game_file);

}  // namespace lipout
