#include <lipout/game/editor/recovery.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/formats/courses/course_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>
#include <variant>

namespace lipout {
namespace {

constexpr const char* recovery_tag = "recovery";
constexpr std::string_view recovery_prefix = "unsaved";
constexpr double seconds_between_checks = 2.0;

/// Two games may share a seed, but not the last bits of their clocks as well.
std::string recovery_name(std::uint64_t seed, double time) {
    return fmt::format("{}-{:016x}{}", recovery_prefix,
                       Rng(seed, std::bit_cast<std::uint64_t>(time)).bits(), course_file_extension);
}

}  // namespace

Recovery::Recovery(const Context& context) : folder_(context.state_folder), seed_(context.seed) {}

Requests Recovery::update(const Input& input, const CourseHistory& history, bool has_changes) {
    if (name_.empty()) {
        name_ = recovery_name(seed_, input.time);
        return {ListFolder{.path = folder_, .quiet = true}};
    }
    Requests requests;
    for (const News& news : input.news) {
        append(requests, take(news, input.time));
    }
    append(requests, keep(input.time, history, has_changes));
    if (next_check_ && input.time >= *next_check_) {
        next_check_.reset();
        requests.emplace_back(ListFolder{.path = folder_, .quiet = true});
    }
    return requests;
}

Requests Recovery::take(const News& news, double time) {
    const auto* listed = std::get_if<FolderListed>(&news);
    const auto* failed = std::get_if<RequestFailed>(&news);
    const auto* written = std::get_if<FileWritten>(&news);
    if (listed != nullptr && listed->path == folder_) {
        take_listing(*listed, time);
    } else if (failed != nullptr && failed->tag.empty()) {
        has_looked_ = true;  // A listing has no tag.
    } else if (written != nullptr && written->path == path_of(name_) && kept_revision_) {
        is_written_ = true;
        next_check_ = time + seconds_between_checks;
        return remove_taken_over();
    }
    return {};
}

void Recovery::take_listing(const FolderListed& listed, double time) {
    if (!std::exchange(has_looked_, true)) {
        for (const ListedFile& file : listed.entries) {
            if (file.name.starts_with(recovery_prefix) && is_course_file(file.name)) {
                leftovers_.push_back(path_of(file.name));
            }
        }
    } else if (is_written_ && std::ranges::count(listed.entries, name_, &ListedFile::name) > 0) {
        next_check_ = time + seconds_between_checks;
    } else if (std::exchange(is_written_, false) && !text_.busy()) {
        kept_revision_.reset();
    }
}

Requests Recovery::keep(double time, const CourseHistory& history, bool has_changes) {
    // Writing holds up a frame, so a course with large meshes in it is written seldom.
    constexpr double bytes_a_second = 1e6;
    if (history.is_previewing()) {
        return {};
    }
    if (!has_changes) {
        Requests requests = kept_revision_ ? discard(history) : Requests{};
        kept_revision_.reset();
        return requests;
    }
    if (std::optional<std::string> text = text_.take()) {
        next_write_ = time + static_cast<double>(text->size()) / bytes_a_second;
        return {WriteFile{recovery_tag, path_of(name_), std::move(*text)}};
    }
    if (text_.busy() || kept_revision_ == history.revision() || time < next_write_) {
        return {};
    }
    kept_revision_ = history.revision();
    return {text_.start([course = history.present()] { return course_text(course); })};
}

Requests Recovery::discard(const CourseHistory& history) {
    text_.forget();
    kept_revision_ = history.revision();
    is_written_ = false;
    next_check_.reset();
    Requests requests = remove_taken_over();
    if (!name_.empty()) {
        requests.emplace_back(RemoveFile{path_of(name_)});
    }
    return requests;
}

Requests Recovery::remove_taken_over() {
    return taken_over_.empty() ? Requests{} : Requests{RemoveFile{std::exchange(taken_over_, {})}};
}

void Recovery::restart(std::string leftover) {
    text_.forget();
    kept_revision_.reset();
    next_write_ = 0.0;
    taken_over_ = std::move(leftover);
}

std::optional<std::string> Recovery::take_leftover() {
    if (leftovers_.empty()) {
        return std::nullopt;
    }
    std::string path = std::move(leftovers_.back());
    leftovers_.pop_back();
    return path;
}

}  // namespace lipout
