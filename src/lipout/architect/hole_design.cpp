#include <lipout/architect/hole_design.hpp>

#include <lipout/architect/greens.hpp>
#include <lipout/architect/turfing.hpp>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

/// The ideas in the order to try them. No hole repeats its neighbour's, or another's whole plan.
std::vector<const HoleIdea*> by_freshness(std::span<const HoleIdea> ideas, const HoleDesign& design,
                                          std::span<const HoleDesign> course, std::size_t index,
                                          Rng& rng) {
    std::vector<std::pair<double, const HoleIdea*>> ranked;
    for (const HoleIdea& idea : ideas) {
        double staleness = rng.uniform(0.0, 0.9) +
                           5.0 * static_cast<double>(std::ranges::count(design.discarded, &idea));
        for (std::size_t other = 0; other < course.size(); ++other) {
            const std::vector<const HoleIdea*>& used = course[other].ideas;
            if (other != index && std::ranges::count(used, &idea) > 0) {
                const bool is_twin =
                    used.size() == 1 ? design.works.hole.par == 3
                                     : std::ranges::find_first_of(used, design.ideas) != used.end();
                staleness += is_twin || other + 1 == index || index + 1 == other ? 4.0 : 1.0;
            }
        }
        ranked.emplace_back(staleness, &idea);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<double, const HoleIdea*>::first);
    std::vector<const HoleIdea*> order(ranked.size());
    std::ranges::transform(ranked, order.begin(), &std::pair<double, const HoleIdea*>::second);
    return order;
}

/// The first of its ideas that names no other hole.
std::string name_for(const HoleDesign& design, std::span<const HoleDesign> course,
                     std::size_t index) {
    for (const HoleIdea* idea : design.ideas) {
        if (std::ranges::none_of(course, [&](const HoleDesign& other) {
                return &other != &course[index] && other.works.hole.name == idea->name;
            })) {
            return std::string(idea->name);
        }
    }
    return (design.ideas.size() == 1 ? "Little" : std::string(design.ideas.front()->name)) + ' ' +
           std::string(design.ideas.back()->name);
}

}  // namespace

std::string HoleDesign::summary() const {
    std::string text;
    for (const HoleIdea* idea : ideas) {
        text.append(text.empty() ? "" : "; ").append(idea->summary);
    }
    return text;
}

HoleDesign design_hole(const HoleSetting& setting, std::span<const HoleDesign> course,
                       std::uint64_t seed) {
    const HoleDesign& before = course[setting.index];
    HoleDesign design{
        .ease = before.ease, .discarded = before.discarded, .version = before.version + 1};
    const int par = design.works.hole.par = setting.route().par();
    Rng rng(seed, 1000 * (setting.index + 1) + design.version);
    const auto wet_holes =
        std::ranges::count(course, true, &HoleDesign::has_water) - (before.has_water ? 1 : 0);
    const bool may_have_water =
        design.ease < 2 && 18 * wet_holes < setting.style.most_water_holes * std::ssize(course);
    HoleSketch sketch(setting, may_have_water, Rng(rng.bits()));

    const auto draw_one_of = [&](std::span<const HoleIdea> ideas) {
        ideas = design.ease >= most_ease ? ideas.last(1) : ideas;
        for (const HoleIdea* idea : by_freshness(ideas, design, course, setting.index, rng)) {
            if (HoleSketch trial = sketch; idea->draw(trial)) {
                sketch = std::move(trial);
                design.ideas.insert(design.ideas.begin(), idea);
                return;
            }
        }
    };
    // The green comes first, so that nothing takes its place.
    draw_one_of(green_ideas());
    if (par >= 5) {
        draw_one_of(second_shot_ideas());
    }
    if (par >= 4) {
        draw_one_of(tee_shot_ideas());
    }
    design.has_water = sketch.has_water();
    design.works = turfed(std::move(sketch), design.ease);
    design.works.hole.name = name_for(design, course, setting.index);
    return design;
}

}  // namespace lipout
