#include <lipout/text/paths.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Paths, FolderLosesItsDotsAndCannotLeaveTheRoot) {
    EXPECT_EQ(normal_folder("/a/./b//c/../"), "/a/b");
    EXPECT_EQ(normal_folder("/a/../../b"), "/b");
    EXPECT_EQ(normal_folder("/.."), "/");
    EXPECT_EQ(normal_folder("a/../../b"), "../b");
}

TEST(Paths, OnlyAPathWithNoRootCountsFromTheFolder) {
    EXPECT_EQ(joined_path("/a", "b/c"), "/a/b/c");
    EXPECT_EQ(joined_path("/", "b"), "/b");
    EXPECT_EQ(joined_path("/a", "/b"), "/b");
}

TEST(Paths, StemHasNothingThatWindowsForbids) {
    EXPECT_EQ(legal_file_stem("St. Andrews: \"Old\"?"), "St. Andrews- -Old--");
    EXPECT_EQ(legal_file_stem("Aux"), "_Aux");
    EXPECT_EQ(legal_file_stem("com1 .x"), "_com1 .x");
    EXPECT_EQ(legal_file_stem("Como"), "Como");
    EXPECT_EQ(legal_file_stem("поле"), "поле");
}

}  // namespace
}  // namespace lipout
