#include <lipout/core/error.hpp>
#include <lipout/geo/readers.hpp>
#include <lipout/geo/session.hpp>
#include <lipout/geo/systems.hpp>

#include <cpl_minixml.h>
#include <gdal_pam.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace lipout::gdal {
namespace {

using OwnedText = std::unique_ptr<char, decltype([](char* text) { CPLFree(text); })>;

constexpr std::string_view raster_kind = "a height map that can be read";

/// A dataset with no cells, through which GDAL reads the .aux.xml of a file that it did not open.
class SideFilesOnly : public GDALPamDataset {
public:
    explicit SideFilesOnly(const std::string& path) {
        SetBand(1, new Band);  // The dataset owns it.
        GDALPamDataset::SetDescription(path.c_str());
        TryLoadXML();
    }

private:
    struct Band : GDALPamRasterBand {
        CPLErr IReadBlock(int /*x*/, int /*y*/, void* /*cells*/) override { return CE_Failure; }
    };
};

/// Checks that the files name no others, and returns the path of the first.
std::string add_raster_files(GdalSession& session, const RasterFiles& files, Raster& raster) {
    for (const auto& [name, bytes] : files.beside) {
        if (name.ends_with(".aux.xml")) {
            const CPLXMLTreeCloser tree(CPLParseXMLString(bytes.c_str()));
            if (!tree) {
                raster.warnings.push_back(name + " is cut off or damaged, and is left out");
                continue;
            }
            static_cast<void>(
                parse_system(name, CPLGetXMLValue(tree.get(), "=PAMDataset.SRS", "")));
            const OwnedText tidy(CPLSerializeXMLTree(tree.get()));
            check_proj_strings(name,
                               OwnedText(CPLUnescapeString(tidy.get(), nullptr, CPLES_XML)).get());
        } else if (name.ends_with(".prj")) {
            static_cast<void>(parse_system(name, bytes));
        } else if (name.ends_with(".msk") && !bytes.starts_with("II") && !bytes.starts_with("MM")) {
            fail(files.name, "has a mask, {}, that is not a TIFF file, which is refused", name);
        }
        check_proj_strings(name, bytes);
        session.add(name, bytes);
    }
    return session.add(files.name.substr(files.name.find_last_of("/\\") + 1), files.bytes);
}

/// GDAL may open the overviews of its own accord, wherever they are said to be.
void check_overviews(GDALDataset& dataset, std::string_view name) {
    const char* const stated = dataset.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS");
    const std::string_view path = stated == nullptr ? ":::BASE:::" : stated;
    if (!(path.starts_with(":::BASE:::") || path.starts_with("/vsimem/lipout-")) ||
        path.find("..") != std::string_view::npos) {
        fail(name, "points at a URL or at a file elsewhere for its overviews, which is refused");
    }
}

/// Makes sure that the file could hold its cells, before there is memory for them.
void check_bytes(GDALDataset& dataset, const RasterFiles& files, bool is_bare) {
    GDALRasterBand& band = *dataset.GetRasterBand(1);
    glm::ivec2 block{};
    band.GetBlockSize(&block.x, &block.y);
    const Vec2 cells = glm::max(block, {band.GetXSize(), band.GetYSize()});
    const double needed = cells.x * cells.y * dataset.GetRasterCount() *
                          GDALGetDataTypeSizeBytes(band.GetRasterDataType());
    auto size = static_cast<double>(files.bytes.size());
    for (const auto& [name, bytes] : files.beside) {
        size += name.ends_with(".ige") ? static_cast<double>(bytes.size()) : 0.0;
    }
    constexpr double always_affordable = 64e6;
    constexpr double best_packing = 2000.0;
    if (needed > (is_bare ? size : std::max(best_packing * size, always_affordable))) {
        fail(files.name, "is cut off: {} bytes cannot hold {} x {} heights", size, cells.x,
             cells.y);
    }
}

/// Reads `rows` rows from `top` on into `raster`. False if they are not all there.
bool read_rows(GDALDataset& dataset, int top, int rows, Raster& raster) {
    GDALRasterBand& band = *dataset.GetRasterBand(1);
    const int columns = band.GetXSize();
    const auto read = [&](GDALRasterBand& source, void* out, GDALDataType type, int stride) {
        return source.RasterIO(GF_Read, 0, top, columns, rows, out, columns, rows, type, stride, 0,
                               nullptr) == CE_None;
    };
    const std::span values(&raster.values(0, top), static_cast<std::size_t>(columns) * rows);
    bool whole = read(band, values.data(), GDT_Float32, 0);
    if (!raster.colors.cells().empty()) {
        Color* const pixels = &raster.colors(0, top);
        int number = 0;
        for (std::uint8_t* channel : {&pixels->red, &pixels->green, &pixels->blue}) {
            whole =
                whole && read(*dataset.GetRasterBand(++number), channel, GDT_Byte, sizeof(Color));
        }
        std::transform(pixels, pixels + values.size(), values.begin(), [](Color pixel) {
            return static_cast<float>(pixel.red + pixel.green + pixel.blue) / 3.0F;
        });
    }
    if ((band.GetMaskFlags() & GMF_PER_DATASET) != 0) {
        std::vector<std::uint8_t> mask(values.size());
        whole = whole && read(*band.GetMaskBand(), mask.data(), GDT_Byte, 0);
        for (std::size_t i = 0; i < mask.size(); ++i) {
            values[i] = mask[i] == 0 ? no_data : values[i];
        }
    }
    dataset.FlushCache();
    return whole;
}

/// Applies the band's no-data value, scale and offset.
void take_levels(GDALRasterBand& band, Raster& raster) {
    int has_blank = 0;
    const double stated = band.GetNoDataValue(&has_blank);
    const float blank =
        has_blank != 0 && std::abs(stated) < 1e38 ? static_cast<float>(stated) : no_data;
    const bool signed_bytes = band.GetMetadataItem("PIXELTYPE", "IMAGE_STRUCTURE") != nullptr &&
                              band.GetRasterDataType() == GDT_Byte;
    const double scale = band.GetScale();
    const double offset = band.GetOffset();
    for (float& value : raster.values.cells()) {
        value -= signed_bytes && value > 127.0F ? 256.0F : 0.0F;
        const double height = value * scale + offset;
        value = value != blank && std::abs(height) < 1e38 ? static_cast<float>(height) : no_data;
    }
    if (*band.GetUnitType() != '\0') {
        raster.height_unit = band.GetUnitType();
    }
    if (signed_bytes || scale != 1.0 || offset != 0.0 || !raster.height_unit.empty()) {
        raster.white.reset();
    }
}

void take_place(GDALDataset& dataset, const RasterFiles& files, Raster& raster) {
    std::array<double, 6> terms{};
    const char* const path = dataset.GetDescription();
    if (dataset.GetGeoTransform(terms.data()) == CE_None ||
        (!raster.place && (GDALReadWorldFile(path, nullptr, terms.data()) != 0 ||
                           GDALReadWorldFile(path, "wld", terms.data()) != 0))) {
        Georeference place{{terms[0], terms[3]}, {terms[1], terms[4]}, {terms[2], terms[5]}};
        place.first = place.position_of({0.5, 0.5});
        if (std::isfinite(length(place.first)) &&
            std::isnormal(cross_2d(place.column_step, place.row_step))) {
            raster.place = place;
        }
    }
    const OGRSpatialReference* const own = dataset.GetSpatialRef();
    OGRSpatialReference system = own != nullptr ? *own : OGRSpatialReference();
    for (const auto& [name, text] : files.beside) {
        if (name.ends_with(".prj") && !system.IsProjected() && !system.IsGeographic()) {
            system = parse_system(name, text);
            if (system.IsEmpty()) {
                raster.warnings.push_back(name +
                                          " holds no known coordinate system, and is left out");
            }
            const CPLStringList words(CSLTokenizeString2(text.c_str(), " \t\r\n", 0));
            if (const int key = words.FindString("Zunits"); key >= 0 && key + 1 < words.size()) {
                raster.height_unit = words[key + 1];  // Of Arc/Info's old form.
            }
        }
    }
    if (const char* unit = nullptr; system.IsVertical() && raster.height_unit.empty()) {
        system.GetTargetLinearUnits("VERT_CS", &unit);
        raster.height_unit = unit == nullptr ? "" : unit;
    }
    if (raster.place && !system.IsEmpty()) {
        raster.place->system = horizontal_wkt(files.name, system);
        if (!system.IsGeographic() && system.GetLinearUnits() != 1.0) {
            raster.place->unit = system.GetLinearUnits();
        }
    }
}

}  // namespace

Raster read_raster(const RasterFiles& files, CheckSize check_size, const Progress& progress) {
    check_proj_strings(files.name, files.bytes);
    Raster raster;
    GdalSession session(files.name);
    session.require_proj_database();
    const GDALDatasetUniquePtr dataset =
        session.open(add_raster_files(session, files, raster), raster_kind,
                     {"GTiff", "HFA", "SRTMHGT", "WEBP", "ENVI", "EHdr"});
    if (dataset->GetRasterCount() == 0) {
        session.refuse(raster_kind);
    }
    const std::string_view driver = dataset->GetDriverName();
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    const int rows = band.GetYSize();
    check_size(files.name, band.GetXSize(), rows);
    check_bytes(*dataset, files, driver == "ENVI" || driver == "EHdr");
    check_overviews(*dataset, files.name);

    raster.values = {band.GetXSize(), rows};
    const GDALDataType type = band.GetRasterDataType();
    if (dataset->GetRasterCount() >= 3 && type == GDT_Byte) {
        raster.colors = {band.GetXSize(), rows};
    } else if (dataset->GetRasterCount() >= 3 || (driver == "GTiff" && band.GetColorTable())) {
        raster.warnings.emplace_back(
            "this looks like a picture rather than heights; its first band is used");
    }
    glm::ivec2 block{};
    band.GetBlockSize(&block.x, &block.y);
    const int step = block.y * std::max(1, 256 / block.y);
    for (int top = 0; top < rows; top += std::min(step, rows - top)) {
        report_progress(progress, reading_heights, static_cast<double>(top) / rows);
        if (!read_rows(*dataset, top, std::min(step, rows - top), raster)) {
            session.refuse(raster_kind);
        }
    }
    take_place(*dataset, files, raster);
    raster.cells_are_areas = raster.place && driver != "SRTMHGT" && driver != "WEBP";
    if ((!raster.place || driver == "WEBP") && (type == GDT_Byte || type == GDT_UInt16)) {
        const char* const bits = band.GetMetadataItem("NBITS", "IMAGE_STRUCTURE");
        raster.white = std::exp2(bits != nullptr ? CPLAtof(bits) : GDALGetDataTypeSize(type)) - 1.0;
    }
    take_levels(band, raster);
    if (session.lost_tags()) {
        raster.warnings.emplace_back(
            "the file is cut off; its heights are whole, but its place or units may be lost");
    }
    return raster;
}

void apply_side_files(const RasterFiles& files, Raster& raster) {
    GdalSession session(files.name);
    session.require_proj_database();
    SideFilesOnly dataset(add_raster_files(session, files, raster));
    take_place(dataset, files, raster);
    take_levels(*dataset.GetRasterBand(1), raster);
}

}  // namespace lipout::gdal
