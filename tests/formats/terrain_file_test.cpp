#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/course/placement.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/physics/simulate.hpp>
#include <support/errors.hpp>
#include <support/sources.hpp>
#include <support/terrains.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lipout {
namespace {

/// Calls `check(name, files of its folder, facts)` for each real mesh and height map.
template <typename Check>
void for_each_real_terrain(const Check& check) {
    const Json all = parse_json(contents_of(reference_path("facts.json")), "facts.json");
    int count = 0;
    for (const auto& item : all.items()) {
        const std::filesystem::path path = reference_path(item.key());
        if (is_terrain_file(item.key()) && !item.key().starts_with("sprites/")) {
            SCOPED_TRACE(item.key());
            check(path.filename().string(), folder_of(path), item.value()["facts"]);
            ++count;
        }
    }
    EXPECT_GE(count, 16);
}

void expect_mesh_facts(const TerrainFile& file, const Json& facts) {
    const bool z_up = facts["up_axis"] == "Z";
    EXPECT_EQ(file.facts.triangles, facts["triangles"]);
    EXPECT_EQ(file.facts.up, z_up ? UpAxis::z : UpAxis::y);
    for (int axis = 0; axis < 3; ++axis) {
        const int own = z_up && axis > 0 ? 3 - axis : axis;
        EXPECT_NEAR(file.facts.size[axis],
                    facts["bbox_max"][own].get<double>() - facts["bbox_min"][own].get<double>(),
                    1e-3);
    }
    if (facts.contains("area")) {
        EXPECT_NEAR(surface_area(file.terrain) / facts["area"].get<double>(), 1.0, 1e-3);
    }
}

/// A file that is cut off anywhere is refused by name, or read with more warnings than the whole.
void expect_cuts_noticed(const std::string& name, const NamedFiles& files) {
    const std::string_view whole = files.at(name);
    const std::vector<std::string> usual = terrain_of(name, whole, {}, files).warnings;
    Rng rng(4);
    for (std::size_t cut = 0; cut < 60; ++cut) {
        const std::size_t size =
            cut < 20 ? cut * cut
                     : static_cast<std::size_t>(rng.below(static_cast<int>(whole.size()) - 2));
        try {
            EXPECT_NE(terrain_of(name, whole.substr(0, size), {}, files).warnings, usual) << size;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::StartsWith(name));
        }
    }
}

TEST(TerrainFile, FirstBytesOverruleTheExtension) {
    const std::string grid = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3 4\n";

    EXPECT_EQ(terrain_of("dem.txt", grid).facts.format, "Esri ASCII grid");
    EXPECT_THAT(error_from([] {
                    return terrain_of("a.glb", "version https://git-lfs.github.com/spec/v1");
                }),
                testing::HasSubstr("git lfs pull"));
}

TEST(TerrainFile, TinyGroundIsOfferedAScaleAndNotGivenIt) {
    const TerrainFacts facts = terrain_of("a.obj", "v 0 0 0\nv 2 0 0\nv 0 0 2\nf 1 2 3\n").facts;

    EXPECT_EQ(facts.size.x, 2.0);
    EXPECT_EQ(facts.suggested_scale, 200.0);
}

TEST(TerrainFile, CutOffGeoTiffIsNoticed) {
    expect_cuts_noticed("utm_tiled_lzw_float.tif", folder_of(source_path("tests/data/heights/")));
}

TEST(TerrainReference, FactsAreThoseMeasured) {
    LIPOUT_NEED_REFERENCE_DATA();
    for_each_real_terrain([](const std::string& name, const NamedFiles& files, const Json& facts) {
        if (facts.contains("triangles")) {
            expect_mesh_facts(terrain_of(name, files.at(name), {}, files), facts);
            return;
        }
        // A file with no scale is asked to show its own levels.
        const double white = facts["type"] == "Byte" ? 255.0 : 65'535.0;
        const TerrainOptions options{
            .height = facts["cell_size"].is_array() ? std::nullopt : std::optional(white)};
        const TerrainFacts::Cells cells =
            terrain_of(name, files.at(name), options).facts.cells.value();
        EXPECT_EQ(cells.columns, facts["width"]);
        EXPECT_EQ(cells.rows, facts["height"]);
        EXPECT_NEAR(cells.lowest, facts["min"], 1e-3);
        EXPECT_NEAR(cells.highest, facts["max"], 1e-3);
    });
}

TEST(TerrainReference, CutOffFilesAreNoticed) {
    LIPOUT_NEED_REFERENCE_DATA();
    for_each_real_terrain([](const std::string& name, const NamedFiles& files, const Json&) {
        expect_cuts_noticed(name, files);
    });
}

TEST(TerrainReference, ThousandShotsEndOnTheGroundInWaterOrOut) {
    LIPOUT_NEED_REFERENCE_DATA();
    for_each_real_terrain([](const std::string& name, const NamedFiles& files, const Json&) {
        Course course{.terrain = terrain_of(name, files.at(name), {}, files).terrain};
        course.holes = {place_hole(*course.terrain)};
        const BakedCourse baked = bake(course);
        const World world = baked.world.with_cups({});
        const Vec3 tee = world.ball_position_near(baked.holes.at(0).tee).value();
        const double fastest = std::min(80.0, 3.0 * std::sqrt(length(baked.bounds.size())));
        for (int i = 0; i < 1000; ++i) {
            Rng rng(7, i);
            const Launch launch{rng.uniform(0.2, fastest), rng.uniform(0.0, 0.9),
                                rng.uniform(-pi, pi), rng.uniform(0.0, 600.0),
                                rng.uniform(-0.4, 0.4)};
            const Shot shot = simulate(world, {}, strike(tee, launch));

            ASSERT_NE(shot.outcome.ending, Ending::timeout) << i;
            if (shot.outcome.ending == Ending::rest) {
                ASSERT_TRUE(world.ground_below(shot.outcome.finish) ||
                            !world.ground_at(plan(shot.outcome.finish)))
                    << i;
            }
            // On a height map, the ball is over the surface for as long as it is over the map.
            const std::optional<HeightField>& field = course.terrain->field;
            for (const Ball& ball : field ? shot.path : std::vector<Ball>()) {
                if (!extent_of(*field).contains(plan(ball.position))) {
                    break;
                }
                ASSERT_GT(ball.position.y, height_at(*field, plan(ball.position))) << i;
            }
        }
    });
}

}  // namespace
}  // namespace lipout
