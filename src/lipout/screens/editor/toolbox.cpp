#include <lipout/screens/editor/toolbox.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/widgets.hpp>

#include <algorithm>
#include <span>
#include <variant>

namespace lipout {

/// The files of assets/pictures.
std::span<const EmbeddedFile> picture_files();

namespace {

template <typename Kind, std::size_t Count>
const char* word_for(Kind kind, const std::array<const char*, Count>& words) {
    return words[static_cast<std::size_t>(kind)];
}

std::vector<Preset> named_presets(const std::vector<CourseItem>& items) {
    std::vector<Preset> presets;
    presets.reserve(items.size());
    for (const CourseItem& item : items) {
        presets.push_back({capitalised(noun_for(item)), item});
    }
    return presets;
}

std::vector<Preset> wall_presets(bool is_mini) {
    const Wall stone{{.width = 0.5}, false, 1.2, SurfaceId::rock, rgb(0xB4AEA2)};
    const Wall bumper{.surface = SurfaceId::bumper, .color = rgb(0xE5484D)};
    return named_presets({is_mini ? Wall{} : stone, bumper});
}

std::vector<Preset> machine_presets(double size) {
    using Kind = MovingObstacle::Kind;
    return named_presets(
        {MovingObstacle{.kind = Kind::windmill, .size = size},
         MovingObstacle{.kind = Kind::gate, .size = size, .period = 4.0, .color = rgb(0x3E8EDE)},
         MovingObstacle{.kind = Kind::turntable, .size = size, .color = rgb(0x8E5BD9)}});
}

std::vector<Preset> track_presets(double size) {
    const auto track = [size](Track::Kind kind, double width, double height) {
        return Track{.kind = kind, .rod = {.width = width * size}, .height = height * size};
    };
    return named_presets({track(Track::Kind::ramp, 0.8, 0.2), track(Track::Kind::bridge, 0.6, 0.2),
                          track(Track::Kind::bank, 0.6, 0.2), track(Track::Kind::tunnel, 0.5, 0.25),
                          track(Track::Kind::loop, 0.25, 0.5)});
}

std::vector<Preset> area_presets(bool is_mini) {
    std::vector<CourseItem> items;
    for (const SurfaceId surface :
         {SurfaceId::sand, SurfaceId::water, SurfaceId::green, SurfaceId::tee, SurfaceId::rough}) {
        items.emplace_back(Region{surface});
    }
    items.insert(items.begin(), Region{is_mini ? SurfaceId::carpet : SurfaceId::fairway});
    items.insert(items.end(),
                 {is_mini ? Wood{.spacing = 2.0, .height = 3.0} : Wood{},
                  Deck{.height = is_mini ? 0.2 : 1.0}, Building{.height = is_mini ? 2.0 : 4.0},
                  Region{SurfaceId::out_of_bounds}});
    if (!is_mini) {
        items.emplace_back(PenaltyArea{});
    }
    return named_presets(items);
}

std::vector<Preset> path_presets(bool is_mini) {
    return named_presets({Path{SurfaceId::path, {.width = is_mini ? 0.8 : 3.0}},
                          Path{SurfaceId::water, {.width = is_mini ? 0.6 : 5.0}}});
}

std::vector<Preset> tree_presets(double height) {
    return named_presets({Tree{{}, TreeKind::broadleaf, height},
                          Tree{{}, TreeKind::conifer, height}, Tree{{}, TreeKind::poplar, height},
                          Tree{{}, TreeKind::bush, height / 5}});
}

Terrain model_of(Mesh mesh) {
    return {.parts = {{.mesh = std::move(mesh), .own_colors = true}}};
}

}  // namespace

Toolbox::Toolbox(CourseKind kind) : obstacle_size_(kind == CourseKind::minigolf ? 0.8 : 8.0) {
    const bool is_mini = kind == CourseKind::minigolf;
    brush = is_mini ? GroundBrush{.radius = 0.8, .height = 0.08} : GroundBrush{.radius = 25.0};
    shelf(EditorTool::wall).presets = wall_presets(is_mini);
    shelf(EditorTool::tee).presets = named_presets({TeeMark{}, TurnMark{}});
    if (!is_mini) {
        shelf(EditorTool::tee).presets.push_back({"Tee of a set", TeeMark{.set = "forward"}});
    }
    shelf(EditorTool::cup).presets = {{"Cup", PinMark{}}, {"Another pin", PinMark{}}};
    shelf(EditorTool::machine).presets = machine_presets(1.5 * obstacle_size_);
    shelf(EditorTool::ramp).presets = track_presets(is_mini ? 1.0 : 5.0);
    shelf(EditorTool::area).presets = area_presets(is_mini);
    shelf(EditorTool::path).presets = path_presets(is_mini);
    shelf(EditorTool::tree).presets = tree_presets(is_mini ? 2.5 : 12.0);
    for (const std::string name : {"star", "flower", "fish", "lifebuoy", "rainbow"}) {
        take_picture(capitalised(name),
                     decode_image(embedded_bytes(picture_files(), name + ".png"), name));
    }
    std::get<SpriteObstacle>(shelf(EditorTool::picture).presets.back().item).upright = true;
    take_model("Die", model_of(die(0.4 * obstacle_size_)));
    take_model("Cone",
               model_of(painted(cone(0.2 * obstacle_size_, 0.5 * obstacle_size_), rgb(0xF07B3F))));
    shelf(EditorTool::picture).chosen = shelf(EditorTool::model).chosen = 0;
    tool = EditorTool::select;
}

const Preset* Toolbox::preset() const {
    return shelf().presets.empty() ? nullptr : &shelf().presets[shelf().chosen];
}

Preset* Toolbox::preset() {
    return shelf().presets.empty() ? nullptr : &shelf(tool).presets[shelf().chosen];
}

void Toolbox::next_preset(int step) {
    shelf(tool).chosen = cycled(shelf().chosen, step, static_cast<int>(preset_count()));
}

void Toolbox::take(EditorTool which, Preset preset) {
    tool = which;
    shelf(tool).chosen = static_cast<int>(preset_count());
    shelf(tool).presets.push_back(std::move(preset));
}

void Toolbox::take_picture(std::string name, Image picture) {
    take(EditorTool::picture,
         {std::move(name), SpriteObstacle{.picture = std::move(picture),
                                          .width = obstacle_size_,
                                          .thickness = 0.15 * obstacle_size_}});
}

void Toolbox::take_model(std::string name, const Shared<Terrain>& model) {
    // A model keeps its own size unless that is far from an obstacle's.
    const Vec3 size = model->bounds().size();
    const double fit = obstacle_size_ / std::max({size.x, size.y, size.z, 1e-4});
    const double scale = fit > 0.3 && fit < 8.0 ? 1.0 : std::clamp(fit, 1e-6, 1e4);
    take(EditorTool::model, {std::move(name), Prop{.model = model, .scale = scale}});
}

bool Toolbox::needs_ground() const {
    const Preset* chosen = preset();
    return tool == EditorTool::ground || tool == EditorTool::path ||
           (chosen != nullptr && std::holds_alternative<Region>(chosen->item));
}

std::string noun_for(const CourseItem& item) {
    if (const auto* region = std::get_if<Region>(&item)) {
        return region->surface == SurfaceId::tee ? "tee box" : spaced(name_of(region->surface));
    }
    if (const auto* track = std::get_if<Track>(&item)) {
        return word_for(track->kind, std::array{"ramp", "bridge", "bank", "tunnel", "loop"});
    }
    if (const auto* mover = std::get_if<MovingObstacle>(&item)) {
        return word_for(mover->kind, std::array{"windmill", "gate", "turntable"});
    }
    if (const auto* tree = std::get_if<Tree>(&item)) {
        return word_for(tree->kind, std::array{"tree", "conifer", "poplar", "bush"});
    }
    if (const auto* path = std::get_if<Path>(&item); path && path->surface == SurfaceId::water) {
        return "stream";
    }
    if (const auto* wall = std::get_if<Wall>(&item); wall && wall->surface == SurfaceId::bumper) {
        return "bumper";
    }
    if (const auto* tee = std::get_if<TeeMark>(&item); tee && !tee->set.empty()) {
        return tee->set + " tee";
    }
    constexpr std::array<const char*, std::variant_size_v<CourseItem>> nouns{
        "tee",   "cup",  "bend",     "picture", "model",        "machine", "wall", "tree",
        "track", "deck", "building", "path",    "penalty area", "area",    "wood"};
    return nouns[item.index()];
}

std::string set_to_place(const Course& course, const std::string& name) {
    const std::vector<TeeSet> sets = tee_sets_of(course);
    return std::ranges::count(sets, name, &TeeSet::name) > 0 ? name : sets.back().name;
}

}  // namespace lipout
