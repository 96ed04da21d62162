#include <app/browser/turn_executor.hpp>

#include <lipout/core/pause.hpp>
#include <lipout/os/web/page.hpp>

#include <emscripten/emscripten.h>

#include <cstdint>
#include <exception>
#include <utility>

// An import, in whose place turns.js puts one that suspends and then returns true.
EM_JS(bool, lipout_suspend, (), { return false; })

namespace lipout {
namespace {

constexpr double turn_milliseconds = 6.0;
constexpr std::size_t task_stack_bytes = std::size_t{4} << 20;

constexpr double no_turn = HUGE_VAL;  // The game itself is running, and never pauses.
double turn_end = no_turn;
std::weak_ptr<JobStatus> followed_job;

void start_turn() {
    turn_end = emscripten_get_now() + turn_milliseconds;
}

void pause_if_due() {
    // The exceptions in flight are one stack for all tasks.
    if (turn_end == no_turn || emscripten_get_now() < turn_end || std::uncaught_exceptions() > 0 ||
        std::current_exception()) {
        return;
    }
    turn_end = no_turn;
    if (!lipout_suspend()) {
        const std::shared_ptr<JobStatus> job = followed_job.lock();
        const JobStatus::Step step = job ? job->step() : JobStatus::Step{"Working"};
        browser_host().call<void>("stillWorking", step.stage, step.share);
    }
    start_turn();
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void lipout_run_task(TurnExecutor::Task* task) {
    start_turn();
    std::exchange(task->work, {})();
    turn_end = no_turn;
    task->has_ended = true;
}

TurnExecutor::TurnExecutor() {
    set_pause_hook(pause_if_due);
}

std::future<Reply> TurnExecutor::run(std::function<Reply()> work) {
    tasks_.remove_if(std::mem_fn(&Task::has_ended));
    // It is left uninitialised, so that only the part in use takes memory.
    auto stack = std::make_unique_for_overwrite<std::byte[]>(task_stack_bytes);
    constexpr std::uintptr_t alignment = 16;
    const auto top = reinterpret_cast<std::uintptr_t>(stack.get() + task_stack_bytes);
    tasks_.push_back({std::packaged_task<Reply()>(std::move(work)), std::move(stack)});
    browser_host().call<void>("addTask", reinterpret_cast<std::uintptr_t>(&tasks_.back()),
                              top - top % alignment);
    return tasks_.back().work.get_future();
}

void TurnExecutor::follow(std::weak_ptr<JobStatus> job) {
    followed_job = std::move(job);
}

}  // namespace lipout
