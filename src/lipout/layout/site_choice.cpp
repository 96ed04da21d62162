#include <lipout/layout/site_choice.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/layout/hole_tags.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <iterator>

namespace lipout {
namespace {

const Site& one_site_called(std::span<const Site> sites, std::string_view wish,
                            std::string_view file) {
    const std::string wanted = lowercase(trim(wish));
    const long long place = parse_integer(wanted).value_or(0);
    std::array<std::vector<const Site*>, 3> matches;
    for (const Site& site : sites) {
        const std::string name = lowercase(site.name());
        if (name == wanted || (!wanted.empty() && lowercase(site.course) == wanted)) {
            matches[0].push_back(&site);
        } else if (&site - sites.data() + 1 == place) {
            matches[1].push_back(&site);
        } else if (name.find(wanted) != std::string::npos) {
            matches[2].push_back(&site);
        }
    }
    const auto best =
        std::ranges::find_if(matches, [](const auto& found) { return !found.empty(); });
    if (best == matches.end() || best->size() > 1) {
        fail(file, "has {} called \"{}\"; give --course a name or a number: {}",
             best == matches.end() ? "no playable course" : "several courses", excerpt(wish, 100),
             list_of(sites));
    }
    return *best->front();
}

/// As its route has them, or else by their numbers.
std::vector<const MapFeature*> hole_lines_in_order(const Site& site) {
    std::vector<const MapFeature*> order = site.order;
    if (order.empty()) {
        std::ranges::copy_if(site.features, std::back_inserter(order),
                             [](const MapFeature* feature) { return is_hole_line(*feature); });
        std::ranges::stable_sort(order, {}, [](const MapFeature* hole) {
            return hole_number_of(hole->tags).value_or(0);
        });
    }
    return order;
}

Site one_after_the_other(const Site& first, const Site& second) {
    Site both{.club = first.club,
              .course = first.course + " + " + second.course,
              .order = hole_lines_in_order(first),
              .holes = first.holes + second.holes};
    std::ranges::copy(hole_lines_in_order(second), std::back_inserter(both.order));
    std::ranges::set_union(first.features, second.features, std::back_inserter(both.features));
    return both;
}

}  // namespace

std::string list_of(std::span<const Site> sites) {
    std::string list;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        const Site& site = sites[i];
        const Vec2 spot = spot_of(*site.features.front());
        const bool has_lines =
            std::ranges::count(site.features, MapKind::hole, &MapFeature::kind) > 0;
        const std::string holes = site.holes == 0
                                      ? "no holes mapped"
                                      : count_text(site.holes, has_lines ? "hole" : "green");
        list += fmt::format("{}{} {} ({})", i == 0 ? "" : ", ", i + 1,
                            site.name().empty()
                                ? fmt::format("unnamed at {:.4f}, {:.4f}", spot.y, spot.x)
                                : '"' + site.name() + '"',
                            holes);
    }
    return list;
}

Site site_called(std::span<const Site> sites, std::string_view wish, std::string_view file) {
    const std::size_t plus = wish.rfind('+');
    const bool is_in_a_name = std::ranges::any_of(sites, [wish](const Site& site) {
        return lowercase(site.name()).find(lowercase(trim(wish))) != std::string::npos;
    });
    if (plus == std::string_view::npos || is_in_a_name) {
        return one_site_called(sites, wish, file);
    }
    return one_after_the_other(site_called(sites, wish.substr(0, plus), file),
                               one_site_called(sites, wish.substr(plus + 1), file));
}

}  // namespace lipout
