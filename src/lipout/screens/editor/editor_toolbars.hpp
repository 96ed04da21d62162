#pragma once

#include <lipout/screens/editor/editor_files.hpp>
#include <lipout/shell/toolbars.hpp>

#include <string>

namespace lipout {

/// Adds the dock, the cards and the hint, under any rows that are there. The widgets work on the
/// `editor`, which must outlive them. `play_key` is the name of the key that plays and comes back.
void add_editing_tools(Toolbars& toolbars, CourseEditor& editor, EditorFiles& files,
                       const std::string& play_key);

}  // namespace lipout
