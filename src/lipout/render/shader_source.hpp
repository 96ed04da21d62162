#pragma once

#include <lipout/render/settings.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>

// The text of the shaders, with no GL. They are written in what GLSL 3.30 and GLSL ES 3.00 share.

namespace lipout {

enum class Dialect : std::uint8_t { desktop, es };

/// A file of shaders/ with its includes and its `definitions`, ready to compile.
[[nodiscard]] std::string shader_source(std::string_view file, std::string_view definitions,
                                        Dialect dialect = Dialect::desktop);

struct ShaderVariant {
    std::string_view name;  ///< Of a .vert and a .frag file.
    std::string definitions;

    bool operator<(const ShaderVariant& other) const {
        return std::tie(name, definitions) < std::tie(other.name, other.definitions);
    }
};

/// What draws a finish, directly or `mirrored` in water.
[[nodiscard]] ShaderVariant variant_for(Finish finish, bool textured, bool mirrored,
                                        const RenderSettings& settings);

}  // namespace lipout
