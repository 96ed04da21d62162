#include <lipout/formats/meshes/materials.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/fields.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

std::optional<Vec3> take_three_fields(std::string_view& text) {
    const std::optional<double> first = take_field(text);
    if (!first) {
        return std::nullopt;
    }
    const double second = take_field(text).value_or(*first);
    const Vec3 numbers{*first, second, take_field(text).value_or(*first)};
    return is_finite(numbers) ? std::optional(numbers) : std::nullopt;
}

/// Reads what follows `map_Kd`: options, such as `-s 8 8 1`, and then a name that may hold spaces.
void read_texture_map(std::string_view rest, Textures& textures, FileMaterial& material) {
    while (skip_space(rest) && rest.front() == '-') {
        const std::string_view option = take_word(rest);
        const std::optional<Vec3> numbers = take_three_fields(rest);
        if (!numbers) {
            take_word(rest);
        } else if (option == "-s") {
            material.repeats = Vec2(*numbers);
        }
    }
    material.texture = textures.from_file(std::string(trim(rest)));
}

}  // namespace

Color color_from_srgb(Vec3 channels) {
    const auto level = [](double share) {
        return static_cast<std::uint8_t>(share > 0.0 ? std::lround(255.0 * std::min(share, 1.0))
                                                     : 0);
    };
    return {level(channels.r), level(channels.g), level(channels.b)};
}

Color color_from_linear(Vec3 channels) {
    const auto encoded = [](double light) {  // IEC 61966-2-1
        return light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1.0 / 2.4) - 0.055;
    };
    return color_from_srgb({encoded(channels.r), encoded(channels.g), encoded(channels.b)});
}

Shared<Image> Textures::from_file(const std::string& path) {
    if (!known_.contains(path)) {
        if (const std::optional<std::string> bytes = find_beside(file_, path)) {
            return from_bytes(path, *bytes);
        }
        warnings_.push_back(fmt::format("the texture {} is missing", excerpt(path, 80)));
    }
    return known_[path];
}

Shared<Image> Textures::from_bytes(const std::string& name, std::string_view bytes) {
    const auto [entry, is_new] = known_.try_emplace(name);
    if (is_new) {
        try {
            const std::string where = excerpt(name, 80);
            pixels_ += pixel_count(bytes, where, most_texture_pixels_a_side);
            if (pixels_ > most_texture_pixels) {
                fail(where, "brings the textures past {} pixels, which is the limit",
                     most_texture_pixels);
            }
            entry->second = decode_image(bytes, where, most_texture_pixels_a_side);
        } catch (const Error& error) {
            warnings_.push_back(fmt::format("a texture is left out: {}", error.what()));
        }
    }
    return entry->second;
}

void parse_mtl(std::string_view bytes, Textures& textures, Materials& materials) {
    const std::string text = decode_text(bytes);
    // Other programs write what the screen shows.
    const bool linear = text.starts_with("# Blender");
    FileMaterial* material = nullptr;
    Lines lines(text);
    while (std::optional<std::string_view> line = lines.next()) {
        const std::string keyword = lowercase(take_word(*line));
        if (keyword == "newmtl") {
            material = &materials[std::string(trim(*line))];
        } else if (material != nullptr && keyword == "map_kd") {
            read_texture_map(*line, textures, *material);
        } else if (material != nullptr && keyword == "kd") {
            if (const std::optional<Vec3> channels = take_three_fields(*line)) {
                material->color =
                    linear ? color_from_linear(*channels) : color_from_srgb(*channels);
            }
        }
    }
    // Exporters write any colour, black included, beside a texture that is meant to replace it.
    for (auto& [name, each] : materials) {
        if (each.texture) {
            each.color.reset();
        }
    }
}

}  // namespace lipout
