#include <lipout/game/workbench/work_file.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(WorkFile, SlowSaveOfEarlierWorkDoesNotLendItsPathToTheNext) {
    std::uint64_t revision = 1;
    WorkFile file(
        {.noun = "scene", .extension = ".json"},
        [] {
            return WorkState{"scene", [] { return "text"; }};
        },
        [&] { return revision; });
    file.start("/first.json", false);
    const Requests saving = file.save();

    revision = 0;
    file.start("/second.json");
    std::get<Compute>(saving.at(0)).work();
    const auto write = std::get<WriteFile>(file.update({}).at(0));
    static_cast<void>(file.update({.news = {FileWritten{write.tag, write.path}}}));

    EXPECT_EQ(write.path, "/first.json");
    EXPECT_EQ(file.path(), "/second.json");
    EXPECT_FALSE(file.has_changes());
}

}  // namespace
}  // namespace lipout
