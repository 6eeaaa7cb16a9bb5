#include "ui/paint/fonts.h"

namespace vzorce::ui {

ImFont* add_font(std::string_view file, ImFont* base) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.MergeMode = base != nullptr;
    config.DstFont = base;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                                      static_cast<int>(file.size()), 16, &config);
}

} // namespace vzorce::ui
