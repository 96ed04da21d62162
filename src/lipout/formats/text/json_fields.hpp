#pragma once

#include <lipout/core/vec.hpp>
#include <lipout/formats/text/json.hpp>

#include <nlohmann/json.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// A stored type states its keys once, for both `JsonReader` and `JsonWriter`:
//     void describe(auto& fields, Thing& thing) {
//         fields("size", thing.size, {0.0, 10.0});
//         fields("kind", thing.kind, {.names = kind_names});
//     }
// Every key must be there, unless its member is a `std::optional` or it has a usual value:
//
//     fields.usually("scale", thing.scale, 1.0, {0.0, 5.0});
//
// Unknown keys are ignored.

namespace lipout {

/// What the numbers, or the enumerators, under a key may be.
struct Allowed {
    double least = -1e9;
    double most = 1e9;
    std::span<const std::string_view> names;  ///< In the order of the enumerators.
};

/// One JSON value, which knows the way to itself for a message. A format may derive a stricter one.
class JsonReader {
public:
    /// `whole` is what a message calls the value itself.
    JsonReader(const Json& json, std::string_view file, std::string_view whole = "the file")
        : json_(json), file_(file), key_(whole) {}

    /// Reads the number under `key`, which says what a file is. Throws `Error` if the file is no
    /// such `thing`, or is of a version after `newest`.
    int version(std::string_view key, std::string_view thing, int newest) const;

    template <typename T>
    void operator()(std::string_view key, T& member, Allowed allowed = {}) const {
        JsonReader(member_or_null(key), *this, key, 0, allowed).read(member);
    }

    template <typename T>
    void usually(std::string_view key, T& member, const std::type_identity_t<T>& usual,
                 Allowed allowed = {}) const {
        member = usual;
        if (!member_or_null(key).is_null()) {
            (*this)(key, member, allowed);
        }
    }

    /// Throws an `Error` that names this value.
    [[noreturn]] void refuse(std::string_view why) const;

protected:
    JsonReader(const Json& json, const JsonReader& parent, std::string_view key, std::size_t index,
               Allowed allowed);

    [[nodiscard]] const Json& member_or_null(std::string_view key) const;
    [[nodiscard]] std::string way() const;
    [[noreturn]] void expected(std::string_view what) const;
    [[nodiscard]] std::size_t name_index(std::span<const std::string_view> names) const;
    [[nodiscard]] std::size_t list_size() const;

    void read(bool& value) const;
    void read(int& value) const;
    void read(std::uint64_t& value) const;
    void read(double& value) const;
    void read(std::string& text) const;
    void read(Vec2& point) const;
    void read(Vec3& point) const;

    template <typename T>
    void read(std::optional<T>& value) const {
        value.reset();
        if (!json_.is_null()) {
            read(value.emplace());
        }
    }

    template <typename T>
    void read(std::vector<T>& values) const {
        values.clear();
        for (std::size_t i = 0; i < list_size(); ++i) {
            JsonReader(json_[i], *this, {}, i, allowed_).read(values.emplace_back());
        }
    }

    template <typename T>
    void read(T& value) const {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(name_index(allowed_.names));
        } else {
            describe(*this, value);
        }
    }

    const Json& json_;
    std::string_view file_;
    const JsonReader* parent_ = nullptr;
    std::string_view key_;  ///< Empty for an element of a list.
    std::size_t index_ = 0;
    Allowed allowed_;
};

/// Gathers the keys of one object. Numbers read back with the same bits.
class JsonWriter {
public:
    template <typename T>
    void operator()(std::string_view key, T& member, Allowed allowed = {}) {
        if (Json value = json_of(member, allowed); !value.is_null()) {
            object_[std::string(key)] = std::move(value);
        }
    }

    template <typename T>
    void usually(std::string_view key, T& member, const std::type_identity_t<T>& usual,
                 Allowed allowed = {}) {
        if (member != usual) {
            (*this)(key, member, allowed);
        }
    }

    [[nodiscard]] const Json& object() const { return object_; }

private:
    template <typename T>
    static Json json_of(std::optional<T>& value, Allowed allowed) {
        return value ? json_of(*value, allowed) : Json();
    }

    template <typename T>
    static Json json_of(std::vector<T>& values, Allowed allowed) {
        Json list = Json::array();
        for (T& value : values) {
            list.push_back(json_of(value, allowed));
        }
        return list;
    }

    template <typename T>
    static Json json_of(T& value, Allowed allowed) {
        if constexpr (std::is_enum_v<T>) {
            return allowed.names[static_cast<std::size_t>(value)];
        } else if constexpr (std::is_same_v<T, Vec2>) {
            return {value.x, value.y};
        } else if constexpr (std::is_same_v<T, Vec3>) {
            return {value.x, value.y, value.z};
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            return value;
        } else {
            JsonWriter fields;
            describe(fields, value);
            return std::move(fields.object_);
        }
    }

    Json object_ = Json::object();
};

}  // namespace lipout
