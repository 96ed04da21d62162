#include <lipout/core/error.hpp>
#include <lipout/geo/readers.hpp>
#include <lipout/geo/session.hpp>

#include <array>
#include <memory>

namespace lipout::gdal {
namespace {

using OpenFile = std::unique_ptr<VSILFILE, int (*)(VSILFILE*)>;

/// By unpacking it, since an archive's own word may be a lie. It gives up once past `most`.
std::size_t unpacked_size(const OpenFile& file, std::size_t most) {
    std::array<char, 1 << 16> part{};
    std::size_t size = 0;
    for (std::size_t got = part.size(); got == part.size() && size <= most; size += got) {
        got = VSIFReadL(part.data(), 1, part.size(), file.get());
    }
    return size;
}

}  // namespace

FileSet unpack(std::string_view name, std::string_view bytes, std::size_t most_bytes) {
    constexpr std::string_view kind = "a zip or gzip file without a password";
    constexpr int most_files = 2000;
    GdalSession session(name);
    const bool is_gzip = bytes.starts_with("\x1F\x8B");
    // By the marks in the directory, since GDAL's listing takes the square of their number.
    int count = 0;
    for (std::size_t at = 0; (at = bytes.find("PK\1\2", at + 1)) != std::string_view::npos;) {
        if (++count > most_files) {
            fail(name, "holds more than {} files, which is the limit", most_files);
        }
    }
    const std::string root = is_gzip ? "/vsigzip/" + session.add("packed.gz", bytes)
                                     : "/vsizip/" + session.add("packed.zip", bytes);
    const CPLStringList entries(is_gzip ? CSLAddString(nullptr, "")
                                        : VSIReadDirRecursive(root.c_str()));
    if (entries.empty()) {
        session.refuse(kind);
    }
    FileSet files;
    std::size_t room = most_bytes;
    for (int i = 0; i < entries.size(); ++i) {
        if (std::string_view(entries[i]).ends_with('/')) {
            continue;
        }
        const std::string path = is_gzip ? root : root + "/" + entries[i];
        const OpenFile file(VSIFOpenL(path.c_str(), "rb"), VSIFCloseL);
        if (!file) {
            session.refuse(kind);
        }
        VSIStatBufL stated{};
        const bool admits_excess = !is_gzip && VSIStatL(path.c_str(), &stated) == 0 &&
                                   static_cast<std::size_t>(stated.st_size) > room;
        const std::size_t size = admits_excess ? room + 1 : unpacked_size(file, room);
        if (size > room) {
            fail(name, "unpacks to more than {} MB, which is the limit", most_bytes >> 20);
        }
        room -= size;
        std::string& content = files[entries[i]] = std::string(size, '\0');
        VSIRewindL(file.get());
        content.resize(VSIFReadL(content.data(), 1, size, file.get()));
        session.check(kind);
    }
    return files;
}

}  // namespace lipout::gdal
