#include <lipout/play/profile.hpp>

#include <lipout/course/tees.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

const Profile* Profiles::find(std::optional<int> id) const {
    const auto found =
        std::ranges::find_if(all, [id](const Profile& profile) { return profile.id == id; });
    return found == all.end() ? nullptr : &*found;
}

const Profile* Profiles::named(std::string_view name) const {
    const auto found = std::ranges::find_if(
        all, [name](const Profile& profile) { return equal_ignoring_case(profile.name, name); });
    return found == all.end() ? nullptr : &*found;
}

const Profile& Profiles::active() const {
    const Profile* profile = find(active_id);
    return profile != nullptr ? *profile : all.front();
}

std::vector<std::optional<double>> index_history(const Profile& profile) {
    std::vector<double> differentials;
    std::vector<std::optional<double>> history;
    for (const RoundRecord& record : profile.rounds) {
        if (record.differential) {
            differentials.push_back(*record.differential);
            history.push_back(handicap_index(differentials));
        }
    }
    return history;
}

std::optional<double> index_of(const Profile& profile) {
    std::vector<double> differentials;
    for (const RoundRecord& record : profile.rounds) {
        if (record.differential && profile.follows_rounds) {
            differentials.push_back(*record.differential);
        }
    }
    const std::optional<double> index = handicap_index(differentials);
    return index ? index : profile.handicap;
}

double benchmark_of(const Profile& profile) {
    return profile.benchmark.value_or(index_of(profile).value_or(handicap_of(Skill::tour)));
}

std::string benchmark_text(double handicap) {
    if (handicap == handicap_of(Skill::tour)) {
        return "a tour player";
    }
    return handicap == 0.0
               ? "a scratch golfer"
               : "handicap " + handicap_text(handicap, handicap == std::round(handicap) ? 0 : 1);
}

Player player_of(const Profile& profile, const BakedCourse& course) {
    return {.name = profile.name,
            .handicap = index_of(profile),
            .tees = find_tee_set(course, profile.tees) ? profile.tees : "",
            .profile = profile.id,
            .drag_scale = profile.drag_scale,
            .lift_scale = profile.lift_scale};
}

void enter_round(Profile& profile, RoundRecord record) {
    std::erase_if(profile.rounds, [&record](const RoundRecord& old) {
        return !old.file.empty() && old.file == record.file;
    });
    profile.rounds.push_back(std::move(record));
}

}  // namespace lipout
