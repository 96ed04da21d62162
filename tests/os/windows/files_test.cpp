#include <lipout/os/descriptor.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/tcp_hub.hpp>
#include <lipout/os/windows/system.hpp>
#include <lipout/text/paths.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

#include <thread>

namespace lipout {
namespace {

TEST(WindowsPaths, DriveOrShareIsARootAndAboveItAreTheDrives) {
    EXPECT_EQ(joined_path("C:/a", R"(D:\b\c)"), "D:/b/c");
    EXPECT_EQ(joined_path("C:/a", R"(\\nas\golf)"), "//nas/golf");
    EXPECT_EQ(normal_folder(R"(C:\a\..\)"), "C:/");
    EXPECT_EQ(normal_folder(R"(\\nas\golf\a\..)"), "//nas/golf");
    EXPECT_EQ(normal_folder("C:/.."), "/");
    EXPECT_EQ(normal_folder("//nas/golf/.."), "/");
    EXPECT_EQ(file_name_of(R"(C:\a\b.obj)"), "b.obj");
    EXPECT_EQ(absolute_path(R"(\\nas\golf\a.obj)"), "//nas/golf/a.obj");
}

TEST(WindowsPaths, EachDriveIsReachedFromTheTop) {
    std::vector<std::string> roots;
    for (const FolderEntry& entry : list_folder("/")) {
        roots.push_back(normal_folder(joined_path("/", entry.path.filename().string())));
    }
    EXPECT_THAT(roots, testing::Contains(home_folder().string().substr(0, 3)));
}

TEST(WindowsFiles, NamesInAnyScriptAreMadeListedAndRead) {
    const TemporaryFolder folder;
    make_folders(folder.path("ゴルフ\\поле"));
    write_file(folder.path("ゴルフ/поле/⛳𝔾.txt"), "x");

    const std::vector<FolderEntry> entries = list_folder(folder.path("ゴルフ/поле"));

    ASSERT_EQ(entries.size(), 1U);
    EXPECT_EQ(entries[0].path.filename().string(), "⛳𝔾.txt");
    EXPECT_EQ(read_file(entries[0].path, 1), "x");
}

TEST(WindowsFiles, NameFromAnOldCodePageIsFound) {
    const TemporaryFolder folder;
    const std::string file = folder.write("café.png", "");
    EXPECT_EQ(find_file(folder.path(), "caf\xE9.png"), file);
}

TEST(WindowsFiles, SaveWaitsForAReaderAndKeepsTheOldFileIfThatStays) {
    const TemporaryFolder folder;
    const std::string file = folder.write("file", "old");
    OwnedHandle reader(::CreateFileW(to_utf16(file).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                                     OPEN_EXISTING, 0, nullptr));

    EXPECT_THAT(error_from([&] { write_file(file, "new"); }),
                testing::EndsWith("another program has it open"));
    EXPECT_EQ(contents_of(file), "old");

    const std::jthread closer([&] {
        ::Sleep(20);
        reader.reset();
    });
    write_file(file, "new");
    EXPECT_EQ(contents_of(file), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(WindowsFiles, IllegalNameIsExplainedAndTheNullDeviceTakesAll) {
    const TemporaryFolder folder;
    EXPECT_THAT(error_from([&] { check_place_to_write(folder.path("a?.png")); }),
                testing::HasSubstr("a name on Windows cannot hold"));
    EXPECT_EQ(error_from([] { write_file("NUL", "x"); }), "no error");
}

TEST(WindowsFiles, LinesStartOnALineOfTheirOwnAndKeepTheirEnds) {
    const TemporaryFolder folder;
    append_lines(folder.path("new"), "head\n", "a\n");
    append_lines(folder.path("new"), "head\n", "b\n");
    append_lines(folder.write("cut", "a"), "head\n", "b\n");

    EXPECT_EQ(contents_of(folder.path("new")), "head\na\nb\n");
    EXPECT_EQ(contents_of(folder.path("cut")), "a\nb\n");
}

TEST(WindowsFiles, SavesGoToTheApplicationDataUnlessAVariableMovesThem) {
    ::_wputenv(L"XDG_DATA_HOME=relative");
    ::_wputenv(L"XDG_CONFIG_HOME=D:\\гольф");

    EXPECT_EQ(data_folder().string(), with_slashes(to_utf8(::_wgetenv(L"APPDATA"))) + "/Lipout");
    EXPECT_EQ(config_folder().string(), "D:/гольф/lipout");
}

TEST(WindowsSockets, TwoCannotListenOnOnePort) {
    TcpHub first;
    const std::string place = first.listen("127.0.0.1", 0);
    const int port = std::stoi(place.substr(place.find(':') + 1));

    EXPECT_THAT(error_from([&] { return TcpHub().listen("127.0.0.1", port); }),
                testing::HasSubstr("the port is in use"));
}

}  // namespace
}  // namespace lipout
