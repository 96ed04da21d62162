#include <app/stored_profiles.hpp>

#include <app/console.hpp>
#include <lipout/core/error.hpp>
#include <lipout/formats/tables/calibration.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/files.hpp>
#include <lipout/saves/bests_file.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/saves/profiles_file.hpp>
#include <lipout/shell/request.hpp>

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

template <typename Value>
std::optional<Value> parsed_if_there(const std::string& path,
                                     Value (*parse)(std::string_view, std::string_view)) {
    return modification_time(path) ? std::optional(parse(read_file(path, largest_game_file), path))
                                   : std::nullopt;
}

}  // namespace

Profiles stored_profiles() {
    if (std::optional<Profiles> stored =
            parsed_if_there(profiles_path(data_folder().string()), parse_profiles)) {
        return std::move(*stored);
    }
    Profiles profiles;
    const std::filesystem::path folder = data_folder() / "rounds";
    for (const FolderEntry& entry :
         modification_time(folder) ? list_folder(folder) : std::vector<FolderEntry>()) {
        try {
            if (entry.path.extension() == ".json") {
                const std::string bytes = read_file(entry.path, largest_round_file);
                adopt_round(profiles, parse_round(bytes, entry.path.string()),
                            entry.path.filename().string());
            }
        } catch (const Error& problem) {
            report(problem.what());
        }
    }
    return profiles;
}

Practice stored_practice(const Profile& profile) {
    const auto path_of = [&profile](std::string_view name) {
        return profile_path(data_folder().string(), profile.id, name);
    };
    const std::string path = path_of(shot_log_name);
    ShotLog log = parse_shot_log(
        modification_time(path) ? read_file(path, largest_game_file) : "", path,
        parsed_if_there(path_of(range_file_name), parse_range_file).value_or(Practice{}));
    std::ranges::for_each(log.faults, report);
    return std::move(log.practice);
}

Bests stored_bests(const Profile& profile) {
    const std::string path = profile_path(data_folder().string(), profile.id, bests_file_name);
    return parsed_if_there(path, parse_bests).value_or(Bests{});
}

std::string today() {
    return fmt::format("{:%F}", fmt::localtime(std::time(nullptr)));
}

const Profile& profile_called(const Profiles& profiles, const std::string& name) {
    const Profile* profile = profiles.named(decode_text(name));
    if (profile == nullptr) {
        std::string names;
        for (const Profile& other : profiles.all) {
            names += (names.empty() ? "" : ", ") + excerpt(other.name);
        }
        fail("--profile", "there is no player called \"{}\"; expected one of {}", excerpt(name),
             names);
    }
    return *profile;
}

void store_ball(int id, double drag_scale, double lift_scale) {
    if (std::max(drag_scale, lift_scale) > most_scale || std::min(drag_scale, lift_scale) < 0.0) {
        fail("--profile", "the ball is not kept, for its scales must be from 0 to {}", most_scale);
    }
    make_folders(data_folder());
    change_file(profiles_path(data_folder().string()), largest_game_file,
                [=](const std::optional<std::string>& /*present*/) {
                    Profiles profiles = stored_profiles();
                    for (Profile& profile : profiles.all) {
                        profile.drag_scale = profile.id == id ? drag_scale : profile.drag_scale;
                        profile.lift_scale = profile.id == id ? lift_scale : profile.lift_scale;
                    }
                    return profiles_text(std::move(profiles));
                });
}

}  // namespace lipout
