#include <lipout/core/error.hpp>
#include <lipout/formats/binary.hpp>
#include <lipout/formats/rasters/readers.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace lipout {
namespace {

/// The mean difference between samples that are `apart`, over some thousands of them.
double raw_roughness(std::string_view bytes, std::endian order, std::size_t apart) {
    const std::size_t pairs = bytes.size() / 2 - apart;
    const auto sample = [&](std::size_t i) -> int {
        return load_number<std::uint16_t>(&bytes[2 * i], order);
    };
    const std::size_t looks = std::min<std::size_t>(pairs, 20'011);
    double sum = 0.0;
    for (std::size_t look = 0; look < looks; ++look) {
        const auto i = static_cast<std::size_t>(std::uint64_t{look} * pairs / looks);
        sum += std::abs(sample(i) - sample(i + apart));
    }
    return sum / static_cast<double>(looks);
}

std::size_t square_side(std::size_t count) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(count)));
    return side * side == count ? side : 0;
}

/// The length of row that makes each row most like the next, if one does well; otherwise 0.
std::size_t best_row_length(std::string_view bytes, std::endian order) {
    constexpr std::size_t shortest_row = 16;
    const std::size_t count = bytes.size() / 2;
    double least = 4.0 * raw_roughness(bytes, order, 1) + 1.0;
    if (const std::size_t side = square_side(count);
        side > 0 && raw_roughness(bytes, order, side) < least) {
        return side;
    }
    std::size_t best = 0;
    for (std::size_t columns = shortest_row;
         columns <= std::min<std::size_t>(count / 2, most_cells_a_side); ++columns) {
        if (count % columns == 0) {
            if (const double roughness = raw_roughness(bytes, order, columns); roughness < least) {
                least = roughness;
                best = columns;
            }
        }
    }
    return best;
}

Grid<float> raw_samples(const SourceFile& file, std::size_t columns, std::endian order) {
    const std::size_t rows = file.bytes.size() / 2 / columns;
    check_raster_size(file.name, static_cast<double>(columns), static_cast<double>(rows));
    Grid<float> values(static_cast<int>(columns), static_cast<int>(rows));
    for (std::size_t i = 0; i < values.cells().size(); ++i) {
        values.cells()[i] = load_number<std::uint16_t>(&file.bytes[2 * i], order);
    }
    return values;
}

}  // namespace

Raster parse_raw_heights(const SourceFile& file, const Progress& progress) {
    report_progress(progress, reading_heights, 0.0);
    const std::string_view bytes = file.bytes;
    if (bytes.size() % 2 != 0 || bytes.size() < 8) {
        fail(file.name, "has {} bytes, but a grid of 16-bit heights has an even number, 8 or more",
             bytes.size());
    }
    const bool big =
        raw_roughness(bytes, std::endian::big, 1) < raw_roughness(bytes, std::endian::little, 1);
    const std::endian order = big ? std::endian::big : std::endian::little;
    const std::size_t side = square_side(bytes.size() / 2);
    const std::size_t best = best_row_length(bytes, order);
    if (best == 0 && side == 0) {
        fail(file.name,
             "has {} heights, which make neither a square nor rows that match; it may be cut off",
             bytes.size() / 2);
    }
    Raster raster{.values = raw_samples(file, best > 0 ? best : side, order), .white = 65'535.0};
    raster.assumptions.push_back(fmt::format(
        "heights are 16-bit {}-endian, with the first row in the north", big ? "big" : "little"));
    constexpr std::size_t smallest_usual_side = 33;
    if (best != side || side < smallest_usual_side) {
        raster.warnings.push_back(
            fmt::format("read as {} x {} cells, but the file may be cut off: {}",
                        raster.values.columns(), raster.values.rows(),
                        best == 0 ? "its rows do not match" : "most are square and larger"));
    }
    return raster;
}

}  // namespace lipout
