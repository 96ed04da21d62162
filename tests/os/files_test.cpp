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

TEST(Files, EveryByteComesBack) {
    const TemporaryFolder folder;
    const std::string bytes("a\0\r\n\xFF", 5);

    write_file(folder.path("f"), bytes);

    EXPECT_EQ(contents_of(folder.path("f")), bytes);
    EXPECT_EQ(read_file(folder.path("f"), 5), bytes);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ChangesMadeAtOnceAreAllKept) {
    const TemporaryFolder folder;
    const auto add_twenty = [&] {
        for (int count = 0; count < 20; ++count) {
            change_file(folder.path("f"), 100,
                        [](const auto& old) { return old.value_or("") + "x"; });
        }
    };
    std::thread other(add_twenty);
    add_twenty();
    other.join();
    change_file(folder.path("f"), 100, [](const auto&) { return std::nullopt; });

    EXPECT_EQ(contents_of(folder.path("f")), std::string(40, 'x'));
}

TEST(Files, EachFailureToReadNamesTheFileAndTheCause) {
    const TemporaryFolder folder;
    const std::string big = folder.write("big", "123456");

    EXPECT_THAT(error_from([&] { return read_file(folder.path("x"), 5); }),
                EndsWith("x: no such file"));
    EXPECT_THAT(error_from([&] { return read_file(folder.path(), 5); }),
                EndsWith(": is a folder, but a file was expected"));
    EXPECT_EQ(error_from([&] { return read_file(big, 5); }),
              big + ": is larger than the limit of 5 bytes");
}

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

TEST(Files, EachFailureToWriteNamesTheCause) {
    const TemporaryFolder folder;

    EXPECT_THAT(error_from([&] { write_file(folder.path("a/b"), "x"); }),
                EndsWith("a/b: cannot be written: its folder does not exist"));
    EXPECT_THAT(error_from([&] { write_file(folder.path(), "x"); }), EndsWith("is a directory"));
}

TEST(Files, FolderListsFoldersFirstThenNamesWhateverTheirCase) {
    const TemporaryFolder folder;
    for (const char* name : {"B.obj", "a.obj", ".hidden"}) {
        folder.write(name, "123");
    }
    make_folders(folder.path("z/y"));

    std::vector<std::string> names;
    for (const FolderEntry& entry : list_folder(folder.path())) {
        names.push_back(entry.path.filename());
    }

    EXPECT_THAT(names, testing::ElementsAre("z", "a.obj", "B.obj"));
}

TEST(Files, NameWrittenOnWindowsIsFound) {
    const TemporaryFolder folder;
    make_folders(folder.path("Textures"));
    const std::string grass = folder.write("Textures/Grass.png", "");

    EXPECT_EQ(find_file(folder.path(), "textures\\GRASS.PNG"), grass);
    EXPECT_EQ(find_file(folder.path(), "textures"), std::nullopt);
    EXPECT_EQ(find_file(folder.path(), "textures/sand.png"), std::nullopt);
}

TEST(Files, OnlyAFileThatExistsHasATime) {
    const TemporaryFolder folder;
    const std::string file = folder.write("file", "");

    EXPECT_EQ(modification_time(file), std::filesystem::last_write_time(file));
    EXPECT_EQ(modification_time(folder.path("none")), std::nullopt);
}

TEST(Files, UserFoldersFollowTheXdgRules) {
    setenv("XDG_CONFIG_HOME", "/etc/mine", 1);
    setenv("XDG_DATA_HOME", "relative", 1);

    EXPECT_EQ(config_folder(), "/etc/mine/lipout");
    EXPECT_THAT(data_folder().string(), EndsWith("/.local/share/lipout"));
}

}  // namespace
}  // namespace lipout
