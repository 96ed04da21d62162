#include <lipout/formats/images/sprite_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/shapes/sprite.hpp>

#include <stb_image.h>

#include <algorithm>

namespace lipout {
namespace {

bool has_alpha_channel(std::string_view bytes) {
    int columns = 0;
    int rows = 0;
    int channels = 0;
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                          static_cast<int>(bytes.size()), &columns, &rows, &channels);
    // Every GIF is said to have four channels.
    return channels % 2 == 0 && !bytes.starts_with("GIF");
}

}  // namespace

Image decode_sprite(std::string_view bytes, std::string_view name, bool cut_background) {
    Image image = decode_image(bytes, name, most_sprite_pixels_a_side);
    const auto opaque = [](Color pixel) { return pixel.alpha == 255; };
    if (cut_background ||
        (!has_alpha_channel(bytes) && std::ranges::all_of(image.cells(), opaque))) {
        image = without_background(std::move(image));
        if (std::ranges::none_of(image.cells(), opaque)) {
            fail(name, "is all one colour, so it is empty once its background is cut away");
        }
    }
    return image;
}

}  // namespace lipout
