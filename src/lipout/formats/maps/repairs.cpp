#include <lipout/formats/maps/repairs.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lipout {

void Repairs::add(std::string subject, std::string_view repair) {
    auto entry = std::ranges::find_if(subjects_by_repair_,
                                      [repair](const auto& each) { return each.first == repair; });
    if (entry == subjects_by_repair_.end()) {
        entry = subjects_by_repair_.insert(entry, {std::string(repair), {}});
    }
    if (entry->second.empty() || entry->second.back() != subject) {
        entry->second.push_back(std::move(subject));
    }
}

void Repairs::add_hole(int number, std::string_view repair) {
    add(std::to_string(number), repair);
}

std::vector<std::string> Repairs::lines() const {
    constexpr std::ptrdiff_t most_named = 36;
    std::vector<std::string> lines;
    for (const auto& [repair, subjects] : subjects_by_repair_) {
        if (subjects.front().empty()) {
            lines.push_back(repair);
            continue;
        }
        const bool are_holes =
            subjects.front().find_first_not_of("0123456789") == std::string::npos;
        const std::ptrdiff_t more = std::max<std::ptrdiff_t>(std::ssize(subjects) - most_named, 0);
        lines.push_back(fmt::format("{}{}{}: {}",
                                    !are_holes            ? ""
                                    : subjects.size() > 1 ? "holes "
                                                          : "hole ",
                                    fmt::join(subjects.begin(), subjects.end() - more, ", "),
                                    more > 0 ? fmt::format(" and {} more", more) : "", repair));
    }
    return lines;
}

}  // namespace lipout
