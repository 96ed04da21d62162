#include <lipout/formats/monitor/splitter.hpp>

#include <fmt/core.h>

#include <utility>

namespace lipout {
namespace {

bool is_json_space(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/// A C string's terminator, or part of a byte-order mark.
bool is_stream_padding(char byte) {
    return byte == '\0' || byte == '\xEF' || byte == '\xBB' || byte == '\xBF';
}

}  // namespace

std::vector<StreamPiece> ObjectSplitter::feed(std::string_view bytes) {
    // A client that has been refused may never finish what it was saying.
    if (refused_ && bytes.starts_with('{')) {
        abandon();
    }
    for (const char byte : bytes) {
        take(byte);
    }
    return std::exchange(pieces_, {});
}

void ObjectSplitter::abandon() {
    if (place_ != Place::outside) {
        refuse("a message was cut off before its closing brace");
    }
    place_ = Place::outside;
    refused_ = false;
}

void ObjectSplitter::take(char byte) {
    switch (place_) {
        case Place::outside:
            return take_outside(byte);
        case Place::structure:
            return take_structure(byte);
        case Place::string:
            return take_string(byte);
        case Place::escape:
            place_ = Place::string;
            return keep(byte);
        case Place::after_string:
            // In `"cut o{"Key`, the quote that seemed to end a string begins a new object's key.
            if (previous_ == '{' && byte >= 'A' && byte <= 'z' && byte != ']') {
                begin_object();
                take_structure('"');
                return take_string(byte);
            }
            place_ = Place::structure;
            previous_ = '"';
            return take_structure(byte);
    }
}

void ObjectSplitter::take_outside(char byte) {
    if (byte == '{') {
        begin_object();
    } else if (!is_json_space(byte) && !is_stream_padding(byte)) {
        if (pieces_.empty() || pieces_.back().fault.empty()) {
            pieces_.push_back({.fault = "a message must be a JSON object, in curly braces"});
        }
    }
}

void ObjectSplitter::take_structure(char byte) {
    const bool value_is_due =
        previous_ == ':' || previous_ == '[' || (previous_ == ',' && brackets_ > 0);
    if (byte == '{' && !value_is_due) {
        return begin_object();
    }
    keep(byte);
    previous_ = is_json_space(byte) ? previous_ : byte;
    braces_ += byte == '{' ? 1 : byte == '}' ? -1 : 0;
    brackets_ += byte == '[' ? 1 : byte == ']' && brackets_ > 0 ? -1 : 0;
    if (byte == '"') {
        place_ = Place::string;
    } else if (braces_ == 0) {
        if (!std::exchange(refused_, false)) {
            pieces_.push_back({.object = std::exchange(object_, {})});
        }
        place_ = Place::outside;
    } else if (!refused_ && braces_ + brackets_ > deepest_monitor_message) {
        refuse(fmt::format("a message is nested more than {} levels deep, which is the limit",
                           deepest_monitor_message));
    }
}

void ObjectSplitter::take_string(char byte) {
    keep(byte);
    if (byte == '"') {
        place_ = Place::after_string;
    } else if (!is_json_space(byte)) {
        place_ = byte == '\\' ? Place::escape : Place::string;
        previous_ = byte;
    }
}

void ObjectSplitter::begin_object() {
    abandon();
    place_ = Place::structure;
    object_ = "{";
    previous_ = '{';
    braces_ = 1;
    brackets_ = 0;
}

void ObjectSplitter::keep(char byte) {
    if (object_.size() == largest_monitor_message) {
        refuse("a message is longer than 1 MiB, which is the limit");
    }
    if (!refused_) {
        object_ += byte;
    }
}

void ObjectSplitter::refuse(std::string fault) {
    if (!std::exchange(refused_, true) && (pieces_.empty() || pieces_.back().fault.empty())) {
        pieces_.push_back({.fault = std::move(fault)});
    }
    std::string().swap(object_);
}

}  // namespace lipout
