#pragma once

#include <cstddef>
#include <vector>

namespace lipout {

[[nodiscard]] void* allocate_on_large_pages(std::size_t bytes);
void free_on_large_pages(void* memory, std::size_t bytes);

/// Asks the system to back a big array with 2 MB pages, which spares reads at random places most
/// of their address translation. Every array starts on a cache line.
template <typename T>
struct LargePageAllocator {
    using value_type = T;

    LargePageAllocator() = default;
    template <typename Other>
    explicit LargePageAllocator(const LargePageAllocator<Other>& /*other*/) {}

    [[nodiscard]] T* allocate(std::size_t count) {
        return static_cast<T*>(allocate_on_large_pages(count * sizeof(T)));
    }
    void deallocate(T* memory, std::size_t count) {
        free_on_large_pages(memory, count * sizeof(T));
    }
    bool operator==(const LargePageAllocator&) const = default;
};

template <typename T>
using LargeVector = std::vector<T, LargePageAllocator<T>>;

}  // namespace lipout
