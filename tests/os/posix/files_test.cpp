#include <lipout/os/files.hpp>

#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <cstdlib>
#include <thread>

namespace lipout {
namespace {

using testing::EndsWith;

TEST(Files, EndlessFileStopsAtTheLimit) {
    EXPECT_EQ(error_from([] { return read_file("/dev/zero", megabyte); }),
              "/dev/zero: is larger than the limit of 1 MB");
}

TEST(Files, PipeIsWrittenToAndNotReplaced) {
    const TemporaryFolder folder;
    ASSERT_EQ(mkfifo(folder.path("pipe").c_str(), 0600), 0);
    const std::string bytes(300'000, 'x');

    const std::jthread writer([&] { write_file(folder.path("pipe"), bytes); });

    EXPECT_EQ(read_file(folder.path("pipe"), megabyte), bytes);
    EXPECT_TRUE(std::filesystem::is_fifo(folder.path("pipe")));
}

TEST(Files, WritingThroughALinkKeepsTheLinkAndThePermissions) {
    const TemporaryFolder folder;
    const std::string file = folder.write("file", "old");
    std::filesystem::permissions(file, std::filesystem::perms(0640));
    std::filesystem::create_symlink("file", folder.path("link"));

    write_file(folder.path("link"), "new");

    EXPECT_TRUE(std::filesystem::is_symlink(folder.path("link")));
    EXPECT_EQ(contents_of(file), "new");
    EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms(0640));
}

TEST(Files, LinkToAFileThatIsNotThereYetIsFollowedAndALoopIsRefused) {
    const TemporaryFolder folder;
    std::filesystem::create_symlink("file", folder.path("link"));
    std::filesystem::create_symlink("loop", folder.path("loop"));

    write_file(folder.path("link"), "new");

    EXPECT_TRUE(std::filesystem::is_symlink(folder.path("link")));
    EXPECT_EQ(contents_of(folder.path("file")), "new");
    EXPECT_THAT(error_from([&] { write_file(folder.path("loop"), "x"); }),
                EndsWith("symbolic links"));
}

TEST(Files, UserFoldersFollowTheXdgRules) {
    setenv("XDG_CONFIG_HOME", "/etc/mine", 1);
    setenv("XDG_DATA_HOME", "relative", 1);

    EXPECT_EQ(config_folder(), "/etc/mine/lipout");
    EXPECT_THAT(data_folder().string(), EndsWith("/.local/share/lipout"));
}

}  // namespace
}  // namespace lipout
