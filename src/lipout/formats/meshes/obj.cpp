#include <lipout/formats/meshes/obj.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/faces.hpp>
#include <lipout/formats/meshes/materials.hpp>
#include <lipout/formats/meshes/surface_names.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/fields.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>
#include <utility>

namespace lipout {
namespace {

/// Joins each line that ends in a backslash to the next; copies into `storage` only if one does.
std::string_view without_continuations(std::string_view text, std::string& storage) {
    constexpr std::string_view may_precede = " \t0123456789";  // Not a folder's name in a comment.
    for (std::size_t at = text.find('\\', 1); at != std::string_view::npos;
         at = text.find('\\', at + 1)) {
        const std::string_view after = text.substr(at + 1);
        const std::size_t ending = after.starts_with("\r\n") ? 2 : after.starts_with('\n') ? 1 : 0;
        if (ending > 0 && may_precede.find(text[at - 1]) != std::string_view::npos) {
            if (text.data() != storage.data()) {
                storage = text;
                text = storage;
            }
            std::fill_n(storage.data() + at, 1 + ending, ' ');
        }
    }
    return text;
}

/// Takes a whole number off the front of `text`; 0, which is never an index, if there is none.
long long take_obj_index(std::string_view& text) {
    long long number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr -
                       text.data());
    return number;
}

/// Reads the text twice: vertices first, because a face may name one that comes after it, and
/// because the faces can be counted against the limit on the way.
class ObjReader {
public:
    ObjReader(const SourceFile& file, std::string_view text)
        : file_(file), text_(text), textures_(file, model_.warnings) {}

    FileModel read(const Progress& progress) && {
        each_line<&ObjReader::read_vertex_line>(stretch_of(progress, 0.0, 0.5));
        if (!model_.colors.empty()) {
            model_.colors.resize(model_.positions.size());
        }
        is_palette_ = is_palette(std::vector(used_materials_.begin(), used_materials_.end()));
        each_line<&ObjReader::read_face_line>(stretch_of(progress, 0.5, 1.0));
        if (ends_in_mid_line(text_)) {
            model_.warnings.emplace_back(no_last_line_ending);
        }
        warn_of_unused_vertices();
        return std::move(model_);
    }

private:
    template <void (ObjReader::*ReadLine)(std::string_view keyword, std::string_view rest)>
    void each_line(const Progress& progress) {
        Lines lines(text_);
        while (std::optional<std::string_view> line = lines.next()) {
            line_ = lines.number();
            report_line(progress, reading_mesh, lines, text_);
            const std::string_view keyword = take_word(*line);
            try {
                (this->*ReadLine)(keyword, *line);
            } catch (const Error&) {
                if (!lines.rest().empty() || !ends_in_mid_line(text_)) {
                    throw;  // Only the stump of a cut-off file is passed over.
                }
            }
        }
    }

    void read_vertex_line(std::string_view keyword, std::string_view rest) {
        if (keyword == "v") {
            check_vertex_count(file_.name, model_.positions.size() + 1);
            model_.positions.push_back(take_position(rest, file_.name, line_));
            if (skip_space(rest)) {
                read_vertex_color(rest);
            }
        } else if (keyword == "f") {
            check_triangle_count(file_.name, ++face_count_);
        } else if (keyword == "vt") {
            check_vertex_count(file_.name, model_.uvs.size() + 1);
            const double u = take_field(rest).value_or(0.0);
            model_.uvs.emplace_back(u, 1.0 - take_field(rest).value_or(0.0));
        } else if (keyword == "mtllib") {
            read_libraries(decode_text(trim(rest)));
        } else if (keyword == "usemtl" || keyword == "g" || keyword == "o") {
            ++group_count_;
            if (keyword == "usemtl") {
                used_materials_.emplace(trim(rest));
            }
        }
    }

    void read_vertex_color(std::string_view rest) {
        const std::array channels{take_field(rest), take_field(rest), take_field(rest)};
        if (channels[2]) {
            const Vec3 color{*channels[0], *channels[1], *channels[2]};
            const double full = std::max({color.r, color.g, color.b}) > 1.5 ? 255.0 : 1.0;
            model_.colors.resize(model_.positions.size());
            model_.colors.back() = color_from_srgb(color / full);
        }
    }

    /// One name with spaces in it, as Blender writes, or several, as the standard says.
    void read_libraries(const std::string& names) {
        if (!libraries_.insert(names).second) {
            return;
        }
        std::string_view rest = names;
        bool found = false;
        for (std::string_view name = names; !name.empty(); name = take_word(rest)) {
            if (const std::optional<std::string> bytes = find_beside(file_, name)) {
                parse_mtl(*bytes, textures_, materials_);
                found = true;
                rest = name == names ? "" : rest;
            }
        }
        if (!found) {
            model_.warnings.push_back(
                fmt::format("{} is missing, so the file's colours are too", excerpt(names, 80)));
        }
    }

    void read_face_line(std::string_view keyword, std::string_view rest) {
        if (keyword == "f") {
            read_face(rest);
        } else if (keyword == "v") {
            ++positions_passed_;
        } else if (keyword == "vt") {
            ++uvs_passed_;
        } else if (keyword == "usemtl" || keyword == "g" || keyword == "o") {
            (keyword == "usemtl" ? material_
             : keyword == "g"    ? group_
                                 : object_) = decode_text(trim(rest));
            if (keyword == "o") {
                group_.clear();
            }
            part_ = nullptr;
        }
    }

    /// Faces with one material and one surface share a part, wherever they are in the file.
    ModelPart& current_part() {
        if (part_ == nullptr) {
            std::string name = material_;
            std::optional<SurfaceId> surface = is_palette_ ? std::nullopt : surface_for_name(name);
            for (const std::string& other : {group_, object_}) {
                if (!surface && surface_for_name(other)) {
                    name = other;
                    surface = surface_for_name(other);
                }
            }
            const auto [entry, is_new] =
                part_numbers_.try_emplace({material_, surface}, model_.parts.size());
            if (is_new) {
                model_.parts.push_back({.name = name,
                                        .surface = surface,
                                        .material = materials_[material_],
                                        .vertex_colors = !model_.colors.empty()});
                constexpr std::size_t lines_for_one_part = 3;
                model_.parts.back().corners.reserve(
                    group_count_ <= lines_for_one_part ? 3 * face_count_ : 0);
            }
            part_ = &model_.parts[entry->second];
        }
        return *part_;
    }

    void read_face(std::string_view rest) {
        face_.clear();
        face_uvs_.clear();
        while (skip_space(rest) && rest.front() != '#') {
            if (face_.size() == most_corners_a_face) {
                fail(where(), "a face has more than the limit of {} corners", most_corners_a_face);
            }
            read_corner(rest);
        }
        if (face_.size() < 3) {
            fail(where(), "a face has {} corners, but needs three or more", face_.size());
        }
        triangle_count_ += face_.size() - 2;
        check_triangle_count(file_.name, triangle_count_);
        ModelPart& part = current_part();
        for (const std::uint32_t corner : cutter_.cut(face_, model_.positions)) {
            part.corners.push_back(face_[corner]);
            if (part.material.texture && !model_.uvs.empty()) {
                part.uv_corners.push_back(face_uvs_[corner]);
            }
        }
    }

    /// One of `v`, `v/vt`, `v//vn` and `v/vt/vn`.
    void read_corner(std::string_view& rest) {
        std::string_view word = rest;
        const long long number = take_obj_index(rest);
        if (rest.size() == word.size() ||
            (!rest.empty() && rest.front() != '/' && rest.front() > ' ')) {
            fail(where(), "a face has \"{}\" where the number of a vertex was expected",
                 excerpt(take_word(word)));
        }
        const long long index = number < 0 ? positions_passed_ + number : number - 1;
        if (index < 0 || index >= std::ssize(model_.positions)) {
            fail(where(), "a face names vertex {}, but they run from 1 to {}", number,
                 number < 0 ? positions_passed_ : std::ssize(model_.positions));
        }
        face_.push_back(static_cast<std::uint32_t>(index));

        // A wrong texture coordinate spoils only the look, so the first stands in for it.
        long long uv = 0;
        if (rest.starts_with('/')) {
            word = take_word(rest).substr(1);
            uv = take_obj_index(word);
            uv = uv < 0 ? uvs_passed_ + uv : uv - 1;
        }
        face_uvs_.push_back(uv >= 0 && uv < std::ssize(model_.uvs) ? static_cast<std::uint32_t>(uv)
                                                                   : 0);
    }

    /// The format has no end mark, so these are the only sign of a file cut off between two lines.
    void warn_of_unused_vertices() {
        std::vector<bool> used(model_.positions.size());
        for (const ModelPart& part : model_.parts) {
            for (const std::uint32_t corner : part.corners) {
                used[corner] = true;
            }
        }
        if (const auto unused = std::count(used.begin(), used.end(), false); unused > 0) {
            model_.warnings.push_back(
                fmt::format("{} of {} vertices are in no face, as in a file that is cut off",
                            unused, used.size()));
        }
    }

    [[nodiscard]] std::string where() const { return at_line(file_.name, line_); }

    const SourceFile& file_;
    std::string_view text_;
    std::size_t line_ = 0;
    FileModel model_;
    Textures textures_;
    Materials materials_;
    std::set<std::string> libraries_;
    std::set<std::string> used_materials_;
    bool is_palette_ = false;

    std::size_t face_count_ = 0;
    std::size_t group_count_ = 0;
    std::size_t triangle_count_ = 0;
    long long positions_passed_ = 0;  ///< What a negative index counts back from.
    long long uvs_passed_ = 0;

    std::string material_;
    std::string group_;
    std::string object_;
    std::map<std::pair<std::string, std::optional<SurfaceId>>, std::size_t> part_numbers_;
    ModelPart* part_ = nullptr;  ///< Null until a face follows a change of name.

    std::vector<std::uint32_t> face_;
    std::vector<std::uint32_t> face_uvs_;
    FaceCutter cutter_;
};

}  // namespace

FileModel parse_obj(const SourceFile& file, const Progress& progress) {
    std::string storage;
    const std::string_view text = without_continuations(narrow_text(file.bytes, storage), storage);
    return ObjReader(file, text).read(progress);
}

}  // namespace lipout
