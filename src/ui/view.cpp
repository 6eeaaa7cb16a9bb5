#include "ui/view.h"

#include "ui/layout/layout.h"
#include "ui/paint/fonts.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace vzorce::ui {
namespace {

constexpr ImGuiWindowFlags bare_window = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoSavedSettings |
                                         ImGuiWindowFlags_NoScrollWithMouse;

/// The drag and the wheel over the last item.
std::vector<Gesture> read_gestures() {
    constexpr float zoom_per_notch = 1.25F;
    const ImGuiIO& io = ImGui::GetIO();
    std::vector<Gesture> gestures;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        gestures.push_back({io.MousePos, io.MouseDelta});
    }
    ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        gestures.push_back({io.MousePos, {}, std::pow(zoom_per_notch, io.MouseWheel)});
    }
    return gestures;
}

} // namespace

View::View(app::Session& session) : session_(&session), renderer_(session) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // Blinking would need frames while idle
    io.ConfigNavEscapeClearFocusItem = false;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    renderer_.painter().add_fonts(embedded::font_wide_regular(), embedded::font_wide_bold());
}

void View::apply_style() const {
    ImGuiStyle& style = ImGui::GetStyle();
    const Palette& palette = renderer_.palette();
    const float scale = renderer_.painter().scale;
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = control_radius * scale;
    style.ScrollbarSize = 10 * scale;
    style.FontSizeBase = 20 * scale; // The wheel scrolls by lines of this size
    for (const ImGuiCol colour : {ImGuiCol_FrameBg, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg}) {
        style.Colors[colour] = {};
    }
    style.Colors[ImGuiCol_WindowBg] = Colour(palette.page).vector();
    style.Colors[ImGuiCol_InputTextCursor] = Colour(palette.text).vector();
    style.Colors[ImGuiCol_TextSelectedBg] = Colour(palette.accent, 0.3F).vector();
    style.Colors[ImGuiCol_NavCursor] = Colour(palette.accent).vector();
    style.Colors[ImGuiCol_ScrollbarGrab] = Colour(palette.frame, 0.6F).vector();
    style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] =
        Colour(palette.frame).vector();
}

void View::frame(const Screen& screen) {
    if (renderer_.start_frame(screen, ImGui::GetIO().DisplaySize)) {
        address_ = session_->page().as<app::Identity>().address;
        apply_style();
        const app::FocusRequest& request = session_->focus_request();
        if (std::exchange(focus_serial_, request.serial) != request.serial) {
            widgets_.focus(request.id);
        }
    }
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("page", nullptr, bare_window);
    for (const Pane& pane : renderer_.scene().panes) {
        paint_pane(pane);
    }
    read_shortcuts();
    ImGui::End();

    for (const auto& command : std::exchange(commands_, {})) {
        command(*session_);
    }
}

void View::paint_pane(const Pane& pane) {
    const float scale = renderer_.painter().scale;
    const bool is_backdrop = pane.node == nullptr;
    const bool inert = renderer_.is_inert(pane);
    const bool follows = pane.follows != Pane::Follows::Nothing;
    const bool scrolls_down = !follows && pane.content_height > pane.frame.height + 1;
    const bool scrolls_across = !follows && pane.content_width > pane.frame.width + 1;
    std::string id =
        is_backdrop ? "backdrop" : pane.node->id + std::to_string(static_cast<int>(pane.follows));
    if (!is_backdrop && pane.node->id != "calculators") {
        id += address_; // All but the menu start at their top on each page
    }

    const auto [corner, end] = renderer_.corners_of(pane);
    ImGui::SetCursorScreenPos(corner);
    ImGui::SetNextWindowContentSize(
        {scrolls_across ? pane.content_width * scale : 1, scrolls_down ? pane.content_height * scale : 1});
    ImGui::BeginChild(id.c_str(), {std::max(end.x - corner.x, 1.F), std::max(end.y - corner.y, 1.F)},
                      ImGuiChildFlags_NavFlattened,
                      (scrolls_down || scrolls_across ? 0 : bare_window) |
                          (scrolls_across ? ImGuiWindowFlags_HorizontalScrollbar : 0) |
                          (inert ? ImGuiWindowFlags_NoMouseInputs : 0));

    renderer_.start_pane(pane, *ImGui::GetWindowDrawList(),
                         {ImGui::GetScrollX() / scale, ImGui::GetScrollY() / scale});
    for (const Mark& mark : pane.marks) {
        if (mark.shape == Mark::Shape::Control) {
            paint_control(mark, inert);
        } else if (renderer_.painter().sees(mark.rect)) {
            renderer_.paint(mark);
        }
    }
    if (is_backdrop && ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        commands_.emplace_back(&app::Session::close_dialog);
    }
    ImGui::EndChild();
}

void View::paint_control(const Mark& mark, bool inert) {
    const Node& node = *mark.node;
    // A control that is out of sight is operated too, so that Tab finds it.
    if (node.role != Role::Plot && !inert) {
        widgets_.operate(renderer_.painter(), renderer_.palette(), mark, commands_);
    }
    if (!renderer_.painter().sees(mark.rect)) {
        return;
    }
    if (node.role == Role::Plot) {
        paint_plot(mark, inert);
    } else if (mark.font.size > 0 && (inert || !widgets_.editing(node) || node.value.empty())) {
        renderer_.paint_field_text(mark);
    }
}

void View::paint_plot(const Mark& mark, bool inert) {
    const bool pressed = !inert && press(renderer_.painter(), mark, ImGuiButtonFlags_None);
    const bool pointed_at = !inert && (pressed || ImGui::IsItemHovered());
    const bool movable =
        !inert && std::holds_alternative<app::MovableMap>(*mark.node->as<app::Drawing>().plot);
    const auto point =
        renderer_.paint_plot(mark, pointed_at ? std::optional(ImGui::GetMousePos()) : std::nullopt,
                             movable ? read_gestures() : std::vector<Gesture>());
    if (pressed && point && !(movable && ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left))) {
        commands_.emplace_back(
            [id = mark.node->id, point](app::Session& session) { session.pick(id, *point); });
    }
}

void View::read_shortcuts() {
    const auto pressed = [](ImGuiKeyChord chord) { return ImGui::IsKeyChordPressed(chord); };
    if (pressed(ImGuiKey_Escape)) {
        commands_.emplace_back(&app::Session::close_dialog);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_Z)) {
        commands_.emplace_back(&app::Session::undo);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_Y) || pressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z)) {
        commands_.emplace_back(&app::Session::redo);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_K)) {
        commands_.emplace_back(&app::Session::start_search);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_V) && !ImGui::GetIO().WantTextInput) {
        const char* text = ImGui::GetClipboardText();
        commands_.emplace_back([pasted = std::string(text != nullptr ? text : "")](app::Session& session) {
            session.paste(pasted);
        });
    }
}

std::vector<std::pair<std::string, Rect>> View::controls() const {
    std::vector<std::pair<std::string, Rect>> found;
    const float scale = renderer_.painter().scale;
    for (const Pane& pane : renderer_.scene().panes) {
        for (const Mark& mark : pane.marks) {
            if (mark.node != nullptr) {
                const Offset scroll = renderer_.scroll_of(*pane.node);
                const float x = pane.frame.x + mark.rect.x - scroll.x;
                const float y = pane.frame.y + mark.rect.y - scroll.y;
                found.emplace_back(mark.node->id, Rect{x * scale, y * scale, mark.rect.width * scale,
                                                       mark.rect.height * scale});
            }
        }
    }
    return found;
}

} // namespace vzorce::ui
