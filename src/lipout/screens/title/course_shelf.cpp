#include <lipout/screens/title/course_shelf.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

std::string course_summary(const BakedCourse& course) {
    int par = 0;
    for (const BakedHole& hole : course.holes) {
        par += hole.par;
    }
    return course.holes.size() == 1 ? fmt::format("par {}", par)
                                    : fmt::format("{} holes, par {}", course.holes.size(), par);
}

}  // namespace

CourseShelf::CourseShelf(const Context& context, Chosen chosen)
    : context_(context), chosen_(std::move(chosen)) {
    for (const BuiltinCourse& course : builtin_courses()) {
        entries_.push_back(
            {std::string(course.name), capitalised(course.name), std::string(course.description)});
    }
}

Requests CourseShelf::start() {
    const auto add_own = [this](const Listing& listing) {
        for (const ListedFile& file : listing) {
            if (const std::string path = context_.courses_folder() + '/' + file.name;
                file.is_playable) {
                entries_.push_back({path, stem_of(path), path});
            }
        }
    };
    return open(entries_.front()) +
           Requests{ListFolder{context_.courses_folder(), {receiver_, quietly(add_own)}}};
}

Requests CourseShelf::open(Entry& entry) {
    if (std::exchange(entry.asked_for, true)) {
        return {};
    }
    const auto arrive = [this, &entry](Result<LoadedCoursePtr> loaded) {
        try {
            return take(entry, loaded.get());
        } catch (const Error& problem) {
            entry.failed = true;
            entry.description = problem.what();
            throw;
        }
    };
    return {OpenCourse{entry.source, {receiver_, arrive}}};
}

Requests CourseShelf::take(Entry& entry, const LoadedCoursePtr& loaded) {
    constexpr glm::ivec2 size{640, 360};
    entry.loaded = loaded;
    entry.label =
        entry.source.starts_with(context_.courses_folder()) ? loaded->title() : entry.label;
    const auto frame = std::make_shared<Frame>(loaded->scene.frame(
        green_camera(*loaded->baked, 0), size,
        {.wind = {4.0, 0.0, 0.0}, .beacon = false, .quality = context_.quality}));
    const auto keep = [&entry](Image picture) {
        entry.picture = std::make_shared<Image>(std::move(picture));
    };
    return Requests{TakePicture{frame, size, {receiver_, quietly(keep)}}} +
           (&entry == wanted_ ? chosen_(loaded) : Requests{});
}

Requests CourseShelf::update(const Input& input) {
    wanted_ = input.paused ? wanted_ : nullptr;
    // The player's own courses may be many and large, so past a few they wait to be chosen.
    constexpr std::ptrdiff_t most_opened_unasked = 12;
    const auto end = entries_.begin() + std::min(std::ssize(entries_), most_opened_unasked);
    const auto next = std::find_if(
        entries_.begin(), end, [](const Entry& entry) { return !entry.loaded && !entry.failed; });
    return looked_at_ && next != end ? open(*next) : Requests{};
}

MenuPage CourseShelf::page() {
    looked_at_ = true;
    MenuPage page{.title = "Choose a course", .has_pictures = true};
    for (Entry& entry : entries_) {
        const auto choose = [this, &entry] {
            wanted_ = entry.loaded ? nullptr : &entry;
            return entry.loaded ? chosen_(entry.loaded) : open(entry);
        };
        page.items.push_back({.label = entry.label,
                              .choose = choose,
                              .value = entry.loaded      ? course_summary(*entry.loaded->baked)
                                       : entry.failed    ? "cannot be opened"
                                       : entry.asked_for ? "opening…"
                                                         : "",
                              .detail = entry.description,
                              .picture = entry.picture});
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

}  // namespace lipout
