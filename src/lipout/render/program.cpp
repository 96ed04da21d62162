#include <lipout/render/program.hpp>

#include <lipout/core/error.hpp>
#include <lipout/render/driver.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace lipout {

namespace {

std::string first_line_of_log(PFNGLGETSHADERINFOLOGPROC get_log, GLuint id) {
    std::array<char, 512> log{};
    get_log(id, static_cast<GLsizei>(log.size()), nullptr, log.data());
    const std::string_view text{log.data()};
    return std::string{text.substr(0, text.find('\n'))};
}

GlShader compile_shader(GLenum stage, const std::string& file, std::string_view definitions) {
    GlShader shader{glCreateShader(stage)};
    const std::string source = shader_source(file, definitions, shader_dialect());
    const char* text = source.c_str();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        fail(file, "the graphics driver refused this shader: {}",
             first_line_of_log(glGetShaderInfoLog, shader.id()));
    }
    return shader;
}

}  // namespace

Program::Program(std::string_view name, std::string_view definitions)
    : program_(glCreateProgram()) {
    const std::string stem{name};
    const GlShader vertex = compile_shader(GL_VERTEX_SHADER, stem + ".vert", definitions);
    const GlShader fragment = compile_shader(GL_FRAGMENT_SHADER, stem + ".frag", definitions);
    glAttachShader(program_.id(), vertex.id());
    glAttachShader(program_.id(), fragment.id());
    glLinkProgram(program_.id());
    glDetachShader(program_.id(), vertex.id());
    glDetachShader(program_.id(), fragment.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(program_.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        fail(name, "the graphics driver could not link these shaders: {}",
             first_line_of_log(glGetProgramInfoLog, program_.id()));
    }

    GLint count = 0;
    glGetProgramiv(program_.id(), GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        std::array<char, 64> buffer{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(program_.id(), i, static_cast<GLsizei>(buffer.size()), nullptr, &size,
                           &type, buffer.data());
        const std::string_view uniform{buffer.data()};  // An array's name ends in "[0]".
        locations_.emplace(uniform.substr(0, uniform.find('[')),
                           glGetUniformLocation(program_.id(), buffer.data()));
    }
}

GLint Program::location(std::string_view name) const {
    const auto found = locations_.find(name);
    return found == locations_.end() ? -1 : found->second;
}

void Program::set(std::string_view name, int value) const {
    glUniform1i(location(name), value);
}

void Program::set(std::string_view name, double value) const {
    glUniform1f(location(name), static_cast<float>(value));
}

void Program::set(std::string_view name, Vec2 value) const {
    glUniform2fv(location(name), 1, value_ptr(Vec2f{value}));
}

void Program::set(std::string_view name, Vec3 value) const {
    glUniform3fv(location(name), 1, value_ptr(Vec3f{value}));
}

void Program::set(std::string_view name, Color value) const {
    const glm::vec4 shares = glm::vec4{value.red, value.green, value.blue, value.alpha} / 255.0F;
    glUniform4fv(location(name), 1, value_ptr(shares));
}

void Program::set(std::string_view name, const Mat3& value) const {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, value_ptr(glm::mat3{value}));
}

void Program::set(std::string_view name, const Mat4& value) const {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, value_ptr(glm::mat4{value}));
}

void Program::set(std::string_view name, std::span<const glm::vec4> values) const {
    glUniform4fv(location(name), static_cast<GLsizei>(values.size()), value_ptr(values.front()));
}

}  // namespace lipout
