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
#include <lipout/text/strings.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

constexpr std::array hole_counts{1, 3, 6, 9, 12, most_designed_holes};

/// Null stands for land that the architect invents.
using SitePtr = std::shared_ptr<const Course>;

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
    DesignPage(Shelving shelving, SitePtr site, std::string name)
        : shelving_(std::move(shelving)),
          site_(std::move(site)),
          name_(std::move(name)),
          climate_(site_ ? site_->climate : Climate::parkland) {}

    MenuPage page() {
        const auto turn_climate = [this](int step) {
            climate_ = cycled(climate_, step, climate_names.size());
        };
        const auto turn_holes = [this](int step) {
            holes_index_ = cycled(holes_index_, step, hole_counts.size());
        };
        return {
            "Design a course",
            fmt::format(
                "The architect {}, and plays them until they are fair. Eighteen take "
                "{}.",
                site_ ? "routes holes over this ground" : "makes some land, routes holes over it",
                shelving_.context.in_browser ? "a minute or two" : "about half a minute"),
            {{"Design it", [this] { return Requests{start()}; }},
             name_item(),
             dial("Climate", capitalised(name_of(climate_)), quietly(turn_climate)),
             dial("Holes", std::to_string(hole_counts[holes_index_]), quietly(turn_holes),
                  "At most this many. On small ground, fewer holes come out longer."),
             seed_item(),
             closing_item("Back")}};
    }

private:
    Widget name_item() {
        const auto take = [this](const std::string& text) { name_ = trim(text); };
        Widget item = request_item("Name…", ask_for_name("Name", name_, take));
        item.value = name_.empty() ? "The architect's choice" : excerpt(name_, 32);
        return item;
    }

    Widget seed_item() {
        const auto take = [this](const std::string& text) { seed_ = typed_seed(text); };
        const std::string seed = std::to_string(seed_);
        Widget item =
            request_item("Seed…", ask_for_text("Seed", "Type a number.", seed, quietly(take)),
                         "The same choices give the same course.");
        item.value = seed;
        return item;
    }

    [[nodiscard]] Request start() const {
        const Brief brief{.holes = hole_counts[holes_index_], .seed = seed_};
        const auto work = [shelving = shelving_, given = site_, name = name_, climate = climate_,
                           brief](Transport& /*transport*/, const Progress& progress) {
            Course site = given ? *given : invented_site(climate, brief.seed);
            site.climate = climate;
            site.name = name.empty() ? invented_site(climate, brief.seed).name : name;
            const Design design = design_course(std::move(site), brief, progress);
            return shelve(shelving, design.course, design.notes);
        };
        return open_job("Designing a course", work);
    }

    Shelving shelving_;
    SitePtr site_;
    std::string name_;
    Climate climate_;
    int holes_index_ = hole_counts.size() - 1;
    // Each visit offers another seed.
    std::uint32_t seed_ = static_cast<std::uint32_t>(shelving_.context.now / 1000 % 100'000);
};

Request open_options(const Shelving& shelving, const SitePtr& site, const std::string& name) {
    const auto design = std::make_shared<DesignPage>(shelving, site, name);
    return open_menu([design] { return design->page(); });
}

}  // namespace

Request open_design_page(const Shelving& shelving) {
    return open_options(shelving, nullptr, "");
}

Request design_on_terrain(const Shelving& shelving, const LoadedCoursePtr& loaded) {
    return open_options(shelving, SitePtr(loaded->baked, &loaded->baked->course), loaded->title());
}

Request design_at_place(const Shelving& shelving, const Servers& servers, Vec2 place) {
    return open_job("Fetching the ground",
                    [=](Transport& transport, const Progress& progress) -> Reply {
                        const auto land = std::make_shared<const Course>(
                            fetch_land(transport, servers, place, progress).course);
                        // Its own name is only its latitude and longitude.
                        return [=] { return Requests{open_options(shelving, land, "")}; };
                    });
}

}  // namespace lipout
