#include <lipout/core/units.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/courses/course_json.hpp>
#include <lipout/formats/courses/schema.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/text/base64.hpp>
#include <lipout/text/hex_color.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace lipout {

namespace {

/// The large values that the rest of a file names by their place, each of them once.
struct CourseTables {
    std::vector<Shared<Image>> pictures;
    std::vector<Shared<Terrain>> models;
};

template <typename T>
Json place_in_table(std::vector<Shared<T>>& table, const Shared<T>& value) {
    if (!value) {
        return nullptr;
    }
    const std::size_t place = std::ranges::find(table, value) - table.begin();
    if (place == table.size()) {
        table.push_back(value);
    }
    return place;
}

template <typename T>
Json packed_json(std::span<const T> values) {
    return encode_base64({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

/// A schema's `fields`, which gathers them in a JSON object.
class CourseObject {
public:
    /// Keys that `usual` has with the same value are left out.
    CourseObject(CourseTables& tables, Json usual) : tables_(tables), usual_(std::move(usual)) {}

    template <typename T>
    void operator()(std::string_view key, const T& member, NumberRange /*range*/ = {}) {
        Json value = json_of(member);
        if (const auto usual = usual_.find(key); usual == usual_.end() || *usual != value) {
            object_[std::string(key)] = std::move(value);
        }
    }

    template <typename T>
    void need(std::string_view key, const T& member, NumberRange /*range*/ = {}) {
        object_[std::string(key)] = json_of(member);
    }

    /// In degrees where they give the same bits back.
    void heading(double radians) {
        const double degrees = std::round(radians / unit::degree * 1e6) / 1e6;
        if (degrees * unit::degree == radians) {
            (*this)("heading", degrees);
        } else {
            (*this)("heading_radians", radians);
        }
    }

    template <typename T>
    requires std::is_class_v<T> Json json_of(const T& value) {
        return described(value, described(T{}, Json::object()));
    }

private:
    template <typename T>
    Json described(T value, Json usual) {
        CourseObject fields(tables_, std::move(usual));
        describe(fields, value);
        return std::move(fields.object_);
    }

    static Json json_of(std::integral auto value) { return value; }
    static Json json_of(const std::string& text) { return text; }

    static Json json_of(double number) {
        const bool whole = std::abs(number) < 1e15 && number == std::floor(number);
        return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
    }

    template <typename T>
    requires std::is_enum_v<T>
    static Json json_of(T value) { return names_in_files(value)[static_cast<std::size_t>(value)]; }

    static Json json_of(const Color& color) { return hex_color(color); }

    static Json json_of(const Vec2& point) { return {json_of(point.x), json_of(point.y)}; }

    static Json json_of(const Vec3& point) {
        return {json_of(point.x), json_of(point.y), json_of(point.z)};
    }

    static Json json_of(const std::vector<Vertex>& values) { return packed_json<Vertex>(values); }

    static Json json_of(const std::vector<std::uint32_t>& values) {
        return packed_json<std::uint32_t>(values);
    }

    static Json json_of(const Grid<float>& grid) {
        Json rows = Json::array();
        for (int row = 0; row < grid.rows(); ++row) {
            rows.push_back(packed_json(grid.cells().subspan(row * grid.columns(), grid.columns())));
        }
        return rows;
    }

    template <typename T>
    Json json_of(const std::vector<T>& values) {
        Json list = Json::array();
        for (const T& value : values) {
            list.push_back(json_of(value));
        }
        return list;
    }

    template <typename T>
    Json json_of(const std::optional<T>& value) {
        return value ? json_of(*value) : Json();
    }

    Json json_of(const Shared<HeightField>& field) { return field ? json_of(*field) : Json(); }
    Json json_of(const Shared<Image>& image) { return place_in_table(tables_.pictures, image); }
    Json json_of(const Shared<Terrain>& model) { return place_in_table(tables_.models, model); }

    CourseTables& tables_;
    Json usual_;
    Json object_ = Json::object();
};

}  // namespace

Json json_from_course(const Course& course) {
    CourseTables tables;
    CourseObject writer(tables, Json::object());
    Json document{{"lipout_course", course_file_version}};
    document.update(writer.json_of(course));
    for (const Shared<Terrain>& model : tables.models) {
        document["models"].push_back(writer.json_of(*model));
    }
    for (const Shared<Image>& picture : tables.pictures) {
        document["pictures"].push_back(encode_base64(encode_png(*picture)));
    }
    return document;
}

}  // namespace lipout
