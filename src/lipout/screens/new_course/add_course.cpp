#include <lipout/screens/new_course/add_course.hpp>

#include <lipout/context/server_menu.hpp>
#include <lipout/fetch/fetch.hpp>
#include <lipout/fetch/globe.hpp>
#include <lipout/fetch/place.hpp>
#include <lipout/screens/new_course/design_pages.hpp>
#include <lipout/screens/new_course/map_files_page.hpp>
#include <lipout/shell/job.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/strings.hpp>

#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

std::string journey_text(double metres, Units units) {
    return units == Units::metric ? fmt::format("{:.1f} km", metres / 1000.0)
                                  : fmt::format("{:.1f} mi", metres / (1760.0 * unit::yard));
}

Request fetch_chosen(const Shelving& shelving, const Servers& servers, const NearbyCourse& wanted) {
    return open_job(wanted.name, [=](Transport& transport, const Progress& progress) -> Reply {
        const FetchedCourse fetched = fetch_course(transport, servers, wanted, progress);
        Reply keep = shelve(shelving, fetched.course);
        if (!fetched.why_no_heights) {
            return keep;
        }
        const auto again = [=] { return Requests{fetch_chosen(shelving, servers, wanted)}; };
        const MenuPage offer{
            "No heights could be had",
            *fetched.why_no_heights + ".\nThe course can stand on gentle, invented ground instead.",
            {{"Add it without heights", keep},
             closing_item("Try again", again),
             closing_item("Back")}};
        return [offer] { return Requests{open_page(offer)}; };
    });
}

MenuPage nearby_page(const Shelving& shelving, const Servers& servers, Vec2 place,
                     const std::vector<NearbyCourse>& courses) {
    const Units units = shelving.context.settings.units;
    MenuPage page{.title = "Near " + place_text(place)};
    if (courses.empty()) {
        page.text = fmt::format("No golf course is mapped within {} of here.",
                                journey_text(nearby_reach, units));
    }
    for (const NearbyCourse& course : courses) {
        page.items.push_back(
            button(course.name, {}, course.name + ", at " + place_text(course.places.centre()),
                   [=] { return Requests{fetch_chosen(shelving, servers, course)}; }));
        page.items.back().value =
            holes_text(course) + " · " +
            (course.distance == 0.0 ? "here" : journey_text(course.distance, units));
    }
    page.items.push_back(
        button("Design a course here", {},
               "The architect lays one out on the real ground, round its water and buildings.",
               [=] { return Requests{design_at_place(shelving, servers, place)}; }));
    page.items.push_back(closing_item("Back"));
    return page;
}

Request look_near(const Shelving& shelving, const Servers& servers, Vec2 place) {
    const auto work = [=](Transport& transport, const Progress& progress) -> Reply {
        return [=, courses = fetch_nearby(transport, servers, place, progress).all()] {
            return Requests{open_page(nearby_page(shelving, servers, place, courses))};
        };
    };
    return open_job("Looking for courses", work);
}

class PlacePage {
public:
    explicit PlacePage(Shelving shelving) : shelving_(std::move(shelving)) {}

    MenuPage page() {
        const auto find = [this] { return look_up(); };
        const auto clear = [this] {
            line_.clear();
            problem_.clear();
        };
        return {.title = "Add a course",
                .text =
                    "Type a latitude and a longitude, such as 56.35, -2.81, or paste a link to an "
                    "OpenStreetMap, Google or Apple map with Ctrl+V.",
                .items = {field_item(line_, find),
                          {"Find courses there", find},
                          {"Clear it", quietly(clear)},
                          {"Use a map and heights from files…",
                           [this] { return Requests{open_map_files(shelving_)}; }},
                          closing_item("Back")},
                .problem = problem_};
    }

    std::optional<Requests> listen(const Input& input) {
        // What is pasted takes the place of what was tried, but typing corrects it.
        const bool is_pasted = input.typed.size() > 4;
        if (edit_text(line_, input, was_tried_ && is_pasted, longest_place)) {
            was_tried_ = false;
            is_typing_ = true;
            problem_.clear();
        }
        is_typing_ = is_typing_ && steps_down(input) == 0;
        // Enter ends the typing, wherever the pointer has strayed.
        if (input.pressed(Key::enter) && std::exchange(is_typing_, false)) {
            return look_up();
        }
        // A click beside the page is how one comes back from the browser with a link.
        const bool is_beside = input.pointer.left.pressed && Menu().backs_out(page(), input);
        return input.pressed(Key::space) || is_beside ? std::optional(Requests{}) : std::nullopt;
    }

private:
    Requests look_up() {
        was_tried_ = true;
        problem_.clear();
        if (trim(line_).empty()) {
            problem_ = "Type or paste a place first.";
            return {};
        }
        try {
            const Vec2 place = parse_place(line_, "The place");
            return with_consent(shelving_.context,
                                [shelving = shelving_, place](const Servers& servers) {
                                    return Requests{look_near(shelving, servers, place)};
                                });
        } catch (const Error& error) {
            problem_ = error.what();
            return {};
        }
    }

    Shelving shelving_;
    std::string line_;
    std::string problem_;
    bool was_tried_ = false;
    bool is_typing_ = false;
};

}  // namespace

Request open_add_course(const Shelving& shelving) {
    const auto place = std::make_shared<PlacePage>(shelving);
    return open_menu([place] { return place->page(); },
                     [place](const Input& input) { return place->listen(input); });
}

}  // namespace lipout
