#pragma once

#include <lipout/course/course.hpp>

#include <array>
#include <span>
#include <string_view>

// The keys of a course file, stated once for the reader and the writer. `Fields` is either:
//     fields.need(key, member, range)   always written, and must be there
//     fields(key, member, range)        left out when it has the member's default
//     fields.heading(member)            in degrees

namespace lipout {

/// What each number under a key must lie within. The default suits coordinates.
struct NumberRange {
    double least = -16'000.0;
    double most = 16'000.0;
};

inline constexpr NumberRange share_range{0.0, 1.0};
inline constexpr NumberRange size_range{0.01, 100.0};

inline std::span<const std::string_view> names_in_files(SurfaceId) {
    return surface_names;
}

inline std::span<const std::string_view> names_in_files(CourseKind) {
    static constexpr std::array<std::string_view, 2> names{"golf", "minigolf"};
    return names;
}

inline std::span<const std::string_view> names_in_files(Landform::Kind) {
    static constexpr std::array<std::string_view, 2> names{"raise", "level"};
    return names;
}

inline std::span<const std::string_view> names_in_files(TreeKind) {
    return tree_kind_names;
}

inline std::span<const std::string_view> names_in_files(Climate) {
    return climate_names;
}

inline std::span<const std::string_view> names_in_files(Track::Kind) {
    static constexpr std::array<std::string_view, 5> names{"ramp", "bridge", "bank", "tunnel",
                                                           "loop"};
    return names;
}

inline std::span<const std::string_view> names_in_files(MovingObstacle::Kind) {
    static constexpr std::array<std::string_view, 3> names{"windmill", "gate", "turntable"};
    return names;
}

inline std::span<const std::string_view> names_in_files(PenaltyArea::Stakes) {
    static constexpr std::array<std::string_view, 2> names{"red", "yellow"};
    return names;
}

// An area, a rod and a spot have no object of their own: their keys are their owner's.

void describe(auto& fields, Area& area) {
    fields.need("outline", area.outer);
    fields("holes", area.holes);
    fields("smooth", area.smooth);
}

void describe(auto& fields, Rod& rod) {
    fields.need("points", rod.points);
    fields.need("width", rod.width, {0.005, 200.0});
    fields("closed", rod.closed);
    fields("mitre_limit", rod.mitre_limit, {1.0, 100.0});
}

void describe(auto& fields, Spot& spot) {
    fields.need("at", spot.position);
    fields("floor", spot.height);
}

void describe(auto& fields, Landform& form) {
    fields("kind", form.kind);
    fields.need("points", form.spine);
    fields.need("radius", form.radius, {0.05, 5000.0});
    fields("plateau", form.plateau, {0.0, 5000.0});
    fields.need("height", form.height);
    fields("slope", form.slope, {-100.0, 100.0});
    fields("strength", form.strength, share_range);
    fields("contour", form.contour);
}

void describe(auto& fields, Undulation& undulation) {
    fields("height", undulation.height, {0.0, 100.0});
    fields("wavelength", undulation.wavelength, {5.0, 5000.0});
}

void describe(auto& fields, HeightField& field) {
    fields.need("corner", field.corner);
    fields.need("cell_size", field.cell_size, {1e-6, 16'000.0});
    fields.need("heights", field.heights);
}

void describe(auto& fields, Ground& ground) {
    fields.need("north_west", ground.extent.low);
    fields.need("south_east", ground.extent.high);
    fields("surface", ground.surface);
    fields("undulation", ground.undulation);
    fields("landforms", ground.landforms);
    fields("samples", ground.samples);
}

void describe(auto& fields, Region& region) {
    fields.need("surface", region.surface);
    fields("lift", region.lift, {-20.0, 20.0});
    fields("color", region.color);
    describe(fields, region.area);
}

void describe(auto& fields, Path& path) {
    fields("surface", path.surface);
    fields("color", path.color);
    describe(fields, path.rod);
    fields("smooth", path.smooth);
}

void describe(auto& fields, Tree& tree) {
    fields.need("at", tree.position);
    fields("kind", tree.kind);
    fields("height", tree.height, {0.05, 120.0});
}

void describe(auto& fields, Wood& wood) {
    fields("spacing", wood.spacing, {0.5, 200.0});
    fields("height", wood.height, {0.2, 80.0});
    fields("conifers", wood.conifers, share_range);
    describe(fields, wood.area);
}

void describe(auto& fields, PenaltyArea& marked) {
    fields("stakes", marked.stakes);
    describe(fields, marked.area);
}

void describe(auto& fields, Building& building) {
    fields("height", building.height, {0.1, 1000.0});
    describe(fields, building.footprint);
}

void describe(auto& fields, Deck& deck) {
    fields.need("height", deck.height, size_range);
    fields("open", deck.open);
    fields("surface", deck.surface);
    fields("color", deck.color);
    describe(fields, deck.area);
}

void describe(auto& fields, Track& track) {
    fields.need("kind", track.kind);
    fields.need("height", track.height, size_range);
    fields("rails", track.rails);
    fields("surface", track.surface);
    fields("color", track.color);
    describe(fields, track.rod);
    fields("smooth", track.smooth);
}

void describe(auto& fields, Wall& wall) {
    fields("height", wall.height, size_range);
    fields("surface", wall.surface);
    fields("color", wall.color);
    fields("floor", wall.floor);
    describe(fields, wall.rod);
    fields("smooth", wall.smooth);
}

void describe(auto& fields, SpriteObstacle& sprite) {
    fields.need("picture", sprite.picture);
    describe(fields, sprite.spot);
    fields.heading(sprite.heading);
    fields.need("width", sprite.width, {0.01, 1000.0});
    fields("thickness", sprite.thickness, size_range);
    fields("upright", sprite.upright);
    fields("surface", sprite.surface);
}

void describe(auto& fields, Prop& prop) {
    fields.need("model", prop.model);
    describe(fields, prop.spot);
    fields.heading(prop.heading);
    fields("scale", prop.scale, {1e-6, 1e4});
    fields("surface", prop.surface);
}

void describe(auto& fields, MovingObstacle& mover) {
    fields.need("kind", mover.kind);
    describe(fields, mover.spot);
    fields.heading(mover.heading);
    fields("size", mover.size, {0.1, 100.0});
    fields("period", mover.period, {-3600.0, 3600.0});
    fields("phase", mover.phase, {-1.0, 1.0});
    fields("color", mover.color);
}

void describe(auto& fields, TeeSet& set) {
    fields.need("name", set.name);
    fields("color", set.color);
    fields("rating", set.rating, {1.0, 1000.0});
    fields("slope", set.slope, {55.0, 155.0});
}

void describe(auto& fields, HoleTee& tee) {
    fields.need("set", tee.set);
    describe(fields, tee.spot);
}

void describe(auto& fields, Hole& hole) {
    fields.need("number", hole.number, {0.0, 9999.0});
    fields("name", hole.name);
    fields.need("par", hole.par, {1.0, 20.0});
    fields("stroke_index", hole.stroke_index, {1.0, 9999.0});
    fields("tee", hole.tee);
    fields("tees", hole.tees);
    fields("turns", hole.turns);
    fields("pins", hole.pins);
}

void describe(auto& fields, TerrainPart& part) {
    fields("name", part.name);
    fields("surface", part.surface);
    fields("own_colors", part.own_colors);
    fields("texture", part.texture);
    fields.need("vertices", part.mesh.vertices);
    fields.need("indices", part.mesh.indices);
}

void describe(auto& fields, Terrain& terrain) {
    fields("origin", terrain.origin, {-1e12, 1e12});
    fields("field", terrain.field);
    fields.need("parts", terrain.parts);
}

void describe(auto& fields, Course& course) {
    fields("name", course.name);
    fields("description", course.description);
    fields("credit", course.credit);
    fields("kind", course.kind);
    fields("seed", course.seed, {0.0, 4'294'967'295.0});
    fields("climate", course.climate);
    fields("latitude", course.latitude, {-90.0, 90.0});
    fields("altitude", course.altitude, {-500.0, 9000.0});
    fields("tee_sets", course.tee_sets);
    fields("holes", course.holes);
    fields("terrain", course.terrain);
    fields("mow", course.mow);
    fields("regions", course.regions);
    fields("paths", course.paths);
    fields("penalty_areas", course.penalty_areas);
    fields("trees", course.trees);
    fields("woods", course.woods);
    fields("buildings", course.buildings);
    fields("decks", course.decks);
    fields("tracks", course.tracks);
    fields("walls", course.walls);
    fields("sprites", course.sprites);
    fields("props", course.props);
    fields("movers", course.movers);
    fields("ground", course.ground);
}

}  // namespace lipout
