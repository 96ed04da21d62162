#include <lipout/formats/saves/bests_file.hpp>

#include <lipout/formats/text/json_fields.hpp>

#include <utility>
#include <vector>

namespace lipout {
namespace {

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

}  // namespace

std::string bests_text(const Bests& bests) {
    std::vector<CourseBestsEntry> entries;
    for (const auto& [what, course] : bests) {
        entries.push_back({what, course});
        for (const auto& [number, strokes] : course.holes) {
            entries.back().holes.push_back({number, strokes});
        }
    }
    JsonWriter fields;
    fields("lipout_bests", bests_file_version);
    fields("courses", entries);
    return dump_json(fields.object(), 2) + '\n';
}

Bests parse_bests(std::string_view bytes, std::string_view file) {
    const Json document = parse_json(bytes, file);
    const JsonReader fields(document, file);
    fields.version("lipout_bests", "a list of personal bests", bests_file_version);
    std::vector<CourseBestsEntry> entries;
    fields("courses", entries);
    Bests bests;
    for (CourseBestsEntry& entry : entries) {
        for (const HoleBestEntry& hole : entry.holes) {
            entry.bests.holes[hole.number] = hole.strokes;
        }
        bests[entry.what] = std::move(entry.bests);
    }
    return bests;
}

}  // namespace lipout
