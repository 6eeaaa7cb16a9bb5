// Stands in for the parts of Dear ImGui that the page never uses, but that NewFrame, Begin and End can reach.
// There, HTML controls do the typing and the navigation, and no window has a title bar or a scrollbar.
// The linker takes these definitions instead of the library's.
#include <imgui_internal.h>

// The text editor.
bool ImGui::InputText(const char*, char*, size_t, ImGuiInputTextFlags, ImGuiInputTextCallback, void*) {
    return false;
}
void ImGui::InputTextDeactivateHook(ImGuiID) {}

// Tables, and other groups that error recovery would close.
void ImGui::EndColumns() {}
void ImGui::EndGroup() {}
void ImGui::EndMenuBar() {}
ImGuiMultiSelectIO* ImGui::EndMultiSelect() {
    return nullptr;
}
void ImGui::EndTabBar() {}
void ImGui::EndTable() {}
void ImGui::TableEndRow(ImGuiTable*) {}
void ImGui::TableGcCompactSettings() {}
void ImGui::TableGcCompactTransientBuffers(ImGuiTable*) {}
void ImGui::TableGcCompactTransientBuffers(ImGuiTableTempData*) {}
void ImGui::TableSettingsAddSettingsHandler() {}
void ImGui::TreePop() {}

// A window's decorations.
bool ImGui::CloseButton(ImGuiID, const ImVec2&) {
    return false;
}
bool ImGui::CollapseButton(ImGuiID, const ImVec2&) {
    return false;
}
void ImGui::Scrollbar(ImGuiAxis) {}
void ImGui::RenderMouseCursor(ImVec2, float, ImGuiMouseCursor, ImU32, ImU32, ImU32) {}
void ImGui::RenderTextClipped(const ImVec2&, const ImVec2&, const char*, const char*, const ImVec2*,
                              const ImVec2&, const ImRect*) {}

// Keyboard navigation.
void ImGui::NavInitRequestApplyResult() {}
void ImGui::NavMoveRequestApplyResult() {}
void ImGui::NavMoveRequestSubmit(ImGuiDir, ImGuiDir, ImGuiNavMoveFlags, ImGuiScrollFlags) {}
void ImGui::RenderNavCursor(const ImRect&, ImGuiID, ImGuiNavRenderCursorFlags) {}
bool ImGui::Selectable(const char*, bool, ImGuiSelectableFlags, const ImVec2&) {
    return false;
}
bool ImGui::Shortcut(ImGuiKeyChord, ImGuiInputFlags, ImGuiID) {
    return false;
}

// Popups and tooltips.
void ImGui::ClosePopupToLevel(int, bool) {}
ImVec2 ImGui::FindBestWindowPosForPopup(ImGuiWindow* window) {
    return window->Pos;
}
void ImGui::SetTooltip(const char*, ...) {}

// Settings files and logs.
void ImGui::AddSettingsHandler(const ImGuiSettingsHandler*) {}
void ImGui::LoadIniSettingsFromDisk(const char*) {}
void ImGui::SaveIniSettingsToDisk(const char*) {}
void ImGui::LogFinish() {}
