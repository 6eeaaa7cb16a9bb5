// Divides the window among the navigation, the header, the inputs and the answer.
#include "ui/layout/layout.h"

#include <cmath>

namespace vzorce::ui {
namespace {

constexpr float sidebar_width = 248;
constexpr float max_answer_width = 1040;
constexpr float max_page_width = 1480;
constexpr Font smaller_title{17, true};
/// The space at the end of a pane, so that its content can be scrolled clear of a floating bar.
constexpr float bottom_padding = 72;

/// Returns the column count of the widest grid in the node, or 0 if it has no grid.
std::size_t grid_columns(const Node& node) {
    std::size_t max_columns = node.role == Role::Grid ? node.children.size() : 0;
    for (const Node& child : node.children) {
        max_columns = std::max(max_columns, grid_columns(child));
    }
    return max_columns;
}

/// The form takes about a third of the width, or a little over half if it has a wide grid.
float width_of_form(const Node& form, float room) {
    constexpr float grid_labels = 220;
    constexpr float grid_column = 96;
    const float for_grid = grid_labels + grid_column * static_cast<float>(grid_columns(form));
    return std::round(std::max(std::clamp(room * 0.36F, 340.F, 440.F), std::min(for_grid, room * 0.58F)));
}

Rect local_rect(Rect frame) {
    return {0, 0, frame.width, frame.height};
}

void lay_out_navigation(SceneBuilder& scene, const Node& node, Rect frame) {
    const Palette& palette = scene.palette;
    const std::size_t index = scene.start_pane(&node);
    scene.set_pane_frame(index, frame, frame.height);
    scene.fill(local_rect(frame), palette.page);
    scene.fill(local_rect(frame).last(1), palette.line);

    Rect slot = local_rect(frame).inset(space::m).lowered(space::m);
    const Rect logo = slot.first(32).with_height(32);
    scene.fill(logo, palette.accent, 9);
    scene.line("√", logo, {19, true}, palette.on_accent, Align::Centre);
    scene.line(node.label, slot.without_first(42).with_height(32), {19, true}, palette.text);
    slot.y += logo.height + space::m;
    const Node& list = *node.child(Role::Section);
    slot.y += place_all(scene, before(node, list), slot, space::s) + space::s;

    const Node& preferences = *node.child(Role::Toolbar);
    const Rect footer{slot.x, frame.height - space::m - scene.metrics.control_height, slot.width,
                      scene.metrics.control_height};
    scene.fill({0, footer.y - space::m, frame.width, 1}, palette.line);
    float bottom = footer.y - space::m;
    if (const Node* notice = node.child(Role::Notice)) {
        SceneBuilder trial(scene.painter, palette, scene.metrics);
        trial.start_pane(&node);
        bottom -= place(trial, *notice, slot) + 2 * space::s;
        place(scene, *notice, {slot.x, bottom + space::s, slot.width});
    }
    lay_out_column(scene, list, {0, slot.y, frame.width - 1, std::max(bottom - slot.y, 1.F)},
                   {slot.x, 0, slot.width}, space::m);
    scene.select_pane(index);
    place_flow(scene, {preferences.child(Role::Segments), 1}, footer, Align::Left);
    place_flow(scene, {preferences.child(Role::Button), 1}, footer, Align::Right);
}

/// A title that does not fit gets a smaller font and more lines. Returns its height, which is at least the
/// row's.
float place_title(SceneBuilder& scene, const Node& title, Rect row, Font font) {
    if (scene.painter.width_of(title.label, font) > row.width) {
        font = scene.painter.width_of(title.label, smaller_title) <= row.width
                   ? smaller_title
                   : scene.painter.font_to_fit_words(title.label, {14, true}, row.width);
    }
    const float height = scene.height_of(title.label, row.width, font);
    row.height = std::max(row.height, height);
    scene.paragraph(title.label, row.lowered((row.height - height) / 2), font, scene.palette.text);
    scene.box(title, row);
    return row.height;
}

float lay_out_header(SceneBuilder& scene, const Node& node, Rect area, bool one_column) {
    const Metrics& metrics = scene.metrics;
    const std::size_t index = scene.start_pane(&node);
    const std::size_t background = scene.fill(local_rect(area), scene.palette.surface);
    const Node& title = *node.child(Role::Title);
    const Node& tools = *node.child(Role::Toolbar);
    const Node* menu = node.child(Role::Button);

    const float margin = menu != nullptr ? space::xs : space::m;
    const Rect row = local_rect(area)
                         .inset(menu != nullptr ? space::xs : space::xl)
                         .lowered(margin)
                         .with_height(metrics.control_height);

    const float tools_width = flow_width(scene, tools.children);
    Rect name = row.without_last(tools_width + space::xs);
    if (menu != nullptr) {
        draw_control(scene, *menu, row.first(metrics.control_height));
        name = name.without_first(metrics.control_height);
    }
    const bool tools_below =
        menu == nullptr && scene.painter.width_of(title.label, smaller_title) > name.width;
    float height = row.y + place_title(scene, title, tools_below ? row : name,
                                       menu != nullptr ? smaller_title : metrics.title);
    height += scene.paragraph(title.hint, row.lowered(row.height + 2), metrics.note, scene.palette.muted);
    if (tools_below) {
        height +=
            space::s + place_flow(scene, tools.children, {row.x, height + space::s, row.width}, Align::Left);
    } else {
        place_flow(scene, tools.children, row, Align::Right);
    }
    if (const Node* headlines = node.child(Role::Results); headlines != nullptr && one_column) {
        height +=
            place_headlines(scene, *headlines, local_rect(area).inset(space::l).lowered(height)) + space::xs;
    }
    const Node* tabs = node.child(Role::Segments);
    if (tabs != nullptr) {
        height +=
            space::xs + place(scene, *tabs,
                              local_rect(area).inset(space::xl - field_padding).lowered(height + space::xs));
    }
    height = std::ceil(height + (tabs != nullptr ? 1 : margin));
    scene.set_height(background, height);
    scene.fill({0, height - 1, area.width, 1}, scene.palette.line);
    scene.set_pane_frame(index, area.with_height(height), height);
    return height;
}

/// The slot of a page that is one wide column.
Rect page_slot(Rect frame, bool one_column) {
    const Rect slot = local_rect(frame).inset(one_column ? space::m : space::xl).lowered(space::l);
    return slot.first(std::min(slot.width, max_page_width));
}

/// The form and the answer scroll apart from each other.
void lay_out_form_and_answer(SceneBuilder& scene, const Node& main, Rect frame, Rect local) {
    const Node& form = *main.child(Role::Form);
    const float form_width = width_of_form(form, frame.width);
    scene.fill(local.without_first(form_width), scene.palette.page);
    scene.fill(local.without_first(form_width).first(1), scene.palette.line);
    if (local.y > 0) {
        scene.fill(local.with_height(1), scene.palette.line);
    }
    const Rect right = frame.without_first(form_width);
    lay_out_column(scene, form, frame.first(form_width), {space::xl, space::l, form_width - 2 * space::xl},
                   bottom_padding);
    lay_out_column(scene, *main.child(Role::Answer), right,
                   {space::xl, space::l, std::min(right.width - 2 * space::xl, max_answer_width)},
                   bottom_padding);
}

/// Returns the height of all of the main part, with the form and the answer below `top`.
float place_below(SceneBuilder& scene, std::span<const Node> nodes, Rect frame, float top,
                  std::size_t background) {
    const bool has_form = nodes.front().role == Role::Form;
    if (has_form) {
        top += space::m +
               place(scene, nodes.front(), local_rect(frame).inset(space::l).lowered(top + space::m)) +
               space::l;
    }
    scene.set_height(background, top);
    scene.fill({0, top, frame.width, 1}, scene.palette.line);
    return top + space::m +
           place(scene, nodes.back(), local_rect(frame).inset(space::m).lowered(top + space::m));
}

/// What comes before the form, the sheet or the body stays in sight while those scroll.
void lay_out_main(SceneBuilder& scene, const Node& node, Rect frame, bool one_column) {
    const std::size_t index = scene.start_pane(&node);
    const auto body = std::ranges::find_if(node.children, [](const Node& child) {
        return child.role == Role::Form || child.role == Role::Sheet || child.id == "body";
    });
    if (body == node.children.end()) {
        const Rect slot = page_slot(frame, one_column);
        scene.set_pane_frame(index, frame,
                             slot.y + place_all(scene, node.children, slot, space::l) + bottom_padding);
        return;
    }
    const std::size_t background = scene.fill(local_rect(frame), scene.palette.surface);
    const std::span<const Node> above = before(node, *body);
    const Rect slot = local_rect(frame).inset(one_column ? space::l : space::xl).lowered(space::m);
    const float above_height = above.empty() ? 0 : space::m + place_all(scene, above, slot, space::s);
    // What would leave the rest too little room scrolls away with it.
    if (body->role != Role::Sheet && (one_column || above_height + space::m > frame.height / 2)) {
        const float height =
            place_below(scene, std::span(body, node.children.end()), frame, above_height, background);
        scene.set_pane_frame(index, frame, height + bottom_padding);
        return;
    }
    scene.set_pane_frame(index, frame, frame.height);
    const float top = above.empty() ? 0 : std::ceil(above_height + space::s);
    const Rect rest = frame.lowered(top).with_height(frame.height - top);
    const Rect local = local_rect(rest).lowered(top);
    if (body->role == Role::Form) {
        lay_out_form_and_answer(scene, node, rest, local);
        return;
    }
    scene.fill(local, body->role == Role::Sheet ? scene.palette.surface : scene.palette.page);
    scene.fill(local.lowered(-1).with_height(1), scene.palette.line); // Above what scrolls
    if (body->role == Role::Sheet) {
        lay_out_sheet(scene, *body, rest);
    } else {
        lay_out_column(scene, *body, rest, page_slot(rest, false), bottom_padding);
    }
}

} // namespace

void lay_out_column(SceneBuilder& scene, const Node& node, Rect frame, Rect slot, float end_padding) {
    const std::size_t index = scene.start_pane(&node);
    scene.set_pane_frame(index, frame, slot.y + place(scene, node, slot) + end_padding);
}

Scene lay_out(const Node& page, SceneBuilder scene, Rect window,
              const std::function<Offset(const Node&)>& scroll_of) {
    const bool one_column = window.width < min_width_for_columns;
    Rect rest = window;
    if (const Node* navigation = page.child(Role::Navigation)) {
        lay_out_navigation(scene, *navigation, window.first(sidebar_width));
        rest = rest.without_first(sidebar_width);
    }
    const float header = lay_out_header(scene, *page.child(Role::Header), rest, one_column);
    lay_out_main(scene, *page.child(Role::Main), rest.lowered(header).with_height(rest.height - header),
                 one_column);

    float bottom = window.height - space::m;
    if (const Node* progress = page.child(Role::Progress)) {
        bottom = lay_out_floating(scene, *progress, window, bottom) - space::s;
    }
    if (const Node* dialog = page.child(Role::Dialog)) {
        lay_out_dialog(scene, *dialog, window, scene.find_control(dialog->as<app::Anchor>().id, scroll_of),
                       one_column);
    }
    if (const Node* toast = page.child(Role::Toast)) {
        lay_out_floating(scene, *toast, window, bottom);
    }
    return scene.finish();
}

} // namespace vzorce::ui
