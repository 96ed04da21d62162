#include <lipout/formats/text/json_fields.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/file_version.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

namespace lipout {

JsonReader::JsonReader(const Json& json, const JsonReader& parent, std::string_view key,
                       std::size_t index, Allowed allowed)
    : json_(json),
      file_(parent.file_),
      parent_(&parent),
      key_(key),
      index_(index),
      allowed_(allowed) {}

int JsonReader::version(std::string_view key, std::string_view thing, int newest) const {
    if (!json_.is_object() || !json_.contains(key)) {
        fail(file_, "is not {}, which is a JSON object with the key \"{}\"", thing, key);
    }
    int found = 0;
    (*this)(key, found, {.least = 1});
    check_version({key, thing, newest}, found, file_);
    return found;
}

void JsonReader::refuse(std::string_view why) const {
    fail(file_, "{} {}", way(), why);
}

const Json& JsonReader::member_or_null(std::string_view key) const {
    static const Json null;
    if (!json_.is_object()) {
        expected("an object");
    }
    const auto found = json_.find(key);
    return found == json_.end() ? null : *found;
}

std::string JsonReader::way() const {
    if (parent_ == nullptr) {
        return std::string(key_);
    }
    if (key_.empty()) {
        return fmt::format("{}[{}]", parent_->way(), index_);
    }
    return parent_->parent_ == nullptr ? std::string(key_)
                                       : fmt::format("{}.{}", parent_->way(), key_);
}

void JsonReader::expected(std::string_view what) const {
    refuse(fmt::format("is {}, but must be {}",
                       json_.is_null() && !key_.empty() ? "missing" : excerpt(dump_json(json_)),
                       what));
}

std::size_t JsonReader::name_index(std::span<const std::string_view> names) const {
    const std::string word = json_.is_string() ? json_.get<std::string>() : "";
    const auto found = std::ranges::find_if(
        names, [&](std::string_view name) { return equal_ignoring_case(trim(word), name); });
    if (found == names.end()) {
        expected(fmt::format("one of {}", fmt::join(names, ", ")));
    }
    return found - names.begin();
}

std::size_t JsonReader::list_size() const {
    if (!json_.is_array()) {
        expected("a list");
    }
    return json_.size();
}

void JsonReader::read(bool& value) const {
    if (!json_.is_boolean()) {
        expected("true or false");
    }
    value = json_.get<bool>();
}

void JsonReader::read(int& value) const {
    double number = 0.0;
    read(number);
    if (!json_.is_number_integer()) {
        expected("a whole number");
    }
    value = static_cast<int>(number);
}

void JsonReader::read(std::uint64_t& value) const {
    if (!json_.is_number_unsigned()) {
        expected("a whole number, 0 or more");
    }
    value = json_.get<std::uint64_t>();
}

void JsonReader::read(double& value) const {
    if (!json_.is_number() || json_.get<double>() < allowed_.least ||
        json_.get<double>() > allowed_.most) {
        expected(fmt::format("a number from {} to {}", allowed_.least, allowed_.most));
    }
    value = json_.get<double>();
}

void JsonReader::read(std::string& text) const {
    constexpr std::size_t longest = 4096;  // As long as a path may be.
    if (!json_.is_string() || json_.get_ref<const std::string&>().size() > longest) {
        expected(fmt::format("text of at most {} bytes", longest));
    }
    text = json_.get<std::string>();
}

void JsonReader::read(Vec2& point) const {
    if (!json_.is_array() || json_.size() != 2) {
        expected("a list of two numbers");
    }
    JsonReader(json_[0], *this, {}, 0, allowed_).read(point.x);
    JsonReader(json_[1], *this, {}, 1, allowed_).read(point.y);
}

void JsonReader::read(Vec3& point) const {
    std::vector<double> numbers;
    read(numbers);
    if (numbers.size() != 3) {
        expected("three numbers, [x, y, z]");
    }
    point = {numbers[0], numbers[1], numbers[2]};
}

}  // namespace lipout
