#include <lipout/saves/bests_file.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/saves/stored_file.hpp>

#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr FileVersion bests_format{"lipout_bests", "a list of personal bests", bests_file_version};

// In the file, each map is a list.

struct HoleBestEntry {
    int number = 0;
    int strokes = 0;
};

struct CourseBestsEntry {
    std::string what;
    CourseBests bests;
    std::vector<HoleBestEntry> holes;
};

struct BestsEntries {
    std::vector<CourseBestsEntry> courses;
};

void describe(auto& fields, HoleBestEntry& hole) {
    fields("number", hole.number);
    fields("strokes", hole.strokes, {.least = 1});
}

void describe(auto& fields, CourseBestsEntry& entry) {
    fields("course", entry.what);
    fields("rounds", entry.bests.rounds, {.least = 0});
    fields("strokes", entry.bests.strokes, {.least = 1});
    fields("over_par", entry.bests.over_par);
    fields("player", entry.bests.player);
    fields("longest_drive_m", entry.bests.longest_drive, {.least = 0.0});
    fields("longest_putt_m", entry.bests.longest_putt, {.least = 0.0});
    fields("holes", entry.holes);
}

void describe(auto& fields, BestsEntries& entries) {
    fields("courses", entries.courses);
}

}  // namespace

std::string bests_text(const Bests& bests) {
    BestsEntries entries;
    for (const auto& [what, course] : bests) {
        entries.courses.push_back({path_as_text(what), course});
        for (const auto& [number, strokes] : course.holes) {
            entries.courses.back().holes.push_back({number, strokes});
        }
    }
    return stored_text(bests_format, entries, 2);
}

Bests parse_bests(std::string_view bytes, std::string_view file) {
    auto entries = parse_stored<BestsEntries>(bests_format, bytes, file);
    Bests bests;
    for (CourseBestsEntry& entry : entries.courses) {
        for (const HoleBestEntry& hole : entry.holes) {
            entry.bests.holes[hole.number] = hole.strokes;
        }
        bests[path_from_text(entry.what)] = std::move(entry.bests);
    }
    return bests;
}

}  // namespace lipout
