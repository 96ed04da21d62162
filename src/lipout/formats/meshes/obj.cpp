#include <lipout/formats/meshes/obj.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/faces.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/fields.hpp>
#include <lipout/formats/text/lines.hpp>
#include <lipout/formats/text/strings.hpp>

#include <algorithm>
#include <array>
#include <charconv>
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

/// Reads the text twice: vertices first, because a face may name one that comes after it, and
/// because the faces can be counted against the limit on the way.
class ObjReader {
public:
    ObjReader(const SourceFile& file, std::string_view text) : file_(file), text_(text) {}

    Model read(const Progress& progress) && {
        each_line(stretch_of(progress, 0.0, 0.5), &ObjReader::read_vertex_line);
        model_.parts.emplace_back().corners.reserve(3 * face_count_);
        each_line(stretch_of(progress, 0.5, 1.0), &ObjReader::read_face_line);
        if (ends_in_mid_line(text_)) {
            warn("the last line has no ending, so the file may be cut off");
        }
        return std::move(model_);
    }

private:
    using LineReader = void (ObjReader::*)(std::string_view keyword, std::string_view rest);

    void each_line(const Progress& progress, LineReader read_line) {
        constexpr std::size_t lines_a_report = 1 << 16;
        Lines lines(text_);
        while (std::optional<std::string_view> line = lines.next()) {
            line_ = lines.number();
            if (line_ % lines_a_report == 0) {
                report_progress(progress, "Reading the mesh",
                                1.0 - static_cast<double>(lines.rest().size()) /
                                          static_cast<double>(text_.size()));
            }
            const std::string_view keyword = take_word(*line);
            try {
                (this->*read_line)(keyword, *line);
            } catch (const Error&) {
                if (!lines.rest().empty() || !ends_in_mid_line(text_)) {
                    throw;  // Only the stump of a cut-off file is passed over.
                }
            }
        }
    }

    void read_vertex_line(std::string_view keyword, std::string_view rest) {
        if (keyword == "v") {
            read_position(rest);
        } else if (keyword == "f") {
            check_triangle_count(file_.name, ++face_count_);
        }
    }

    void read_position(std::string_view rest) {
        if (model_.positions.size() == 3 * most_triangles) {
            fail(file_.name, "has more than the limit of {} vertices", 3 * most_triangles);
        }
        Vec3 position{};
        for (int axis = 0; axis < 3; ++axis) {
            std::string_view word = rest;
            const std::optional<double> number = take_field(rest);
            if (!number || !std::isfinite(*number)) {
                word = take_word(word);
                fail(where(), "a vertex has {}, but needs three finite numbers",
                     word.empty() ? fmt::format("{} numbers", axis)
                                  : fmt::format("\"{}\"", excerpt(word)));
            }
            position[axis] = *number;
        }
        model_.positions.push_back(position);
    }

    void read_face_line(std::string_view keyword, std::string_view rest) {
        if (keyword == "f") {
            read_face(rest);
        } else if (keyword == "v") {
            ++positions_passed_;
        }
    }

    void read_face(std::string_view rest) {
        face_.clear();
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
        ModelPart& part = model_.parts.back();
        for (const std::uint32_t corner : cutter_.cut(face_, model_.positions)) {
            part.corners.push_back(face_[corner]);
        }
    }

    /// One of `v`, `v/vt`, `v//vn` and `v/vt/vn`.
    void read_corner(std::string_view& rest) {
        const std::string_view word = take_word(rest);
        const char* const end = word.data() + word.size();
        long long number = 0;
        const auto [after, problem] = std::from_chars(word.data(), end, number);
        if (problem != std::errc{} || (after != end && *after != '/')) {
            fail(where(), "a face has \"{}\" where the number of a vertex was expected",
                 excerpt(word));
        }
        const long long index = number < 0 ? positions_passed_ + number : number - 1;
        if (index < 0 || index >= std::ssize(model_.positions)) {
            fail(where(), "a face names vertex {}, but they run from 1 to {}", number,
                 number < 0 ? positions_passed_ : std::ssize(model_.positions));
        }
        face_.push_back(static_cast<std::uint32_t>(index));
    }

    [[nodiscard]] std::string where() const { return at_line(file_.name, line_); }

    void warn(std::string_view warning) { model_.warnings.emplace_back(warning); }

    const SourceFile& file_;
    std::string_view text_;
    std::size_t line_ = 0;
    Model model_;

    std::size_t face_count_ = 0;
    std::size_t triangle_count_ = 0;
    long long positions_passed_ = 0;  ///< What a negative index counts back from.
    std::vector<std::uint32_t> face_;
    FaceCutter cutter_;
};

}  // namespace

Model parse_obj(const SourceFile& file, const Progress& progress) {
    std::string storage;
    const std::string_view text = without_continuations(narrow_text(file.bytes, storage), storage);
    return ObjReader(file, text).read(progress);
}

}  // namespace lipout
