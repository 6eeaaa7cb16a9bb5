// Shares the window out among the navigation, the header, the inputs and the answer.
#include "ui/layout/layout.h"

#include <cmath>

namespace vzorce::ui {
namespace {

constexpr float sidebar_width = 248;
constexpr float widest_answer = 920;
/// Below the last of a pane, so that a floating bar hides nothing for good.
constexpr float tail = 72;

/// Of the widest grid in it; 0 if it has none.
std::size_t grid_columns(const Node& node) {
    std::size_t most = node.role == Role::Grid ? node.children.size() : 0;
    for (const Node& child : node.children) {
        most = std::max(most, grid_columns(child));
    }
    return most;
}

/// About a third of the room, or up to a good half for a grid of many columns.
float width_of_form(const Node& form, float room) {
    constexpr float grid_labels = 220;
    constexpr float grid_column = 96;
    const float for_grid = grid_labels + grid_column * static_cast<float>(grid_columns(form));
    return std::round(std::max(std::clamp(room * 0.36F, 340.F, 440.F), std::min(for_grid, room * 0.58F)));
}

Rect own_area(Rect frame) {
    return {0, 0, frame.width, frame.height};
}

void lay_out_navigation(Sheet& sheet, const Node& node, Rect frame) {
    const Palette& palette = sheet.palette;
    const std::size_t index = sheet.start_pane(&node);
    sheet.frame_pane(index, frame, frame.height);
    sheet.fill(own_area(frame), palette.page);
    sheet.fill(own_area(frame).last(1), palette.line);

    Rect slot = own_area(frame).inset(space::m).lowered(space::m);
    const Rect logo = slot.first(32).with_height(32);
    sheet.fill(logo, palette.accent, 9);
    sheet.line("√", logo, {19, true}, palette.on_accent, Align::Centre);
    sheet.line(node.label, slot.without_first(42).with_height(32), {19, true}, palette.text);
    slot.y += logo.height + space::m;
    const Node& list = *node.child(Role::Section);
    slot.y += place_all(sheet, before(node, list), slot, space::s) + space::s;

    const Node& preferences = *node.child(Role::Toolbar);
    const Rect foot{slot.x, frame.height - space::m - sheet.metrics.control_height, slot.width,
                    sheet.metrics.control_height};
    sheet.fill({0, foot.y - space::m, frame.width, 1}, palette.line);
    lay_out_column(sheet, list, {0, slot.y, frame.width - 1, foot.y - space::m - slot.y},
                   {slot.x, 0, slot.width}, space::m);
    sheet.return_to_pane(index);
    place_flow(sheet, {preferences.child(Role::Segments), 1}, foot, Align::Left);
    place_flow(sheet, {preferences.child(Role::Button), 1}, foot, Align::Right);
}

/// Smaller and on two lines where it must be.
void draw_title(Sheet& sheet, const Node& title, Rect rect, Font font) {
    if (sheet.pen.width_of(title.label, font) > rect.width) {
        font = {14, true};
    }
    const float height = std::min(2 * font.line_height(), sheet.height_of(title.label, rect.width, font));
    sheet.two_lines(title.label, rect.lowered((rect.height - height) / 2), font, sheet.palette.text);
    sheet.box(title, rect);
}

float lay_out_header(Sheet& sheet, const Node& node, Rect area, bool one_column) {
    const Metrics& metrics = sheet.metrics;
    const std::size_t index = sheet.start_pane(&node);
    const std::size_t background = sheet.fill(own_area(area), sheet.palette.surface);
    const Node& title = *node.child(Role::Title);
    const Node& tools = *node.child(Role::Toolbar);
    const Node* menu = node.child(Role::Button);

    const float margin = menu != nullptr ? space::xs : space::m;
    const Rect row = own_area(area)
                         .inset(menu != nullptr ? space::xs : space::xl)
                         .lowered(margin)
                         .with_height(metrics.control_height);

    const float tools_width = flow_width(sheet, tools.children);
    Rect name = row.without_last(tools_width + space::xs);
    float height = row.bottom();
    if (menu != nullptr) {
        draw_control(sheet, *menu, row.first(metrics.control_height));
        name = name.without_first(metrics.control_height);
    }
    const bool tools_below = menu == nullptr && sheet.pen.width_of(title.label, metrics.title) > name.width;
    draw_title(sheet, title, tools_below ? row : name, menu != nullptr ? Font{17, true} : metrics.title);
    height += sheet.paragraph(title.hint, row.lowered(row.height + 2), metrics.note, sheet.palette.muted);
    if (tools_below) {
        height +=
            space::s + place_flow(sheet, tools.children, {row.x, height + space::s, row.width}, Align::Left);
    } else {
        place_flow(sheet, tools.children, row, Align::Right);
    }
    if (const Node* headlines = node.child(Role::Results); headlines != nullptr && one_column) {
        height +=
            place_headlines(sheet, *headlines, own_area(area).inset(space::l).lowered(height)) + space::xs;
    }
    height = std::ceil(height + margin);
    sheet.stretch(background, height);
    sheet.fill({0, height - 1, area.width, 1}, sheet.palette.line);
    sheet.frame_pane(index, area.with_height(height), height);
    return height;
}

void lay_out_main(Sheet& sheet, const Node& node, Rect frame, bool one_column) {
    const Palette& palette = sheet.palette;
    const Node& form = *node.child(Role::Form);
    const std::span<const Node> above = before(node, form);
    const Node& answer = *node.child(Role::Answer);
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
        sheet.frame_pane(index, frame, y + tail);
        return;
    }
    sheet.frame_pane(index, frame, frame.height);
    y = std::min(std::ceil(y > 0 ? y + space::m : 0), frame.height / 2);
    const float form_width = width_of_form(form, frame.width);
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

} // namespace

void lay_out_column(Sheet& sheet, const Node& node, Rect frame, Rect slot, float end) {
    const std::size_t index = sheet.start_pane(&node);
    sheet.frame_pane(index, frame, slot.y + place(sheet, node, slot) + end);
}

Scene lay_out(const Node& page, Sheet sheet, Rect window,
              const std::function<float(const Node&)>& scroll_of) {
    const bool one_column = window.width < least_width_for_columns;
    Rect rest = window;
    if (const Node* navigation = page.child(Role::Navigation)) {
        lay_out_navigation(sheet, *navigation, window.first(sidebar_width));
        rest = rest.without_first(sidebar_width);
    }
    const float header = lay_out_header(sheet, *page.child(Role::Header), rest, one_column);
    lay_out_main(sheet, *page.child(Role::Main), rest.lowered(header).with_height(rest.height - header),
                 one_column);

    float bottom = window.height - space::m;
    if (const Node* progress = page.child(Role::Progress)) {
        bottom = lay_out_floating(sheet, *progress, window, bottom) - space::s;
    }
    if (const Node* dialog = page.child(Role::Dialog)) {
        lay_out_dialog(sheet, *dialog, window, sheet.find_control(dialog->value, scroll_of), one_column);
    }
    if (const Node* toast = page.child(Role::Toast)) {
        lay_out_floating(sheet, *toast, window, bottom);
    }
    return sheet.finish();
}

} // namespace vzorce::ui
