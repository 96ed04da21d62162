#include <lipout/screens/editor/editor_files.hpp>

#include <lipout/course/edits/edits.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/images/sprite_file.hpp>
#include <lipout/shapes/sprite.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/stored.hpp>
#include <lipout/text/paths.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <memory>

namespace lipout {
namespace {

constexpr const char* model_extensions = ".obj .glb .gltf .ply .stl";

std::string file_name_for(const std::string& name) {
    return name.empty() ? "course" : legal_file_stem(name);
}

}  // namespace

EditorFiles::EditorFiles(const Context& context, CourseEditor& editor, const std::string& source)
    : file(
          {"course",
           std::string(course_file_extension),
           context.courses_folder(),
           {"lipout_course", "a course", course_file_version},
           largest_course_file},
          [&editor] {
              return WorkState{file_name_for(editor.course().name),
                               [course = editor.course()] { return course_text(course); }};
          },
          [&editor] { return editor.draft.history().revision(); },
          [this](const std::string& path) {
              if (!is_named_by_hand_ && editor_.course().name != stem_of(path)) {
                  rename(stem_of(path));
              }
          }),
      recovery(file, context.folders.state, context.seed,
               [this](const std::string& bytes, const std::string& path) {
                   return open([bytes, path] { return parse_course(bytes, path); }, "recovered", "",
                               path);
               }),
      context_(context),
      editor_(editor) {
    file.start(is_course_file(source) ? source : "");
}

Requests EditorFiles::begin(const LoadedCourse& loaded, std::string path, std::string leftover) {
    editor_.restart(loaded);
    is_named_by_hand_ = false;
    return recovery.restart(std::move(path), std::move(leftover)) +
           Requests{log_event("terrain", "name", loaded.name)};
}

Requests EditorFiles::open(std::function<Course()> make, std::string name, std::string path,
                           std::string leftover) {
    const auto work = [make = std::move(make), name = std::move(name)] {
        return std::make_shared<const LoadedCourse>(
            prepare_course(std::make_shared<const BakedCourse>(bake(make())), name));
    };
    const auto take = [this, path = std::move(path),
                       leftover = std::move(leftover)](Result<LoadedCoursePtr> opened) -> Requests {
        try {
            const LoadedCoursePtr loaded = opened.get();
            return file.before_discarding([=, this] { return begin(*loaded, path, leftover); });
        } catch (const Error& problem) {
            return {leftover.empty() ? Notice{problem.what(), true}
                                     : unreadable_file(leftover, problem)};
        }
    };
    opening_.cancel();
    return {compute(opening_, work, take)};
}

Requests EditorFiles::open_file(const std::string& path) {
    // A course is read here, since the game would refuse one that cannot be played yet.
    if (is_course_file(path)) {
        const auto parse = [this, path](const std::string& bytes) {
            return open([bytes, path] { return parse_course(bytes, path); }, stem_of(path), path);
        };
        return {ReadFile{path, {reading_, parse}, largest_course_file}};
    }
    const auto build_on = [this](const LoadedCoursePtr& loaded) {
        return file.before_discarding([this, loaded] { return begin(*loaded, "", ""); });
    };
    return {Notice{"Opening " + stem_of(path) + "…"}, OpenCourse{path, {reading_, build_on}}};
}

Requests EditorFiles::open_obstacle(EditorTool tool, const std::string& path, bool sets_down) {
    const auto take = [this, tool, sets_down](const std::function<void(Toolbox&)>& add_preset) {
        editor_.take_up(tool);
        add_preset(editor_.toolbox);
        if (sets_down) {
            editor_.drop_preset();
        }
    };
    if (tool == EditorTool::picture) {
        const auto take_picture = [take, path](const std::string& bytes) {
            const Image picture = decode_sprite(bytes, path);
            // One with nothing solid is refused now, under its own name.
            static_cast<void>(sprite_outline(picture, {.tolerance = 0.0}, path));
            take([&](Toolbox& toolbox) { toolbox.take_picture(stem_of(path), picture); });
        };
        return {ReadFile{path, {reading_, quietly(take_picture)}}};
    }
    const auto take_model = [take, path](const LoadedCoursePtr& loaded) {
        if (const Shared<Terrain>& model = loaded->baked->course.terrain) {
            take([&](Toolbox& toolbox) { toolbox.take_model(stem_of(path), model); });
        }
    };
    // The up axis of terrain is worked out from its flatness, which a model need not have.
    const TerrainReading reading{{.up = has_extension(path, ".stl") ? UpAxis::z : UpAxis::y}};
    return {OpenCourse{
        path, {reading_, quietly(take_model)}, std::make_shared<TerrainReading>(reading)}};
}

Requests EditorFiles::take_dropped(const std::string& path) {
    if (has_extension(path, model_extensions)) {
        return open_obstacle(EditorTool::model, path, true);
    }
    return has_extension(path, picture_extensions) ? open_obstacle(EditorTool::picture, path, true)
                                                   : open_file(path);
}

Requests EditorFiles::choose_obstacle(EditorTool tool) {
    const bool is_picture = tool == EditorTool::picture;
    return {ChooseFile{
        is_picture ? "Choose a picture" : "Choose a model",
        {reading_,
         [this, tool](const std::string& path) { return open_obstacle(tool, path, false); }},
        is_picture ? picture_extensions : model_extensions}};
}

Requests EditorFiles::choose_course(std::string title, std::string folder) {
    return {ChooseFile{
        .title = std::move(title),
        .reply_to = {reading_, [this](const std::string& path) { return open_file(path); }},
        .folder = std::move(folder)}};
}

void EditorFiles::name_course(std::string name) {
    rename(std::move(name));
    is_named_by_hand_ = true;
}

void EditorFiles::rename(std::string name) {
    Course named = editor_.course();
    named.name = std::move(name);
    editor_.edit("Name the course", std::move(named));
}

MenuPage EditorFiles::start_page() {
    MenuPage page{.title = "Make a course"};
    const auto offer = [&](std::string label, std::string detail, std::function<Requests()> then) {
        page.items.push_back(closing_item(std::move(label), std::move(then)));
        page.items.back().detail = std::move(detail);
    };
    const auto blank = [this](CourseKind kind) {
        return [this, kind] { return open([kind] { return blank_course(kind); }, "new course"); };
    };
    offer("New mini-golf course", "A level lawn for walls, carpet and obstacles",
          blank(CourseKind::minigolf));
    offer("New golf course", "An open field for fairways, greens and hazards",
          blank(CourseKind::golf));
    offer("Open one of your courses…", "From the folder that a first save goes to",
          [this] { return choose_course("Open one of your courses", context_.courses_folder()); });
    offer("Open a file…", "A course, or a mesh or height map to build on",
          [this] { return choose_course("Open a course or terrain", ""); });
    for (const BuiltinCourse& builtin : builtin_courses()) {
        const std::string name(builtin.name);
        offer("Start from " + name, std::string(builtin.description), [this, name] {
            return open([name] { return builtin_course(name).value_or(Course{}); }, name);
        });
    }
    return page;
}

}  // namespace lipout
