#include <lipout/formats/images/image.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/binary.hpp>
#include <lipout/formats/images/netpbm.hpp>

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace lipout {
namespace {

struct PictureHeader {
    int columns = 0;
    int rows = 0;
    int channels = 0;  ///< 1 grey, 2 grey and alpha, 3 RGB, 4 RGBA.

    [[nodiscard]] std::size_t pixels() const { return static_cast<std::size_t>(columns) * rows; }
};

template <typename Sample>
using Decoded = std::unique_ptr<Sample, decltype(&stbi_image_free)>;

const stbi_uc* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// stb_image also reads Photoshop, Radiance and Softimage files, and trusts what they say.
bool is_unsupported_picture(std::string_view bytes) {
    return bytes.starts_with("8BPS") || bytes.starts_with("#?") ||
           bytes.starts_with("\x53\x80\xF6\x34");
}

/// The fewest bytes that a file with this header has. stb_image makes up the pixels that a BMP or
/// a TGA lacks.
std::uint64_t least_picture_bytes(std::string_view bytes, std::uint64_t pixels) {
    std::array<char, 30> head{};
    bytes.copy(head.data(), head.size());
    const auto field = [&](std::size_t at) { return load_number<std::uint8_t>(&head[at]); };
    if (bytes.starts_with("BM")) {
        const bool old_header = field(14) == 12;
        return load_number<std::uint32_t>(&head[10]) + pixels * field(old_header ? 24 : 28) / 8;
    }
    if (const bool unpacked_tga = field(1) <= 1 && field(2) <= 3; unpacked_tga) {
        return 18 + field(0) + pixels * field(16) / 8;
    }
    // Deflate packs at most 1,032 bytes into one, and a byte holds at most eight pixels.
    constexpr std::size_t most_pixels_a_byte = 1032 * 8;
    return (pixels + most_pixels_a_byte - 1) / most_pixels_a_byte;
}

/// Checks all that can be checked before the decoder allocates.
PictureHeader checked_header(std::string_view bytes, std::string_view name, int most_a_side) {
    if (bytes.empty()) {
        fail(name, "is empty, but a picture was expected");
    }
    PictureHeader header;
    if (bytes.size() > INT_MAX || is_unsupported_picture(bytes) ||
        stbi_info_from_memory(unsigned_data(bytes), static_cast<int>(bytes.size()), &header.columns,
                              &header.rows, &header.channels) == 0) {
        fail(name, "has no readable header of a PNG, JPEG, BMP or TGA picture");
    }
    // A BMP stored top first has a negative height.
    header.rows = std::abs(std::max(header.rows, -INT_MAX));
    if (std::min(header.columns, header.rows) < 1 ||
        std::max(header.columns, header.rows) > most_a_side) {
        fail(name, "is {} x {} pixels, but the limit is {} a side", header.columns, header.rows,
             most_a_side);
    }
    if (bytes.size() < least_picture_bytes(bytes, header.pixels())) {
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

Image netpbm_image(std::string_view bytes, std::string_view name, const PictureHeader& header) {
    const std::vector<std::uint16_t> samples =
        netpbm_samples(bytes, header.pixels() * header.channels, name);
    Image image(header.columns, header.rows);
    for (std::size_t i = 0; i < header.pixels(); ++i) {
        const auto level = [&](int channel) {
            return static_cast<std::uint8_t>(
                samples[i * header.channels + channel % header.channels] >> 8);
        };
        image.cells()[i] = {level(0), level(1), level(2)};
    }
    return image;
}

/// Of `samples` that are 16 bits deep, with the header's channels for each pixel.
GreyImage grey_image_of(const std::uint16_t* samples, const PictureHeader& header) {
    GreyImage image{.levels = {header.columns, header.rows}};
    constexpr int plain_difference = 65'535 / 16;
    std::size_t colored_pixels = 0;
    const std::span<std::uint16_t> levels = image.levels.cells();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::uint16_t* pixel = samples + i * header.channels;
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

}  // namespace

std::size_t pixel_count(std::string_view bytes, std::string_view name, int most_a_side) {
    return checked_header(bytes, name, most_a_side).pixels();
}

Image decode_image(std::string_view bytes, std::string_view name, int most_a_side) {
    PictureHeader header = checked_header(bytes, name, most_a_side);
    if (is_netpbm(bytes)) {
        return netpbm_image(bytes, name, header);
    }
    const auto samples = decoded(stbi_load_from_memory, bytes, name, header, sizeof(Color));
    Image image(header.columns, header.rows);
    std::memcpy(static_cast<void*>(image.cells().data()), samples.get(),
                image.cells().size_bytes());
    return image;
}

GreyImage decode_grey_image(std::string_view bytes, std::string_view name) {
    PictureHeader header = checked_header(bytes, name, most_pixels_a_side);
    if (is_netpbm(bytes)) {
        return grey_image_of(netpbm_samples(bytes, header.pixels() * header.channels, name).data(),
                             header);
    }
    const auto samples = decoded(stbi_load_16_from_memory, bytes, name, header, 0);
    return grey_image_of(samples.get(), header);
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
