#include <app/browser/round_check.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/os/files.hpp>
#include <lipout/play/replay.hpp>
#include <lipout/play/score.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>

namespace lipout {
namespace {

LogLine verdict_line(const std::string& path, const Json& verdict) {
    Json line{{"event", "verified"}, {"file", decode_text(path)}};
    line.update(verdict);
    return {dump_json(line)};
}

Requests refusal(const std::string& path, const Error& problem) {
    return {verdict_line(path, {{"problem", decode_text(problem.what())}}),
            Notice{problem.what(), true}};
}

/// Another computer's path means nothing here, but the file may have come with the round.
std::string source_here(const std::string& source, const std::string& folder) {
    const bool is_built_in =
        std::ranges::count(builtin_courses(), source, &BuiltinCourse::name) > 0;
    return is_built_in || modification_time(source)
               ? source
               : folder + '/' + source.substr(source.find_last_of("/\\") + 1);
}

}  // namespace

bool RoundCheck::is_round(const std::string& path) {
    return has_extension(path, ".json") &&
           read_file(path, largest_game_file)
                   .substr(0, stated_version_bytes)
                   .find(fmt::format("\"{}\"", round_format.key)) != std::string::npos;
}

Requests RoundCheck::open(const std::string& path) try {
    SavedRound saved = parse_round(read_file(path, largest_round_file), path);
    const auto go_on = [this, path = path, saved](Result<LoadedCoursePtr> loaded) {
        try {
            return verify(path, saved, loaded.get());
        } catch (const Error& problem) {
            return refusal(path, problem);
        }
    };
    return {
        OpenCourse{source_here(saved.source, context_.folders.working),
                   {receiver_, go_on},
                   std::make_shared<TerrainReading>(TerrainReading{saved.terrain, saved.surface})}};
} catch (const Error& problem) {
    return refusal(path, problem);
}

Requests RoundCheck::verify(const std::string& path, const SavedRound& saved,
                            const LoadedCoursePtr& loaded) {
    const auto count_differences = [loaded, round = saved.round] {
        const std::optional<BakedCourse> course = course_as_played(*loaded->baked, round);
        if (!course) {
            fail(loaded->name, "no longer has the holes that this round was played on");
        }
        return verify_round(course->world, round).size();
    };
    const auto show = [this, path = path, saved = saved,
                       loaded](Result<std::size_t> differences) -> Requests {
        try {
            std::size_t shots = 0;
            for (const HolePlay& hole : saved.round.holes) {
                shots += hole.strokes.size();
            }
            const std::size_t same = shots - differences.get();
            const auto watch = [this, loaded, round = saved.round] {
                return Requests{watched_round(context_, *loaded, round)};
            };
            return {
                verdict_line(path, {{"same", same}, {"shots", shots}}),
                open_page(
                    {excerpt(saved.name, 60),
                     fmt::format("{}\nPlayed again here, {} of {} shots are the same, bit for bit.",
                                 progress_text(saved.round), same, shots),
                     {closing_item("Watch it", watch), closing_item("Back")}})};
        } catch (const Error& problem) {
            return refusal(path, problem);
        }
    };
    return {compute(receiver_, count_differences, show)};
}

}  // namespace lipout
