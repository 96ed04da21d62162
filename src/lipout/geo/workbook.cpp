#include <lipout/geo/readers.hpp>
#include <lipout/geo/session.hpp>

#include <cpl_conv.h>
#include <ogrsf_frmts.h>

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

namespace lipout::gdal {
namespace {

/// ECMA-376 lets a row leave out its number, but GDAL needs it. False if no row has done so.
bool number_rows(std::string& xml) {
    constexpr std::string_view opening = "<row";
    std::string numbered;
    std::size_t copied = 0;
    unsigned number = 0;
    for (std::size_t at = xml.find(opening); at != std::string::npos; at = xml.find(opening, at)) {
        at += opening.size();
        const std::string_view tag =
            std::string_view(xml).substr(at, xml.find_first_of("<>", at) - at);
        if (const std::size_t own = tag.find(" r="); own != std::string_view::npos) {
            const std::string_view digits = tag.substr(std::min(own + 4, tag.size()));
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
        } else if (tag.empty() || tag.starts_with(' ') || tag.starts_with('/')) {
            numbered.append(xml, copied, at - copied)
                .append(" r=\"" + std::to_string(++number) + '"');
            copied = at;
        }
    }
    if (copied > 0) {
        xml = numbered.append(xml, copied);
    }
    return copied > 0;
}

/// The path of the workbook, or of a copy whose rows are numbered.
std::string add_workbook(GdalSession& session, std::string_view bytes, FileSet& files) {
    bool changed = false;
    for (auto& [file, content] : files) {
        changed = (file.starts_with("xl/worksheets/") && number_rows(content)) || changed;
    }
    std::string path = session.add("book.xlsx", bytes);
    if (void* const zip = changed ? CPLCreateZip((path += ".xlsx").c_str(), nullptr) : nullptr) {
        for (const auto& [file, content] : files) {
            CPLCreateFileInZip(zip, file.c_str(), nullptr);
            CPLWriteFileInZip(zip, content.data(), static_cast<int>(content.size()));
            CPLCloseFileInZip(zip);
        }
        CPLCloseZip(zip);
    }
    return path;
}

}  // namespace

std::vector<Sheet> read_workbook(std::string_view name, std::string_view bytes) {
    constexpr std::string_view kind = "an .xlsx workbook without a password";
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    FileSet files = unpack(name, bytes, most_bytes);  // The driver has no limit of its own.

    GdalSession session(name);
    const GDALDatasetUniquePtr book =
        session.open(add_workbook(session, bytes, files), kind, {"XLSX"});
    std::vector<Sheet> sheets;
    for (OGRLayer* layer : book->GetLayers()) {
        Sheet sheet{.name = layer->GetName()};
        for (const OGRFeatureUniquePtr& feature : layer) {
            std::vector<std::string>& row = sheet.rows.emplace_back();
            for (int column = 0; column < feature->GetFieldCount(); ++column) {
                if (const char* text = feature->GetFieldAsString(column); *text != '\0') {
                    row.resize(column);
                    row.emplace_back(text);
                }
            }
        }
        session.check(kind);
        if (!sheet.rows.empty()) {
            sheets.push_back(std::move(sheet));
        }
    }
    return sheets;
}

}  // namespace lipout::gdal
