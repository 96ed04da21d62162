#include <lipout/os/files.hpp>

#include <support/files.hpp>

#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <filesystem>
#include <string>
#include <vector>

namespace {

/// While it is set, each folder that this thread syncs is added: its name and what it then holds.
thread_local std::vector<std::string>* synced_folders = nullptr;

}  // namespace

/// Stands before the C library's, for no power can be cut in a test.
extern "C" int fsync(int fd) {
    const std::filesystem::path link = "/proc/self/fd/" + std::to_string(fd);
    if (synced_folders != nullptr && is_directory(link)) {
        for (const auto& entry : std::filesystem::directory_iterator(link)) {
            synced_folders->push_back(read_symlink(link).filename() / entry.path().filename());
        }
    }
    return static_cast<int>(::syscall(SYS_fsync, fd));
}

namespace lipout {
namespace {

TEST(Files, SaveSyncsItsFolderOnceTheFileHasItsNameAndEachFolderThatIsMade) {
    const TemporaryFolder top;
    make_folders(top.path("data"));
    std::vector<std::string> synced;

    synced_folders = &synced;
    make_folders(top.path("data/lipout/rounds"));
    write_file(top.path("data/lipout/rounds/1.json"), "{}");
    synced_folders = nullptr;

    EXPECT_THAT(synced,
                testing::UnorderedElementsAre("data/lipout", "lipout/rounds", "rounds/1.json"));
}

}  // namespace
}  // namespace lipout
