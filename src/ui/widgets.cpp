#include "ui/widgets.h"

#include "core/base/unicode_text.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace vzorce::ui {
namespace {

/// Puts Dear ImGui's cursor at the mark, and returns its size in pixels.
ImVec2 go_to(const Painter& painter, const Mark& mark) {
    const ImVec2 corner = painter.pixel(mark.rect.x, mark.rect.y);
    ImGui::SetCursorScreenPos(corner);
    return ImMax(painter.pixel(mark.rect.right(), mark.rect.bottom()) - corner, {1, 1});
}

/// Uses a hash, as a player's text in an id could hold Dear ImGui's `###`.
void push_id(const app::Node& node) {
    ImGui::PushID(static_cast<int>(hash_name(node.id)));
}

struct Editing {
    const std::string* replacement; ///< Null while the field's text is what was typed
    int steps = 0;
    Caret caret{};
};

int on_edit(ImGuiInputTextCallbackData* data) {
    auto& editing = *static_cast<Editing*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackHistory) {
        editing.steps = (data->EventKey == ImGuiKey_UpArrow ? 1 : -1) * (ImGui::GetIO().KeyShift ? 10 : 1);
    }
    const bool all_selected = std::abs(data->SelectionEnd - data->SelectionStart) == data->BufTextLen;
    editing.caret = {all_selected || data->CursorPos == 0,
                     all_selected || data->CursorPos == data->BufTextLen};
    if (editing.replacement != nullptr) {
        data->DeleteChars(0, data->BufTextLen);
        data->InsertChars(0, editing.replacement->c_str());
    }
    return 0;
}

/// `caret` is as it was before the key moved it.
int columns_to_move(Caret caret) {
    if (caret.at_start && ImGui::IsKeyChordPressed(ImGuiKey_LeftArrow)) {
        return -1;
    }
    return caret.at_end && ImGui::IsKeyChordPressed(ImGuiKey_RightArrow) ? 1 : 0;
}

/// A one-line field would drop a report's line ends, so such a text goes to the page instead.
std::optional<std::string> pasted_report() {
    const char* text =
        ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_V) ? ImGui::GetClipboardText() : nullptr;
    if (text == nullptr || std::ranges::count(trim(text), '\n') < 2) {
        return std::nullopt;
    }
    return text;
}

} // namespace

bool press(const Painter& painter, const Mark& mark, ImGuiButtonFlags flags) {
    const ImVec2 size = go_to(painter, mark);
    push_id(*mark.node);
    const bool pressed = ImGui::InvisibleButton("", size, flags);
    ImGui::PopID();
    return pressed;
}

void Widgets::operate(const Painter& painter, const Palette& palette, const Mark& mark, Commands& commands) {
    const app::Node& node = *mark.node;
    if (!node.act) {
        return;
    }
    const bool is_field = node.role == app::Role::Field || node.role == app::Role::Area;
    const bool wanted = node.id == wanted_focus_ || (wanted_focus_ == "dialog" && node.id != "dialog.close");
    if (wanted) {
        wanted_focus_.clear();
        // Otherwise the control that has the focus, if it is in a later pane, would cancel the request.
        ImGui::GetCurrentContext()->NavId = 0;
    }
    if (is_field) {
        if (wanted) {
            ImGui::SetKeyboardFocusHere();
        }
        operate_field(painter, mark, go_to(painter, mark), commands);
        if (editing(node)) {
            painter.outline(mark.rect, node.error.empty() ? palette.accent : palette.bad, mark.radius, 2);
        }
        return;
    }
    if (press(painter, mark, ImGuiButtonFlags_EnableNav)) {
        commands.emplace_back([id = node.id](app::Session& session) { session.act(id); });
    }
    if (wanted) {
        ImGui::FocusItem();
        ImGui::ScrollToItem();
    }
    if (ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        painter.fill(mark.rect, {palette.muted, ImGui::IsItemActive() ? 0.22F : 0.12F}, mark.radius);
    }
}

void Widgets::operate_field(const Painter& painter, const Mark& mark, ImVec2 size, Commands& commands) {
    const app::Node& node = *mark.node;
    const bool area = node.role == app::Role::Area;
    push_id(node);
    painter.push_font(mark.font);
    const float padding = field_padding * painter.scale;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {padding, area ? padding : std::max(0.F, (size.y - ImGui::GetFontSize()) / 2)});
    // Until it is edited, the view paints its text.
    ImGui::PushStyleColor(ImGuiCol_Text, editing(node) ? mark.colour.packed() : 0);
    ImGui::PushStyleColor(ImGuiCol_NavCursor, 0); // It has an outline of its own

    std::string text = node.value;
    Editing state{editing(node) && node.value != typed_ ? &node.value : nullptr};
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_NoUndoRedo;
    ImGui::SetNextItemWidth(size.x);
    if (area) {
        ImGui::InputTextMultiline("##text", &text, size, flags, on_edit, &state);
    } else {
        // Where the arrows do not step a value, they move on to the next control.
        const ImGuiInputTextFlags arrows =
            node.as<app::Entry>().step ? ImGuiInputTextFlags_CallbackHistory : 0;
        ImGui::InputText("##text", &text, flags | ImGuiInputTextFlags_AutoSelectAll | arrows, on_edit,
                         &state);
    }
    if (const auto report = area || !ImGui::IsItemActive() ? std::nullopt : pasted_report()) {
        commands.emplace_back([report](app::Session& session) { session.paste(*report); });
        text = node.value;
        ImGui::ClearActiveID();
    }
    // Escape would put back the text from before, which the answer has long followed.
    if (text != node.value && !ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        commands.emplace_back([id = node.id, text](app::Session& session) { session.act(id, text); });
    }
    if (state.steps != 0) {
        commands.emplace_back(
            [id = node.id, steps = state.steps](app::Session& session) { session.step(id, steps); });
    }
    if (ImGui::IsItemDeactivated() &&
        (ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter))) {
        commands.emplace_back([id = node.id](app::Session& session) { session.submit(id); });
    }
    if (ImGui::IsItemActive()) {
        const int columns = editing(node) ? columns_to_move(caret_) : 0;
        if (columns != 0) {
            commands.emplace_back(
                [id = node.id, columns](app::Session& session) { session.move_across(id, columns); });
        }
        caret_ = state.caret;
        editing_ = node.id;
        typed_ = text;
    } else if (editing(node)) {
        editing_.clear();
    }
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::PopID();
}

} // namespace vzorce::ui
