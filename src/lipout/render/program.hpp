#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/vec.hpp>
#include <lipout/render/gl_handle.hpp>

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace lipout {

/// A linked pair of shaders. Setting a uniform that they do not use does nothing.
class Program {
public:
    /// From `name`.vert and `name`.frag, with `definitions` put after their version lines. A line
    /// `#include "file"` stands for another file of shaders/. Throws `Error` if the driver refuses.
    explicit Program(std::string_view name, std::string_view definitions = "");

    void use() const { glUseProgram(program_.id()); }

    // These set a uniform of the program in use.
    void set(std::string_view name, int value) const;
    void set(std::string_view name, double value) const;
    void set(std::string_view name, Vec2 value) const;
    void set(std::string_view name, Vec3 value) const;
    void set(std::string_view name, Color value) const;
    void set(std::string_view name, const Mat3& value) const;
    void set(std::string_view name, const Mat4& value) const;
    void set(std::string_view name, std::span<const glm::vec4> values) const;

private:
    [[nodiscard]] GLint location(std::string_view name) const;

    GlProgram program_;
    std::map<std::string, GLint, std::less<>> locations_;
};

}  // namespace lipout
