// Measures and draws in layout units. Every edge and every glyph lands on a whole pixel of the screen.
#pragma once

#include "app/view_model/node.h"
#include "ui/paint/palette.h"
#include "ui/paint/rect.h"

#include <imgui.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::ui {

struct Font {
    float size; ///< As in CSS
    bool bold = false;

    [[nodiscard]] constexpr float line_height() const { return size * (size < 20 ? 1.42F : 1.2F); }
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct Colour {
    Colour(Rgb colour, float opacity = 1)
        : rgb(colour), alpha(opacity) {} // NOLINT(*-explicit-*): mostly opaque

    [[nodiscard]] ImVec4 vector() const;
    [[nodiscard]] ImU32 packed() const { return ImGui::ColorConvertFloat4ToU32(vector()); }

    Rgb rgb;
    float alpha;
};

class Painter {
public:
    /// Adds the fonts to the current Dear ImGui context.
    Painter();
    /// Adds font files with more characters. Call it between frames.
    void add_fonts(std::string_view regular, std::string_view bold);

    /// Pixels to a layout unit.
    float scale = 1;

    [[nodiscard]] float width_of(std::string_view text, Font font) const;
    [[nodiscard]] float longest_word(std::string_view text, Font font) const;
    /// Returns the font, made smaller if the text would not fit one line. It stops at a size that is still
    /// legible.
    [[nodiscard]] Font font_to_fit(std::string_view text, Font font, float width) const;
    /// The same for the text's longest word.
    [[nodiscard]] Font font_to_fit_words(std::string_view text, Font font, float width) const;
    /// Breaks at plain spaces, and within a word that is too long by itself.
    [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, Font font, float width) const;
    /// Ends in an ellipsis if it does not fit.
    [[nodiscard]] std::string shorten(std::string_view text, Font font, float width) const;

    /// Draws from now on into this list, with this pixel as the origin.
    void set_target(ImDrawList& list, ImVec2 origin);
    [[nodiscard]] ImDrawList& list() const { return *list_; }
    [[nodiscard]] ImVec2 pixel(float x, float y) const;
    [[nodiscard]] ImVec2 unit_at(ImVec2 pixel) const { return (pixel - origin_) / scale; }
    [[nodiscard]] bool sees(Rect rect) const;

    void fill(Rect rect, Colour colour, float radius = 0) const;
    void outline(Rect rect, Colour colour, float radius, float thickness = 1) const;
    /// On one line, halfway up the rectangle.
    void text(std::string_view text, Rect rect, Font font, Colour colour, Align align = Align::Left) const;
    /// In the middle of the rectangle.
    void icon(app::Icon icon, Rect rect, Colour colour) const;
    void symbol(const Symbol& symbol, Rect rect, Colour colour) const;
    void dot(float x, float y, float radius, Colour colour) const;

    /// For Dear ImGui's own widgets.
    void push_font(Font font) const;

private:
    [[nodiscard]] float pixel_size(Font font) const;
    [[nodiscard]] ImFont* face(Font font) const { return font.bold ? bold_ : regular_; }
    [[nodiscard]] std::size_t bytes_that_fit(std::string_view text, Font font, float width) const;

    ImFont* regular_;
    ImFont* bold_;
    ImDrawList* list_ = nullptr;
    ImVec2 origin_;
};

} // namespace vzorce::ui
