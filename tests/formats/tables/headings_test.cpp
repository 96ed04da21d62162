#include <lipout/formats/tables/headings.hpp>

#include <gtest/gtest.h>

#include <initializer_list>

namespace lipout {
namespace {

void expect_field(Field field, std::initializer_list<std::string_view> headings) {
    for (const std::string_view heading : headings) {
        const std::optional<HeadingMatch> match = match_heading(heading);
        EXPECT_TRUE(match && match->field == field) << heading;
    }
}

TEST(Headings, MatchByMeaningInAnySpellingOrderOrLanguage) {
    expect_field(Field::ball_speed, {"Ball Speed", "BallSpeed", "BALL [MPH]", "Ball_mph",
                                     "Ballgeschwindigkeit", "Vitesse de la balle", "Ball Vel."});
    expect_field(Field::launch, {"Vertical Launch", "Launch V (°)", "VLA", "vertLaunchAngle",
                                 "Abflugwinkel", "Ángulo de lanzamiento", "Launch Ang."});
    expect_field(Field::direction, {"HLA", "Launch H (°)", "Azimuth (deg)", "Side Angle",
                                    "Push/Pull (deg L-/R+)", "Abflugrichtung", "SIDE [DEG]"});
    expect_field(Field::spin, {"Spin Rate", "TotalSpin", "Spin (rpm)", "Drehrate", "RPM"});
    expect_field(Field::spin_axis, {"Spin Axis", "rawSpinAxis", "Drehachse", "Spin Tilt"});
    expect_field(Field::back_spin, {"Backspin", "BACK [RPM]", "Rückwärtsdrall"});
    expect_field(Field::side_spin, {"Side Spin (rpm L-/R+)", "SIDE [RPM]"});
    expect_field(Field::carry, {"Carry", "Carry-Distanz", "Carry Flat - Length"});
    expect_field(Field::side, {"Lateral (yds)", "Carry Deviation Distance", "Side Carry"});
    expect_field(Field::apex, {"PeakHeight", "Max Height - Height", "Höhe des Scheitelpunkts"});
    expect_field(Field::landing, {"Decent", "DescentV", "Carry Flat - Land. Angle", "DSCNT"});
    expect_field(Field::hang, {"Hang Time", "Time (s)", "Flugzeit"});
    expect_field(Field::total, {"TotalDistance", "Gesamtstrecke", "Est. Total Flat - Length"});
}

TEST(Headings, ThoseOfTheClubAndOfOtherThingsMatchNothing) {
    for (const std::string_view heading :
         {"Club Speed", "Swing Speed (mph)", "Spin Loft", "Spin Rate Type", "Attack Angle",
          "Swing Direction", "Time", "Max Height - Side", "Carry Flat - Ball Speed",
          "Distance to Pin", "Carry Deviation Angle", "Target Carry Distance", "Impact Height",
          ""}) {
        EXPECT_FALSE(match_heading(heading)) << heading;
    }
}

TEST(Headings, GiveTheirUnit) {
    const auto unit_of = [](std::string_view heading) {
        const NamedUnit* unit = match_heading(heading).value().unit;
        return unit != nullptr ? unit->symbol : "none";
    };
    EXPECT_EQ(unit_of("Ball Speed(km/h)"), "km/h");
    EXPECT_EQ(unit_of("ballSpeedMps"), "m/s");
    EXPECT_EQ(unit_of("Carry, Meter"), "m");
    EXPECT_EQ(unit_of("Height_ft"), "ft");
    EXPECT_EQ(unit_of("Temperature [deg F]"), "°F");
    EXPECT_EQ(unit_of("Carry"), "none");
}

}  // namespace
}  // namespace lipout
