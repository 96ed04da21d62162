#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

/// Reports the test as skipped where the reference files are not beside the checkout.
#define LIPOUT_NEED_REFERENCE_DATA()                              \
    if (!std::filesystem::exists(::lipout::reference_path(""))) { \
        GTEST_SKIP() << "../shared/data is missing";              \
    }

namespace lipout {

/// A file of this repository, such as "tests/data/rods/star.json".
[[nodiscard]] std::string source_path(std::string_view relative);

/// A real file that belongs to others and stays outside the repository, such as "mesh/a.obj".
[[nodiscard]] std::string reference_path(std::string_view relative);

/// The whole file; empty if it cannot be read.
[[nodiscard]] std::string contents_of(const std::filesystem::path& path);

/// A new, empty folder that goes away with all it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] std::string path(std::string_view name = "") const;

    /// Writes a file and returns its path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
};

}  // namespace lipout
