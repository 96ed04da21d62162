#include <lipout/formats/rasters/picture.hpp>

#include <lipout/formats/images/image.hpp>

#include <algorithm>

namespace lipout {

Raster parse_height_picture(const SourceFile& file, const Progress& progress) {
    report_progress(progress, "Reading the height map", 0.0);
    const GreyImage image = decode_grey_image(file.bytes, file.name);
    Raster raster{.values = {image.levels.columns(), image.levels.rows()}, .white = 65'535.0};
    std::ranges::copy(image.levels.cells(), raster.values.cells().begin());
    if (image.colored) {
        raster.warnings.emplace_back("the picture is in colour; its brightness is taken as height");
    }
    return raster;
}

}  // namespace lipout
