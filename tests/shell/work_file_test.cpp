#include <lipout/shell/work_file.hpp>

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
    const Requests writing = get_host_request<Compute>(saving.at(0))->work()();
    const WriteFile& write = *get_host_request<WriteFile>(writing.at(0));
    write.reply_to(Result<Written>([] { return Written{}; }))();

    EXPECT_EQ(write.path, "/first.json");
    EXPECT_EQ(file.path(), "/second.json");
    EXPECT_FALSE(file.has_changes());
}

TEST(WorkFile, SaveThatIsAskedForDuringAnotherIsWrittenAfterIt) {
    std::uint64_t revision = 1;
    const auto state = [&] {
        return WorkState{"scene", [revision] { return std::to_string(revision); }};
    };
    WorkFile file({.noun = "scene"}, state, [&] { return revision; });
    file.start("/scene.json", false);
    Requests saving = file.save();
    revision = 2;
    EXPECT_TRUE(file.save().empty());

    for (const char* text : {"1", "2"}) {
        EXPECT_TRUE(file.has_changes());
        const Requests writing = get_host_request<Compute>(saving.at(0))->work()();
        const WriteFile& write = *get_host_request<WriteFile>(writing.at(0));
        EXPECT_EQ(write.bytes, text);
        saving = write.reply_to(Result<Written>([] { return Written{}; }))();
    }
    EXPECT_FALSE(file.has_changes());
}

}  // namespace

}  // namespace lipout
