#include "tables.hpp"

#include <lipout/formats/tables/practice_table.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::ElementsAre;

TEST(TableClubs, OneThatStandsAboveItsRowsIsTheirs) {
    EXPECT_THAT(clubs_of(sample_table("club_above_its_rows.csv")),
                ElementsAre("7 IRON", "7 IRON", "SW"));

    for (const std::string_view layout :
         {"{0}7i\n{1}{1}Driver\n{1}", "{0},7i,\n{1}{1}\n,Driver,\n{1}",
          "{0}Club: 7i\n{1}{1}Club,Driver\n{1}", "7i (2 shots)\n{0}{1}{1}\nDriver\n{0}{1}",
          "{0}7i\n{1}# new bucket\n{1}\nDriver\n\nGood ones\n{1}"}) {
        const std::string text =
            fmt::format(fmt::runtime(layout), "Ball Speed,VLA,Spin\n", "100,15,5000\n");
        const WholeTable table = table_in(text);
        EXPECT_TRUE(table.layout.names_clubs()) << text;
        EXPECT_THAT(clubs_of(table), ElementsAre("7i", "7i", "Driver")) << text;
    }
}

TEST(TableClubs, AGroupWithAnUnknownTitleDoesNotInheritTheLastClub) {
    const WholeTable table =
        table_in("Ball Speed,VLA,Spin\nPW\n90,25,9000\n\nOld Faithful\n140,12,3000\n");
    EXPECT_THAT(clubs_of(table), ElementsAre("PW", "Old Faithful"));
    EXPECT_THAT(clubs_of(table_in("Ball Speed,VLA,Spin\nDriver\n150,12,3000\nJPX 923\n110,17,6000\n"
                                  "Pitching Wedge - Old\n90,25,9000\n")),
                ElementsAre("Driver", "JPX 923", "Pitching Wedge"));
    EXPECT_THAT(
        clubs_of(table_in(
            "No,Ball Speed,VLA,Spin\nOld Faithful\n1,140,12,3000\n\nPW Vokey\n2,90,25,9000")),
        ElementsAre("Old Faithful", "PW"));
    EXPECT_THAT(table_in("No,Ball Speed,VLA,Spin\nŻelazo 7\n1,110,17,6000").notes,
                testing::Contains(testing::HasSubstr("\"Żelazo 7\" stands above the shots")));
    EXPECT_FALSE(table_in("Tuesday\nBall Speed,VLA,Spin\n90,25,9000\n").layout.names_clubs());
}

TEST(TableClubs, InTheirOwnColumnAClubAloneIsATitleOnlyOverRowsWithNone) {
    const std::string start = "Club,Ball Speed,VLA,Spin\nSW,70,30,9000\n7i,,,\n";
    EXPECT_THAT(clubs_of(table_in(start + ",100,15,5000\n")), ElementsAre("SW", "7i"));
    EXPECT_EQ(table_in(start + "8i,100,15,5000\n").shots.at(1).status, RowStatus::missing);
}

TEST(TableClubs, HaveTheBagsNameInAnyLanguage) {
    for (const char* name : {"7i", "I7", "Eisen 7", "Fer 7", "Hierro 7", "Ferro 7", "IJzer 7",
                             "Järn 7", "７番アイアン", "7번 아이언"}) {
        EXPECT_EQ(usual_club_name(name), "7 iron") << name;
    }
    EXPECT_EQ(usual_club_name("ドライバー"), "Driver");
    EXPECT_EQ(usual_club_name("Madera 3"), "3 wood");
    EXPECT_EQ(usual_club_name("Sandwedge"), "Sand wedge");
    EXPECT_EQ(usual_club_name("Madera 5"), "Madera 5");
}

}  // namespace
}  // namespace lipout
