#include <fuzz/targets.hpp>

#include <lipout/core/rng.hpp>
#include <support/files.hpp>

#include <set>

// A target's folder holds good files, and under the name found-* each input that once broke it.

namespace lipout {
namespace {

std::set<std::filesystem::path> inputs_of(const FuzzTarget& target) {
    std::set<std::filesystem::path> paths;
    for (const auto& entry :
         std::filesystem::directory_iterator(source_path("tests/data/fuzz/").append(target.name))) {
        paths.insert(entry.path());
    }
    return paths;
}

bool is_finding(const std::filesystem::path& path) {
    return path.filename().string().starts_with("found-");
}

/// Cut short, or with a byte changed or a stretch repeated.
std::string damaged(std::string bytes, Rng& rng) {
    const auto place = static_cast<std::size_t>(rng.below(static_cast<int>(bytes.size())));
    switch (rng.below(3)) {
        case 0:
            return bytes.substr(0, place);
        case 1:
            bytes[place] = static_cast<char>(rng.bits());
            return bytes;
        default:
            return bytes.insert(place, bytes.substr(place, 1 + rng.below(12)));
    }
}

TEST(FuzzCorpus, GoodFilesAreReadAndPastFindingsStayMended) {
    for (const FuzzTarget& target : fuzz_targets()) {
        ASSERT_FALSE(inputs_of(target).empty()) << target.name;
        for (const std::filesystem::path& path : inputs_of(target)) {
            SCOPED_TRACE(path);
            bool accepted = false;
            EXPECT_NO_THROW(accepted = target.run(contents_of(path)));
            EXPECT_TRUE(accepted || is_finding(path));
        }
    }
}

TEST(FuzzCorpus, DamagedFilesAreReadOrRefusedWithAMessage) {
    for (const FuzzTarget& target : fuzz_targets()) {
        const int tries = target.name == "bake" ? 2 : 25;
        for (const std::filesystem::path& path : inputs_of(target)) {
            Rng rng(1);
            for (int count = 0; count < tries && !is_finding(path); ++count) {
                EXPECT_NO_THROW(target.run(damaged(contents_of(path), rng))) << path << count;
            }
        }
    }
}

}  // namespace
}  // namespace lipout
