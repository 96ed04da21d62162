#pragma once

#include <app/web/web_server.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace lipout {

/// The files of the game for a browser, which a host serves so that guests need install nothing.
class WebVersion {
public:
    /// From `web` beside the program, or `share/lipout/web` where it is installed; none if neither
    /// has a page.
    [[nodiscard]] static std::optional<WebVersion> find();

    /// A page that joins the round at its own address. Its files are under `folder` from there.
    [[nodiscard]] WebResponse page(const std::string& folder);

    /// Only a name that the folder itself listed is ever opened. Throws `Error`.
    [[nodiscard]] std::optional<WebResponse> file(const std::string& name);

private:
    struct File {
        std::filesystem::path path;
        std::string_view type;
        std::optional<std::string> bytes;  ///< Once a browser has asked for it.
    };

    std::map<std::string, File> files_;
};

}  // namespace lipout
