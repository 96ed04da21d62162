#include <app/console.hpp>
#include <app/program.hpp>

int main(int argc, char** argv) {
    return lipout::run_program({argv + 1, argv + argc}, lipout::report);
}
