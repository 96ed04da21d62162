#include <support/patterns.hpp>

#include <regex>

namespace lipout {

bool has_pattern(const std::string& text, const std::string& pattern) {
    return std::regex_search(text, std::regex(pattern, std::regex::extended));
}

}  // namespace lipout
