#include <lipout/os/file_watch.hpp>

#include <support/files.hpp>

namespace lipout {
namespace {

TEST(FileWatch, ReportsEachSaveOnceAndOnlyWhenTheFileIsStill) {
    const TemporaryFolder folder;
    const std::string path = folder.write("hill.obj", "");
    const auto save = [&] {
        std::filesystem::last_write_time(
            path, std::filesystem::last_write_time(path) + std::chrono::seconds{2});
    };
    FileWatch watch({path}, std::chrono::milliseconds{0});
    EXPECT_FALSE(watch.has_changed());
    save();
    EXPECT_FALSE(watch.has_changed());
    save();
    EXPECT_FALSE(watch.has_changed());
    EXPECT_TRUE(watch.has_changed());
    EXPECT_FALSE(watch.has_changed());
}

}  // namespace
}  // namespace lipout
