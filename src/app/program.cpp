#include <app/program.hpp>

#include <app/command_line.hpp>
#include <app/commands.hpp>
#include <lipout/core/error.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/interrupt.hpp>
#include <lipout/os/output.hpp>
#include <lipout/view/font.hpp>

#include <exception>
#include <new>
#include <utility>

namespace lipout {
namespace {

Fonts read_spare_fonts() {
    std::vector<std::string> files;
    for (const std::filesystem::path& file : east_asian_font_files()) {
        try {
            files.push_back(read_file(file, 64 * megabyte));
        } catch (const Error&) {
            // Another may have the characters, and a box stands for each that none has.
        }
    }
    return fonts_of(std::move(files));
}

}  // namespace

int run_program(std::vector<std::string> words, void (*tell)(std::string_view)) {
    prepare_standard_streams();
    end_cleanly_on_interrupt();
    use_spare_fonts(read_spare_fonts);
    try {
        return run_command_line(all_commands(), std::move(words));
    } catch (const OutputClosed&) {
        return 0;
    } catch (const UsageError& problem) {
        tell(problem.what());
        return 2;
    } catch (const std::bad_alloc&) {
        tell("there is not enough memory for this");
        return 1;
    } catch (const std::exception& problem) {
        tell(problem.what());
        return 1;
    }
}

}  // namespace lipout
