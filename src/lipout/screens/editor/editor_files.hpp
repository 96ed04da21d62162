#pragma once

#include <lipout/context/context.hpp>
#include <lipout/screens/editor/course_editor.hpp>
#include <lipout/shell/recovery.hpp>

#include <functional>
#include <string>

namespace lipout {

/// How courses, pictures and models come into the editor, and how its course is kept.
class EditorFiles {
public:
    EditorFiles(const Context& context, CourseEditor& editor, const std::string& source);

    /// A picture or a mesh is taken for an obstacle, not for terrain.
    Requests take_dropped(const std::string& path);

    /// For the picture or the model tool.
    Requests choose_obstacle(EditorTool tool);

    /// The course keeps this name, whatever file it is then saved as.
    void name_course(std::string name);

    [[nodiscard]] MenuPage start_page();
    [[nodiscard]] bool is_opening() const { return opening_.is_waiting(); }

    WorkFile file;
    Recovery recovery;

private:
    Requests begin(const LoadedCourse& loaded, std::string path, std::string leftover);
    Requests open(std::function<Course()> make, std::string name, std::string path = "",
                  std::string leftover = "");
    Requests open_file(const std::string& path);
    Requests choose_course(std::string title, std::string folder);
    Requests open_obstacle(EditorTool tool, const std::string& path, bool sets_down);
    void rename(std::string name);

    const Context& context_;
    CourseEditor& editor_;
    bool is_named_by_hand_ = false;
    Receiver reading_;
    Receiver opening_;
};

}  // namespace lipout
