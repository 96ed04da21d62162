#pragma once

#include <lipout/formats/text/file_version.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/saves/round_file.hpp>

#include <string>
#include <string_view>

namespace lipout {

inline constexpr FileVersion profiles_format{"lipout_profiles", "a list of players", 1};

[[nodiscard]] std::string profiles_path(const std::string& data_folder);

/// Of one of a profile's own files, such as `shots.jsonl`. Those of the first lie in the data
/// folder itself, where release 0.1 kept them.
[[nodiscard]] std::string profile_path(const std::string& data_folder, int id,
                                       std::string_view name);

[[nodiscard]] std::string profiles_text(Profiles profiles);

/// Throws `Error`, naming `file`, if it is damaged or of a newer version.
[[nodiscard]] Profiles parse_profiles(std::string_view bytes, std::string_view file);

/// For when there is no such file: enters a saved round, called `name`, in the first profile if it
/// is finished and theirs. It is rated by its length.
void adopt_round(Profiles& profiles, const SavedRound& saved, const std::string& name);

}  // namespace lipout
