#include "ui/plots/shaders.h"

#include <GLES3/gl3.h>

#include <cstddef>
#include <cstdio>

namespace vzorce::embedded {
std::string_view quad_vert();
std::string_view line_frag();
std::string_view heat_map_frag();
std::string_view range_map_frag();
std::string_view dots_vert();
std::string_view dots_frag();
} // namespace vzorce::embedded

namespace vzorce::ui {
namespace {

void attach(GLuint program, GLenum kind, std::string_view source) {
    const GLuint shader = glCreateShader(kind);
    const char* text = source.data();
    const auto size = static_cast<GLint>(source.size());
    glShaderSource(shader, 1, &text, &size);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint build(Shader shader) {
    constexpr std::array sources{embedded::line_frag, embedded::heat_map_frag, embedded::range_map_frag,
                                 embedded::dots_frag};
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, shader == Shader::Dots ? embedded::dots_vert() : embedded::quad_vert());
    attach(program, GL_FRAGMENT_SHADER, sources[static_cast<std::size_t>(shader)]());
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 512> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        std::fprintf(stderr, "A shader failed to build: %s\n", log.data());
    }
    return program;
}

void set_uniform(GLuint program, const char* name, const ImVec4& value) {
    glUniform4f(glGetUniformLocation(program, name), value.x, value.y, value.z, value.w);
}

} // namespace

void Shaders::draw(const Painter& painter, Rect rect, Quad quad) {
    const ImVec2 corner = painter.pixel(rect.x, rect.y);
    queued_.push_back({this, corner, painter.pixel(rect.right(), rect.bottom()) - corner, std::move(quad)});
    const auto callback = [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
        const auto& queued = *static_cast<const Queued*>(command->UserCallbackData);
        queued.owner->render(queued, command->ClipRect);
    };
    painter.list().AddCallback(callback, &queued_.back());
    painter.list().AddCallback(ImDrawCallback_ResetRenderState, nullptr); // NOLINT(*-no-int-to-ptr)
}

void Shaders::start_frame(ImVec2 window, ImVec2 density) {
    queued_.clear();
    window_ = window;
    density_ = density;
}

void Shaders::forget() {
    programs_ = {};
    texture_ = dot_array_ = dot_buffer_ = 0;
    uploaded_dots_.reset();
}

void Shaders::render(const Queued& queued, const ImVec4& clip) {
    const Quad& quad = queued.quad;
    GLuint& program = programs_[static_cast<std::size_t>(quad.shader)];
    program = program != 0 ? program : build(quad.shader);
    glUseProgram(program);
    set_uniform(program, "place", {queued.corner.x, queued.corner.y, queued.size.x, queued.size.y});
    set_uniform(program, "colour", quad.colour);
    set_uniform(program, "ground", quad.ground);
    set_uniform(program, "parameters", quad.parameters);
    glUniform2f(glGetUniformLocation(program, "window"), window_.x, window_.y);
    glScissor(static_cast<GLint>(clip.x * density_.x), static_cast<GLint>((window_.y - clip.w) * density_.y),
              static_cast<GLsizei>(std::max(0.F, clip.z - clip.x) * density_.x),
              static_cast<GLsizei>(std::max(0.F, clip.w - clip.y) * density_.y));
    quad.dots ? render_dots(quad, program) : render_values(quad);
}

void Shaders::render_values(const Quad& quad) {
    if (texture_ == 0) {
        glGenTextures(1, &texture_);
    }
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, static_cast<GLsizei>(quad.values.size()) / quad.rows, quad.rows,
                 0, GL_RED, GL_FLOAT, quad.values.data());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Shaders::render_dots(const Quad& quad, unsigned program) {
    if (dot_array_ == 0) {
        glGenVertexArrays(1, &dot_array_);
        glGenBuffers(1, &dot_buffer_);
    }
    glBindVertexArray(dot_array_);
    if (std::exchange(uploaded_dots_, quad.dots) != quad.dots) {
        glBindBuffer(GL_ARRAY_BUFFER, dot_buffer_);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(*quad.dots).size_bytes()),
                     quad.dots->data(), GL_STATIC_DRAW);
        glEnableVertexAttribArray(0);
        glEnableVertexAttribArray(1);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(MapDot), nullptr);
        // NOLINTNEXTLINE(*-no-int-to-ptr): OpenGL takes an offset as a pointer
        const auto* look = reinterpret_cast<const void*>(offsetof(MapDot, kind));
        glVertexAttribPointer(1, 2, GL_UNSIGNED_BYTE, GL_FALSE, sizeof(MapDot), look);
    }
    glUniform4fv(glGetUniformLocation(program, "colours"), quad.rows, quad.values.data());
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(quad.dots->size()));
}

} // namespace vzorce::ui
