#include <lipout/formats/rasters/tiff_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/binary.hpp>
#include <lipout/formats/rasters/geodesy.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <geotiff/xtiffio.h>
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <mutex>
#include <span>

namespace lipout {
namespace {

std::optional<NumberType> tiff_sample_type(int format, int bits) {
    const bool is_signed = format == SAMPLEFORMAT_INT;
    if (format == SAMPLEFORMAT_IEEEFP) {
        return bits == 32   ? std::optional(number_type<float>)
               : bits == 64 ? std::optional(number_type<double>)
                            : std::nullopt;
    }
    switch (format > SAMPLEFORMAT_VOID ? 0 : bits) {
        case 8:
            return is_signed ? number_type<std::int8_t> : number_type<std::uint8_t>;
        case 16:
            return is_signed ? number_type<std::int16_t> : number_type<std::uint16_t>;
        case 32:
            return is_signed ? number_type<std::int32_t> : number_type<std::uint32_t>;
        default:
            return std::nullopt;
    }
}

std::uint32_t tiff_length(TIFF* tiff, unsigned tag) {
    std::uint32_t value = 0;
    TIFFGetField(tiff, tag, &value);
    return value;
}

/// The values of a tag of any length, if they are of this `type`.
template <typename Value>
std::span<const Value> tiff_values(TIFF* tiff, unsigned tag, TIFFDataType type) {
    const TIFFField* field = TIFFFindField(tiff, tag, type);
    Value* values = nullptr;
    std::uint32_t count = 0;
    std::uint16_t short_count = 0;
    if (field != nullptr && TIFFFieldPassCount(field) != 0) {
        if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
            TIFFGetField(tiff, tag, &count, &values);
        } else {
            TIFFGetField(tiff, tag, &short_count, &values);
        }
    }
    return {values, values == nullptr ? 0 : count + short_count};
}

}  // namespace

TiffFile::TiffFile(const SourceFile& file)
    : name_(file.name), source_{file.bytes}, handle_(nullptr, TIFFClose) {
    static std::once_flag geotiff_tags;
    std::call_once(geotiff_tags, LIPOUT_GEODESY(XTIFFInitialize));

    const auto read = [](thandle_t handle, void* out, tmsize_t size) {
        Source& source = *static_cast<Source*>(handle);
        const std::string_view part =
            source.bytes.substr(std::min(source.offset, source.bytes.size()), size);
        std::ranges::copy(part, static_cast<char*>(out));
        source.offset += part.size();
        source.overrun = source.overrun || std::ssize(part) < size;
        return std::ssize(part);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int from) -> toff_t {
        Source& source = *static_cast<Source*>(handle);
        return source.offset = offset + (from == SEEK_CUR   ? source.offset
                                         : from == SEEK_END ? source.bytes.size()
                                                            : 0);
    };
    const auto size = [](thandle_t handle) -> toff_t {
        return static_cast<Source*>(handle)->bytes.size();
    };
    const auto note = [](TIFF* /*tiff*/, void* complaint, const char* /*module*/,
                         const char* format, va_list arguments) {
        if (complaint != nullptr) {
            std::array<char, 200> text{};
            std::vsnprintf(text.data(), text.size(), format, arguments);
            *static_cast<std::string*>(complaint) = text.data();
        }
        return 1;
    };
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, &source_.complaint);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), std::ssize(file.bytes) + (256 << 20));
    handle_.reset(TIFFClientOpenExt(
        "TIFF", "rm", &source_, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, seek,
        [](thandle_t) { return 0; }, size, nullptr, nullptr, options.get()));
    if (!handle_) {
        refuse();
    }
}

void TiffFile::refuse() const {
    if (source_.overrun) {
        fail(name_, "is cut off, but a whole TIFF file was expected");
    }
    fail(name_, "is not a TIFF file that can be read: {}", excerpt(source_.complaint, 100));
}

int TiffFile::short_tag(unsigned tag) const {
    std::uint16_t value = 0;
    TIFFGetFieldDefaulted(handle(), tag, &value);
    return value;
}

std::string TiffFile::text_tag(unsigned tag) const {
    const std::span<const char> text = tiff_values<char>(handle(), tag, TIFF_ASCII);
    return {text.begin(), std::ranges::find(text, '\0')};
}

std::vector<double> TiffFile::numbers_tag(unsigned tag) const {
    const std::span<const double> numbers = tiff_values<double>(handle(), tag, TIFF_DOUBLE);
    return {numbers.begin(), numbers.end()};
}

/// Makes sure that the file could hold its pixels, before there is memory for them.
void TiffFile::check_blocks(double grid_bytes) const {
    const std::uint32_t blocks =
        TIFFIsTiled(handle()) != 0 ? TIFFNumberOfTiles(handle()) : TIFFNumberOfStrips(handle());
    const std::size_t size = source_.bytes.size();
    for (std::uint32_t block = 0; block < blocks; ++block) {
        const std::uint64_t offset = TIFFGetStrileOffset(handle(), block);
        if (offset > size || TIFFGetStrileByteCount(handle(), block) > size - offset) {
            fail(name_, "is cut off at block {} of {}", block + 1, blocks);
        }
    }
    constexpr double always_affordable = 64e6;
    const double best_packing = short_tag(TIFFTAG_COMPRESSION) == COMPRESSION_NONE ? 1.0 : 2000.0;
    if (grid_bytes > std::max(best_packing * static_cast<double>(size), always_affordable)) {
        fail(name_, "is cut off: {} bytes cannot hold {:.0f} MB of heights", size,
             grid_bytes / 1e6);
    }
}

Grid<float> TiffFile::first_band(double blank, const Progress& progress) const {
    const std::uint32_t columns = tiff_length(handle(), TIFFTAG_IMAGEWIDTH);
    const std::uint32_t rows = tiff_length(handle(), TIFFTAG_IMAGELENGTH);
    check_raster_size(name_, columns, rows);
    const std::optional<NumberType> type =
        tiff_sample_type(short_tag(TIFFTAG_SAMPLEFORMAT), short_tag(TIFFTAG_BITSPERSAMPLE));
    if (!type) {
        fail(name_,
             "has samples of {} bits, but whole numbers of 8, 16 or 32 or floats of 32 or 64 were "
             "expected",
             short_tag(TIFFTAG_BITSPERSAMPLE));
    }
    const bool interleaved = short_tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    const std::size_t stride = type->size * (interleaved ? short_tag(TIFFTAG_SAMPLESPERPIXEL) : 1);

    // A row of a file in strips is read as a tile that is one row tall.
    const bool tiled = TIFFIsTiled(handle()) != 0;
    const std::size_t width = tiled ? tiff_length(handle(), TIFFTAG_TILEWIDTH) : columns;
    const std::size_t height = tiled ? tiff_length(handle(), TIFFTAG_TILELENGTH) : 1;
    check_blocks(static_cast<double>(stride) *
                 std::max<double>(columns, static_cast<double>(width)) *
                 std::max<double>(rows, static_cast<double>(height)));
    std::vector<char> block(std::max<std::size_t>(
        width * height * stride, tiled ? TIFFTileSize(handle()) : TIFFScanlineSize(handle())));

    Grid<float> values(static_cast<int>(columns), static_cast<int>(rows), no_data);
    for (std::uint32_t top = 0; top < rows; top += static_cast<std::uint32_t>(height)) {
        report_progress(progress, reading_heights, static_cast<double>(top) / rows);
        for (std::uint32_t left = 0; left < columns; left += static_cast<std::uint32_t>(width)) {
            const std::uint32_t number = tiled ? TIFFComputeTile(handle(), left, top, 0, 0)
                                               : TIFFComputeStrip(handle(), top, 0);
            if (TIFFGetStrileByteCount(handle(), number) == 0) {
                continue;  // GDAL leaves out blocks that have no data.
            }
            if ((tiled ? TIFFReadTile(handle(), block.data(), left, top, 0, 0)
                       : TIFFReadScanline(handle(), block.data(), top, 0)) < 0) {
                refuse();
            }
            for (std::size_t row = 0; row < std::min<std::size_t>(height, rows - top); ++row) {
                float* out = &values(static_cast<int>(left), static_cast<int>(top + row));
                for (std::size_t column = 0; column < std::min<std::size_t>(width, columns - left);
                     ++column) {
                    const auto value = static_cast<float>(
                        type->load(&block[(row * width + column) * stride], std::endian::native));
                    out[column] = value == static_cast<float>(blank) ? no_data : value;
                }
            }
        }
    }
    return values;
}

}  // namespace lipout
