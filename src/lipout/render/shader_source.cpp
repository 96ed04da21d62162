#include <lipout/render/shader_source.hpp>

#include <lipout/core/embedded.hpp>

#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <span>

namespace lipout {

std::span<const EmbeddedFile> shader_files();

std::string shader_source(std::string_view file, std::string_view definitions, Dialect dialect) {
    std::string source{embedded_bytes(shader_files(), file)};
    constexpr std::string_view include = "#include \"";
    for (auto at = source.find(include); at != std::string::npos; at = source.find(include, at)) {
        const std::size_t start = at + include.size();
        const std::size_t end = source.find('"', start);
        source.replace(at, end + 1 - at,
                       embedded_bytes(shader_files(), source.substr(start, end - start)));
    }
    const std::string_view header =
        dialect == Dialect::desktop
            ? "#version 330 core\n"
            : "#version 300 es\nprecision highp float;\nprecision highp int;\n"
              "precision highp sampler2D;\nprecision highp sampler2DArrayShadow;\n";
    return fmt::format("{}{}{}", header, definitions, source);
}

ShaderVariant variant_for(Finish finish, bool textured, bool mirrored,
                          const RenderSettings& settings) {
    // In the order of `Finish`.
    constexpr std::array<std::string_view, 12> macros{"MATTE",   "TURF",  "WILD", "FOLIAGE",
                                                      "GLOSSY",  "CLOTH", "BALL", "WATER",
                                                      "DISTANT", "FLAT",  "FLAT", "FLAT"};
    const auto macro_if = [](bool wanted, std::string_view name) {
        return wanted ? fmt::format("#define {}\n", name) : "";
    };
    const bool is_leafy = finish == Finish::foliage;
    const bool is_plain = !is_leafy && (mirrored || !takes_shadows(finish));
    const Finish compiled = is_plain && finish < Finish::flat ? Finish::distant : finish;
    return {is_leafy   ? "foliage"
            : is_plain ? "plain"
                       : "surface",
            fmt::format("#define {}\n#define SHADOW_TAPS {}\n",
                        macros[static_cast<std::size_t>(compiled)], settings.shadow_taps) +
                macro_if(textured, "TEXTURED") + macro_if(settings.low_cost, "LOW_COST") +
                macro_if(mirrored, "MIRRORED") +
                macro_if(settings.samples > 0 && !mirrored, "MULTISAMPLED")};
}

}  // namespace lipout
