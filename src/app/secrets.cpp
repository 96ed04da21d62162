#include <app/secrets.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace lipout {

std::string new_secret() {
    std::random_device source;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

std::string new_join_code() {
    constexpr std::string_view letters =
        "0123456789abcdefghjkmnpqrstvwxyz";  // Crockford's base 32.
    std::random_device source;
    std::string code(16, ' ');
    std::ranges::generate(code, [&] { return letters[source() % letters.size()]; });
    return code;
}

bool starts_with_secret(std::string_view path, std::string_view secret) {
    int differences = path.size() < secret.size() ? 1 : 0;
    for (std::size_t index = 0; index < std::min(path.size(), secret.size()); ++index) {
        differences |= path[index] ^ secret[index];
    }
    return differences == 0;
}

}  // namespace lipout
