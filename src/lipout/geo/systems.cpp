#include <lipout/geo/systems.hpp>

#include <lipout/core/error.hpp>
#include <lipout/geo/readers.hpp>
#include <lipout/geo/session.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <initializer_list>
#include <memory>

namespace lipout::gdal {
namespace {

[[noreturn]] void refuse_pointer(std::string_view name) {
    fail(name,
         "points at a URL or at a file elsewhere for its coordinate system, which is refused");
}

/// Whether `text` has a slash before the first of `stops` that is not in quotes. PROJ looks for a
/// name with none only among its own files.
bool names_path(std::string_view text, std::string_view stops) {
    bool quoted = false;
    char before = ' ';
    for (const char letter : text) {
        if (letter == '"' && (quoted || std::strchr(" \t\r\n=,[(\"", before) != nullptr)) {
            quoted = !quoted;
        }
        before = letter;
        if (letter == '/' || letter == '\\') {
            return true;
        }
        if (letter == '\0' || (!quoted && stops.find(letter) != std::string_view::npos)) {
            break;
        }
    }
    return false;
}

std::function<Vec2(Vec2)> function_of(OGRCoordinateTransformation* owned) {
    const std::shared_ptr<OGRCoordinateTransformation> transformation(
        owned, OGRCoordinateTransformation::DestroyCT);
    return [transformation](Vec2 point) {
        const CPLErrorHandlerPusher silence([](CPLErr, CPLErrorNum, const char*) {});
        return transformation && transformation->Transform(1, &point.x, &point.y) != 0
                   ? point
                   : Vec2(HUGE_VAL);
    };
}

}  // namespace

void check_proj_strings(std::string_view name, std::string_view bytes) {
    const auto ends_in = [](std::string_view text, std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) {
            return text.size() >= word.size() &&
                   EQUALN(&text[text.size() - word.size()], word.data(), word.size());
        });
    };
    for (std::size_t at = 1; at < bytes.size(); ++at) {
        const bool is_setting = bytes[at] == '=';
        if (is_setting || bytes[at] == '[' || bytes[at] == '(') {
            const std::string_view key =
                bytes.substr(0, bytes.find_last_not_of(" \t\r\n", at - 1) + 1);
            if (is_setting ? ends_in(key, {"init", "grids", "+file", "+model"}) &&
                                 names_path(bytes.substr(at), "+]<")
                           : ends_in(key, {"EXTENSION", "PARAMETERFILE", "GEOIDMODEL"}) &&
                                 names_path(bytes.substr(at), "]<")) {
                refuse_pointer(name);
            }
        }
    }
}

OGRSpatialReference parse_system(std::string_view name, const std::string& text) {
    check_proj_strings(name, text);
    const CPLString bare = CPLString(text).Trim();
    const bool is_ogc_name = bare.starts_with("http://www.opengis.net/def/crs/");  // Not fetched.
    const bool is_code_or_wkt = bare.find_first_of("={") >= bare.find_first_of("[(");
    if (names_path(bare, is_code_or_wkt ? " [(" : "") && !is_ogc_name) {
        refuse_pointer(name);
    }
    OGRSpatialReference system;
    if (!bare.empty() &&
        system.SetFromUserInput(bare, OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) !=
            OGRERR_NONE &&
        system.importFromESRI(CPLStringList(CSLTokenizeString2(bare, "\r\n", 0)).List()) !=
            OGRERR_NONE) {
        system.Clear();
    }
    return system;
}

std::string horizontal_wkt(std::string_view name, OGRSpatialReference system) {
    if (!system.IsProjected() && !system.IsGeographic()) {
        return "";
    }
    system.DemoteTo2D(nullptr);
    char* exported = nullptr;
    system.exportToWkt(&exported, std::array<const char*, 2>{"FORMAT=WKT2_2019"}.data());
    std::string text = exported == nullptr ? "" : exported;
    CPLFree(exported);
    check_proj_strings(name, text);
    return text;
}

std::optional<Projection> projection(std::string_view name, const std::string& from,
                                     const std::string& to) {
    const GdalSession session(name);
    session.require_proj_database();
    std::array systems{parse_system(name, from), parse_system(name, to)};
    for (OGRSpatialReference& system : systems) {
        if (horizontal_wkt(name, system).empty()) {
            return std::nullopt;
        }
        system.DemoteTo2D(nullptr);
        system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    }
    OGRCoordinateTransformation* const forward =
        OGRCreateCoordinateTransformation(&systems[0], &systems[1]);
    if (forward == nullptr) {
        return std::nullopt;
    }
    return Projection{function_of(forward), function_of(forward->GetInverse())};
}

}  // namespace lipout::gdal
