#include <lipout/screens/title/course_shelf.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/screen.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace lipout {
namespace {

/// A built-in course of 18 holes, and the number of the hole that shows its setting best.
struct Showpiece {
    std::string_view source;
    int hole = 1;
};

constexpr std::array<Showpiece, 3> showpieces{{{"lagoon", 2}, {"mesa", 16}, {"tarn", 4}}};

Camera shelf_camera(const BakedCourse& course, std::string_view source) {
    const auto showpiece = std::ranges::find(showpieces, source, &Showpiece::source);
    if (showpiece == showpieces.end()) {
        return green_camera(course, 0);
    }
    constexpr Vec3 lift{0.0, 14.0, 0.0};  // Enough to see the water and the horizon.
    Camera camera = tee_camera(course, showpiece->hole - 1);
    camera.eye += lift;
    camera.target += lift;
    return camera;
}

std::string course_summary(const BakedCourse& course) {
    int par = 0;
    for (const BakedHole& hole : course.holes) {
        par += hole.par;
    }
    return course.holes.size() == 1 ? fmt::format("par {}", par)
                                    : fmt::format("{} holes, par {}", course.holes.size(), par);
}

}  // namespace

class CourseShelf::Page : public Panel {
public:
    explicit Page(CourseShelf& shelf) : shelf_(shelf) {}

    Requests update(const Input& input) override { return shelf_.respond(input); }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        shelf_.menu_.draw(shelf_.page(), canvas, viewport);
    }

    [[nodiscard]] std::string title() const override { return shelf_.page().title; }
    [[nodiscard]] bool can_be_compact() const override { return true; }

private:
    CourseShelf& shelf_;
};

CourseShelf::CourseShelf(const Context& context, Chosen chosen)
    : context_(context), chosen_(std::move(chosen)) {
    for (const BuiltinCourse& course : builtin_courses()) {
        entries_.push_back(
            {std::string(course.name), capitalised(course.name), std::string(course.description)});
    }
    std::stable_partition(entries_.begin() + 1, entries_.end(), [](const Entry& entry) {
        return std::ranges::count(showpieces, entry.source, &Showpiece::source) > 0;
    });
}

Requests CourseShelf::start() {
    return open(entries_.front()) + list_own(false);
}

Requests CourseShelf::list_own(bool selects_new) {
    const auto add_own = [this, selects_new](const Listing& listing) {
        for (const ListedFile& file : listing) {
            if (const std::string path = context_.courses_folder() + '/' + file.name;
                file.is_playable && std::ranges::count(entries_, path, &Entry::source) == 0) {
                menu_.select(selects_new ? static_cast<int>(entries_.size()) : menu_.selected());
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
    entry.loaded = loaded;
    // A file's name is kept where it tells two courses of one title apart.
    if (entry.source.starts_with(context_.courses_folder()) &&
        !entry.label.starts_with(loaded->title())) {
        entry.label = loaded->title();
    }
    return &entry == wanted_ ? chosen_(loaded) : Requests{};
}

Requests CourseShelf::photograph(Entry& entry) {
    constexpr glm::ivec2 size{640, 360};
    entry.picture_asked_for = true;
    const auto frame = std::make_shared<Frame>(entry.loaded->scene.frame(
        shelf_camera(*entry.loaded->baked, entry.source), size,
        {.wind = {4.0, 0.0, 0.0}, .beacon = false, .quality = context_.quality}));
    const auto keep = [&entry](Image picture) {
        entry.picture = std::make_shared<Image>(std::move(picture));
    };
    return {TakePicture{frame, size, {receiver_, quietly(keep)}}};
}

Requests CourseShelf::choose(Entry& entry) {
    wanted_ = entry.loaded ? nullptr : &entry;
    return entry.loaded ? chosen_(entry.loaded) : open(entry);
}

Requests CourseShelf::choose_file(const std::string& path) {
    auto entry = std::ranges::find(entries_, path, &Entry::source);
    if (entry == entries_.end()) {
        entries_.push_back({path, stem_of(path), path});
        entry = entries_.end() - 1;
    } else if (entry->failed) {  // It may have been mended since.
        *entry = {path, stem_of(path), path};
    }
    menu_.select(static_cast<int>(entry - entries_.begin()));
    return choose(*entry);
}

Requests CourseShelf::update(const Input& input) {
    wanted_ = input.paused ? wanted_ : nullptr;
    ticks_unseen_ = std::min(ticks_unseen_ + 1, 2);
    // The player's own courses may be many and large, so past a few they wait to be chosen.
    const std::ptrdiff_t most_opened_unasked = std::ssize(builtin_courses()) + 6;
    const auto end = entries_.begin() + std::min(std::ssize(entries_), most_opened_unasked);
    const auto next = std::find_if(
        entries_.begin(), end, [](const Entry& entry) { return !entry.loaded && !entry.failed; });
    const bool is_busy = std::ranges::any_of(entries_, [](const Entry& entry) {
        return entry.asked_for && !entry.loaded && !entry.failed;
    });
    return looked_at_ && !is_busy && next != end ? open(*next) : Requests{};
}

Request CourseShelf::open_page() {
    return OpenPanel{std::make_shared<Page>(*this)};
}

Requests CourseShelf::respond(const Input& input) {
    const MenuPage shown = page();
    if (menu_.backs_out(shown, input)) {
        return {ClosePanel{}};
    }
    const int before = menu_.selected();
    Requests requests = menu_.update(shown, input);
    if (std::exchange(ticks_unseen_, 0) > 1) {
        append(requests, list_own(true));
    }
    constexpr double pause = 0.3;  // Seconds. Those that are only passed over wait their turn.
    seconds_selected_ = menu_.selected() == before ? seconds_selected_ + tick_seconds : 0.0;
    if (seconds_selected_ > pause && menu_.selected() < std::ssize(entries_)) {
        append(requests, open(entries_[menu_.selected()]));
    }
    // Reading a picture back holds up the game, so none is taken on the way to a tee.
    const auto bare = std::ranges::find_if(
        entries_, [](const Entry& entry) { return entry.loaded && !entry.picture_asked_for; });
    if (bare != entries_.end() && requests.empty() && wanted_ == nullptr) {
        return photograph(*bare);
    }
    return requests;
}

MenuPage CourseShelf::page() {
    looked_at_ = true;
    MenuPage page{.title = "Choose a course", .has_pictures = true};
    for (Entry& entry : entries_) {
        page.items.push_back({.label = entry.label,
                              .choose = [this, &entry] { return choose(entry); },
                              .value = entry.loaded      ? course_summary(*entry.loaded->baked)
                                       : entry.failed    ? "cannot be opened"
                                       : entry.asked_for ? "opening…"
                                                         : "",
                              .detail = entry.description,
                              .picture = entry.picture});
    }
    Navigator& navigator = *context_.navigator;
    if (!context_.in_browser) {
        page.items.push_back(
            button("Add a course…", {}, "A real one, from its place on the map or from files.",
                   [this, &navigator] { return Requests{navigator.add_course(open_page())}; }));
    }
    page.items.push_back(
        button("Design a course…", {}, "The architect lays one out on land of its own.",
               [this, &navigator] { return Requests{navigator.design_anew(open_page())}; }));
    const auto take_file = [this](const std::string& path) { return choose_file(path); };
    page.items.push_back(request_item(
        "Open a file…", ChooseFile{"Open a terrain or a course", {receiver_, take_file}},
        "A course or a terrain that is kept somewhere else."));
    page.items.push_back(closing_item("Back"));
    return page;
}

}  // namespace lipout
