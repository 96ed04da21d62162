#pragma once

#include <lipout/formats/rasters/raster.hpp>

#include <memory>
#include <string>
#include <string_view>

struct tiff;

namespace lipout {

/// The first picture of a TIFF file in memory, opened by libtiff, which prints nothing.
class TiffFile {
public:
    /// `file` must outlive this. Throws `Error`.
    explicit TiffFile(const SourceFile& file);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    [[nodiscard]] tiff* handle() const { return handle_.get(); }

    /// A tag that holds a number of 16 bits, or its default; 0 if it has neither.
    [[nodiscard]] int short_tag(unsigned tag) const;

    /// A tag that libtiff does not know by name; empty if the file has none.
    [[nodiscard]] std::string text_tag(unsigned tag) const;
    [[nodiscard]] std::vector<double> numbers_tag(unsigned tag) const;

    /// Whether libtiff looked for something past the end of the file.
    [[nodiscard]] bool is_cut_off() const { return source_.overrun; }

    /// The first band, from tiles or strips, with `no_data` for `blank`. Throws `Error`.
    [[nodiscard]] Grid<float> first_band(double blank, const Progress& progress) const;

private:
    struct Source {
        std::string_view bytes;
        std::size_t offset = 0;
        bool overrun = false;
        std::string complaint;  ///< The last thing that libtiff said was wrong.
    };

    void check_blocks(double grid_bytes) const;
    [[noreturn]] void refuse() const;

    std::string_view name_;
    Source source_;
    std::unique_ptr<tiff, void (*)(tiff*)> handle_;
};

}  // namespace lipout
