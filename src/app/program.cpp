#include <app/program.hpp>

#include <app/command_line.hpp>
#include <app/commands.hpp>
#include <lipout/os/interrupt.hpp>
#include <lipout/os/output.hpp>

#include <exception>
#include <new>
#include <utility>

namespace lipout {

int run_program(std::vector<std::string> words, void (*tell)(std::string_view)) {
    prepare_standard_streams();
    end_cleanly_on_interrupt();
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
