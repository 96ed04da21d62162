#include <app/commands.hpp>

namespace lipout {

std::vector<Command> all_commands() {
    std::vector<Command> commands;
#if LIPOUT_GRAPHICS
#endif
    return commands;
}

}  // namespace lipout
