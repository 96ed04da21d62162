#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/courses/course_json.hpp>
#include <lipout/formats/courses/schema.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/file_version.hpp>
#include <lipout/formats/text/json_fields.hpp>
#include <lipout/text/base64.hpp>
#include <lipout/text/hex_color.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace lipout {

namespace {

constexpr std::size_t most_course_points = 1'000'000;
constexpr std::size_t most_course_objects = 200'000;
constexpr std::size_t most_course_pixels = std::size_t{1} << 28;
constexpr std::size_t longest_course_text = 1000;  ///< Bytes of a name or a credit.
constexpr int widest_course_picture = 8192;

/// What the whole of one file shares.
struct CourseSource {
    std::vector<Shared<Image>> pictures;
    std::vector<Shared<Terrain>> models;
    std::size_t points = 0;
    std::size_t objects = 0;
};

/// One value of a course file. If it is an object it is a schema's `fields`.
class CourseValue : public JsonReader {
public:
    CourseValue(const Json& json, std::string_view file, CourseSource& source)
        : JsonReader(json, file, "the course"), source_(source) {}

    template <typename T>
    void operator()(std::string_view key, T& member, NumberRange range = {}) {
        known_keys_.push_back(key);
        if (const auto found = json_.find(key); found != json_.end() && !found->is_null()) {
            CourseValue(*found, *this, key, 0, {range.least, range.most}).read(member);
        }
    }

    template <typename T>
    void need(std::string_view key, T& member, NumberRange range = {}) {
        if (const auto found = json_.find(key); found == json_.end() || found->is_null()) {
            refuse(fmt::format("has no \"{}\"", key));
        }
        (*this)(key, member, range);
    }

    void heading(double& radians) {
        double degrees = 0.0;
        (*this)("heading", degrees, {-1e6, 1e6});
        radians = degrees * unit::degree;
        (*this)("heading_radians", radians, {-1e6, 1e6});
    }

    void refuse_unknown_keys() const {
        for (const auto& item : json_.items()) {
            if (std::ranges::find(known_keys_, item.key()) == known_keys_.end()) {
                refuse(fmt::format("has the unknown key \"{}\"; its keys are {}",
                                   excerpt(item.key()), fmt::join(known_keys_, ", ")));
            }
        }
    }

private:
    CourseValue(const Json& json, const CourseValue& parent, std::string_view key,
                std::size_t index, Allowed allowed)
        : JsonReader(json, parent, key, index, allowed), source_(parent.source_) {}

    [[nodiscard]] CourseValue element(std::size_t index) const {
        return {json_[index], *this, {}, index, allowed_};
    }

    void count(std::size_t& total, std::size_t more, std::size_t most,
               std::string_view what) const {
        total += more;
        if (total > most) {
            fail(file_, "holds more than {} {}, which is the limit", most, what);
        }
    }

    void read(bool& value) const { JsonReader::read(value); }

    template <typename T>
    requires std::is_arithmetic_v<T>
    void read(T& value) const {
        const double number = json_.is_number() ? json_.get<double>() : std::nan("");
        if (!(number >= allowed_.least && number <= allowed_.most) ||
            (std::is_integral_v<T> && number != std::floor(number))) {
            expected(fmt::format("a {}number from {} to {}", std::is_integral_v<T> ? "whole " : "",
                                 allowed_.least, allowed_.most));
        }
        value = static_cast<T>(number);
    }

    void read(std::string& text) const {
        if (!json_.is_string() ||
            json_.get_ref<const std::string&>().size() > longest_course_text) {
            expected(fmt::format("text of at most {} bytes", longest_course_text));
        }
        text = json_.get<std::string>();
    }

    template <typename T>
    requires std::is_enum_v<T>
    void read(T& value) const { value = static_cast<T>(name_index(names_in_files(value))); }

    void read(Color& color) const {
        const std::optional<Color> parsed =
            parse_hex_color(json_.is_string() ? json_.get<std::string>() : "");
        if (!parsed) {
            expected("a colour such as \"#3FAE5A\"");
        }
        color = *parsed;
    }

    template <glm::length_t Size>
    void read(glm::vec<Size, double>& point) const {
        if (!json_.is_array() || json_.size() != Size) {
            expected(Size == 2 ? "a pair of numbers, [x, z]" : "three numbers, [x, y, z]");
        }
        count(source_.points, 1, most_course_points, "points");
        for (int axis = 0; axis < Size; ++axis) {
            element(axis).read(point[axis]);
        }
    }

    template <typename T>
    void read(std::vector<T>& values) const {
        for (std::size_t i = 0; i < list_size(); ++i) {
            element(i).read(values.emplace_back());
        }
    }

    template <typename T>
    void read(std::optional<T>& value) const {
        read(value.emplace());
    }

    [[nodiscard]] std::string bytes() const {
        std::optional<std::string> decoded =
            json_.is_string() ? decode_base64(json_.get_ref<const std::string&>()) : std::nullopt;
        if (!decoded) {
            expected("text in base 64");
        }
        return std::move(*decoded);
    }

    template <typename T>
    [[nodiscard]] std::vector<T> unpacked() const {
        const std::string packed = bytes();
        if (packed.size() % sizeof(T) != 0) {
            refuse(fmt::format("holds {} bytes, but must hold a multiple of {}", packed.size(),
                               sizeof(T)));
        }
        std::vector<T> values(packed.size() / sizeof(T));
        std::ranges::copy(packed, reinterpret_cast<char*>(values.data()));
        return values;
    }

    void read(std::vector<std::uint32_t>& indices) const { indices = unpacked<std::uint32_t>(); }

    void read(std::vector<Vertex>& vertices) const {
        vertices = unpacked<Vertex>();
        if (!std::ranges::all_of(vertices, [](const Vertex& vertex) {
                return length(Vec3{vertex.position}) < 1e8 && is_finite(vertex.normal) &&
                       is_finite({vertex.uv, 0.0});
            })) {
            refuse("holds a number that is not finite, or a vertex over 10⁸ m away");
        }
    }

    /// A list of rows, each a list of numbers or packed floats.
    void read(Grid<float>& grid) const {
        if (!json_.is_array() || json_.empty()) {
            expected("a list of rows");
        }
        std::vector<float> heights;
        for (std::size_t i = 0; i < json_.size(); ++i) {
            const CourseValue row = element(i);
            std::vector<float> values;
            if (row.json_.is_string()) {
                values = row.unpacked<float>();
            } else {
                row.read(values);
            }
            if (values.empty() || std::uint64_t{values.size()} * i != heights.size()) {
                row.refuse("must be as long as the other rows, and not empty");
            }
            if (!std::ranges::all_of(values,
                                     [](float height) { return std::abs(height) < 1e5F; })) {
                row.refuse("holds a height that is not a number within 100 km");
            }
            heights.insert(heights.end(), values.begin(), values.end());
        }
        grid = {static_cast<int>(heights.size() / json_.size()), static_cast<int>(json_.size())};
        std::ranges::copy(heights, grid.cells().begin());
    }

    /// All are counted against the limit before any is decoded.
    void read(std::vector<Image>& pictures) const {
        const auto where = [this](std::size_t index) {
            return fmt::format("{}: {}", file_, element(index).way());
        };
        std::vector<std::string> files;
        std::size_t pixels = 0;
        for (std::size_t i = 0; i < list_size(); ++i) {
            files.push_back(element(i).bytes());
            count(pixels, pixel_count(files[i], where(i), widest_course_picture),
                  most_course_pixels, "pixels");
        }
        for (std::size_t i = 0; i < files.size(); ++i) {
            pictures.push_back(decode_image(files[i], where(i), widest_course_picture));
        }
    }

    template <typename T>
    [[nodiscard]] Shared<T> entry_of(const std::vector<Shared<T>>& table,
                                     std::string_view name) const {
        const double place = json_.is_number() ? json_.get<double>() : -1.0;
        if (place < 0.0 || place >= static_cast<double>(table.size()) ||
            place != std::floor(place)) {
            expected(fmt::format("a place, from 0, among the {} \"{}\" that the file carries",
                                 table.size(), name));
        }
        return table[static_cast<std::size_t>(place)];
    }

    void read(Shared<Image>& picture) const { picture = entry_of(source_.pictures, "pictures"); }
    void read(Shared<Terrain>& model) const { model = entry_of(source_.models, "models"); }

    void read(Shared<HeightField>& samples) const {
        HeightField field;
        read(field);
        samples = std::move(field);
    }

    template <typename T>
    requires std::is_class_v<T>
    void read(T& value) const {
        if (!json_.is_object()) {
            expected("an object");
        }
        count(source_.objects, 1, most_course_objects, "objects");
        CourseValue fields = *this;
        describe(fields, value);
        fields.refuse_unknown_keys();
        check(value);
    }

    void check(const auto& /*anything*/) const {}

    void check(const Ground& ground) const {
        const Vec2 size = ground.extent.size();
        if (std::min(size.x, size.y) < 1.0 || std::max(size.x, size.y) > widest_ground) {
            refuse(fmt::format("is {} by {} m, but each side must be from 1 to {} m", size.x,
                               size.y, widest_ground));
        }
    }

    void check(const MovingObstacle& mover) const {
        if (std::abs(mover.period) < 0.5) {
            refuse(fmt::format("has a period of {} s, but must take 0.5 s or more", mover.period));
        }
    }

    void check(const TerrainPart& part) const {
        const Mesh& mesh = part.mesh;
        if (mesh.indices.size() % 3 != 0 ||
            (!mesh.indices.empty() && std::ranges::max(mesh.indices) >= mesh.vertices.size())) {
            refuse(fmt::format("must have three indices a triangle, each below its {} vertices",
                               mesh.vertices.size()));
        }
    }

    void check(const Terrain& terrain) const {
        if (terrain.triangle_count() == 0) {
            refuse("has no triangles");
        }
    }

    CourseSource& source_;
    std::vector<std::string_view> known_keys_;
};

template <typename T>
void read_course_table(CourseValue& fields, std::string_view key, std::vector<Shared<T>>& table) {
    std::vector<T> values;
    fields(key, values);
    for (T& value : values) {
        table.emplace_back(std::move(value));
    }
}

void check_tee_sets(const Course& course, std::string_view file) {
    if (course.tee_sets.size() > most_tee_sets) {
        fail(file, "has {} tee_sets, but the limit is {}", course.tee_sets.size(), most_tee_sets);
    }
    std::set<std::string> names;
    for (const TeeSet& set : tee_sets_of(course)) {
        if (trim(set.name).empty() || !names.insert(lowercase(set.name)).second) {
            fail(file, "tee_sets has the name \"{}\", but each set needs one of its own",
                 excerpt(set.name));
        }
    }
    for (const Hole& hole : course.holes) {
        std::set<std::string> left = names;
        for (const HoleTee& tee : hole.tees) {
            if (left.erase(lowercase(tee.set)) == 0) {
                fail(file, "hole {} has a tee of the set \"{}\", but may have one each of {}",
                     hole.number, excerpt(tee.set),
                     excerpt(fmt::format("{}", fmt::join(names, ", ")), 200));
            }
        }
    }
}

}  // namespace

Course course_from_json(const Json& document, std::string_view file) {
    CourseSource source;
    CourseValue fields(document, file, source);
    if (!document.is_object() || !document.contains("lipout_course")) {
        fail(file, "is not a course, which is a JSON object with the key \"lipout_course\"");
    }
    int version = 0;
    fields.need("lipout_course", version, {1.0, 1e9});
    check_version({"lipout_course", "a course", course_file_version}, version, file);
    read_course_table(fields, "pictures", source.pictures);
    read_course_table(fields, "models", source.models);
    Course course;
    describe(fields, course);
    fields.refuse_unknown_keys();
    check_tee_sets(course, file);
    return course;
}

}  // namespace lipout
