#include "ui/paint/fonts.h"

namespace vzorce::ui {

ImFont* add_font(std::string_view file, std::string_view second_file) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    const auto add = [&config](std::string_view bytes) {
        return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                          static_cast<int>(bytes.size()), 16, &config);
    };
    ImFont* font = add(file);
    if (!second_file.empty()) {
        config.MergeMode = true;
        add(second_file);
    }
    return font;
}

} // namespace vzorce::ui
