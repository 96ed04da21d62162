#include "tables.hpp"

#include <lipout/formats/tables/practice_table.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

WholeTable table_with(const std::string& headings, const std::string& cells) {
    return table_in("Ball Speed (mph),VLA,HLA,Spin,Axis," + headings + "\n100,15,0,5000,0," +
                    cells);
}

Weather weather_with(const std::string& headings, const std::string& cells) {
    return table_with(headings, cells).shots.at(0).weather();
}

auto has_note(const std::string& words) {
    return testing::Contains(testing::HasSubstr(words));
}

TEST(TableWeather, AWindIsReadInEachWayOfStatingIt) {
    struct Stated {
        std::string headings, cells;
        double from_deg;
    };
    for (const Stated& wind : std::vector<Stated>{
             {"wind_mps,wind_from_deg", "4.4704,90", 90},
             {"Wind Speed,Wind Direction", "10,-45", -45},
             {"Wind,Wind Dir", "16.09344 km/h,30° L", -30},
             {"Windgeschwindigkeit (m/s),Windrichtung", "4.4704,Rückenwind", 180},
             {"風速(m/s),風向", "4.4704,向かい風", 0},
             {"Wind (mph),Wind Direction", "10,L-R", -90},
             {"Headwind (mph),Crosswind (mph)", "8,6", 36.87},
             {"Tailwind", "10", 180},
             {"Wind Speed (mph),Wind To (deg)", "10,270", 90},
             {"Wind", "10 mph R-L", 90},
             {"Wind Speed,Wind Direction", "10,2 o'clock", 60},
             {"Wind Speed,Windrichtung", "10,von links", -90},
             {"Conditions", "\"Wind 10 mph from 120°, 77 °F\"", 120},
         }) {
        const Weather weather = weather_with(wind.headings, wind.cells);
        EXPECT_NEAR(weather.wind_speed.value_or(0.0) / unit::mph, 10.0, 1e-9) << wind.headings;
        EXPECT_NEAR(weather.wind_from.value_or(9.0) / unit::degree, wind.from_deg, 0.01)
            << wind.headings;
    }
}

TEST(TableWeather, AWindThatIsInDoubtGetsANote) {
    EXPECT_THAT(table_with("wind_mph", "10").notes, has_note("assumed in the face"));
    EXPECT_THAT(table_with("wind_mph,Wind Direction", "10,90").notes,
                has_note("where the wind comes from"));

    const WholeTable compass = table_with("wind_mph,Wind Direction", "10,NE");
    EXPECT_FALSE(compass.shots.at(0).weather().wind_speed);
    EXPECT_THAT(compass.notes, has_note("a weather reading: wind direction is \"NE\""));
    EXPECT_THAT(table_with("Wind (Bft)", "4").notes, has_note("left out the column \"Wind (Bft)"));
}

TEST(TableWeather, AirIsReadWithThousandsMarkedAndHumidityAsAFraction) {
    EXPECT_NEAR(weather_with("Altitude (ft)", "\"5,249\"").altitude.value(), 1599.9, 0.1);
    EXPECT_NEAR(weather_with("Carry (yd),Altitude", "150.5,\"5,249 ft\"").altitude.value(), 1599.9,
                0.1);
    EXPECT_EQ(weather_with("Carry (yd),Höhe ü. NN (m)", "\"150,5\",1.600").altitude, 1600.0);
    EXPECT_EQ(weather_with("Carry (yd),altitude_m", "150.5,1.625").altitude, 1.625);
    EXPECT_NEAR(weather_with("Pressure (hPa)", "\"1,013\"").altitude.value(), 2.0, 1.0);
    EXPECT_NEAR(weather_with("Pressure (bar)", "1.013").altitude.value(), 2.0, 1.0);
    EXPECT_NEAR(weather_with("Humidity (%)", "0.9").humidity.value(), 0.9, 1e-9);
    EXPECT_NEAR(weather_with("Humidity", "9").humidity.value(), 0.09, 1e-9);
}

TEST(TableWeather, AirWithNoUnitIsTakenByItsCellsItsSizeOrTheOtherUnits) {
    EXPECT_NEAR(weather_with("Temperature", "59").temperature.value(), 288.15, 1e-9);
    EXPECT_NEAR(weather_with("Temp", "15").temperature.value(), 288.15, 1e-9);
    EXPECT_NEAR(weather_with("Temperature", "41 °F").temperature.value(), 278.15, 1e-9);
    EXPECT_NEAR(weather_with("Altitude", "1000").altitude.value(), 304.8, 1e-9);
    EXPECT_NEAR(weather_with("Altitude", "1000 m").altitude.value(), 1000.0, 1e-9);
    EXPECT_NEAR(weather_with("Air Density", "0.0765").density.value(), 1.225, 1e-3);
    EXPECT_THAT(table_with("Altitude", "1000").notes, has_note("\"Altitude\" in ft"));
}

TEST(TableWeather, APressureGivesTheAltitudeOfTheStandardAtmosphere) {
    for (const char* pressure : {"794.95", "79.495", "23.475", "79495"}) {
        EXPECT_NEAR(weather_with("Air Pressure", pressure).altitude.value(), 2000.0, 1.0)
            << pressure;
    }
    EXPECT_THAT(table_with("Pressure (hPa),altitude_m", "1013,500").notes,
                has_note("pressure was left out"));
}

TEST(TableWeather, NoColumnIsLeftOutInSilenceUnlessItIsKnownNotToMatter) {
    for (const std::string heading :
         {"Wind Gust (mph)", "Wiatr", "Dew Point", "Temperatura powietrza", "Club Used", "Club No",
          "Carry (Sim)", "Roll", "Shot Distance to Pin", "Ball Speed 2", "Скорость ветра"}) {
        EXPECT_THAT(table_with("carry_yd," + heading, "130,1").notes,
                    has_note("left out the column \"" + heading + '"'));
    }
    EXPECT_THAT(
        table_with("Date,Player,Shot Number,Club Speed,Club (mph),Face to Path,Smash Factor",
                   "1,A,1,1,1,1,1")
            .notes,
        testing::IsEmpty());
}

TEST(TableWeather, TheRangeGetsARowsWindAndAirAndTheNotesOfTheCommands) {
    const std::string windy = contents_of(source_path("tests/data/tables/wind_columns.csv"));
    const ImportedShots imported =
        parse_practice_table(windy, "export.csv", {.wind_speed = 3.0}, 0.25);
    EXPECT_EQ(imported.notes, table_in(windy).notes);
    EXPECT_EQ(imported.shots.at(0).weather.wind_speed, 0.0);
    EXPECT_NEAR(imported.shots.at(1).weather.wind_speed, 20.0 * unit::mph, 1e-9);
    EXPECT_EQ(imported.shots[1].weather.wind_from, 0.25);
    EXPECT_EQ(imported.shots[1].aim, 0.25);

    const std::string high = contents_of(source_path("tests/data/tables/high_ground_spanish.csv"));
    const PracticeShot shot = parse_practice_table(high, "a.csv", {.wind_speed = 3.0}).shots.at(0);
    EXPECT_NEAR(shot.weather.air().density, 0.913, 1e-4);
    EXPECT_EQ(shot.weather.wind_speed, 3.0);
}

}  // namespace
}  // namespace lipout
