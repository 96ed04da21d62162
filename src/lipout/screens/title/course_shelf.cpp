#include <lipout/screens/title/course_shelf.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/context/navigator.hpp>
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
    return open(entries_.front()) + list_own();
}

Requests CourseShelf::list_own() {
    const auto add_own = [this](const Listing& listing) {
        for (const ListedFile& file : listing) {
            if (const std::string path = context_.courses_folder() + '/' + file.name;
                file.is_playable && std::ranges::count(entries_, path, &Entry::source) == 0) {
                entries_.push_back({path, stem_of(path), path});
            }
        }
    };
    return {ListFolder{context_.courses_folder(), {receiver_, quietly(add_own)}}};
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
    // A file's name is kept where it tells two courses of one title apart.
    if (entry.source.starts_with(context_.courses_folder()) &&
        !entry.label.starts_with(loaded->title())) {
        entry.label = loaded->title();
    }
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
    ticks_unseen_ = std::min(ticks_unseen_ + 1, 2);
    // The player's own courses may be many and large, so past a few they wait to be chosen.
    const std::ptrdiff_t most_opened_unasked = std::ssize(builtin_courses()) + 6;
    const auto end = entries_.begin() + std::min(std::ssize(entries_), most_opened_unasked);
    const auto next = std::find_if(
        entries_.begin(), end, [](const Entry& entry) { return !entry.loaded && !entry.failed; });
    return looked_at_ && next != end ? open(*next) : Requests{};
}

Request CourseShelf::open_page() {
    const auto listen = [this](const Input& input) -> std::optional<Requests> {
        if (input.press || input.pointer.left.pressed) {
            return std::nullopt;  // The page must hear it.
        }
        return std::exchange(ticks_unseen_, 0) > 1 ? std::optional(list_own()) : std::nullopt;
    };
    return open_menu([this] { return page(); }, listen);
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
    Navigator& navigator = *context_.navigator;
    page.items.push_back(
        button("Add a course…", {}, "A real one, from its place on the map or from files.",
               [this, &navigator] { return Requests{navigator.add_course(open_page())}; }));
    page.items.push_back(
        button("Design a course…", {}, "The architect lays one out on land of its own.",
               [this, &navigator] { return Requests{navigator.design_anew(open_page())}; }));
    page.items.push_back(closing_item("Back"));
    return page;
}

}  // namespace lipout
