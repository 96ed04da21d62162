#include <lipout/os/output.hpp>

#include <support/errors.hpp>
#include <support/files.hpp>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <string>
#include <thread>

namespace lipout {
namespace {

TEST(AppendedFile, LineThatDoesNotFitLeavesNoPartOfItself) {
    const TemporaryFolder folder;
    const AppendedFile log(folder.write("log", "old\n"));
    prepare_standard_streams();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit twelve_bytes{12, usual.rlim_max};

    setrlimit(RLIMIT_FSIZE, &twelve_bytes);
    const std::string error = error_from([&] {
        log.append("one\n");
        log.append("too long\n");
    });
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(error, testing::EndsWith("log: cannot be written: file too large"));
    EXPECT_EQ(contents_of(folder.path("log")), "old\none\n");
}

TEST(Descriptor, PipeThatDoesNotBlockIsWaitedForAtBothEnds) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe2(ends.data(), O_NONBLOCK), 0);
    const Descriptor reader(ends[0]);
    const std::jthread writer([&] {
        EXPECT_EQ(append_whole(Descriptor(ends[1]).number(), std::string(1'000'000, 'x')), 0);
    });

    std::size_t total = 0;
    std::array<char, 1000> buffer{};
    while (const std::size_t count = read_some(reader.number(), buffer, "pipe")) {
        total += count;
    }

    EXPECT_EQ(total, 1'000'000U);
}

}  // namespace
}  // namespace lipout
