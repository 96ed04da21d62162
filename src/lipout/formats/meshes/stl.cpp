#include <lipout/formats/meshes/stl.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/binary.hpp>
#include <lipout/formats/meshes/surface_names.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/fields.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <numeric>

namespace lipout {
namespace {

constexpr std::size_t stl_header_size = 84;  // 80 bytes of anything, then the count.
constexpr std::size_t stl_facet_size = 50;   // A normal, three corners and two spare bytes.

std::size_t declared_facets(std::string_view bytes) {
    return load_number<std::uint32_t>(bytes.data() + stl_header_size - 4);
}

/// Many binary files begin with "solid" too, so that word alone settles nothing.
bool is_text_stl(std::string_view bytes) {
    if (bytes.size() >= stl_header_size &&
        bytes.size() == stl_header_size + std::uint64_t{stl_facet_size} * declared_facets(bytes)) {
        return false;
    }
    const std::string start = lowercase(decode_text(bytes.substr(0, 512)));
    return start.find('\0') == std::string::npos && start.find("solid") != std::string::npos;
}

FileModel parse_binary_stl(const SourceFile& file, const Progress& progress) {
    if (file.bytes.size() < stl_header_size) {
        fail(file.name, "is cut off: it has {} bytes, but the header of an STL file takes {}",
             file.bytes.size(), stl_header_size);
    }
    const std::size_t declared = declared_facets(file.bytes);
    const std::size_t present = (file.bytes.size() - stl_header_size) / stl_facet_size;
    // Some programs leave the count 0.
    const std::size_t count = declared == 0 ? present : std::min(declared, present);
    check_triangle_count(file.name, std::max(declared, count));

    FileModel model;
    if (count < declared) {
        model.warnings.push_back(
            fmt::format("the file is cut off after {} of its {} triangles", count, declared));
    }
    model.positions.reserve(3 * count);
    for (std::size_t facet = 0; facet < count; ++facet) {
        report_now_and_then(progress, reading_mesh, facet, count);
        const char* numbers = file.bytes.data() + stl_header_size + facet * stl_facet_size;
        for (std::size_t corner = 1; corner <= 3; ++corner) {
            model.positions.emplace_back(load_number<Vec3f>(numbers + corner * sizeof(Vec3f)));
            if (!is_finite(model.positions.back())) {
                fail(file.name, "triangle {} has a corner that is not a finite number", facet + 1);
            }
        }
    }
    model.parts.emplace_back().corners.resize(3 * count);
    std::iota(model.parts[0].corners.begin(), model.parts[0].corners.end(), 0U);
    return model;
}

FileModel parse_text_stl(std::string_view file, std::string_view text, const Progress& progress) {
    FileModel model;
    model.parts.emplace_back();
    std::uint32_t first = 0;  // Of the facet being read.
    bool ended = false;
    Lines lines(text);
    while (std::optional<std::string_view> line = lines.next()) {
        report_line(progress, reading_mesh, lines, text);
        const bool is_stump = lines.rest().empty() && ends_in_mid_line(text);
        for (std::string_view word = take_word(*line); !word.empty(); word = take_word(*line)) {
            if (equal_ignoring_case(word, "vertex") && !is_stump) {
                check_vertex_count(file, model.positions.size() + 1);
                model.positions.push_back(take_position(*line, file, lines.number()));
            } else if (equal_ignoring_case(word, "endloop")) {
                if (model.positions.size() != first + 3) {
                    fail(at_line(file, lines.number()), "a facet has {} corners, but needs three",
                         model.positions.size() - first);
                }
                model.parts.back().corners.insert(model.parts.back().corners.end(),
                                                  {first, first + 1, first + 2});
                first += 3;
            } else if (equal_ignoring_case(word, "solid") ||
                       equal_ignoring_case(word, "endsolid")) {
                ended = word.size() > 5;
                const std::string name = decode_text(trim(*line));
                model.parts.push_back({.name = name, .surface = surface_for_name(name)});
                break;
            }
        }
    }
    if (!ended) {
        model.warnings.emplace_back("there is no \"endsolid\", so the file may be cut off");
    }
    return model;
}

}  // namespace

FileModel parse_stl(const SourceFile& file, const Progress& progress) {
    std::string storage;
    FileModel model = is_text_stl(file.bytes)
                          ? parse_text_stl(file.name, narrow_text(file.bytes, storage), progress)
                          : parse_binary_stl(file, progress);
    model.usual_up = UpAxis::z;
    return model;
}

}  // namespace lipout
