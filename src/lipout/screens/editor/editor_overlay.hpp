#pragma once

#include <lipout/screens/editor/course_editor.hpp>

namespace lipout {

/// The holes' marks, the faults and what the present tool would make, over the course.
void draw_editor_overlay(Canvas& canvas, const PlanView& view, const CourseEditor& editor);

}  // namespace lipout
