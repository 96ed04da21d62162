#include <lipout/formats/rasters/picture.hpp>

#include <lipout/formats/images/image.hpp>

#include <algorithm>

namespace lipout {

Raster parse_height_picture(const SourceFile& file, const Progress& progress) {
    report_progress(progress, reading_heights, 0.0);
    const GreyImage image = decode_grey_image(file.bytes, file.name);
    Raster raster{.values = {image.levels.columns(), image.levels.rows()},
                  .white = 65'535.0,
                  .place = world_file_beside(file)};
    std::ranges::copy(image.levels.cells(), raster.values.cells().begin());
    for (std::size_t i = 0; i < image.opaque.cells().size(); ++i) {
        if (image.opaque.cells()[i] == 0) {
            raster.values.cells()[i] = no_data;
        }
    }
    if (image.colored) {
        raster.warnings.emplace_back("the picture is in colour; its brightness is taken as height");
    }
    // The decoder is content with less than the whole of a file.
    const bool is_png = file.bytes.starts_with("\x89PNG");
    const std::size_t end_mark = file.bytes.rfind(is_png ? "IEND\xAE\x42\x60\x82" : "\xFF\xD9");
    if (end_mark == std::string_view::npos && (is_png || file.bytes.starts_with("\xFF\xD8"))) {
        raster.warnings.emplace_back("the picture has no end mark, so it may be cut off");
    }
    return raster;
}

}  // namespace lipout
