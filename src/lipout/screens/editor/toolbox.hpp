#pragma once

#include <lipout/course/edits/item.hpp>
#include <lipout/course/edits/sculpting.hpp>
#include <lipout/shell/icons.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace lipout {

enum class EditorTool : std::uint8_t {
    select,
    wall,
    tee,
    cup,
    picture,
    machine,
    ramp,
    area,
    path,
    ground,
    tree,
    model,
    ruler,
};

struct EditorToolInfo {
    const char* label = "";
    Icon icon = Icon::arrow;
    const char* summary = "";      ///< What it is for.
    const char* instruction = "";  ///< How to begin with it.
    const char* finger_instruction = "";
};

/// In the order of `EditorTool`.
inline constexpr std::array<EditorToolInfo, 13> editor_tools{{
    {"Select", Icon::arrow, "Pick things, to move, reshape or delete them",
     "Click a thing to change it. Drag the ground to move, right-drag to turn, and scroll to zoom",
     "Tap a thing to change it. Drag with two fingers to move, and pinch to zoom"},
    {"Wall", Icon::wall, "Walls, straight or smooth",
     "Click the corners of a wall one by one, or drag to draw it",
     "Tap the corners of a wall one by one, or drag to draw it"},
    {"Tee", Icon::tee, "Where the hole starts, and the bends in its line of play",
     "Click where the hole starts", "Tap where the hole starts"},
    {"Cup", Icon::flag, "Where the hole ends", "Click where the cup is to be",
     "Tap where the cup is to be"},
    {"Picture", Icon::picture, "Any picture as a solid obstacle",
     "Click to set the picture down, or drop one of your own on the window. R turns it",
     "Tap to set the picture down"},
    {"Machine", Icon::windmill, "Windmills, gates and turntables",
     "Click to set it down. R turns it", "Tap to set it down"},
    {"Ramp", Icon::ramp, "Ramps, bridges, banks, tunnels and loops",
     "Drag the way that the ball is to go, or click the points of that way",
     "Drag the way that the ball is to go, or tap the points of that way"},
    {"Area", Icon::area, "Fairways, greens, sand, water, carpet, woods, decks and buildings",
     "Click points round the area, or drag round it",
     "Tap points round the area, or drag round it"},
    {"Path", Icon::path, "Paths and streams", "Click the points of the path, or drag to draw it",
     "Tap the points of the path, or drag to draw it"},
    {"Ground", Icon::hill, "Raise, lower, smooth and flatten the ground",
     "Click or drag over the ground", "Tap or drag over the ground"},
    {"Tree", Icon::tree, "Trees and bushes", "Click to plant one", "Tap to plant one"},
    {"Model", Icon::cube, "Any 3D model as a solid obstacle",
     "Click to set the model down, or drop one of your own on the window. R turns it",
     "Tap to set the model down"},
    {"Ruler", Icon::ruler, "Measure a distance and its rise",
     "Drag from one point to another, or click the points to measure along",
     "Drag from one point to another, or tap the points to measure along"},
}};

/// An item as a tool makes it, but for its points.
struct Preset {
    std::string name;
    CourseItem item;
};

/// What each tool is set to make, at sizes that suit the kind of course.
class Toolbox {
public:
    explicit Toolbox(CourseKind kind);

    /// Of the present tool; null for one that makes no item.
    [[nodiscard]] Preset* preset();
    [[nodiscard]] const Preset* preset() const;
    [[nodiscard]] std::size_t preset_count() const { return shelf().presets.size(); }
    [[nodiscard]] bool is_first_preset() const { return shelf().chosen == 0; }
    void next_preset(int step);

    // Each adds a preset and takes up its tool.
    void take_picture(std::string name, Image picture);
    void take_model(std::string name, const Shared<Terrain>& model);

    /// Whether the tool works on a `Ground` only, and not on imported terrain.
    [[nodiscard]] bool needs_ground() const;

    EditorTool tool = EditorTool::select;
    GroundBrush brush;

private:
    struct Shelf {
        std::vector<Preset> presets;
        int chosen = 0;
    };

    [[nodiscard]] Shelf& shelf(EditorTool which) {
        return shelves_[static_cast<std::size_t>(which)];
    }
    [[nodiscard]] const Shelf& shelf() const { return shelves_[static_cast<std::size_t>(tool)]; }
    void take(EditorTool which, Preset preset);

    double obstacle_size_;  ///< Metres.
    std::array<Shelf, editor_tools.size()> shelves_;
};

/// What the player calls an item, in lower case.
[[nodiscard]] std::string noun_for(const CourseItem& item);

/// The set that the Tee tool places: the course's last, if it has none of the tool's `name`.
[[nodiscard]] std::string set_to_place(const Course& course, const std::string& name);

}  // namespace lipout
