#pragma once

#include <lipout/formats/text/file_version.hpp>
#include <lipout/formats/text/json_fields.hpp>

#include <string>
#include <string_view>

namespace lipout {

// Files that are one JSON object: their version, and then the keys of a `describe`.

/// `value` is left as it is; `describe` serves reading too, and so takes nothing const. `indent`
/// is as for `dump_json`.
template <typename T>
[[nodiscard]] std::string stored_text(const FileVersion& format, T& value, int indent = -1) {
    JsonWriter fields;
    fields(format.key, format.newest);
    describe(fields, value);
    return dump_json(fields.object(), indent) + '\n';
}

/// Throws `Error`, naming `file`, if it is damaged, of another format or of a newer version.
template <typename T>
[[nodiscard]] T parse_stored(const FileVersion& format, std::string_view bytes,
                             std::string_view file, int* version = nullptr) {
    const Json document = parse_json(bytes, file);
    const JsonReader fields(document, file);
    const int found = fields.version(format.key, format.thing, format.newest);
    if (version != nullptr) {
        *version = found;
    }
    T value;
    describe(fields, value);
    return value;
}

// Files that grow by a line at a time, each line a JSON object with the keys of a `describe`.

template <typename T>
[[nodiscard]] std::string stored_line(T value) {
    JsonWriter fields;
    describe(fields, value);
    return dump_json(fields.object()) + '\n';
}

/// Throws `Error`, naming `where`, if the line is damaged.
template <typename T>
[[nodiscard]] T parse_stored_line(std::string_view line, std::string_view where) {
    const Json json = parse_json_line(line, where);
    const JsonReader fields(json, where, "the line");
    T value;
    describe(fields, value);
    return value;
}

}  // namespace lipout
