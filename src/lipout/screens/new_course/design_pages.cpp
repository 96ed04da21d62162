#include <lipout/screens/new_course/design_pages.hpp>

#include <lipout/architect/design.hpp>
#include <lipout/architect/land.hpp>
#include <lipout/context/loaded_course.hpp>
#include <lipout/fetch/fetch.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/shell/job.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/numbers.hpp>

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

using SiteMaker = std::function<Course(Transport&, const Progress&)>;

Request design_job(const Shelving& shelving, const Brief& brief, const SiteMaker& site) {
    return open_job("Designing a course", [=](Transport& transport, const Progress& progress) {
        const Design design = design_course(site(transport, stretch_of(progress, 0.0, 0.1)), brief,
                                            stretch_of(progress, 0.1, 1.0));
        return shelve(shelving, design.course, design.notes);
    });
}

Brief usual_brief(const Context& context) {
    return {.seed = static_cast<std::uint32_t>(context.seed)};
}

std::uint32_t typed_seed(const std::string& text) {
    constexpr std::uint32_t largest = std::numeric_limits<std::uint32_t>::max();
    const std::optional<long long> seed = parse_integer(text);
    if (!seed || *seed < 0 || *seed > largest) {
        fail("Seed", "\"{}\" is no whole number from 0 to {}", excerpt(text), largest);
    }
    return static_cast<std::uint32_t>(*seed);
}

class DesignPage {
public:
    explicit DesignPage(Shelving shelving) : shelving_(std::move(shelving)) {}

    MenuPage page() {
        const auto turn_climate = [this](int step) {
            climate_ = static_cast<Climate>(
                cycled(static_cast<int>(climate_), step, climate_names.size()));
        };
        const auto turn_holes = [this](int step) {
            brief_.holes = 1 + cycled(brief_.holes - 1, step, most_designed_holes);
        };
        const auto take_seed = [this](const std::string& text) { brief_.seed = typed_seed(text); };
        const std::string seed = std::to_string(brief_.seed);
        Widget seed_item = request_item(
            "Seed…",
            ask_for_text("Seed", "Type a number, and press Enter.", seed, quietly(take_seed)),
            "The same seed gives the same land and the same course.");
        seed_item.value = seed;
        return {"Design a course",
                "The architect makes some land, routes holes over it, and plays them until they "
                "are fair. It takes about half a minute.",
                {{"Design it", [this] { return Requests{start()}; }},
                 dial("Climate", capitalised(name_of(climate_)), quietly(turn_climate)),
                 dial("Holes", std::to_string(brief_.holes), quietly(turn_holes)),
                 seed_item,
                 closing_item("Back")}};
    }

private:
    [[nodiscard]] Request start() const {
        return design_job(shelving_, brief_,
                          [climate = climate_, seed = brief_.seed](Transport& /*transport*/,
                                                                   const Progress& progress) {
                              report_progress(progress, "Making the land", 0.0);
                              return invented_site(climate, seed);
                          });
    }

    Shelving shelving_;
    Climate climate_ = Climate::parkland;
    // Each visit offers another seed.
    Brief brief_{.seed = static_cast<std::uint32_t>(shelving_.context.now / 1000 % 100'000)};
};

}  // namespace

Request open_design_page(const Shelving& shelving) {
    return open_menu([design = std::make_shared<DesignPage>(shelving)] { return design->page(); });
}

Request design_on_terrain(const Shelving& shelving, const LoadedCoursePtr& loaded) {
    return design_job(shelving, usual_brief(shelving.context),
                      [loaded](Transport& /*transport*/, const Progress& /*progress*/) {
                          return loaded->baked->course;
                      });
}

Request design_at_place(const Shelving& shelving, const Servers& servers, Vec2 place) {
    return design_job(shelving, usual_brief(shelving.context),
                      [servers, place](Transport& transport, const Progress& progress) {
                          return fetch_land(transport, servers, place, progress).course;
                      });
}

}  // namespace lipout
