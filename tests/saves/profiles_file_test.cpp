#include <lipout/formats/courses/course_file.hpp>
#include <lipout/saves/profiles_file.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

#include <lipout/saves/practice_file.hpp>
#include <string>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;

TEST(ProfilesFile, VersionOneOpensAndGivesBackEveryValue) {
    const Profiles profiles =
        parse_profiles(contents_of(source_path("tests/data/saves/profiles-1.json")), "");

    const Profile& ann = profiles.active();
    EXPECT_EQ(ann.name, "Ann");
    EXPECT_EQ(ann.color, rgb(0xff8fc8));
    EXPECT_EQ(ann.carries, (std::vector<ClubCarry>{{Club::driver, 137.16}}));
    EXPECT_EQ(ann.left_out, std::vector{Club::four_iron});
    EXPECT_EQ(ann.rounds.at(0).differential, 24.5);
    EXPECT_EQ(index_of(ann), 23.4);
    EXPECT_EQ(profiles.last_setup.value_or(RoundSetup{}).rules.format, Format::skins);
    EXPECT_EQ(parse_profiles(profiles_text(profiles), ""), profiles);
}

TEST(ProfilesFile, DamageIsNamed) {
    const auto error_with = [](const std::string& profiles) {
        return error_from([&] {
            return parse_profiles(R"({"lipout_profiles":1,"profiles":)" + profiles + "}", "p");
        });
    };
    EXPECT_THAT(error_with("[]"), HasSubstr("0 profiles"));
    EXPECT_THAT(error_with(R"([{"id":1,"name":"A"},{"id":1,"name":"B"}])"),
                HasSubstr("two profiles"));
    EXPECT_THAT(error_with(R"([{"id":1,"name":"A","handicap":60}])"),
                HasSubstr("profiles[0].handicap is 60"));
}

TEST(ShotLog, VersionOneGoesOnFromTheRangeFileAndShortensWithoutLoss) {
    const Practice before =
        parse_range_file(contents_of(source_path("tests/data/range/version-1.json")), "");
    const ShotLog log =
        parse_shot_log(contents_of(source_path("tests/data/range/shots-1.jsonl")), "", before);
    const Practice& practice = log.practice;

    EXPECT_TRUE(log.faults.empty());
    ASSERT_EQ(practice.shots.size(), 2U);
    EXPECT_EQ(practice.shots[0].club_data, (ClubData{.speed = 40.0, .path = 0.03}));
    EXPECT_EQ(practice.shots[0].place, "Links");
    EXPECT_TRUE(practice.shots[1].is_misread);
    EXPECT_EQ(practice.weather.drag_scale, 1.04);
    EXPECT_EQ(practice.best_pin_game, 6.5);
    EXPECT_EQ(practice.skills_tests.at(0).gained, -4.25);
    EXPECT_EQ(parse_shot_log(shot_log_text(practice, before), "", before).practice, practice);
}

TEST(CourseFile, KeepsSetsOfTeesAndRefusesATeeOfNone) {
    const std::string start =
        R"({"lipout_course":2,"altitude":1200,"tee_sets":[{"name":"white","rating":4.1,"slope":120},{"name":"red","color":"#C00000"}],)"
        R"("holes":[{"number":1,"par":4,"stroke_index":3,"tee":{"at":[0,0]},"tees":[{"set":")";
    const Course course = parse_course(start + R"(Red","at":[0,-40]}]}]})", "c");

    EXPECT_EQ(course.holes[0].tees[0].spot.position, Vec2(0.0, -40.0));
    EXPECT_EQ(course.tee_sets[0].slope, 120);
    EXPECT_EQ(parse_course(course_text(course), "c"), course);
    EXPECT_THAT(course_text(course), HasSubstr(R"("lipout_course": 2)"));
    EXPECT_THAT(error_from([&] { return parse_course(start + R"(blue","at":[0,-40]}]}]})", "c"); }),
                HasSubstr("hole 1 has a tee of the set \"blue\""));
}

}  // namespace
}  // namespace lipout
