#include <lipout/core/pipeline.hpp>

#include <lipout/core/error.hpp>

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <numeric>
#include <thread>
#include <vector>

namespace lipout {
namespace {

std::vector<int> numbers_below(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

TEST(Pipeline, ResultsComeInOrderAndASlowJobHoldsBackTheRest) {
    std::atomic<int> taken = 0;
    int most_ahead = 0;
    std::vector<int> given;
    Pipeline<int, int>::run(
        3, {.take = [&] { return taken < 1000 ? std::optional(taken++) : std::nullopt; },
            .work =
                [](int job) {
                    std::this_thread::sleep_for(std::chrono::milliseconds(job == 10 ? 50 : 0));
                    return job;
                },
            .give =
                [&](int result) {
                    most_ahead = std::max(most_ahead, taken - result);
                    given.push_back(result);
                }});
    EXPECT_EQ(given, numbers_below(1000));
    EXPECT_LT(most_ahead, 50);
}

TEST(Pipeline, AFailureInAnyStageEndsAnEndlessStreamAfterTheEarlierResults) {
    for (int failing = 0; failing < 3; ++failing) {
        const auto pass = [failing](int stage, int job) {
            return stage == failing && job == 100 ? throw Error("failed") : job;
        };
        int next = 0;
        std::vector<int> given;
        const Pipeline<int, int>::Stages stages{[&] { return pass(0, next++); },
                                                [&](int job) { return pass(1, job); },
                                                [&](int job) { given.push_back(pass(2, job)); }};
        EXPECT_THROW((Pipeline<int, int>::run(4, stages)), Error);
        EXPECT_EQ(given, numbers_below(100));
    }
}

}  // namespace
}  // namespace lipout
