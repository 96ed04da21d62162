#pragma once

#include <lipout/screens/sandbox/sandbox_picture.hpp>
#include <lipout/shell/pen.hpp>
#include <lipout/shell/toolbars.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace lipout {

/// A sandbox under the player's hands: the tools, and the view of it.
class SandboxTools {
public:
    void open(SandboxScene scene);
    void reset() { sandbox_ = Sandbox(start_); }
    void pass_time();
    void add_picture(const std::string& bytes, const std::string& path);

    /// One tick of the keys and the pointer.
    Requests respond(const Input& input, const Widgets& toolbars);

    /// Adds the dock, the card and the hint, which refer to this.
    void add_to(Toolbars& toolbars, const std::function<Requests()>& choose_picture);

    void draw_tool(Canvas& canvas, const SandboxView& view) const;

    [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }
    [[nodiscard]] const SandboxView& view() const { return view_; }
    [[nodiscard]] Vec2 pointer() const { return pointer_; }

    /// Counts the changes that are worth saving, which balls are not.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    enum class Tool : std::uint8_t { draw, move, ball, erase };

    void add(SandboxBody body);
    void remove(std::size_t index);
    void move_view(const Pointer& pointer);
    void use_tool(const Input& input);
    void throw_ball(Vec2 from, Vec2 towards);
    [[nodiscard]] PenPlace pen_place() const;
    [[nodiscard]] Rod rod_through(DrawnLine line) const;
    [[nodiscard]] Color next_color() const;
    [[nodiscard]] Card rod_card();
    [[nodiscard]] std::string hint() const;

    Sandbox sandbox_{SandboxScene{}};
    SandboxScene start_;  ///< Each body of the sandbox as it came in.
    std::uint64_t revision_ = 0;

    Tool tool_ = Tool::draw;
    int rod_width_ = 12;  ///< In 720ths of the window's height.
    bool rod_closed_ = false;
    bool rod_smooth_ = false;
    bool rod_fixed_ = false;
    DrawingPen pen_;
    std::optional<Vec2> throw_from_;

    SandboxView view_;
    Vec2 pointer_{-1.0};
    bool pointer_is_free_ = false;
};

}  // namespace lipout
