// Shares the window out among the navigation, the header, the inputs and the answer, and what floats above
// them.
#include "ui/layout/layout.h"

#include <cmath>

namespace vzorce::ui {
namespace {

constexpr float sidebar_width = 248;
constexpr float widest_answer = 920;
/// Below the last of a pane, so that a floating bar hides nothing for good.
constexpr float tail = 72;

const Node* child(const Node& parent, Role role) {
    const auto found = std::ranges::find(parent.children, role, &Node::role);
    return found != parent.children.end() ? &*found : nullptr;
}

bool holds(const Node& node, Role role) {
    return node.role == role ||
           std::ranges::any_of(node.children, [role](const Node& each) { return holds(each, role); });
}

Rect own_area(Rect frame) {
    return {0, 0, frame.width, frame.height};
}

void close_pane(Sheet& sheet, std::size_t index, Rect frame, float content_height) {
    sheet.pane(index).frame = frame;
    sheet.pane(index).content_height = content_height;
}

/// A pane that scrolls the node's children.
void lay_out_column(Sheet& sheet, const Node& node, Rect frame, Rect slot, float end) {
    const std::size_t index = sheet.start_pane(&node);
    close_pane(sheet, index, frame, slot.y + place(sheet, node, slot) + end);
}

void lay_out_navigation(Sheet& sheet, const Node& node, Rect frame) {
    const Palette& palette = sheet.palette;
    const std::size_t index = sheet.start_pane(&node);
    close_pane(sheet, index, frame, frame.height);
    sheet.fill(own_area(frame), palette.page);
    sheet.fill(own_area(frame).last(1), palette.line);

    Rect slot = own_area(frame).inset(space::m).lowered(space::m);
    const Rect logo = slot.first(32).with_height(32);
    sheet.fill(logo, palette.accent, 9);
    sheet.line("√", logo, {19, true}, palette.on_accent, Align::Centre);
    sheet.line(node.label, slot.without_first(42).with_height(32), {19, true}, palette.text);
    slot.y += logo.height + space::m;
    const Node& list = *child(node, Role::Section);
    slot.y += place_all(sheet, {node.children.data(), &list}, slot, space::s) + space::s;

    const Node& preferences = node.children.back();
    const Rect foot{slot.x, frame.height - space::m - sheet.metrics.control_height, slot.width,
                    sheet.metrics.control_height};
    sheet.fill({0, foot.y - space::m, frame.width, 1}, palette.line);
    lay_out_column(sheet, list, {0, slot.y, frame.width - 1, foot.y - space::m - slot.y},
                   {slot.x, 0, slot.width}, space::m);
    sheet.return_to_pane(index);
    place_flow(sheet, std::span(preferences.children).first(1), foot, Align::Left);
    place_flow(sheet, std::span(preferences.children).last(1), foot, Align::Right);
}

float lay_out_header(Sheet& sheet, const Node& node, Rect area, bool one_column) {
    const Metrics& metrics = sheet.metrics;
    const std::size_t index = sheet.start_pane(&node);
    const std::size_t background = sheet.fill(own_area(area), sheet.palette.surface);
    const Node& title = *child(node, Role::Title);
    const Node& tools = *child(node, Role::Toolbar);
    const Node* menu = child(node, Role::Button);

    const float margin = menu != nullptr ? space::xs : space::m;
    const Rect row = own_area(area)
                         .inset(menu != nullptr ? space::xs : space::xl)
                         .lowered(margin)
                         .with_height(metrics.control_height);
    const Font font = menu != nullptr ? Font{17, true} : metrics.title;
    const float tools_width = flow_width(sheet, tools.children);
    Rect name = row.without_last(tools_width + space::xs);
    float height = row.bottom();
    if (menu != nullptr) {
        draw_control(sheet, *menu, row.first(metrics.control_height));
        name = name.without_first(metrics.control_height + space::xs);
    }
    const bool tools_below = menu == nullptr && sheet.pen.width_of(title.label, font) > name.width;
    sheet.line(title.label, tools_below ? row : name, font, sheet.palette.text);
    sheet.box(title, tools_below ? row : name);
    height += sheet.paragraph(title.hint, row.lowered(row.height + 2), {13}, sheet.palette.muted);
    if (tools_below) {
        height +=
            space::s + place_flow(sheet, tools.children, {row.x, height + space::s, row.width}, Align::Left);
    } else {
        place_flow(sheet, tools.children, row, Align::Right);
    }
    if (const Node* headlines = child(node, Role::Results); headlines != nullptr && one_column) {
        height +=
            place_headlines(sheet, *headlines, own_area(area).inset(space::l).lowered(height)) + space::xs;
    }
    height = std::ceil(height + margin);
    sheet.stretch(background, height);
    sheet.fill({0, height - 1, area.width, 1}, sheet.palette.line);
    close_pane(sheet, index, area.with_height(height), height);
    return height;
}

void lay_out_main(Sheet& sheet, const Node& node, Rect frame, bool one_column) {
    const Palette& palette = sheet.palette;
    const std::span<const Node> above = std::span(node.children).first(node.children.size() - 2);
    const Node& form = *child(node, Role::Form);
    const Node& answer = *child(node, Role::Answer);
    const float margin = one_column ? space::l : space::xl;

    const std::size_t index = sheet.start_pane(&node);
    const std::size_t background = sheet.fill(own_area(frame), palette.surface);
    float y = above.empty() ? 0
                            : space::m + place_all(sheet, above,
                                                   own_area(frame).inset(margin).lowered(space::m), space::m);
    if (one_column) {
        y += space::m + place(sheet, form, own_area(frame).inset(margin).lowered(y + space::m)) + space::l;
        sheet.stretch(background, y);
        sheet.fill({0, y, frame.width, 1}, palette.line);
        y += space::m + place(sheet, answer, own_area(frame).inset(space::m).lowered(y + space::m));
        close_pane(sheet, index, frame, y + tail);
        return;
    }
    close_pane(sheet, index, frame, frame.height);
    y = std::min(std::ceil(y > 0 ? y + space::m : 0), frame.height / 2);
    const bool roomy = holds(form, Role::Grid);
    const float form_width =
        std::round(roomy ? frame.width * 0.58F : std::clamp(frame.width * 0.36F, 340.F, 440.F));
    const Rect columns = own_area(frame).lowered(y).with_height(frame.height - y);
    sheet.fill(columns.without_first(form_width), palette.page);
    sheet.fill(columns.without_first(form_width).first(1), palette.line);
    if (y > 0) {
        sheet.fill(columns.with_height(1), palette.line);
    }
    const Rect both{frame.x, frame.y + y, frame.width, columns.height};
    const Rect right = both.without_first(form_width);
    lay_out_column(sheet, form, both.first(form_width), {margin, space::l, form_width - 2 * margin}, tail);
    lay_out_column(sheet, answer, right,
                   {margin, space::l, std::min(right.width - 2 * margin, widest_answer)}, tail);
}

/// Below its control, or above it if there is more room there. Without a control, or on a phone, it is a
/// sheet.
Rect dialog_frame(Rect window, Rect anchor, float width, float height, bool one_column) {
    const Rect room = window.inset(space::s, space::s);
    if (one_column || anchor.width == 0) {
        height = std::min(height, room.height);
        return {(window.width - width) / 2,
                one_column ? room.y : std::min(window.height / 5, room.bottom() - height), width, height};
    }
    constexpr float tallest = 560;
    const float below = room.bottom() - anchor.bottom() - space::xs;
    const float over = anchor.y - room.y - space::xs;
    const bool downwards = below >= std::min(height, 320.F) || below >= over;
    height = std::min({height, tallest, std::max(downwards ? below : over, 160.F)});
    const float y = downwards ? anchor.bottom() + space::xs : anchor.y - space::xs - height;
    return {std::max(room.x, std::min(anchor.x, room.right() - width)),
            std::max(room.y, std::min(y, room.bottom() - height)), width, height};
}

void lay_out_dialog(Sheet& sheet, const Node& node, Rect window, Rect anchor, bool one_column) {
    const Palette& palette = sheet.palette;
    const float width = std::min(window.width - 2 * space::s, one_column ? 480.F : 372.F);
    const std::size_t veil = sheet.start_pane(nullptr);
    const std::size_t dialog = sheet.start_pane(&node);
    const Node& scrolling = *child(node, Role::Section);
    const std::span<const Node> above(node.children.data() + 1, &scrolling);
    const std::span<const Node> below(&scrolling + 1, node.children.data() + node.children.size());
    const Rect slot{space::m, space::xs, width - 2 * space::m};

    float head = space::xs + place(sheet, node.children.front(), slot.inset(space::xs));
    head += above.empty() ? 0 : place_all(sheet, above, slot.lowered(head), 6) + space::s;
    const float foot = below.empty() ? 1 : sheet.metrics.control_height + 2 * space::s;
    lay_out_column(sheet, scrolling, {}, slot, space::m);

    Pane& content = sheet.pane(dialog + 1);
    const Rect frame =
        dialog_frame(window, anchor, width, std::ceil(head + content.content_height + foot) + 1, one_column);
    content.frame = frame.lowered(head).with_height(std::max(1.F, frame.height - head - foot));
    sheet.return_to_pane(dialog);
    if (!below.empty()) {
        sheet.fill({0, frame.height - foot, width, 1}, palette.line);
        place_all(sheet, below, {slot.x, frame.height - foot + space::s, slot.width}, 0);
    }
    close_pane(sheet, dialog, frame, frame.height);
    close_pane(sheet, veil, window, window.height);

    sheet.return_to_pane(veil);
    sheet.fill(window, {0, one_column ? 0.45F : 0.1F});
    for (int spread = 1; spread <= 8; ++spread) {
        const auto by = static_cast<float>(spread) * 1.5F;
        sheet.fill(frame.inset(-by, -by).lowered(space::xs), {0, 0.018F}, card_radius + by);
    }
    sheet.fill(frame, palette.surface, card_radius);
    sheet.outline(frame, mix(palette.line, palette.frame, 0.3F), card_radius);
}

/// A toast, or the progress of a job, with its bottom edge at `bottom`. Returns its top.
float lay_out_floating(Sheet& sheet, const Node& node, Rect window, float bottom) {
    const Palette& palette = sheet.palette;
    const Font font = sheet.metrics.body;
    const bool toast = node.role == Role::Toast;
    const float buttons = flow_width(sheet, node.children);
    const float wanted = toast ? sheet.pen.width_of(node.label, font) + 2 * space::l + 2 : 330;
    const float width = std::min(wanted, window.width - 2 * space::m);
    const Rect label{space::l, 0, width - 2 * space::l - buttons};
    const float words = sheet.height_of(node.label, label.width, font);
    const Rect area{0, 0, width,
                    std::max(words + space::s, toast ? 0 : sheet.metrics.control_height) + space::l};

    const std::size_t index = sheet.start_pane(&node);
    sheet.fill(area, toast ? palette.text : palette.surface, card_radius);
    if (!toast) {
        const float done = static_cast<float>(std::strtol(node.value.c_str(), nullptr, 10)) / 100;
        sheet.fill(area.first(std::max(2 * card_radius, width * done)),
                   {palette.accent, node.value.empty() ? 0 : 0.2F}, card_radius);
        sheet.outline(area, palette.frame, card_radius);
    }
    sheet.paragraph(node.label, label.lowered((area.height - words) / 2), font,
                    toast ? palette.surface : palette.text);
    place_flow(sheet, node.children, area.inset(space::s, (area.height - sheet.metrics.control_height) / 2),
               Align::Right);
    const float x = toast ? (window.width - width) / 2
                          : window.width - width - std::min(space::xl, (window.width - width) / 2);
    close_pane(sheet, index, {x, bottom - area.height, width, area.height}, area.height);
    return bottom - area.height;
}

} // namespace

Scene lay_out(const Node& page, Sheet sheet, Rect window,
              const std::function<float(const Node&)>& scroll_of) {
    const bool one_column = window.width < least_width_for_columns;
    Rect rest = window;
    if (const Node* navigation = child(page, Role::Navigation)) {
        lay_out_navigation(sheet, *navigation, window.first(sidebar_width));
        rest = rest.without_first(sidebar_width);
    }
    const float header = lay_out_header(sheet, *child(page, Role::Header), rest, one_column);
    lay_out_main(sheet, *child(page, Role::Main), rest.lowered(header).with_height(rest.height - header),
                 one_column);

    float bottom = window.height - space::m;
    if (const Node* progress = child(page, Role::Progress)) {
        bottom = lay_out_floating(sheet, *progress, window, bottom) - space::s;
    }
    if (const Node* dialog = child(page, Role::Dialog)) {
        lay_out_dialog(sheet, *dialog, window, sheet.find_control(dialog->value, scroll_of), one_column);
    }
    if (const Node* toast = child(page, Role::Toast)) {
        lay_out_floating(sheet, *toast, window, bottom);
    }
    return sheet.finish();
}

} // namespace vzorce::ui
