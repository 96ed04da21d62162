#include <lipout/formats/courses/course_file.hpp>

#include <support/errors.hpp>
#include <support/files.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/checks.hpp>
#include <lipout/course/landscape.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/text/base64.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

std::string version_1_text() {
    return contents_of(source_path("tests/data/course_v1.lipout"));
}

/// The error for a course with these keys besides its version.
std::string course_error(const std::string& keys) {
    return error_from([&] { return parse_course(R"({"lipout_course": 1, )" + keys + "}", "c"); });
}

std::string list_of(const std::string& element, int count) {
    std::string list = "[" + element;
    for (int i = 1; i < count; ++i) {
        list += "," + element;
    }
    return list + "]";
}

TEST(CourseFile, VastCarpetIsBakedWithinTheBudgetAndStillFollowsItsSwells) {
    const Course course = parse_course(
        contents_of(source_path("tests/data/cases/ground/vast_carpet.lipout")), "a.lipout");

    const BakedCourse baked = bake(course);

    std::size_t triangles = 0;
    for (const GroundPiece& piece : baked.ground) {
        triangles += piece.mesh->triangle_count();
    }
    EXPECT_LT(triangles, 1'500'000);
    const Landscape landscape(course);
    for (int step = -50; step < 50; ++step) {
        const Vec2 point{7.7 * step, 3.1 * step};
        EXPECT_NEAR(floor_of(baked, {point}).value().position.y, landscape.height(point), 0.005);
    }
}

TEST(CourseFile, Version1IsReadAsWritten) {
    const Course course = parse_course(version_1_text(), "v1");

    EXPECT_EQ(course.credit, "© Lipout");
    EXPECT_EQ(course.kind, CourseKind::minigolf);
    EXPECT_EQ(course.holes.at(0).pins.at(1), (Spot{{-6.0, -6.0}, 0.25}));
    EXPECT_EQ(course.regions.at(0).color, rgb(0x2F8FE0));
    EXPECT_EQ(course.walls.at(0).rod.mitre_limit, 2.0);
    EXPECT_DOUBLE_EQ(course.sprites.at(0).heading, pi / 2.0);
    EXPECT_EQ((*course.sprites.at(0).picture)(0, 0), rgb(0xFF0000));
    EXPECT_EQ(course.props.at(0).model->bounds().high, Vec3(2.0, 3.0, 0.0));
    EXPECT_EQ(course.movers.at(0).period, -4.0);
    EXPECT_EQ(course.ground.samples->heights(1, 1), 0.25F);

    const BakedCourse baked = bake(course);
    EXPECT_NEAR(baked.world.ground_at({-6.0, -6.0}).value().position.y, 0.75, 1e-6);
    EXPECT_NEAR(baked.holes.at(0).pins.at(1).y, 0.25, 1e-6);
}

TEST(CourseFile, Version2HoldsPenaltyAreas) {
    const Course course =
        parse_course(contents_of(source_path("tests/data/course_v2.lipout")), "v2");

    EXPECT_EQ(course.penalty_areas.at(0).stakes, PenaltyArea::Stakes::red);
    EXPECT_EQ(course.penalty_areas.at(1).stakes, PenaltyArea::Stakes::yellow);
    EXPECT_EQ(course.penalty_areas.at(1).area.outer.at(2), Vec2(2.0, 10.0));
    EXPECT_TRUE(parse_course(course_text(course), "saved") == course);
    EXPECT_THAT(course_text(course), HasSubstr(R"("lipout_course": 2)"));
}

TEST(CourseFile, SavingAndLoadingKeepsEveryBit) {
    Course course = parse_course(version_1_text(), "v1");
    course.name = "\"Quoted\"\n\\ 新潟";
    course.sprites.at(0).heading = 1.0 / 3.0;
    course.sprites.push_back(course.sprites[0]);
    course.trees.push_back({{0.1 + 0.2, -1e-300}});
    course.terrain = Terrain{{{"cube", cube(2.0), SurfaceId::sand, true, Image(3, 2)}},
                             {5e5, 0.0, -4e6},
                             *course.ground.samples};
    course.mow = true;

    const Course loaded = parse_course(course_text(course), "saved");
    EXPECT_TRUE(loaded == course);
    EXPECT_EQ(loaded.sprites[0].picture.pointer(), loaded.sprites[1].picture.pointer());
}

TEST(CourseFile, BuiltInCoursesSurviveSaving) {
    for (const BuiltinCourse& entry : builtin_courses()) {
        const Course course = builtin_course(entry.name).value();
        EXPECT_TRUE(parse_course(course_text(course), "saved") == course) << entry.name;
    }
}

TEST(CourseFile, ExampleInTheManualHasNoFault) {
    const std::string page = contents_of(source_path("docs/course-format.md"));
    const std::size_t start = page.find('{', page.find("```json"));
    const BakedCourse baked =
        bake(parse_course(page.substr(start, page.find("```", start) - start), "manual"));

    EXPECT_TRUE(check_course(baked).empty());
}

TEST(CourseFile, WindowsTextAndCommentsReadAlike) {
    std::string windows = "\xEF\xBB\xBF// My course\r\n";
    for (const char letter : version_1_text()) {
        windows += letter == '\n' ? "\r\n" : std::string{letter};
    }
    EXPECT_TRUE(parse_course(windows, "w") == parse_course(version_1_text(), "v1"));
}

TEST(CourseFile, NewerVersionIsRefusedWhateverItHolds) {
    EXPECT_EQ(error_from([] { return parse_course(R"({"moats": 3, "lipout_course": 3})", "c"); }),
              "c: is a course of version 3, from a newer Lipout; this one reads up to version 2");
}

TEST(CourseFile, EveryCutOffFileIsRefused) {
    const std::string text = version_1_text();
    for (std::size_t size = 0; size + 2 < text.size(); size += 7) {
        EXPECT_THAT(error_from([&] { return parse_course(text.substr(0, size), "cut"); }),
                    testing::StartsWith("cut:"));
    }
}

TEST(CourseFile, ErrorNamesTheWayToTheValueAndWhatWasExpected) {
    EXPECT_EQ(course_error(R"("holes": [{"number": 1, "par": 4}, {"number": 2, "par": 0}])"),
              "c: holes[1].par is 0, but must be a whole number from 1 to 20");
    EXPECT_EQ(course_error(R"("trees": [{"height": 3}])"), R"(c: trees[0] has no "at")");
    EXPECT_THAT(course_error(R"("tress": [])"), HasSubstr(R"(unknown key "tress")"));
    EXPECT_THAT(course_error(R"("kind": "disc")"), HasSubstr("one of golf, minigolf"));
    EXPECT_THAT(error_from([] { return parse_course("[1]", "c"); }), HasSubstr("is not a course"));
}

TEST(CourseFile, PathInPlaceOfAPictureOrAModelIsRefused) {
    const TemporaryFolder folder;
    const std::string path = '"' + folder.write("real.png", encode_png(Image(2, 2))) + '"';

    EXPECT_THAT(course_error(R"("pictures": [)" + path + "]"), HasSubstr("text in base 64"));
    EXPECT_THAT(course_error(R"("sprites": [{"at": [0, 0], "width": 1, "picture": )" + path + "}]"),
                HasSubstr("that the file carries"));
    EXPECT_THAT(course_error(R"("terrain": )" + path), HasSubstr("that the file carries"));
}

TEST(CourseFile, DamagedMeshIsRefused) {
    const auto model_error = [](const std::string& vertex_bytes) {
        return course_error(
            R"("models": [{"parts": [{"indices": "AAAAAAEAAAACAAAA", "vertices": ")" +
            encode_base64(vertex_bytes) + R"("}]}])");
    };
    EXPECT_THAT(model_error(std::string(72, '\0')), HasSubstr("each below its 2 vertices"));
    EXPECT_THAT(model_error(std::string(100, '\0')), HasSubstr("a multiple of 36"));
    EXPECT_THAT(model_error(std::string(108, '\xFF')), HasSubstr("not finite"));
}

TEST(CourseFile, EachLimitIsNamed) {
    EXPECT_THAT(course_error(R"("trees": [{"at": [16001, 0]}])"), HasSubstr("-16000 to 16000"));
    EXPECT_THAT(course_error(R"("ground": {"north_west": [0, 0], "south_east": [8001, 9]})"),
                HasSubstr("from 1 to 8000 m"));
    EXPECT_THAT(course_error(R"("name": ")" + std::string(1001, 'a') + '"'),
                HasSubstr("at most 1000 bytes"));
    EXPECT_THAT(course_error(R"("movers": [{"kind": "gate", "at": [0, 0], "period": 0}])"),
                HasSubstr("0.5 s or more"));
    EXPECT_THAT(
        course_error(R"("pictures": [")" + encode_base64(encode_png(Image(8193, 1))) + "\"]"),
        HasSubstr("8192"));
    EXPECT_THAT(course_error(R"("woods": [{"outline": )" + list_of("[0,0]", 1'000'001) + "}]"),
                HasSubstr("more than 1000000 points"));
    EXPECT_THAT(course_error(R"("woods": )" + list_of(R"({"outline":[]})", 200'001)),
                HasSubstr("more than 200000 objects"));
}

TEST(CourseFile, CourseThatCouldNotBeReadBackIsNotWritten) {
    const Course course{.trees = {{{std::nan(""), 0.0}}}};

    EXPECT_THAT(error_from([&] { return course_text(course); }),
                testing::StartsWith("cannot save the course: trees[0].at[0]"));
}

}  // namespace
}  // namespace lipout
