#include "ui/layout/scene_builder.h"

#include "ui/paint/symbols.h"

namespace vzorce::ui {

std::size_t SceneBuilder::start_pane(const Node* node) {
    scene_.panes.push_back({node});
    return pane_ = scene_.panes.size() - 1;
}

void SceneBuilder::set_pane_frame(std::size_t index, Rect frame, float content_height) {
    pane(index).frame = frame;
    pane(index).content_height = content_height;
}

std::size_t SceneBuilder::add(Mark mark) {
    mark.colour.alpha *= opacity;
    std::vector<Mark>& marks = pane(pane_).marks;
    marks.push_back(std::move(mark));
    return marks.size() - 1;
}

std::size_t SceneBuilder::fill(Rect rect, Colour colour, float radius) {
    return add({Mark::Shape::Fill, rect, colour, radius});
}

std::size_t SceneBuilder::outline(Rect rect, Colour colour, float radius) {
    return add({Mark::Shape::Outline, rect, colour, radius});
}

void SceneBuilder::set_height(std::size_t mark, float height) {
    pane(pane_).marks[mark].rect.height = height;
}

void SceneBuilder::line(std::string_view text, Rect rect, Font font, Colour colour, Align align) {
    if (!text.empty()) {
        add({Mark::Shape::Text, rect, colour, 0, font, align, Icon::None,
             painter.shorten(text, font, rect.width)});
    }
}

float SceneBuilder::paragraph(std::string_view text, Rect slot, Font font, Colour colour, Align align) {
    Rect row = slot.with_height(font.line_height());
    for (const std::string_view text_line : painter.wrap(text, font, slot.width)) {
        add({Mark::Shape::Text, row, colour, 0, font, align, Icon::None, std::string(text_line)});
        row.y += row.height;
    }
    return row.y - slot.y;
}

float SceneBuilder::two_lines(std::string_view text, Rect slot, Font font, Colour colour) {
    const std::vector<std::string_view> lines = painter.wrap(text, font, slot.width);
    if (lines.size() <= 2) {
        return paragraph(text, slot, font, colour);
    }
    const Rect row = slot.with_height(font.line_height());
    line(lines[0], row, font, colour);
    line(text.substr(static_cast<std::size_t>(lines[1].data() - text.data())), row.lowered(row.height), font,
         colour);
    return 2 * row.height;
}

float SceneBuilder::height_of(std::string_view text, float width, Font font) const {
    return static_cast<float>(painter.wrap(text, font, width).size()) * font.line_height();
}

void SceneBuilder::icon(Icon icon, Rect rect, Colour colour) {
    add({Mark::Shape::Icon, rect, colour, 0, {0}, Align::Centre, icon});
}

void SceneBuilder::symbol(const Node& node, Rect row, Rgb colour) {
    if (node.symbol != nullptr) {
        add({.shape = Mark::Shape::Symbol,
             .rect = row.first(symbol_grid),
             .colour = node.symbol->colour != 0 ? palette.legible(node.symbol->colour) : colour,
             .symbol = node.symbol});
    } else if (symbol_room(node) > 0) {
        icon(node.icon, row.first(symbol_grid), colour);
    }
}

void SceneBuilder::control(const Node& node, Rect rect, Font font) {
    add({Mark::Shape::Control, rect, palette.text, control_radius, font, Align::Left, Icon::None, {}, &node});
    scene_.boxes.try_emplace(&node, Box{rect}).first->second.control = rect;
}

void SceneBuilder::box(const Node& node, Rect rect) {
    scene_.boxes[&node].rect = rect;
}

Rect SceneBuilder::find_control(std::string_view id,
                                const std::function<Offset(const Node&)>& scroll_of) const {
    for (const Pane& each : scene_.panes) {
        for (const Mark& mark : each.marks) {
            if (mark.node != nullptr && mark.node->id == id) {
                const Offset scroll = scroll_of(*each.node);
                return {each.frame.x + mark.rect.x - scroll.x, each.frame.y + mark.rect.y - scroll.y,
                        mark.rect.width, mark.rect.height};
            }
        }
    }
    return {};
}

} // namespace vzorce::ui
