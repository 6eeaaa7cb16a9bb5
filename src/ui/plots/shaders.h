// Fills a rectangle of the current window with one of the shaders in shaders/.
#pragma once

#include "ui/paint/painter.h"

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

namespace vzorce::ui {

enum class Shader : std::uint8_t { Line, HeatMap, RangeMap, Dots };

/// Stands for a missing value, as shaders need not know NaN.
inline constexpr float no_value = -1e9F;

struct Quad {
    Shader shader;
    std::vector<float> values; ///< Row after row, as the texture `values`
    int rows = 1;
    ImVec4 colour{};
    ImVec4 ground{};
    ImVec4 parameters{}; ///< Each shader says what it makes of them
    /// For Shader::Dots, whose `values` are their kinds' colours. They are uploaded only when they change.
    std::shared_ptr<const std::vector<MapDot>> dots{};
};

class Shaders {
public:
    /// OpenGL is not called before Dear ImGui renders the frame.
    void draw(const Painter& painter, Rect rect, Quad quad);
    /// As ImDrawData's DisplaySize and FramebufferScale.
    void start_frame(ImVec2 window, ImVec2 density);
    /// After the OpenGL context was lost, with all that was in it.
    void forget();

private:
    struct Queued {
        Shaders* owner;
        ImVec2 corner;
        ImVec2 size;
        Quad quad;
    };

    void render(const Queued& queued, const ImVec4& clip);
    void render_values(const Quad& quad);
    void render_dots(const Quad& quad, unsigned program);

    std::deque<Queued> queued_;
    ImVec2 window_;
    ImVec2 density_;
    std::array<unsigned, 4> programs_{};
    unsigned texture_ = 0;
    unsigned dot_array_ = 0;
    unsigned dot_buffer_ = 0;
    std::shared_ptr<const std::vector<MapDot>> uploaded_dots_;
};

} // namespace vzorce::ui
