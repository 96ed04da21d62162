#include <lipout/formats/meshes/gltf_data.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/binary.hpp>
#include <lipout/formats/meshes/model.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/base64.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace lipout {
namespace {

/// Takes a chunk off the front of a GLB file's body.
std::string_view take_glb_chunk(std::string_view& body, std::string_view file) {
    constexpr std::size_t head = 8;
    const std::size_t size = body.size() < head ? 0 : load_number<std::uint32_t>(body.data());
    if (const std::uint64_t needed = std::uint64_t{head} + size; body.size() < needed) {
        fail(file, "is cut off: a chunk needs {} bytes, but {} are left", needed, body.size());
    }
    const std::string_view chunk = body.substr(head, size);
    body.remove_prefix(head + size);
    return chunk;
}

NumberType gltf_component(const Json& code, std::string_view file) {
    switch (whole_number(code)) {
        case 5120:
            return number_type<std::int8_t>;
        case 5121:
            return number_type<std::uint8_t>;
        case 5122:
            return number_type<std::int16_t>;
        case 5123:
            return number_type<std::uint16_t>;
        case 5125:
            return number_type<std::uint32_t>;
        case 5126:
            return number_type<float>;
        default:
            fail(file, "has the componentType {}, but glTF knows 5120 to 5126", whole_number(code));
    }
}

}  // namespace

const Json& member_at(const Json& object, const std::string& path) {
    static const Json none = Json::object();
    const Json::json_pointer pointer(path);
    return object.contains(pointer) ? object[pointer] : none;
}

GltfData::GltfData(const SourceFile& file) : file_(file) {
    std::string_view text = file.bytes;
    if (text.starts_with("glTF")) {
        constexpr std::size_t head = 12;
        std::string_view body = text.substr(std::min(head, text.size()));
        text = take_glb_chunk(body, file.name);
        binary_chunk_ = body.empty() ? body : take_glb_chunk(body, file.name);
    }
    root_ = parse_json(text, file.name);
    const std::string version = root_.at("asset").at("version");
    if (!version.starts_with('2')) {
        fail(file.name, "is glTF {}, but only version 2 is read", excerpt(version));
    }
}

const Json& GltfData::item(const std::string& list, const Json& index) const {
    const std::size_t count = root_.contains(list) ? root_[list].size() : 0;
    if (!index.is_number_unsigned() || index.get<std::uint64_t>() >= count) {
        fail(file_.name, "names number {} of its {}, but has {}", excerpt(dump_json(index)), list,
             count);
    }
    return root_[list].at(index.get<std::size_t>());
}

std::size_t GltfData::size_in(const Json& object, const std::string& key) const {
    const double size = object.value(key, 0.0);
    if (size < 0.0 || size > UINT32_MAX) {
        fail(file_.name, "has a {} of {}, but it must lie between 0 and {}", key, size, UINT32_MAX);
    }
    return static_cast<std::size_t>(size);
}

std::optional<std::string> GltfData::inline_bytes(std::string_view uri) {
    if (!uri.starts_with("data:")) {
        return std::nullopt;
    }
    return decode_base64(uri.substr(uri.find(',') + 1)).value_or("");
}

std::string GltfData::path_in(std::string_view uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const char* const code = uri.data() + i + 1;
        unsigned char byte = uri[i];
        if (byte == '%' && i + 2 < uri.size() &&
            std::from_chars(code, code + 2, byte, 16).ptr == code + 2) {
            i += 2;
        }
        path.push_back(static_cast<char>(byte));
    }
    return path;
}

std::string_view GltfData::buffer_bytes(const Json& index) {
    const Json& buffer = item("buffers", index);
    if (!buffer.contains("uri")) {
        return binary_chunk_;
    }
    const auto [entry, is_new] = buffers_.try_emplace(index.get<std::size_t>());
    if (is_new) {
        const auto& uri = buffer["uri"].get_ref<const std::string&>();
        std::optional<std::string> bytes =
            uri.starts_with("data:") ? inline_bytes(uri) : find_beside(file_, path_in(uri));
        if (!bytes) {
            fail(file_.name, "needs {} beside it, but that file is missing",
                 excerpt(path_in(uri), 80));
        }
        if (bytes->size() < size_in(buffer, "byteLength")) {
            fail(file_.name, "its buffer {} is cut off after {} of {} bytes", excerpt(path_in(uri)),
                 bytes->size(), size_in(buffer, "byteLength"));
        }
        entry->second = std::move(*bytes);
    }
    return entry->second;
}

std::string_view GltfData::view_bytes(const Json& view_index) {
    const Json& view = item("bufferViews", view_index);
    const std::string_view buffer = buffer_bytes(view.at("buffer"));
    const std::size_t offset = size_in(view, "byteOffset");
    const std::size_t size = size_in(view, "byteLength");
    if (const std::uint64_t end = std::uint64_t{offset} + size; end > buffer.size()) {
        fail(file_.name, "is cut off: it needs {} bytes of a buffer that has {}", end,
             buffer.size());
    }
    return buffer.substr(offset, size);
}

/// `place` names the view and the offset, and `format` the types.
std::vector<double> GltfData::numbers_in_view(const Json& place, const Json& format,
                                              std::size_t count, std::size_t width) {
    const NumberType type = gltf_component(format.at("componentType"), file_.name);
    const std::string shape = format.value("type", "SCALAR");
    const std::size_t full_width = shape == "VEC4"   ? 4
                                   : shape == "VEC3" ? 3
                                   : shape == "VEC2" ? 2
                                                     : 1;
    if (full_width < width) {
        fail(file_.name, "has an accessor of {} where VEC{} was expected", excerpt(shape), width);
    }
    const std::string_view bytes = view_bytes(place.at("bufferView"));
    const std::size_t offset = size_in(place, "byteOffset");
    const std::size_t stride = std::max(
        size_in(item("bufferViews", place["bufferView"]), "byteStride"), full_width * type.size);
    // A size_t may have only the 32 bits of each term.
    if (count > 0 &&
        offset + std::uint64_t{count - 1} * stride + width * type.size > bytes.size()) {
        fail(file_.name, "has an accessor of {} elements in a view of only {} bytes", count,
             bytes.size());
    }
    const double full = format.value("normalized", false) ? type.full : 1.0;
    std::vector<double> numbers;
    numbers.reserve(count * width);
    for (std::size_t element = 0; element < count; ++element) {
        for (std::size_t i = 0; i < width; ++i) {
            numbers.push_back(
                type.load(&bytes[offset + element * stride + i * type.size], std::endian::little) /
                full);
        }
    }
    return numbers;
}

std::vector<double> GltfData::numbers(const Json& accessor_index, std::size_t width) {
    const Json& accessor = item("accessors", accessor_index);
    const std::size_t count = size_in(accessor, "count");
    check_vertex_count(file_.name, count);
    // With no view it is all zeros but for its sparse part, which no ground is.
    std::vector<double> numbers = numbers_in_view(accessor, accessor, count, width);
    apply_sparse(accessor, width, numbers);
    return numbers;
}

std::vector<double> GltfData::numbers(const Json& accessor_index, std::size_t width,
                                      std::size_t count) {
    const Json& accessor = item("accessors", accessor_index);
    if (size_in(accessor, "count") != count) {
        fail(file_.name, "its accessor {} has {} elements, but {} were expected",
             dump_json(accessor_index), size_in(accessor, "count"), count);
    }
    if (accessor.contains("bufferView")) {
        return numbers(accessor_index, width);
    }
    std::vector<double> zeros(count * width);
    apply_sparse(accessor, width, zeros);
    return zeros;
}

void GltfData::apply_sparse(const Json& accessor, std::size_t width, std::vector<double>& numbers) {
    if (!accessor.contains("sparse")) {
        return;
    }
    const Json& sparse = accessor["sparse"];
    const std::size_t count = numbers.size() / width;
    const std::size_t changes = std::min(size_in(sparse, "count"), count);
    const Json& indices = sparse.at("indices");
    const std::vector<double> places = numbers_in_view(indices, indices, changes, 1);
    const std::vector<double> values =
        numbers_in_view(sparse.at("values"), accessor, changes, width);
    for (std::size_t i = 0; i < changes; ++i) {
        if (places[i] >= 0.0 && places[i] < static_cast<double>(count)) {
            std::copy_n(&values[i * width], width,
                        &numbers[static_cast<std::size_t>(places[i]) * width]);
        }
    }
}

}  // namespace lipout
