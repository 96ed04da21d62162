#pragma once

#include <lipout/screens/editor/course_editor.hpp>

namespace lipout {

/// The course's sets of tees, to add, name, colour and remove. The editor must outlive the page,
/// and have the Tee tool in hand.
[[nodiscard]] Request open_tee_sets(CourseEditor& editor);

/// Chooses the set for the tool that places a tee of one, which must be in hand.
[[nodiscard]] Widget tee_set_dial(CourseEditor& editor);

}  // namespace lipout
