#include <lipout/collision/large_pages.hpp>

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace lipout {
namespace {

constexpr std::size_t large_page = std::size_t{2} << 20;

std::align_val_t alignment_for(std::size_t bytes) {
    return std::align_val_t{bytes >= large_page ? large_page : 64};
}

}  // namespace

void* allocate_on_large_pages(std::size_t bytes) {
    void* memory = ::operator new(bytes, alignment_for(bytes));
#ifdef __linux__
    if (bytes >= large_page) {
        madvise(memory, bytes - bytes % large_page, MADV_HUGEPAGE);  // A hint; it may be refused.
    }
#endif
    return memory;
}

void free_on_large_pages(void* memory, std::size_t bytes) {
    ::operator delete(memory, alignment_for(bytes));
}

}  // namespace lipout
