#include <lipout/formats/text/json.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/strings.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lipout {
namespace {

/// An object is a list searched from its start, so a huge one would take hours to build.
constexpr int most_json_keys = 10'000;

/// Names the byte at `offset` in a message.
using JsonPlace = std::string (*)(std::string_view file, std::string_view text, std::size_t offset);

std::string place_in_line(std::string_view line, std::string_view /*text*/, std::size_t offset) {
    return fmt::format("{}:{}", line, offset + 1);
}

std::string place_in_file(std::string_view file, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1;
    return fmt::format("{}:{}:{}", file, std::ranges::count(before, '\n') + 1,
                       before.size() - line_start + 1);
}

/// A first pass that builds nothing, and throws `Error` at the first fault or limit.
class JsonChecker : public nlohmann::json_sax<Json> {
public:
    JsonChecker(std::string_view file, std::string_view text, std::size_t most_values,
                JsonPlace place)
        : file_(file), text_(text), most_values_(most_values), place_(place) {}

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
        return count();
    }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& /*name*/) override {
        if (++keys_.back() > most_json_keys) {
            fail(file_, "an object has more than {} keys, which is the limit", most_json_keys);
        }
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/,
                     const Json::exception& problem) override {
        fail(place_(file_, text_, read - 1), "not valid JSON: {}", json_complaint(problem));
    }

private:
    bool count() {
        if (++values_ > most_values_) {
            fail(file_, "holds more than {} JSON values, which is the limit", most_values_);
        }
        return true;
    }

    bool enter() {
        if (keys_.size() == deepest_json) {
            fail(file_, "JSON is nested more than {} levels deep, which is the limit",
                 deepest_json);
        }
        keys_.push_back(0);
        return count();
    }

    bool leave() {
        keys_.pop_back();
        return true;
    }

    std::string_view file_;
    std::string_view text_;
    std::size_t most_values_;
    JsonPlace place_;
    std::size_t values_ = 0;
    std::vector<int> keys_;  ///< How many each open array or object has so far.
};

Json checked_json(std::string_view bytes, std::string_view file, std::size_t most_values,
                  JsonPlace place) {
    std::string storage;
    const std::string_view text = decode_text(bytes, storage);
    if (trim(text).empty()) {
        fail(file, "is empty, but JSON was expected");
    }
    constexpr bool skip_comments = true;
    JsonChecker checker(file, text, most_values, place);
    Json::sax_parse(text, &checker, Json::input_format_t::json, true, skip_comments);
    return Json::parse(text, nullptr, true, skip_comments);
}

}  // namespace

Json parse_json(std::string_view bytes, std::string_view file, std::size_t most_values) {
    return checked_json(bytes, file, most_values, place_in_file);
}

Json parse_json_line(std::string_view line, std::string_view where) {
    return checked_json(line, where, most_json_values, place_in_line);
}

std::int64_t whole_number(const Json& value) {
    constexpr std::int64_t most = std::int64_t{1} << 62;
    const auto number = value.get<double>();
    if (std::abs(number) >= static_cast<double>(most)) {
        return number < 0.0 ? -most : most;
    }
    return value.get<std::int64_t>();
}

std::int64_t whole_number(const Json& object, const char* key, std::int64_t usual) {
    return object.contains(key) ? whole_number(object[key]) : usual;
}

std::string json_complaint(const std::exception& problem) {
    std::string_view message = problem.what();
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1);
    return excerpt(message.substr(0, message.find("; last read")), 120);
}

std::string dump_json(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace lipout
