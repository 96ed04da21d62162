#include <lipout/geo/session.hpp>

#include <lipout/core/error.hpp>

#include <gdal_frmts.h>
#include <ogr_srs_api.h>
#include <ogrsf_frmts.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <mutex>

namespace lipout::gdal {
namespace {

/// Most are GDAL's defaults, which people who use it for other work often change.
constexpr auto our_settings = std::to_array<const char*>(
    {"CPL_DEBUG=OFF", "CPL_VSIL_GZIP_WRITE_PROPERTIES=NO", "CPL_VSIL_GZIP_SAVE_INFO=NO",
     "GDAL_DISABLE_READDIR_ON_OPEN=NO", "GDAL_GEOREF_SOURCES=PAM,INTERNAL,WORLDFILE",
     "GDAL_NUM_THREADS=1", "GDAL_PAM_ENABLED=YES", "GDAL_PAM_PROXY_DIR=/vsimem",
     "GTIFF_IGNORE_READ_ERRORS=NO", "GTIFF_POINT_GEO_IGNORE=NO", "GTIFF_REPORT_COMPD_CS=YES",
     "OGR_XLSX_FIELD_TYPES=STRING", "OGR_XLSX_HEADERS=DISABLE", "OSM_USE_CUSTOM_INDEXING=NO",
     nullptr});

/// None of these drivers follows a file to the network, as VRT and many others do.
void start_gdal() {
    for (const auto add_driver :
         {GDALRegister_GTiff, GDALRegister_HFA, GDALRegister_SRTMHGT, GDALRegister_WEBP,
          GDALRegister_ENVI, GDALRegister_EHdr, RegisterOGROSM, RegisterOGRXLSX}) {
        add_driver();
    }
    OSRSetPROJEnableNetwork(FALSE);
}

}  // namespace

GdalSession::GdalSession(std::string_view name)
    : name_(name), settings_before_(CPLGetThreadLocalConfigOptions()) {
    static std::atomic<std::size_t> count = 0;
    folder_ = fmt::format("/vsimem/lipout-{}/", ++count);
    CPLPushErrorHandlerEx(take_message, this);
    CPLSetThreadLocalConfigOptions(our_settings.data());
    static std::once_flag started;
    std::call_once(started, start_gdal);
}

GdalSession::~GdalSession() {
    VSIRmdirRecursive(folder_.c_str());
    CPLSetThreadLocalConfigOptions(settings_before_.List());
    CPLPopErrorHandler();
}

void CPL_STDCALL GdalSession::take_message(CPLErr level, CPLErrorNum /*number*/,
                                           const char* message) {
    GdalSession& session = *static_cast<GdalSession*>(CPLGetErrorHandlerUserData());
    if (level >= CE_Failure && session.failure_.empty()) {
        session.failure_ = message;
    }
    session.lost_tags_ = session.lost_tags_ || std::strstr(message, "IO error") != nullptr;
}

std::string GdalSession::add(std::string_view file, std::string_view bytes) {
    std::string path = folder_ + std::string(file);
    auto* const data = reinterpret_cast<GByte*>(const_cast<char*>(bytes.data()));  // Only read.
    static_cast<void>(VSIFCloseL(VSIFileFromMemBuffer(path.c_str(), data, bytes.size(), FALSE)));
    return path;
}

GDALDatasetUniquePtr GdalSession::open(const std::string& path, std::string_view kind,
                                       std::vector<const char*> drivers,
                                       std::vector<const char*> options) const {
    drivers.push_back(nullptr);
    options.push_back(nullptr);
    GDALDatasetUniquePtr dataset(
        GDALDataset::Open(path.c_str(), GDAL_OF_READONLY, drivers.data(), options.data()));
    if (!dataset) {
        refuse(kind);
    }
    return dataset;
}

void GdalSession::require_proj_database() const {
    constexpr int wgs84 = 4326;
    if (OGRSpatialReference().importFromEPSG(wgs84) != OGRERR_NONE) {
        fail(name_,
             "needs PROJ's database, proj.db, which is missing; install Lipout again, or unset "
             "PROJ_DATA and PROJ_LIB");
    }
}

void GdalSession::check(std::string_view kind) const {
    if (!failure_.empty()) {
        refuse(kind);
    }
}

void GdalSession::refuse(std::string_view kind) const {
    const bool is_of_gdals_source = failure_.starts_with("In file ");
    std::string reason =
        CPLString(is_of_gdals_source ? "" : failure_).replaceAll(folder_, "").substr(0, 200);
    std::ranges::replace_if(
        reason, [](char letter) { return letter < ' ' || letter > '~'; }, ' ');
    fail(name_, "is cut off or damaged, or is not {}{}{}", kind, reason.empty() ? "" : ": ",
         reason);
}

}  // namespace lipout::gdal
