#include <lipout/formats/meshes/ply.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/binary.hpp>
#include <lipout/formats/meshes/faces.hpp>
#include <lipout/formats/meshes/materials.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/fields.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

namespace lipout {
namespace {

struct PlyProperty {
    std::string name;
    NumberType type;
    std::optional<NumberType> count_type;  ///< Of a list.
    std::vector<double> values;            ///< In the record last read.
};

struct PlyElement {
    std::string name;
    std::size_t count = 0;
    std::vector<PlyProperty> properties;

    /// The property that has one of these names, or null.
    [[nodiscard]] const PlyProperty* find(std::initializer_list<std::string_view> names,
                                          bool list = false) const {
        const auto found = std::ranges::find_if(properties, [&](const PlyProperty& property) {
            return property.count_type.has_value() == list &&
                   std::ranges::count(names, property.name) > 0;
        });
        return found == properties.end() ? nullptr : &*found;
    }
};

struct PlyHeader {
    std::optional<std::endian> order;  ///< None for text.
    std::vector<PlyElement> elements;
    std::vector<std::string> textures;
    std::string_view body;
};

NumberType ply_type(std::string_view word, std::string_view where) {
    constexpr std::array<std::pair<std::string_view, NumberType>, 9> types{{
        {"char int8", number_type<std::int8_t>},
        {"uchar uint8", number_type<std::uint8_t>},
        {"short int16", number_type<std::int16_t>},
        {"ushort uint16", number_type<std::uint16_t>},
        {"int int32", number_type<std::int32_t>},
        {"uint uint32", number_type<std::uint32_t>},
        {"int64 uint64", number_type<std::int64_t>},
        {"float float32", number_type<float>},
        {"double float64", number_type<double>},
    }};
    for (const auto& [names, type] : types) {
        if (is_among(word, names)) {
            return type;
        }
    }
    fail(where, "a property has the type \"{}\", but one such as float or uchar was expected",
         excerpt(word));
}

void read_ply_header_line(std::string_view line, std::string_view where, PlyHeader& header) {
    const std::string keyword = lowercase(take_word(line));
    const std::string word = lowercase(take_word(line));
    if (keyword == "format" && word != "ascii") {
        header.order = word == "binary_big_endian" ? std::endian::big : std::endian::little;
    } else if (keyword == "comment" && word == "texturefile") {
        header.textures.push_back(decode_text(trim(line)));
    } else if (keyword == "element") {
        const long long count = parse_integer(line).value_or(-1);
        if (count < 0) {
            fail(where, "an element has \"{}\" where its count was expected", excerpt(trim(line)));
        }
        const auto held = static_cast<std::size_t>(std::min<std::uint64_t>(count, SIZE_MAX));
        header.elements.push_back({.name = word, .count = held});
    } else if (keyword == "property" && !header.elements.empty()) {
        PlyProperty& property = header.elements.back().properties.emplace_back();
        if (word == "list") {
            property.count_type = ply_type(take_word(line), where);
        }
        property.type = ply_type(word == "list" ? take_word(line) : word, where);
        property.name = lowercase(take_word(line));
    }
}

PlyHeader parse_ply_header(std::string_view file, std::string_view bytes) {
    Lines lines(bytes);
    if (!equal_ignoring_case(trim(lines.next().value_or("")), "ply")) {
        fail(file, "does not begin with \"ply\", as a PLY file does");
    }
    PlyHeader header;
    while (const std::optional<std::string_view> line = lines.next()) {
        if (trim(*line) == "end_header") {
            header.body = lines.rest();
            return header;
        }
        read_ply_header_line(*line, at_line(file, lines.number()), header);
    }
    fail(file, "is cut off before \"end_header\"");
}

/// MeshLab writes `<this>` for the model's own name.
std::string texture_path(std::string path, std::string_view file) {
    constexpr std::string_view own = "<this>";
    if (const std::size_t at = path.find(own); at != std::string::npos) {
        path.replace(at, own.size(), std::filesystem::path(file).stem().string());
    }
    return path;
}

/// It makes a part for each texture, and a last one for the faces that wear none.
class PlyReader {
public:
    PlyReader(const SourceFile& file, PlyHeader header) : file_(file), header_(std::move(header)) {
        model_.parts.resize(header_.textures.size() + 1);
    }

    FileModel read(const Progress& progress) && {
        for (const PlyElement& element : header_.elements) {
            if (element.name == "vertex") {
                check_vertex_count(file_.name, element.count);
            } else if (element.name == "face") {
                check_triangle_count(file_.name, element.count);
            }
        }
        if (!header_.order && ends_in_mid_line(header_.body)) {
            model_.warnings.emplace_back(no_last_line_ending);
        }
        for (PlyElement& element : header_.elements) {
            if (element.name == "vertex" && model_.positions.empty()) {
                read_vertices(element, stretch_of(progress, 0.0, 0.5));
            } else if (element.name == "face") {
                read_faces(element, stretch_of(progress, 0.5, 1.0));
            } else {
                each_record(element, {}, [] {});
            }
        }
        Textures textures(file_, model_.warnings);
        for (std::size_t i = 0; i < model_.parts.size(); ++i) {
            ModelPart& part = model_.parts[i];
            part.vertex_colors = vertex_colors_;
            if (i < header_.textures.size() && !part.corners.empty()) {
                part.material.texture =
                    textures.from_file(texture_path(header_.textures[i], file_.name));
            }
        }
        if (triangle_count_ == 0 && !model_.positions.empty()) {
            fail(file_.name, "{}, but a mesh was expected",
                 cut_off_ ? "is cut off before its first face" : "holds points and no faces");
        }
        model_.usual_up = UpAxis::z;
        return std::move(model_);
    }

private:
    /// None at the end of the file.
    std::optional<double> next_number(const NumberType& type) {
        std::string_view& body = header_.body;
        if (header_.order) {
            if (body.size() < type.size) {
                return std::nullopt;
            }
            const double number = type.load(body.data(), *header_.order);
            body.remove_prefix(type.size);
            return number;
        }
        const std::optional<double> number = take_field(body);
        if (const std::string_view word = number ? "" : take_word(body);
            !word.empty() && !body.empty()) {
            fail(file_.name, "has \"{}\" where a number was expected", excerpt(word));
        }
        return number;
    }

    bool read_property(PlyProperty& property) {
        const std::optional<double> count =
            property.count_type ? next_number(*property.count_type) : 1.0;
        if (count && !(*count >= 0.0 && *count <= most_corners_a_face)) {
            fail(file_.name, "has a list of {} numbers, but the limit is {}", *count,
                 most_corners_a_face);
        }
        property.values.resize(static_cast<std::size_t>(count.value_or(0.0)));
        return count &&
               std::all_of(property.values.begin(), property.values.end(), [&](double& value) {
                   const std::optional<double> number = next_number(property.type);
                   value = number.value_or(0.0);
                   return number.has_value();
               });
    }

    template <typename Use>
    void each_record(PlyElement& element, const Progress& progress, const Use& use) {
        for (std::size_t i = 0; i < element.count && !cut_off_ && !element.properties.empty();
             ++i) {
            report_now_and_then(progress, reading_mesh, i, element.count);
            cut_off_ =
                !std::all_of(element.properties.begin(), element.properties.end(),
                             [this](PlyProperty& property) { return read_property(property); });
            if (cut_off_) {
                model_.warnings.push_back(fmt::format("the file is cut off at {} {} of {}",
                                                      excerpt(element.name), i + 1, element.count));
            } else {
                use();
            }
        }
    }

    void read_vertices(PlyElement& element, const Progress& progress) {
        const std::array axes{element.find({"x"}), element.find({"y"}), element.find({"z"})};
        const std::array channels{element.find({"red", "r", "diffuse_red"}),
                                  element.find({"green", "g", "diffuse_green"}),
                                  element.find({"blue", "b", "diffuse_blue"})};
        const PlyProperty* u = element.find({"s", "u", "texture_u"});
        const PlyProperty* v = element.find({"t", "v", "texture_v"});
        if (std::ranges::count(axes, nullptr) > 0) {
            fail(file_.name, "has vertices without an x, a y and a z");
        }
        const auto vector_of = [](const std::array<const PlyProperty*, 3>& three) {
            return Vec3(three[0]->values[0], three[1]->values[0], three[2]->values[0]);
        };
        vertex_colors_ = std::ranges::count(channels, nullptr) == 0;
        each_record(element, progress, [&] {
            model_.positions.push_back(vector_of(axes));
            if (!is_finite(model_.positions.back())) {
                fail(file_.name, "vertex {} is not three finite numbers",
                     model_.positions.size() - 1);
            }
            if (vertex_colors_) {
                const double full = channels[0]->type.size == 4 && channels[0]->type.full > 1.0
                                        ? 255.0
                                        : channels[0]->type.full;
                model_.colors.push_back(color_from_srgb(vector_of(channels) / full));
            }
            if (u != nullptr && v != nullptr) {
                model_.uvs.emplace_back(u->values[0], 1.0 - v->values[0]);
            }
        });
    }

    /// MeshLab numbers a face with no texture -1.
    ModelPart& part_wearing(double texture) {
        return texture >= 0.0 && texture < static_cast<double>(header_.textures.size())
                   ? model_.parts[static_cast<std::size_t>(texture)]
                   : model_.parts.back();
    }

    void read_faces(PlyElement& element, const Progress& progress) {
        const PlyProperty* indices = element.find({"vertex_indices", "vertex_index"}, true);
        const PlyProperty* uvs = element.find({"texcoord"}, true);
        const PlyProperty* texture = element.find({"texnumber", "texture_index"});
        if (indices == nullptr) {
            fail(file_.name, "has faces without a list called vertex_indices");
        }
        const bool vertex_uvs = !model_.uvs.empty() && uvs == nullptr;
        std::vector<std::uint32_t> face;
        FaceCutter cutter;
        each_record(element, progress, [&] {
            face.clear();
            for (const double index : indices->values) {
                if (!(index >= 0.0 && index < static_cast<double>(model_.positions.size()))) {
                    fail(file_.name, "a face names vertex {}, but there are {}", index,
                         model_.positions.size());
                }
                face.push_back(static_cast<std::uint32_t>(index));
            }
            if (face.size() < 3) {
                return;
            }
            check_triangle_count(file_.name, triangle_count_ += face.size() - 2);
            const bool face_uvs = uvs != nullptr && uvs->values.size() == 2 * face.size();
            const double page = texture != nullptr ? texture->values[0] : 0.0;
            ModelPart& part = part_wearing(vertex_uvs || face_uvs ? page : -1.0);
            for (const std::uint32_t corner : cutter.cut(face, model_.positions)) {
                part.corners.push_back(face[corner]);
                if (vertex_uvs) {
                    part.uv_corners.push_back(face[corner]);
                } else if (face_uvs) {
                    part.uv_corners.push_back(static_cast<std::uint32_t>(model_.uvs.size()));
                    model_.uvs.emplace_back(uvs->values[2 * corner],
                                            1.0 - uvs->values[2 * corner + 1]);
                }
            }
        });
    }

    const SourceFile& file_;
    PlyHeader header_;
    FileModel model_;
    std::size_t triangle_count_ = 0;
    bool vertex_colors_ = false;
    bool cut_off_ = false;
};

}  // namespace

FileModel parse_ply(const SourceFile& file, const Progress& progress) {
    std::string storage;
    return PlyReader(file, parse_ply_header(file.name, narrow_text(file.bytes, storage)))
        .read(progress);
}

}  // namespace lipout
