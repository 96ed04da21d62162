#include <lipout/architect/design.hpp>

#include <lipout/architect/grounds.hpp>
#include <lipout/architect/hole_design.hpp>
#include <lipout/architect/route_search.hpp>
#include <lipout/architect/site.hpp>
#include <lipout/architect/turfing.hpp>
#include <lipout/core/error.hpp>
#include <lipout/core/indices.hpp>
#include <lipout/course/checks.hpp>
#include <lipout/course/landscape.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace lipout {
namespace {

constexpr int most_rethinks = 4;        // Of the tee shots that pose no choice.
constexpr double enough_choices = 0.6;  // Of the par 4s and 5s: a round wants some plain ones too.

/// Why the land takes no hole, as the end of a sentence.
std::string obstacle_on(const LandSurvey& land) {
    constexpr double least_side = 25.0;
    const Vec2 size = land.extent().size();
    if (std::min(size.x, size.y) < least_side ||
        length(size) < shortest_designed_hole + 2.0 * least_side) {
        return fmt::format(
            "it is {:.3g} by {:.3g} m, but the shortest hole needs about 70 by 30 m; is its scale "
            "right?",
            size.x, size.y);
    }
    if (land.dry_area() < 0.5 * size.x * size.y) {
        return fmt::format(
            "{:.0f}% of it is water, rock or gaps, and the rest has no room for a hole of {} m",
            100.0 - 100.0 * land.dry_area() / (size.x * size.y), shortest_designed_hole);
    }
    return fmt::format(
        "half of it slopes by {:.0f}% or more, and no tee and green of under 24% lie {} m apart in "
        "sight of each other",
        100.0 * land.median_slope(), shortest_designed_hole);
}

/// The ground that the holes need, with room round them for a wild shot.
Box2 extent_for(const Routing& routing) {
    Box2 box;
    for (const HoleRoute& hole : routing.holes) {
        box.add(hole.bounds().low);
        box.add(hole.bounds().high);
    }
    return grown(box, 110.0);
}

double earth_moved(const Course& site, const Course& course) {
    constexpr double step = 4.0;
    constexpr int block = 16;
    const Landscape before(site);
    const Landscape after(course);
    const Box2& extent = course.ground.extent;
    const glm::ivec2 blocks{glm::ceil(extent.size() / (block * step))};
    double volume = 0.0;
    for (int i = 0; i < blocks.x * blocks.y; ++i) {
        const Vec2 corner =
            extent.low + block * step * Vec2{glm::ivec2{i % blocks.x, i / blocks.x}};
        const Box2 box{corner, corner + block * step};
        const Landscape found = before.within(box);
        const Landscape left = after.within(box);
        if (found == left) {
            continue;
        }
        for (int k = 0; k < block * block; ++k) {
            const Vec2 point = corner + step * (Vec2{glm::ivec2{k % block, k / block}} + 0.5);
            volume += step * step * std::abs(left.height(point) - found.height(point));
        }
    }
    return volume;
}

/// Level ground with the turf of the site, and its air at this `height`, to measure clubs on.
BakedCourse practice_ground(const Course& site, double height) {
    return bake({.holes = {{.tee = Spot{}, .pins = {{{0.0, -50.0}}}}},
                 .altitude = site.altitude ? std::optional(*site.altitude + height) : std::nullopt,
                 .climate = site.climate});
}

DriveLengths drives_of(const Playtesters& testers) {
    const Reach scratch = testers.bag(scratch_tester).reach({.club = Club::driver});
    return {scratch.carry, scratch.total,
            testers.bag(bogey_tester).reach({.club = Club::driver}).total};
}

/// A routed course, as its holes are built and rebuilt.
class Project {
public:
    Project(Course site, const LandSurvey& land, Routing routing, const Brief& brief)
        : site_(cropped_to(std::move(site), extent_for(routing))),
          land_(land),
          routing_(std::move(routing)),
          seed_(brief.seed),
          testers_(practice_ground(site_, land.height(routing_.holes.front().tee())),
                   brief.threads),
          drives_(drives_of(testers_)),
          designs_(routing_.holes.size()),
          trials_(designs_.size()) {
        rebuild(all_holes());
    }

    /// Gives other tee shots to the holes that pose no choice, until enough do.
    void rethink(const Progress& progress) {
        std::vector<int> holes = all_holes();
        std::erase_if(holes, [this](int hole) { return routing_.holes[hole].par() == 3; });
        const auto wanted = static_cast<std::ptrdiff_t>(
            std::ceil(enough_choices * static_cast<double>(holes.size())));
        for (int pass = 0;; ++pass) {
            testers_.find_choices(baked_, holes, TeeShotSearch::quick, seed_, trials_,
                                  share_of(progress, pass));
            std::erase_if(holes, [this](int hole) { return trials_[hole].poses_choice; });
            if (pass == most_rethinks ||
                std::ranges::count(trials_, true, &HoleTrial::poses_choice) >= wanted) {
                return;
            }
            for (const int hole : holes) {
                designs_[hole].discarded.push_back(designs_[hole].ideas.front());
            }
            rebuild(holes);
        }
    }

    /// Plays the holes, eases those that are too hard, and gives the dull ones new ideas.
    void prove(const Progress& progress) {
        std::vector<int> holes = all_holes();
        for (int pass = 0; !holes.empty(); ++pass) {
            testers_.play(baked_, holes, seed_, trials_, share_of(progress, pass));
            std::erase_if(holes, [&](int hole) { return !order_rework(hole, pass); });
            if (!holes.empty()) {
                rebuild(holes);
                testers_.find_choices(baked_, holes, TeeShotSearch::quick, seed_, trials_);
            }
        }
    }

    /// Without any hole that is still unplayable.
    [[nodiscard]] Design finished() {
        Design design;
        std::vector<HoleDesign> built = designs_;
        std::vector<HoleRoute> routes = std::exchange(routing_.holes, {});
        designs_.clear();
        for (const int hole : indices_below(routes.size())) {
            if (verdict_of(hole) == HoleVerdict::unplayable) {
                continue;
            }
            routing_.holes.push_back(routes[hole]);
            designs_.push_back(built[hole]);
            design.holes.push_back({built[hole].summary(), built[hole].version - 1, trials_[hole]});
            if (verdict_of(hole) == HoleVerdict::unfair) {
                design.notes.push_back(
                    fmt::format("hole {} is hard for its length, even with its hazards taken out",
                                designs_.size()));
            }
        }
        if (!designs_.empty()) {
            design.course = assembled();
            design.earth_moved = earth_moved(site_, design.course);
        }
        return design;
    }

private:
    /// Each pass has fewer holes to do, and takes most of what is left.
    static Progress share_of(const Progress& progress, int pass) {
        return stretch_of(progress, 1.0 - portable::pow(0.35, pass),
                          1.0 - portable::pow(0.35, pass + 1));
    }

    [[nodiscard]] std::vector<int> all_holes() const { return indices_below(designs_.size()); }

    [[nodiscard]] HoleVerdict verdict_of(int hole) const {
        return std::ranges::count(faults_, static_cast<std::size_t>(hole), &CourseFault::hole) > 0
                   ? HoleVerdict::unplayable
                   : verdict_on(baked_.holes[hole], trials_[hole]);
    }

    /// Whether the hole is to be built again.
    bool order_rework(int hole, int pass) {
        HoleDesign& design = designs_[hole];
        const HoleVerdict verdict = verdict_of(hole);
        if (verdict == HoleVerdict::dull && pass == 0) {
            design.discarded.insert(design.discarded.end(), design.ideas.begin(),
                                    design.ideas.end());
            return true;
        }
        if (verdict < HoleVerdict::unfair || design.ease == most_ease) {
            return false;
        }
        design.ease =
            std::min(design.ease + (verdict == HoleVerdict::unplayable ? 2 : 1), most_ease);
        return true;
    }

    void rebuild(const std::vector<int>& holes) {
        for (const int hole : holes) {
            const HoleSetting setting{land_, routing_.holes, static_cast<std::size_t>(hole),
                                      style_of(site_.climate), drives_};
            designs_[hole] = design_hole(setting, designs_, seed_);
        }
        baked_ = baked_.cache ? rebake(assembled(), baked_) : bake(assembled());
        faults_ = check_course(baked_);
    }

    [[nodiscard]] Course assembled() const {
        Course course = site_;
        const auto append = [](auto& list, const auto& more) {
            list.insert(list.end(), more.begin(), more.end());
        };
        std::vector<double> clearings;
        for (const HoleDesign& design : designs_) {
            course.holes.push_back(design.works.hole);
            course.holes.back().number = static_cast<int>(course.holes.size());
            append(course.regions, design.works.regions);
            append(course.paths, design.works.paths);
            append(course.ground.landforms, design.works.landforms);
            append(course.trees, design.works.trees);
            clearings.push_back(5.0 * design.ease);
        }
        course.regions = in_usual_order(std::move(course.regions));
        course.woods = woods_round(routing_, clearings, land_, course.ground.extent,
                                   style_of(course.climate), seed_);
        append(course.buildings, clubhouse_of(routing_));
        for (const std::string_view name : designed_tee_sets) {
            course.tee_sets.push_back({std::string(name)});
        }
        return with_pins_set(std::move(course));
    }

    Course site_;
    const LandSurvey& land_;
    Routing routing_;
    std::uint64_t seed_;
    Playtesters testers_;
    DriveLengths drives_;
    std::vector<HoleDesign> designs_;
    std::vector<HoleTrial> trials_;
    BakedCourse baked_;
    std::vector<CourseFault> faults_;
};

std::string description_of(const Course& course) {
    return fmt::format("{}, par {}, laid out by the architect",
                       count_text(std::ssize(course.holes), "hole"), total_par(course));
}

}  // namespace

Design design_course(Course site, const Brief& brief, const Progress& progress) {
    report_progress(progress, "Surveying the land", 0.0);
    const Shared<Terrain> mesh = site.terrain;
    site = cleared_site(std::move(site));
    const std::string name = site.name.empty() ? "the ground" : site.name;
    const LandSurvey land(site, mesh.pointer().get());
    Routing routing = route_course(land, std::clamp(brief.holes, 1, most_designed_holes),
                                   brief.seed, brief.threads, stretch_of(progress, 0.03, 0.15));
    if (routing.holes.empty()) {
        fail(name, "takes no golf hole: {}", obstacle_on(land));
    }
    const std::size_t routed = routing.holes.size();

    report_progress(progress, "Building the holes", 0.15);
    Project project(std::move(site), land, std::move(routing), brief);
    project.rethink(stretch_of(progress, 0.25, 0.5));
    project.prove(stretch_of(progress, 0.5, 1.0));
    Design design = project.finished();
    if (design.holes.empty()) {
        fail(name, "takes no golf hole: golfers could not finish any of the {} that fit on it",
             routed);
    }
    design.course.description = description_of(design.course);
    if (std::cmp_less(routed, brief.holes)) {
        design.notes.push_back(
            fmt::format("the land has room for {} of the {} holes", routed, brief.holes));
    }
    if (design.holes.size() < routed) {
        design.notes.push_back(
            fmt::format("golfers could not finish {} of the holes, which were left out",
                        routed - design.holes.size()));
    }
    return design;
}

}  // namespace lipout
