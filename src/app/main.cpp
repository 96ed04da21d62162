#include <app/command_line.hpp>
#include <app/commands.hpp>
#include <app/console.hpp>
#include <lipout/os/interrupt.hpp>
#include <lipout/os/output.hpp>

#include <exception>
#include <new>

int main(int argc, char** argv) {
    lipout::prepare_standard_streams();
    lipout::end_cleanly_on_interrupt();
    try {
        return lipout::run_command_line(lipout::all_commands(), {argv + 1, argv + argc});
    } catch (const lipout::OutputClosed&) {
        return 0;
    } catch (const lipout::UsageError& problem) {
        lipout::report(problem.what());
        return 2;
    } catch (const std::bad_alloc&) {
        lipout::report("there is not enough memory for this");
        return 1;
    } catch (const std::exception& problem) {
        lipout::report(problem.what());
        return 1;
    }
}
