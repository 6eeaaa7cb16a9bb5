// Makes painted controls work through Dear ImGui, where no overlay does it.
#pragma once

#include "app/session.h"
#include "ui/paint/scene.h"

#include <functional>
#include <string>
#include <vector>

namespace vzorce::ui {

/// What the player did in a frame. It is carried out after painting, as it may rebuild the page being
/// painted.
using Commands = std::vector<std::function<void(app::Session&)>>;

/// Both hold while the whole text is selected.
struct Caret {
    bool at_start = false;
    bool at_end = false;
};

class Widgets {
public:
    /// The control with this id, or the first one within a dialog, gets the keyboard when it is next painted.
    void focus(std::string id) { wanted_focus_ = std::move(id); }

    void operate(const Painter& painter, const Palette& palette, const Mark& mark, Commands& commands);

    /// Whether the field's text was painted by `operate`, as it is being edited.
    [[nodiscard]] bool editing(const app::Node& node) const { return node.id == editing_; }

private:
    void operate_field(const Painter& painter, const Mark& mark, ImVec2 size, Commands& commands);

    std::string wanted_focus_;
    std::string editing_;
    std::string typed_; ///< In the field being edited
    Caret caret_;
};

/// An item that covers the mark. Returns whether it was pressed.
bool press(const Painter& painter, const Mark& mark, ImGuiButtonFlags flags);

} // namespace vzorce::ui
