#include "cost.hpp"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <new>

namespace {

std::atomic<std::size_t> heap_bytes = 0;
std::atomic<std::size_t> heap_peak = 0;

void* counted(void* block) {
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    heap_peak = std::max<std::size_t>(heap_peak, heap_bytes += malloc_usable_size(block));
    return block;
}

[[gnu::noinline]] void release(void* block) {
    heap_bytes -= malloc_usable_size(block);
    std::free(block);
}

}  // namespace

void* operator new(std::size_t size) {
    return counted(std::malloc(size));
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(memalign(static_cast<std::size_t>(alignment), size));
}

void operator delete(void* block) noexcept {
    release(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    release(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    release(block);
}

namespace lipout {

Cost cost_of(int runs, const std::function<void()>& work) {
    Cost least{HUGE_VAL, HUGE_VAL};
    for (int run = 0; run < runs; ++run) {
        malloc_trim(0);  // Each run pays for fresh pages, as a program that has just started does.
        const std::size_t before = heap_peak = heap_bytes.load();
        const std::clock_t start = std::clock();
        work();
        least.seconds =
            std::min(least.seconds, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        least.megabytes = std::min(least.megabytes, static_cast<double>(heap_peak - before) / 1e6);
    }
    return least;
}

}  // namespace lipout
