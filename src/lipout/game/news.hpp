#pragma once

#include <lipout/core/color.hpp>
#include <lipout/physics/ball.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lipout {

struct Venue;

// What reaches the game from outside, other than from the player's hands. An answer carries the
// `tag` of the request that it answers.

/// Sent only to a mode whose `takes_file` says yes; other files open as terrain.
struct FileDropped {
    std::string path;
};

struct FileChosen {
    std::string tag;
    std::string path;
};

struct FileRead {
    std::string tag;
    std::string path;
    std::string bytes;
};

struct FileWritten {
    std::string tag;
    std::string path;
};

struct ListedFile {
    std::string name;
    bool is_folder = false;
    bool is_playable = false;  ///< Its name is that of a course, a terrain or a map.
};

struct FolderListed {
    std::string path;
    std::vector<ListedFile> entries;
};

/// A request that could not be carried out. The game shows the `message`, if there is one.
struct RequestFailed {
    std::string tag;
    std::string message;
    bool missing = false;  ///< The file does not exist.
};

/// The tag of a `VenueOpened` that comes because the file in play changed on disk.
inline constexpr std::string_view reload_tag = "reload";

struct PictureTaken {
    std::string tag;
    std::shared_ptr<const Image> picture;
};

struct VenueOpened {
    std::string tag;
    std::shared_ptr<const Venue> venue;
};

/// A shot from a launch monitor. Its heading is from the line of aim.
struct MonitorShot {
    Launch launch;
};

struct News : std::variant<FileDropped, FileChosen, FileRead, FileWritten, FolderListed,
                           RequestFailed, PictureTaken, VenueOpened, MonitorShot> {
    using variant::variant;

    // Out of line, because a variant's own double the time to compile each file that uses it.
    News(const News& other);
    News(News&& other) noexcept;
    News& operator=(const News& other);
    News& operator=(News&& other) noexcept;
    ~News();
};

}  // namespace lipout
