#include <support/files.hpp>

#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

namespace lipout {

std::string source_path(std::string_view relative) {
    return std::string(LIPOUT_SOURCE_DIR "/").append(relative);
}

std::string reference_path(std::string_view relative) {
    return source_path("../shared/data/").append(relative);
}

std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

TemporaryFolder::TemporaryFolder() {
    std::random_device source;
    do {
        folder_ =
            std::filesystem::temp_directory_path() / ("lipout-test-" + std::to_string(source()));
    } while (!std::filesystem::create_directory(folder_));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string TemporaryFolder::path(std::string_view name) const {
    return (folder_ / name).generic_string();
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
    const std::filesystem::path file = folder_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return path(name);
}

}  // namespace lipout
