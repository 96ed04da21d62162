#include <lipout/os/files.hpp>

#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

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
        names.push_back(entry.path.filename().string());
    }

    EXPECT_THAT(names, testing::ElementsAre("z", "a.obj", "B.obj"));
}

TEST(Files, NameWrittenOnWindowsIsFound) {
    const TemporaryFolder folder;
    make_folders(folder.path("Textures"));
    const std::string grass = folder.write("Textures/Grass.png", "");

    EXPECT_TRUE(equivalent(find_file(folder.path(), "textures\\GRASS.PNG").value(), grass));
    EXPECT_EQ(find_file(folder.path(), "textures"), std::nullopt);
    EXPECT_EQ(find_file(folder.path(), "textures/sand.png"), std::nullopt);
}

TEST(Files, OnlyAFileThatExistsHasATime) {
    const TemporaryFolder folder;
    const std::string file = folder.write("file", "");

    EXPECT_EQ(modification_time(file), std::filesystem::last_write_time(file));
    EXPECT_EQ(modification_time(folder.path("none")), std::nullopt);
}

}  // namespace
}  // namespace lipout
