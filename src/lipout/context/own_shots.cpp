#include <lipout/context/own_shots.hpp>

#include <lipout/saves/practice_file.hpp>
#include <lipout/saves/profiles_file.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

std::string shots_path(const Context& context, int id) {
    return profile_path(context.folders.data, id, practice_file_name);
}

std::vector<PracticeShot> shots_in(std::string_view bytes) {
    try {
        return parse_practice(bytes, practice_file_name).shots;
    } catch (const Error&) {
        return {};
    }
}

Request read_shots(const Context& context, int id, Receiver& receiver,
                   std::function<Requests(std::string bytes)> take) {
    const auto arrive = [take = std::move(take)](Result<std::string> file) {
        return take(file.failed() ? "" : std::move(file.get()));
    };
    return ReadFile{shots_path(context, id), {receiver, arrive}};
}

Request keep_shot(const Context& context, int id, PracticeShot shot) {
    const std::string path = shots_path(context, id);
    shot.date = context.today;
    const auto add = [path, shot = std::move(shot)](const std::optional<std::string>& present) {
        Practice practice = present ? parse_practice(*present, path) : Practice{};
        practice.shots.push_back(shot);
        drop_excess(practice.shots);
        return practice_text(std::move(practice));
    };
    return ChangeFile{path, add};
}

}  // namespace lipout
