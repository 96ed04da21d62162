#include <app/output_files.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/files.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <filesystem>
#include <system_error>
#include <vector>

namespace lipout {

std::optional<std::string> read_output_file(const Arguments& arguments, std::string_view name) {
    std::optional<std::string> file = arguments.text(name);
    if (!file) {
        return file;
    }
    if (file->empty()) {
        throw UsageError(fmt::format("{} needs the name of a file", name));
    }
    std::vector<std::string> inputs = arguments.more();
    for (const char* option :
         {"FILE", "WHAT", "MAP", "SCENE", "TERRAIN", "--terrain", "--elevation"}) {
        inputs.push_back(arguments.text(option).value_or(""));
    }
    for (const std::string& input : inputs) {
        if (std::error_code unknown; std::filesystem::equivalent(input, *file, unknown)) {
            fail(name, "{} is one of the files to read, and would be lost", *file);
        }
    }
    check_place_to_write(*file);
    return file;
}

std::optional<std::string> read_png_file(const Arguments& arguments, std::string_view name) {
    const std::filesystem::path file = arguments.text(name).value_or("");
    if (is_among(file.extension().string(), ".svg .pdf .jpg .jpeg .gif .bmp .csv")) {
        throw UsageError(fmt::format("{} writes a PNG, so its file should end in .png", name));
    }
    return read_output_file(arguments, name);
}

}  // namespace lipout
