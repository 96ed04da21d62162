// libFuzzer's entry points. It passes over options that begin with two dashes, such as --target.
#include <fuzz/targets.hpp>

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

const lipout::FuzzTarget* chosen_target = nullptr;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    std::string names;
    for (const lipout::FuzzTarget& target : lipout::fuzz_targets()) {
        for (const char* argument : std::span(*arguments, *count)) {
            if (argument == "--target=" + std::string(target.name)) {
                chosen_target = &target;
                return 0;
            }
        }
        names.append(" ").append(target.name);
    }
    std::cerr << "expected --target=NAME, with one of" << names << '\n';
    std::exit(2);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen_target->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
