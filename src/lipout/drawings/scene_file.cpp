#include <lipout/drawings/scene_file.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/core/error.hpp>
#include <lipout/drawings/points_file.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json_fields.hpp>
#include <lipout/sandbox/sandbox.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/sprite.hpp>
#include <lipout/text/base64.hpp>
#include <lipout/text/hex_color.hpp>

#include <algorithm>
#include <memory>
#include <span>

namespace lipout {

/// The files of assets/scenes.
std::span<const EmbeddedFile> scene_files();

namespace {

constexpr std::size_t most_scene_pixels = std::size_t{1} << 27;

/// A point is three JSON values, so this leaves room for the most points and for much else.
constexpr std::size_t most_drawing_values = 4 * most_listed_points;

constexpr Allowed scene_scales{1e-6, 1e9};  ///< Units in a metre.

struct RodEntry {
    Rod rod;

    bool operator==(const RodEntry&) const = default;
};

struct ShapeEntry {
    Shape shape;

    bool operator==(const ShapeEntry&) const = default;
};

struct ScenePictureEntry {
    int index = 0;  ///< In the file's `pictures`.
    Box2 box;
};

struct BodyEntry {
    SandboxBody body;  ///< But for the members below.
    std::string color = "#E5484D";
    std::vector<RodEntry> rods;
    std::vector<ShapeEntry> shapes;
    std::optional<ScenePictureEntry> picture;
};

void describe(auto& fields, RodEntry& entry) {
    fields("width", entry.rod.width);
    fields.usually("closed", entry.rod.closed, false);
    fields.usually("mitre_limit", entry.rod.mitre_limit, Rod{}.mitre_limit, {1.0, 1000.0});
    fields("points", entry.rod.points);
}

void describe(auto& fields, ShapeEntry& entry) {
    fields("outer", entry.shape.outer);
    fields.usually("holes", entry.shape.holes, {});
}

void describe(auto& fields, ScenePictureEntry& picture) {
    fields("index", picture.index, {.least = 0});
    fields("top_left", picture.box.low);
    fields("bottom_right", picture.box.high);
}

void describe(auto& fields, BodyEntry& entry) {
    fields.usually("name", entry.body.name, {});
    fields.usually("fixed", entry.body.fixed, false);
    fields.usually("color", entry.color, BodyEntry{}.color);
    fields.usually("position", entry.body.position, {});
    fields.usually("angle_rad", entry.body.angle, 0.0);
    fields.usually("velocity", entry.body.velocity, {});
    fields.usually("spin_radps", entry.body.spin, 0.0);
    fields.usually("ball_radius", entry.body.ball_radius, 0.0, {.least = 0.0});
    fields.usually("rods", entry.rods, {});
    fields.usually("shapes", entry.shapes, {});
    fields("picture", entry.picture);
}

using ScenePictures = std::vector<std::shared_ptr<const Image>>;

/// All are counted against the limit before any is decoded.
ScenePictures read_scene_pictures(const Json& document, std::string_view file) {
    const auto where = [file](std::size_t index) {
        return fmt::format("{}: pictures[{}]", file, index);
    };
    std::vector<std::string> files;
    std::size_t pixels = 0;
    for (const Json& text : document.value("pictures", Json::array())) {
        std::optional<std::string> bytes =
            text.is_string() ? decode_base64(text.get_ref<const std::string&>()) : std::nullopt;
        if (!bytes) {
            fail(where(files.size()), "must be a picture file in base 64");
        }
        pixels += pixel_count(*bytes, where(files.size()), most_sprite_pixels_a_side);
        if (pixels > most_scene_pixels) {
            fail(file, "its pictures have more than {} pixels, which is the limit",
                 most_scene_pixels);
        }
        files.push_back(std::move(*bytes));
    }
    ScenePictures pictures;
    for (const std::string& bytes : files) {
        pictures.push_back(std::make_shared<const Image>(
            decode_image(bytes, where(pictures.size()), most_sprite_pixels_a_side)));
    }
    return pictures;
}

Color body_color(const std::string& text, std::string_view where) {
    const std::optional<Color> color = parse_hex_color(text);
    if (!color || color->alpha != 255) {
        fail(where, R"(color is "{}", but must be such as "#3FAE5A")", excerpt(text));
    }
    return *color;
}

SandboxBody body_from(BodyEntry entry, const ScenePictures& pictures, const std::string& where) {
    SandboxBody body = std::move(entry.body);
    body.color = body_color(entry.color, where);
    for (RodEntry& part : entry.rods) {
        check_rod(part.rod, fmt::format("{}.rods[{}]", where, body.rods.size()));
        body.rods.push_back(std::move(part.rod));
    }
    for (ShapeEntry& part : entry.shapes) {
        body.shapes.push_back(rewound(std::move(part.shape)));
    }
    if (corner_count(body.shapes) > most_sandbox_corners) {
        fail(where, "has more than {} corners, which is the limit", most_sandbox_corners);
    }
    if (!body.shapes.empty() && !is_well_formed(body.shapes)) {
        body.shapes = unite(body.shapes);
    }
    if (entry.picture) {
        if (entry.picture->index >= std::ssize(pictures)) {
            fail(where, "wears picture {}, but the file has {}, counted from 0",
                 entry.picture->index, pictures.size());
        }
        body.picture = pictures[entry.picture->index];
        body.picture_box = entry.picture->box;
    }
    return body;
}

/// Adds the body's picture to the `pictures` unless it is there.
BodyEntry entry_for(const SandboxBody& body, ScenePictures& pictures) {
    BodyEntry entry{body, hex_color({body.color.red, body.color.green, body.color.blue})};
    for (const Rod& rod : body.rods) {
        entry.rods.push_back({rod});
    }
    for (const Shape& shape : body.shapes) {
        entry.shapes.push_back({shape});
    }
    if (body.picture) {
        const auto index = std::ranges::find(pictures, body.picture) - pictures.begin();
        if (index == std::ssize(pictures)) {
            pictures.push_back(body.picture);
        }
        entry.picture = {static_cast<int>(index), body.picture_box};
    }
    return entry;
}

}  // namespace

Rod parse_rod(std::string_view bytes, std::string_view file) {
    const Json document = parse_json(bytes, file, most_drawing_values);
    const JsonReader fields(document, file);
    RodEntry entry;
    describe(fields, entry);
    if (entry.rod.points.size() > most_listed_points) {
        fail(file, "has more than {} points, which is the limit", most_listed_points);
    }
    check_rod(entry.rod, file);
    return std::move(entry.rod);
}

SandboxScene parse_scene(std::string_view bytes, std::string_view file) {
    const Json document = parse_json(bytes, file, most_drawing_values);
    const JsonReader fields(document, file);
    fields.version("lipout_scene", "a sandbox scene", scene_file_version);
    std::optional<double> units_per_metre;
    std::vector<BodyEntry> entries;
    fields("units_per_metre", units_per_metre, scene_scales);
    fields("bodies", entries);
    if (entries.size() > most_sandbox_bodies) {
        fail(file, "has {} bodies, but the limit is {}", entries.size(), most_sandbox_bodies);
    }
    const ScenePictures pictures = read_scene_pictures(document, file);

    SandboxScene scene;
    for (BodyEntry& entry : entries) {
        const std::size_t index = scene.bodies.size();
        if (entry.body.name.empty()) {
            entry.body.name = fmt::format("body {}", index + 1);
        }
        scene.bodies.push_back(
            body_from(std::move(entry), pictures, fmt::format("{}: bodies[{}]", file, index)));
    }
    scene.units_per_metre = units_per_metre ? *units_per_metre
                                            : std::clamp(usual_units_per_metre(scene.bodies),
                                                         scene_scales.least, scene_scales.most);
    return scene;
}

std::string scene_text(const SandboxScene& scene) {
    ScenePictures pictures;
    std::string bodies;
    for (const SandboxBody& body : scene.bodies) {
        BodyEntry entry = entry_for(body, pictures);
        JsonWriter fields;
        describe(fields, entry);
        bodies += (bodies.empty() ? "\n    " : ",\n    ") + dump_json(fields.object());
    }
    Json files = Json::array();
    for (const std::shared_ptr<const Image>& picture : pictures) {
        files.push_back(encode_base64(encode_png(*picture)));
    }
    return fmt::format(R"({{
  "lipout_scene": {},
  "units_per_metre": {},
  "bodies": [{}
  ],
  "pictures": {}
}}
)",
                       scene_file_version, scene.units_per_metre, bodies, dump_json(files));
}

std::optional<SandboxScene> builtin_scene(std::string_view name) {
    if (std::ranges::count(builtin_scene_names, name) == 0) {
        return std::nullopt;
    }
    const std::string file = std::string(name) + ".json";
    return parse_scene(embedded_bytes(scene_files(), file), file);
}

}  // namespace lipout
