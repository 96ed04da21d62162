#include <lipout/screens/new_course/shelving.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/paths.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

/// A map may call a club anything. This is a plain, visible name on every system.
std::string safe_stem(std::string_view name) {
    std::string stem = legal_file_stem(excerpt(trim(name), 56));
    stem.erase(0, stem.find_first_not_of(".- "));
    return stem.empty() ? "Course" : legal_file_stem(stem);
}

struct WrittenCourse {
    std::string name;
    std::string summary;
    double length = 0.0;  ///< Of all its holes.
    std::string text;
};

/// The last page: it saves the course, and then opens it on request.
class ShelvedCourse : public std::enable_shared_from_this<ShelvedCourse> {
public:
    ShelvedCourse(const Context& context, std::shared_ptr<const WrittenCourse> course)
        : context_(context), course_(std::move(course)) {}

    /// Tries the `number`th name, and then the next. It goes on even if the page is closed.
    Requests save(int number) {
        const std::string path =
            fmt::format("{}/{}{}{}", context_.courses_folder(), safe_stem(course_->name),
                        number == 1 ? "" : fmt::format(" {}", number), course_file_extension);
        const auto if_free = [course = course_](const std::optional<std::string>& present) {
            return present ? std::nullopt : std::optional(course->text);
        };
        const auto then = [this, alive = shared_from_this(), path, number](Result<bool> written) {
            try {
                if (!written.get()) {
                    return save(number + 1);
                }
                path_ = path;
                return Requests{log_event("course_added", "path", path_as_text(path))};
            } catch (const Error& error) {
                problem_ = error.what();
                return Requests{};
            }
        };
        problem_.clear();
        return {ChangeFile{path, if_free, {saving_, then}}};
    }

    MenuPage page() {
        if (!problem_.empty()) {
            return {"It could not be saved",
                    problem_,
                    {{"Try again", [this] { return save(1); }}, closing_item("Give it up")}};
        }
        if (path_.empty()) {
            return {course_->name, "Saving…"};
        }
        const auto set_up = [this](const LoadedCoursePtr& loaded) {
            return Requests{context_.navigator->set_up(loaded)};
        };
        const auto edit = [this](const LoadedCoursePtr& loaded) {
            return Requests{context_.navigator->edit(*loaded, 0)};
        };
        MenuPage page{
            course_->name,
            fmt::format("{}\nIt is {} long, and now among your courses, as {}.", course_->summary,
                        distance_figure(course_->length, context_.settings.units).text(),
                        file_name_of(path_)),
            {opening_item("Play it", set_up), opening_item("Open it in the editor", edit)}};
        if (context_.in_browser) {
            page.items.push_back(request_item("Download it", DownloadFile{path_}));
        }
        page.items.push_back(closing_item("Done"));
        return page;
    }

private:
    Widget opening_item(const std::string& label,
                        std::function<Requests(const LoadedCoursePtr&)> use) {
        const auto open = [this, label, use = std::move(use)] {
            opening_.cancel();
            chosen_ = label;
            return Requests{OpenCourse{path_, {opening_, use}}};
        };
        return {label, open, opening_.is_waiting() && chosen_ == label ? "opening…" : ""};
    }

    const Context& context_;
    std::shared_ptr<const WrittenCourse> course_;
    std::string path_;  ///< Empty until it is saved.
    std::string problem_;
    std::string chosen_;
    Receiver saving_;
    Receiver opening_;
};

}  // namespace

Reply shelve(const Shelving& shelving, const Course& course,
             const std::vector<std::string>& notes) {
    constexpr std::size_t most_notes = 4;
    std::string summary = course.description;
    for (std::size_t i = 0; i < std::min(notes.size(), most_notes); ++i) {
        summary += '\n' + notes[i];
    }
    summary += course.credit.empty() ? "" : '\n' + course.credit;
    double length = 0.0;
    for (const Hole& hole : course.holes) {
        length += polyline_length(plan_of_play(hole));
    }
    const auto written = std::make_shared<const WrittenCourse>(
        WrittenCourse{course.name, std::string(trim(summary)), length, course_text(course)});
    return [shelving, written] {
        const auto shelved = std::make_shared<ShelvedCourse>(shelving.context, written);
        return Requests{ClosePanel{.all = true}} + shelving.way_back + shelved->save(1) +
               Requests{open_menu([shelved] { return shelved->page(); })};
    };
}

}  // namespace lipout
