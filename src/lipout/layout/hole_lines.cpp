#include <lipout/layout/hole_lines.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/layout/hole_tags.hpp>
#include <lipout/maps/chains.hpp>
#include <lipout/shapes/polygon.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

constexpr double shortest_hole_line = 15.0;
constexpr double longest_hole_line = 1100.0;

double distance_to_flag(const SitePlan& plan, Vec2 point) {
    return std::min(plan.distance_to(MapKind::green, point), plan.distance_to(MapKind::pin, point));
}

/// Such as "white", of a tee that the line starts from, whichever way it is drawn. May be empty.
std::string_view tee_color_of(const Polyline& line, const SitePlan& plan) {
    for (const PlanFeature& tee : plan.all(MapKind::tee)) {
        if (!tee.tag("tee").empty() &&
            std::min(tee.distance_to(line.front()), tee.distance_to(line.back())) < 3.0) {
            return tee.tag("tee");
        }
    }
    return "";
}

HoleLine hole_line_of(const PlanFeature& feature, const SitePlan& plan) {
    HoleLine hole{.line = without_repeats(feature.line, false, 0.05),
                  .number = hole_number_of(feature.source->tags),
                  .par = par_of(feature.source->tags, tee_color_of(feature.line, plan)),
                  .source = feature.source};
    if (!number_in(feature.tag("name"), 0, 9999)) {
        hole.name = excerpt(feature.tag("name"), 60);
    }
    if (hole.number && feature.tag("ref") != std::to_string(*hole.number)) {
        hole.repairs.emplace_back(
            "the number is not plain, so it is picked out of the ref or the name");
    }
    return hole;
}

/// Whether two lines are pieces of one hole: they meet, and not at a tee or a flag.
bool are_pieces(const HoleLine& a, const HoleLine& b, const SitePlan& plan) {
    if (a.number && b.number && a.number != b.number) {
        return false;
    }
    const auto ends_both = [&](Vec2 end) { return end == b.line.front() || end == b.line.back(); };
    const Vec2 joint = ends_both(a.line.back()) ? a.line.back() : a.line.front();
    return ends_both(joint) && distance_to_flag(plan, joint) > 5.0 &&
           plan.distance_to(MapKind::tee, joint) > 5.0 &&
           (a.number || b.number || std::isfinite(distance_to_flag(plan, joint)));
}

/// Folds each later hole into an earlier one for which `merge` says that it has taken it in.
template <typename Merge>
void merge_holes(std::vector<HoleLine>& holes, const Merge& merge) {
    for (std::size_t first = 0; first < holes.size(); ++first) {
        for (std::size_t second = first + 1; second < holes.size(); ++second) {
            if (merge(holes[first], holes[second])) {
                holes[first].number =
                    holes[first].number ? holes[first].number : holes[second].number;
                holes[first].par = holes[first].par ? holes[first].par : holes[second].par;
                holes.erase(holes.begin() + static_cast<std::ptrdiff_t>(second));
                second = first;
            }
        }
    }
}

void face_the_green(HoleLine& hole, const SitePlan& plan) {
    const auto misfit = [&](Vec2 start, Vec2 end) {
        constexpr double far = 40.0;
        return std::min(plan.distance_to(MapKind::tee, start), far) +
               std::min(distance_to_flag(plan, end), far);
    };
    if (misfit(hole.line.back(), hole.line.front()) + 5.0 <
        misfit(hole.line.front(), hole.line.back())) {
        std::ranges::reverse(hole.line);
        hole.repairs.emplace_back("the line is drawn backwards, so it is reversed");
    }
}

}  // namespace

std::vector<HoleLine> mapped_holes(const SitePlan& plan, Repairs& repairs) {
    std::vector<HoleLine> holes;
    for (const PlanFeature& feature : plan.all(MapKind::hole)) {
        if (feature.own &&
            (is_ring(feature.line) || polyline_length(feature.line) > longest_hole_line)) {
            repairs.add(feature.source->id,
                        "tagged as a hole but no line from a tee to a green, so left out");
        } else if (feature.own) {
            holes.push_back(hole_line_of(feature, plan));
        }
    }
    merge_holes(holes, [&](HoleLine& hole, const HoleLine& other) {
        if (!are_pieces(hole, other, plan)) {
            return false;
        }
        hole.line = chained({hole.line, other.line}).front();
        hole.repairs.emplace_back("the line is in pieces, so they are joined");
        return true;
    });
    if (std::erase_if(holes, [](const HoleLine& hole) {
            return polyline_length(hole.line) < shortest_hole_line;
        }) > 0) {
        repairs.add(fmt::format("hole lines shorter than {} m are left out", shortest_hole_line));
    }
    for (HoleLine& hole : holes) {
        face_the_green(hole, plan);
    }
    merge_holes(holes, [](HoleLine& hole, const HoleLine& other) {
        const bool same_start = distance(hole.line.front(), other.line.front()) < 2.0;
        if (hole.number != other.number || (!hole.number && !same_start) ||
            distance(hole.line.back(), other.line.back()) > 20.0) {
            return false;
        }
        hole.line =
            polyline_length(hole.line) < polyline_length(other.line) ? other.line : hole.line;
        hole.repairs.emplace_back("there are several lines to the green, so the longest is played");
        return true;
    });
    return holes;
}

}  // namespace lipout
