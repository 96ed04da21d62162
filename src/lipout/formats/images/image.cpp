#include <lipout/formats/images/image.hpp>

#include <lipout/core/error.hpp>

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>
#include <vector>

namespace lipout {
namespace {

struct PictureHeader {
    int columns = 0;
    int rows = 0;
    int channels = 0;  ///< 1 grey, 2 grey and alpha, 3 RGB, 4 RGBA.
};

template <typename Sample>
using Decoded = std::unique_ptr<Sample, decltype(&stbi_image_free)>;

const stbi_uc* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// Checks all that can be checked before the decoder allocates.
PictureHeader checked_header(std::string_view bytes, std::string_view name, int most_a_side) {
    if (bytes.empty()) {
        fail(name, "is empty, but a picture was expected");
    }
    PictureHeader header;
    if (bytes.size() > INT_MAX ||
        stbi_info_from_memory(unsigned_data(bytes), static_cast<int>(bytes.size()), &header.columns,
                              &header.rows, &header.channels) == 0) {
        fail(name, "has no readable header of a PNG, JPEG, BMP or TGA picture");
    }
    header.rows = std::abs(header.rows);  // A BMP stored top first has a negative height.
    if (std::min(header.columns, header.rows) < 1 ||
        std::max(header.columns, header.rows) > most_a_side) {
        fail(name, "is {} x {} pixels, but the limit is {} a side", header.columns, header.rows,
             most_a_side);
    }
    // Deflate packs at most 1,032 bytes into one, and a byte holds at most eight pixels.
    constexpr std::size_t most_pixels_a_byte = 1032 * 8;
    if (static_cast<std::size_t>(header.columns) * header.rows >
        most_pixels_a_byte * bytes.size()) {
        fail(name, "is cut off: {} bytes cannot hold {} x {} pixels", bytes.size(), header.columns,
             header.rows);
    }
    return header;
}

/// `load` is stb_image's 8-bit or 16-bit reader. With 0 `channels`, those of the file are kept.
template <typename Sample>
Decoded<Sample> decoded(Sample* (*load)(const stbi_uc*, int, int*, int*, int*, int),
                        std::string_view bytes, std::string_view name, PictureHeader& header,
                        int channels) {
    Decoded<Sample> samples(load(unsigned_data(bytes), static_cast<int>(bytes.size()),
                                 &header.columns, &header.rows, &header.channels, channels),
                            stbi_image_free);
    if (!samples) {
        fail(name, "is cut off or damaged, but a whole picture was expected");
    }
    return samples;
}

}  // namespace

Image decode_image(std::string_view bytes, std::string_view name, int most_a_side) {
    PictureHeader header = checked_header(bytes, name, most_a_side);
    const auto samples = decoded(stbi_load_from_memory, bytes, name, header, sizeof(Color));
    Image image(header.columns, header.rows);
    std::memcpy(static_cast<void*>(image.cells().data()), samples.get(),
                image.cells().size_bytes());
    return image;
}

GreyImage decode_grey_image(std::string_view bytes, std::string_view name) {
    PictureHeader header = checked_header(bytes, name, most_pixels_a_side);
    const auto samples = decoded(stbi_load_16_from_memory, bytes, name, header, 0);
    const bool deep =
        stbi_is_16_bit_from_memory(unsigned_data(bytes), static_cast<int>(bytes.size())) != 0;
    GreyImage image{.levels = {header.columns, header.rows}, .bits = deep ? 16 : 8};

    constexpr int plain_difference = 65'535 / 16;
    std::size_t colored_pixels = 0;
    const std::span<std::uint16_t> levels = image.levels.cells();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::uint16_t* pixel = samples.get() + i * header.channels;
        levels[i] = pixel[0];
        if (header.channels >= 3) {
            levels[i] = static_cast<std::uint16_t>((pixel[0] + pixel[1] + pixel[2]) / 3);
            const auto [least, most] = std::minmax({pixel[0], pixel[1], pixel[2]});
            colored_pixels += most - least > plain_difference ? 1 : 0;
        }
        if (header.channels % 2 == 0 && pixel[header.channels - 1] == 0) {
            if (image.opaque.cells().empty()) {
                image.opaque = {header.columns, header.rows, 1};
            }
            image.opaque.cells()[i] = 0;
        }
    }
    image.colored = colored_pixels > levels.size() / 10;
    return image;
}

std::string encode_png(const Image& image) {
    const std::span<const Color> pixels = image.cells();
    const bool opaque =
        std::all_of(pixels.begin(), pixels.end(), [](Color pixel) { return pixel.alpha == 255; });
    const int channels = opaque ? 3 : 4;
    std::vector<std::uint8_t> samples(pixels.size() * channels);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        std::memcpy(&samples[i * channels], &pixels[i], channels);
    }
    std::string png;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &png, image.columns(), image.rows(), channels,
                               samples.data(), 0) == 0) {
        fail("", "there is not enough memory for a picture of {} x {} pixels", image.columns(),
             image.rows());
    }
    return png;
}

}  // namespace lipout
