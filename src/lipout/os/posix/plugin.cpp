#include <lipout/os/plugin.hpp>

#include <lipout/core/error.hpp>

#include <dlfcn.h>

#include <system_error>

namespace lipout {

std::filesystem::path program_folder() {
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) {
        fail("/proc/self/exe", "{}", error.message());
    }
    return program.parent_path();
}

std::filesystem::path plugin_path(const char* file, const char* installed) {
    const std::filesystem::path folder = program_folder();
    return std::filesystem::exists(folder / file) ? folder / file : folder / installed / file;
}

const void* plugin_symbol(const std::filesystem::path& plugin, const char* name) {
    void* const library = dlopen(plugin.c_str(), RTLD_LAZY);
    const void* const symbol = library == nullptr ? nullptr : dlsym(library, name);
    if (symbol == nullptr) {
        throw Error(dlerror());
    }
    return symbol;
}

}  // namespace lipout
