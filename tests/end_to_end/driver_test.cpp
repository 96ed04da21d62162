#include <support/process.hpp>
#include <support/sanitizers.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

TEST(Llvmpipe, FreesNoFenceThatOneOfItsThreadsHasLocked) {
#ifdef LIPOUT_SANITIZED
    GTEST_SKIP() << "nothing may be loaded before a sanitizer's library";
#endif
    // LD_PRELOAD cannot hold a path that has a space in it.
    const std::filesystem::path library = LIPOUT_SLOW_RASTER_THREADS;
    const Finished run =
        Process({lipout_executable(), "render", "meadow", "--size", "160x90", "--out", "tee.png"},
                {"LIBGL_ALWAYS_SOFTWARE=1", "LP_NUM_THREADS=1",
                 "LD_LIBRARY_PATH=" + library.parent_path().string(),
                 "LD_PRELOAD=" + library.filename().string()})
            .wait();
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, testing::HasSubstr("held up"));
    EXPECT_THAT(run.err, testing::Not(testing::HasSubstr("destroyed while locked")));
}

}  // namespace
}  // namespace lipout
