#include <fuzz/targets.hpp>

#include <lipout/context/settings.hpp>
#include <lipout/core/error.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/drawings/points_file.hpp>
#include <lipout/drawings/scene_file.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/monitor/conversation.hpp>
#include <lipout/formats/tables/practice_table.hpp>
#include <lipout/formats/terrain_file.hpp>
#include <lipout/layout/import.hpp>
#include <lipout/net/journal.hpp>
#include <lipout/net/link.hpp>
#include <lipout/protocol/command_lines.hpp>
#include <lipout/saves/bests_file.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/saves/round_file.hpp>

#include <algorithm>
#include <array>
#include <lipout/saves/profiles_file.hpp>
#include <optional>
#include <stdexcept>
#include <type_traits>

namespace lipout {
namespace {

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

/// What `parse` returns; empty if it refuses with a message.
template <typename Parse>
std::optional<std::invoke_result_t<Parse>> unless_refused(Parse parse) {
    try {
        return parse();
    } catch (const Error& refusal) {
        require(*refusal.what() != '\0', "a refusal says why");
        return std::nullopt;
    }
}

/// Whatever a stored format accepts, it can write, read again and write the same.
template <typename Parse, typename Write>
bool survives_saving(std::string_view bytes, Parse parse, Write write) {
    const auto value = unless_refused([&] { return parse(bytes, "file"); });
    if (value) {
        const std::string text = write(*value);
        require(write(parse(text, "saved")) == text, "saving twice gives the same text");
    }
    return value.has_value();
}

/// The bytes after a line of "=====" stand for every file beside this one or, if the next line is
/// such as ".prj", for those whose names end so.
bool reads_terrain(std::string_view bytes, std::initializer_list<std::string_view> names) {
    constexpr std::string_view divider = "\n=====\n";
    const std::size_t cut = bytes.find(divider);
    const auto beside = [&](std::string_view name) -> std::optional<std::string> {
        if (cut == std::string_view::npos) {
            return std::nullopt;
        }
        const std::string_view rest = bytes.substr(cut + divider.size());
        const std::string_view ending = rest.substr(0, rest.starts_with('.') ? rest.find('\n') : 0);
        return name.ends_with(ending)
                   ? std::optional<std::string>(rest.substr(
                         ending.size() + (ending.size() < rest.size() && !ending.empty() ? 1 : 0)))
                   : std::nullopt;
    };
    bool accepted = false;
    for (const std::string_view name : names) {
        if (const auto file = unless_refused([&] {
                return parse_terrain({name, bytes.substr(0, cut), beside});
            })) {
            require(file->terrain.triangle_count() > 0, "terrain has a triangle");
            for (const TerrainPart& part : file->terrain.parts) {
                for (const Vertex& vertex : part.mesh.vertices) {
                    require(is_finite(vertex.position) && is_finite(vertex.normal),
                            "vertices are finite");
                }
                for (const std::uint32_t index : part.mesh.indices) {
                    require(index < part.mesh.vertices.size(), "indices are in range");
                }
            }
            accepted = true;
        }
    }
    return accepted;
}

void require_playable(const Launch& launch) {
    const Ball ball = strike({}, launch);
    require(length(ball.velocity) < 400.0 && length(ball.spin) < 2e4, "a shot is within limits");
}

bool reads_table(std::string_view bytes) {
    const auto table = unless_refused([&] { return parse_practice_table(bytes, "file.csv"); });
    if (table) {
        for (const PracticeShot& shot : table->shots) {
            require_playable(shot.launch);
        }
        require(parse_shot_log(shot_log_text({.shots = table->shots}), "kept").faults.empty(),
                "each shot can be kept");
    }
    return table && !table->shots.empty();
}

/// The length of the bytes chooses how they are cut into reads.
bool reads_monitor(std::string_view bytes) {
    MonitorConversation conversation;
    const std::size_t read_size = 1 + bytes.size() % 97;
    bool understood = false;
    for (double now = 0.0; !bytes.empty(); now += 0.5) {
        for (const Heard& heard : conversation.receive(bytes.substr(0, read_size), now)) {
            require_playable(heard.message.launch.value_or(Launch{}));
            understood = understood || heard.fault.empty();
        }
        const std::string answer = conversation.take_due(now).value_or("{}");
        require(std::ranges::count(answer, '}') == 1 && answer.find('\n') == std::string::npos,
                "an answer is one flat object on one line");
        bytes.remove_prefix(std::min(read_size, bytes.size()));
    }
    return understood;
}

bool reads_command(std::string_view bytes) {
    const auto command =
        unless_refused([&] { return parse_command(bytes, "line", {}, RoundSetup{}.players); });
    if (const auto* shot = command ? std::get_if<MeasuredShot>(&*command) : nullptr) {
        require_playable(shot->launch);
    }
    return command.has_value();
}

/// Whatever a host or a guest hears, or a host stores.
bool reads_message(std::string_view bytes) {
    const auto command = unless_refused([&] { return parse_guest_message(bytes, "message"); });
    if (command && std::holds_alternative<ScriptLine>(*command)) {
        return reads_command(bytes);
    }
    const auto rewrites = [bytes](auto parse, auto write, std::size_t longest) {
        const auto message = unless_refused([&] { return parse(bytes, "message"); });
        const std::string text = message ? write(*message) : "";
        require(!message || text.size() > longest || write(parse(text, "sent")) == text,
                "a message that is read can be sent on, and means the same");
        return message.has_value();
    };
    return rewrites(parse_guest_message, guest_text, longest_guest_message) ||
           rewrites(parse_host_message, host_text, longest_host_message) ||
           unless_refused([&] { return parse_journal(bytes, "file"); }) ||
           unless_refused([&] { return parse_link(bytes); });
}

bool reads_shots(std::string_view bytes) {
    const Practice before =
        unless_refused([&] { return parse_range_file(bytes, "file"); }).value_or(Practice{});
    const auto log = unless_refused([&] { return parse_shot_log(bytes, "file", before); });
    if (log) {
        require(parse_shot_log(shot_log_text(log->practice, before), "saved", before).practice ==
                    log->practice,
                "saving and reading again changes nothing");
    }
    return log && !log->practice.shots.empty();
}

bool reads_save(std::string_view bytes) {
    return survives_saving(bytes, parse_round, round_text) ||
           survives_saving(bytes, parse_bests, bests_text) ||
           survives_saving(bytes, parse_profiles, profiles_text) || reads_shots(bytes) ||
           survives_saving(bytes, parse_settings,
                           [](const ReadSettings& read) { return write_settings(read.settings); });
}

bool reads_drawing(std::string_view bytes) {
    return survives_saving(bytes, parse_scene, scene_text) ||
           unless_refused([&] { return meander(parse_rod(bytes, "file")); }) ||
           unless_refused([&] { return parse_points(bytes, "file"); });
}

bool imports_map(std::string_view bytes) {
    const auto imported = unless_refused([&] {
        return import_course({"file.osm", bytes}, {.any_course = true});
    });
    return imported && unless_refused([&] { return course_text(imported->course); });
}

/// Only small courses, so that many are tried.
bool bakes_course(std::string_view bytes) {
    const auto course = unless_refused([&] { return parse_course(bytes, "file"); });
    return course && length(course->ground.extent.size()) < 100.0 &&
           unless_refused([&] { return bake(*course); });
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    using Bytes = std::string_view;
    static constexpr auto targets = std::to_array<FuzzTarget>({
        {"bake", bakes_course},
        {"command", reads_command},
        {"course", [](Bytes bytes) { return survives_saving(bytes, parse_course, course_text); }},
        {"drawing", reads_drawing},
        {"geotiff",
         [](Bytes bytes) {
             return reads_terrain(bytes, {"file.tif", "file.bil"});
         }},
        {"gltf", [](Bytes bytes) { return reads_terrain(bytes, {"file.gltf"}); }},
        {"grid",
         [](Bytes bytes) {
             return reads_terrain(bytes, {"file.asc", "file.xyz", "file.raw", "N47E008.hgt"});
         }},
        {"map", imports_map},
        {"message", reads_message},
        {"monitor", reads_monitor},
        {"obj", [](Bytes bytes) { return reads_terrain(bytes, {"file.obj"}); }},
        {"picture", [](Bytes bytes) { return reads_terrain(bytes, {"14-8556-5762.png"}); }},
        {"ply_stl", [](Bytes bytes) { return reads_terrain(bytes, {"file.stl"}); }},
        {"save", reads_save},
        {"table", reads_table},
        {"tiles", [](Bytes bytes) { return reads_terrain(bytes, {"file.asc.gz"}); }},
    });
    return targets;
}

}  // namespace lipout
