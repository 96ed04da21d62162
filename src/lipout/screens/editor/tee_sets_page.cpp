#include <lipout/screens/editor/tee_sets_page.hpp>

#include <lipout/course/edits/edits.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

constexpr std::array<std::string_view, 9> marker_colors{
    "black", "blue", "white", "yellow", "gold", "silver", "green", "orange", "red"};
static_assert(marker_colors.size() > most_tee_sets);

Request ask_for_set_name(CourseEditor& editor, std::size_t index, const TeeSet& set) {
    return ask_for_name("The name of the tees", set.name, [&editor, index, set](std::string name) {
        TeeSet named = set;
        named.name = std::move(name);
        const std::vector<TeeSet> sets = tee_sets_of(editor.course());
        if (index == sets.size() && !tee_color_named(named.name)) {
            const auto is_unused = [&sets](std::string_view word) {
                return std::ranges::count(sets, tee_color_named(word), color_of) == 0;
            };
            named.color = tee_color_named(
                *std::find_if(marker_colors.rbegin(), marker_colors.rend(), is_unused));
        }
        editor.edit("Name the tees", with_tee_set(editor.course(), index, std::move(named)));
        if (auto* tee = std::get_if<TeeMark>(&editor.toolbox.preset()->item);
            tee != nullptr && !tee->set.empty()) {
            tee->set = editor.course().tee_sets[index].name;
        }
    });
}

MenuPage tee_set_page(CourseEditor& editor, std::size_t index) {
    const std::vector<TeeSet> sets = tee_sets_of(editor.course());
    const TeeSet& set = sets[std::min(index, sets.size() - 1)];
    const auto shown = static_cast<int>(
        std::ranges::find(marker_colors, std::optional(color_of(set)), tee_color_named) -
        marker_colors.begin());
    const auto repaint = [&editor, index, set, shown](int step) {
        TeeSet painted = set;
        painted.color = tee_color_named(marker_colors[cycled(shown, step, marker_colors.size())]);
        editor.edit("Colour the tees", with_tee_set(editor.course(), index, std::move(painted)));
    };
    MenuPage page{
        .title = capitalised(set.name) + " tees",
        .items = {request_item("Name…", ask_for_set_name(editor, index, set)),
                  dial("Markers",
                       shown < std::ssize(marker_colors) ? capitalised(marker_colors[shown])
                                                         : "Their own",
                       quietly(repaint))}};
    page.items.back().swatch = color_of(set);
    if (set.rating || set.slope) {
        page.items.push_back(
            button("Forget the stated rating", {}, "It is then rated by simulation, as it now is.",
                   quietly([&editor, index, set] {
                       editor.edit("Forget the rating",
                                   with_tee_set(editor.course(), index, {set.name, set.color}));
                   })));
    }
    if (sets.size() > 1) {
        page.items.push_back(closing_item("Remove these tees", quietly([&editor, index] {
                                              editor.edit("Remove the tees",
                                                          without_tee_set(editor.course(), index));
                                              editor.selection.pick(std::nullopt);
                                          })));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

MenuPage tee_sets_page(CourseEditor& editor) {
    MenuPage page{.title = "Sets of tees",
                  .text =
                      "From the back. The Tee tool places a tee of a set. Where a hole has none, a "
                      "place is chosen for it, and shown as a ring."};
    const std::vector<TeeSet> sets = tee_sets_of(editor.course());
    for (std::size_t index = 0; index < sets.size(); ++index) {
        page.items.push_back(
            request_item(capitalised(sets[index].name) + " tees",
                         open_menu([&editor, index] { return tee_set_page(editor, index); })));
        const auto placed = std::ranges::count_if(editor.course().holes, [&](const Hole& hole) {
            return (index == 0 && hole.tee) ||
                   std::ranges::count(hole.tees, sets[index].name, &HoleTee::set) > 0;
        });
        page.items.back().value =
            fmt::format("{} of {} placed", placed, editor.course().holes.size());
    }
    if (sets.size() < most_tee_sets) {
        page.items.push_back(request_item("Add a set…", ask_for_set_name(editor, sets.size(), {})));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

}  // namespace

Request open_tee_sets(CourseEditor& editor) {
    return open_menu([&editor] { return tee_sets_page(editor); });
}

Widget tee_set_dial(CourseEditor& editor) {
    const std::vector<TeeSet> sets = tee_sets_of(editor.course());
    const std::string name =
        set_to_place(editor.course(), std::get<TeeMark>(editor.toolbox.preset()->item).set);
    const auto place =
        static_cast<int>(std::ranges::find(sets, name, &TeeSet::name) - sets.begin());
    return dial("Set", capitalised(name), quietly([&editor, sets, place](int step) {
                    editor.toolbox.preset()->item = TeeMark{
                        .set = sets[cycled(place, step, static_cast<int>(sets.size()))].name};
                }));
}

}  // namespace lipout
