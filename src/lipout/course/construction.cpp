#include <lipout/course/construction.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <atomic>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

namespace lipout {

namespace {

// Each holds all the points at which a part's builder asks for the floor.

Box2 site_of(std::span<const Vec2> points, bool smooth, double margin) {
    const Box2 box = bounds_of(points);
    // A curve bulges past its points by less than this.
    return box.empty() ? box : grown(box, margin + (smooth ? 0.3 * length(box.size()) : 0.0));
}

Box2 site_of(const Area& area) {
    return site_of(area.outer, area.smooth, 0.1);
}

Box2 site_of(const Deck& deck) {
    return site_of(deck.area);
}

Box2 site_of(const Building& building) {
    return site_of(building.footprint);
}

template <typename AlongRod>
requires requires(AlongRod part) {
    part.rod;
}
Box2 site_of(const AlongRod& part) {
    return site_of(part.rod.points, part.smooth, 2.0 * part.rod.width + 1.0);
}

template <typename OnSpot>
requires requires(OnSpot part) {
    part.spot;
}
Box2 site_of(const OnSpot& part) {
    return {part.spot.position, part.spot.position};
}

void refuse_past_triangle_limit(std::size_t triangles) {
    if (triangles > most_part_triangles) {
        fail("the course", "its parts have more than {} triangles, which is the limit",
             most_part_triangles);
    }
}

/// What can be told before anything is built.
void refuse_oversized_parts(const Course& course) {
    std::size_t triangles = 0;
    for (const Prop& prop : course.props) {
        triangles += prop.model ? prop.model->triangle_count() : 0;
    }
    refuse_past_triangle_limit(triangles);
    const auto is_long = [](const auto& part) {
        return part.rod.points.size() > most_part_rod_points;
    };
    if (std::ranges::any_of(course.walls, is_long) || std::ranges::any_of(course.tracks, is_long)) {
        fail("the course", "a wall or a track has more than {} points, which is the limit",
             most_part_rod_points);
    }
}

}  // namespace

Construction::Construction(const Course& course, const Floors& ground, const Construction* previous)
    : floors_(ground) {
    refuse_oversized_parts(course);
    cast_moulds(course, previous);
    std::vector<Part> parts(course.buildings.begin(), course.buildings.end());
    parts.insert(parts.end(), course.decks.begin(), course.decks.end());
    build_all(parts, previous);
    build_all({course.tracks.begin(), course.tracks.end()}, previous);

    parts.assign(course.walls.begin(), course.walls.end());
    parts.insert(parts.end(), course.movers.begin(), course.movers.end());
    std::ranges::copy_if(course.sprites, std::back_inserter(parts),
                         [](const SpriteObstacle& sprite) { return bool{sprite.picture}; });
    std::ranges::copy_if(course.props, std::back_inserter(parts),
                         [](const Prop& prop) { return bool{prop.model}; });
    build_all(parts, previous);
}

void Construction::cast_moulds(const Course& course, const Construction* previous) {
    for (const SpriteObstacle& sprite : course.sprites) {
        const std::shared_ptr<const Image>& picture = sprite.picture.pointer();
        if (picture && !moulds_.contains(picture)) {
            moulds_[picture] = previous != nullptr && previous->moulds_.contains(picture)
                                   ? previous->moulds_.at(picture)
                                   : std::make_shared<const SpriteMould>(*picture);
        }
    }
}

void Construction::build_all(const std::vector<Part>& parts, const Construction* previous) {
    std::vector<std::pair<double, Job>> jobs(parts.size());
    std::atomic<std::size_t> triangles = triangles_;
    parallel_for(parts.size(), 0, [&](std::size_t i) {
        const Box2 site = std::visit([](const auto& part) { return site_of(part); }, parts[i]);
        Job job{parts[i], floors_within(floors_, site)};
        job.built = previous != nullptr ? previous->find(job, site.low.x) : nullptr;
        const auto build = [&]<typename Kind>(const Kind& part) {
            if constexpr (std::is_same_v<Kind, SpriteObstacle>) {
                return build_part(part, *moulds_.at(part.picture.pointer()), job.site);
            } else {
                return build_part(part, job.site);
            }
        };
        if (!job.built) {
            job.built = std::make_shared<const BuiltPart>(std::visit(build, job.part));
        }
        for (const GroundPiece& piece : job.built->pieces) {
            refuse_past_triangle_limit(triangles += piece.mesh->triangle_count());
        }
        jobs[i] = {site.low.x, std::move(job)};
    });
    triangles_ = triangles;
    for (std::pair<double, Job>& entry : jobs) {
        const std::shared_ptr<const BuiltPart>& built = parts_.emplace_back(entry.second.built);
        floors_.insert(floors_.end(), built->floors.begin(), built->floors.end());
        jobs_.insert(std::move(entry));
    }
}

std::shared_ptr<const BuiltPart> Construction::find(const Job& job, double key) const {
    const auto [first, last] = jobs_.equal_range(key);
    const auto found = std::find_if(first, last, [&job](const auto& entry) {
        return entry.second.site == job.site && entry.second.part == job.part;
    });
    return found == last ? nullptr : found->second.built;
}

}  // namespace lipout
