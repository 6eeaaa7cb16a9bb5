#include "ui/paint/painter.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "ui/paint/fonts.h"
#include "ui/paint/icons.h"
#include "ui/paint/symbols.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace vzorce::ui {
namespace {

/// Dear ImGui sizes a font by ascent plus descent, and CSS by the em.
constexpr float inter_height_per_em = 1.21F;
constexpr float min_font_size = 11;

/// Whether the space is one such as in "2h 30m".
bool is_within_duration(std::string_view text, std::size_t space) {
    const std::size_t before_unit = text.find_last_not_of("abcdefghijklmnopqrstuvwxyz", space - 1);
    return before_unit < space - 1 && is_digit(text[before_unit]) && space + 1 < text.size() &&
           is_digit(text[space + 1]);
}

/// Where to end a line that may not reach `limit`: between words, else within a duration, else at a no-break
/// space, else within the word.
std::size_t break_before(std::string_view text, std::size_t limit) {
    // A level takes the last word of its name along: "Metal / Mine 15".
    const std::size_t gap = text.find_last_not_of("0123456789");
    if (gap <= limit && text[gap] == ' ' && text.find(' ') < gap) {
        limit = gap - 1;
    }
    for (std::size_t space = text.rfind(' ', limit); space != std::string_view::npos && space > 0;
         space = text.rfind(' ', space - 1)) {
        if (!is_within_duration(text, space)) {
            return space;
        }
    }
    for (const std::string_view space : {" ", "\u00a0"}) {
        if (const std::size_t place = text.rfind(space, limit);
            place != std::string_view::npos && place > 0) {
            return place;
        }
    }
    std::string_view after_one = text;
    take_character(after_one);
    return std::max(limit, text.size() - after_one.size());
}

} // namespace

ImVec4 Colour::vector() const {
    const auto part = [this](unsigned shift) { return static_cast<float>(rgb >> shift & 0xffU) / 255; };
    return {part(16), part(8), part(0), alpha};
}

Painter::Painter() : regular_(add_font(embedded::font_regular())), bold_(add_font(embedded::font_bold())) {}

void Painter::add_fonts(std::string_view regular, std::string_view bold) {
    ImGui::GetIO().Fonts->RemoveFont(std::exchange(regular_, add_font(embedded::font_regular(), regular)));
    ImGui::GetIO().Fonts->RemoveFont(std::exchange(bold_, add_font(embedded::font_bold(), bold)));
}

float Painter::pixel_size(Font font) const {
    return std::round(font.size * inter_height_per_em * scale);
}

float Painter::width_of(std::string_view text, Font font) const {
    if (text.empty()) {
        return 0;
    }
    return face(font)->CalcTextSizeA(pixel_size(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x /
           scale;
}

float Painter::longest_word(std::string_view text, Font font) const {
    float longest = 0;
    for (const std::string_view word : split(text, ' ')) {
        longest = std::max(longest, width_of(word, font));
    }
    return longest;
}

Font Painter::font_to_fit(std::string_view text, Font font, float width) const {
    // Each size that is measured costs a set of glyphs in the atlas.
    while (font.size > min_font_size && bytes_that_fit(text, font, width) < text.size()) {
        font.size = std::max(min_font_size, font.size - (font.size > 17 ? 3.F : 1.F));
    }
    return font;
}

Font Painter::font_to_fit_words(std::string_view text, Font font, float width) const {
    for (const std::string_view word : split(text, ' ')) {
        font = font_to_fit(word, font, width);
    }
    return font;
}

std::size_t Painter::bytes_that_fit(std::string_view text, Font font, float width) const {
    const char* rest = nullptr;
    face(font)->CalcTextSizeA(pixel_size(font), width * scale + 1, 0, text.data(), text.data() + text.size(),
                              &rest);
    return std::min(static_cast<std::size_t>(rest - text.data()), text.find('\n'));
}

std::vector<std::string_view> Painter::wrap(std::string_view text, Font font, float width) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = bytes_that_fit(text, font, width);
        if (end < text.size() && text[end] != '\n') {
            end = break_before(text, end);
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
    }
    return lines;
}

std::string Painter::shorten(std::string_view text, Font font, float width) const {
    if (text.empty() || bytes_that_fit(text, font, width) == text.size()) {
        return std::string(text);
    }
    return std::string(text.substr(0, bytes_that_fit(text, font, width - width_of("…", font)))) + "…";
}

void Painter::set_target(ImDrawList& list, ImVec2 origin) {
    list_ = &list;
    origin_ = {std::round(origin.x), std::round(origin.y)};
}

ImVec2 Painter::pixel(float x, float y) const {
    return origin_ + ImVec2(std::round(x * scale), std::round(y * scale));
}

bool Painter::sees(Rect rect) const {
    const ImVec2 corner = pixel(rect.x, rect.y);
    const ImVec2 end = pixel(rect.right(), rect.bottom());
    const ImVec2 min = list_->GetClipRectMin();
    const ImVec2 max = list_->GetClipRectMax();
    return end.x >= min.x && end.y >= min.y && corner.x <= max.x && corner.y <= max.y;
}

void Painter::fill(Rect rect, Colour colour, float radius) const {
    // Sized apart from its place, so that all hairlines are equally thick.
    const ImVec2 corner = pixel(rect.x, rect.y);
    ImVec2 end = pixel(rect.right(), rect.bottom());
    end.x = rect.width <= 1 ? corner.x + std::max(1.F, std::floor(scale)) : end.x;
    end.y = rect.height <= 1 ? corner.y + std::max(1.F, std::floor(scale)) : end.y;
    list_->AddRectFilled(corner, end, colour.packed(), radius * scale);
}

void Painter::outline(Rect rect, Colour colour, float radius, float thickness) const {
    const float pixels = std::max(1.F, std::floor(thickness * scale));
    const ImVec2 inward((pixels - 1) / 2, (pixels - 1) / 2);
    list_->AddRect(pixel(rect.x, rect.y) + inward, pixel(rect.right(), rect.bottom()) - inward,
                   colour.packed(), radius * scale, 0, pixels);
}

void Painter::text(std::string_view text, Rect rect, Font font, Colour colour, Align align) const {
    if (text.empty()) {
        return;
    }
    const float slack = align == Align::Left ? 0 : rect.width - width_of(text, font);
    const float size = pixel_size(font);
    const ImVec2 corner = pixel(rect.x + (align == Align::Centre ? slack / 2 : slack),
                                rect.y + (rect.height - size / scale) / 2);
    list_->AddText(face(font), size, corner, colour.packed(), text.data(), text.data() + text.size());
}

void Painter::icon(app::Icon icon, Rect rect, Colour colour) const {
    const ImVec2 corner =
        pixel(rect.x + (rect.width - icon_grid) / 2, rect.y + (rect.height - icon_grid) / 2);
    draw_icon(*list_, icon, corner, scale, colour.packed());
}

void Painter::symbol(const Symbol& symbol, Rect rect, Colour colour) const {
    const ImVec2 corner =
        pixel(rect.x + (rect.width - symbol_grid) / 2, rect.y + (rect.height - symbol_grid) / 2);
    draw_symbol(*list_, symbol, corner, scale, colour.packed());
}

void Painter::dot(float x, float y, float radius, Colour colour) const {
    list_->AddCircleFilled(pixel(x, y), radius * scale, colour.packed());
}

void Painter::push_font(Font font) const {
    ImGui::PushFont(face(font), pixel_size(font));
}

} // namespace vzorce::ui
