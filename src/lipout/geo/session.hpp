#pragma once

#include <gdal_priv.h>

#include <string>
#include <string_view>
#include <vector>

namespace lipout::gdal {

/// While it lives, GDAL on this thread prints nothing, takes our settings over the environment's,
/// and has a folder in memory. It is given no path outside that folder.
class GdalSession {
public:
    /// `name` is for messages, and must outlive this.
    explicit GdalSession(std::string_view name);
    GdalSession(const GdalSession&) = delete;
    GdalSession& operator=(const GdalSession&) = delete;
    ~GdalSession();

    /// Puts `bytes`, which must outlive this, into the folder, and returns their path.
    std::string add(std::string_view file, std::string_view bytes);

    /// With one of `drivers` and no other. Throws `Error`, naming the `kind` that was expected.
    [[nodiscard]] GDALDatasetUniquePtr open(const std::string& path, std::string_view kind,
                                            std::vector<const char*> drivers,
                                            std::vector<const char*> options = {}) const;

    /// Throws `Error` if there is none, for GDAL would go on, and take feet for metres.
    void require_proj_database() const;

    /// Throws `Error` with GDAL's first complaint, if it has failed at something.
    void check(std::string_view kind) const;
    [[noreturn]] void refuse(std::string_view kind) const;

    /// Whether libtiff went on without a tag that lay past the end of the file.
    [[nodiscard]] bool lost_tags() const { return lost_tags_; }

private:
    static void CPL_STDCALL take_message(CPLErr level, CPLErrorNum number, const char* message);

    std::string_view name_;
    std::string folder_;
    std::string failure_;
    bool lost_tags_ = false;
    CPLStringList settings_before_;
};

}  // namespace lipout::gdal
