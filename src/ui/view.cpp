#include "ui/view.h"

#include "core/base/unicode_text.h"
#include "ui/layout/layout.h"
#include "ui/placements.h"
#include "ui/plots/plots.h"

namespace vzorce::ui {
namespace {

constexpr ImGuiWindowFlags bare_window = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoSavedSettings |
                                         ImGuiWindowFlags_NoScrollWithMouse;

bool is_floating(const Pane& pane) {
    return pane.node != nullptr && pane.node->role == Role::Toast;
}

void configure(ImGuiConfigFlags flags) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // It would need frames while idle
    io.ConfigNavEscapeClearFocusItem = false;
    io.ConfigFlags |= flags;
}

} // namespace

View::View(app::Session& session) : session_(&session), operate_(&Widgets::operate) {
    configure(ImGuiConfigFlags_NavEnableKeyboard);
}

View::View(app::Session& session, Overlay& overlay) : session_(&session), overlay_(&overlay) {
    configure(ImGuiConfigFlags_NoMouseCursorChange);
}

void View::apply_style() const {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = control_radius * painter_.scale;
    style.ScrollbarSize = 10 * painter_.scale;
    style.FontSizeBase = 20 * painter_.scale; // The wheel scrolls by lines of this size
    for (const ImGuiCol colour : {ImGuiCol_FrameBg, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg}) {
        style.Colors[colour] = {};
    }
    style.Colors[ImGuiCol_WindowBg] = Colour(palette_.page).vector();
    style.Colors[ImGuiCol_InputTextCursor] = Colour(palette_.text).vector();
    style.Colors[ImGuiCol_TextSelectedBg] = Colour(palette_.accent, 0.3F).vector();
    style.Colors[ImGuiCol_NavCursor] = Colour(palette_.accent).vector();
    style.Colors[ImGuiCol_ScrollbarGrab] = Colour(palette_.frame, 0.6F).vector();
    style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] =
        Colour(palette_.frame).vector();
}

void View::update_scene(const Screen& screen) {
    session_->page(); // For the settings
    const Inputs& settings = session_->settings();
    const app::Theme theme = settings[app::setting::theme];
    zoom_ = static_cast<float>(settings[app::setting::text_percent]) / 100;
    painter_.scale = screen.density * zoom_;
    const ImVec2 size = ImGui::GetIO().DisplaySize / painter_.scale;
    session_->set_narrow(size.x < min_width_for_sidebar);

    const Node& page = session_->page();
    const Conditions now{session_->revision(),
                         size.x,
                         size.y,
                         painter_.scale,
                         theme == app::Theme::System ? screen.dark : theme == app::Theme::Dark,
                         screen.touch || size.x < min_width_for_columns};
    if (std::exchange(laid_out_for_, now) == now) {
        return;
    }
    calculator_ = page.value;
    palette_ = Palette(now.dark, *page.colour);
    apply_style();
    // Smaller than any phone, the page is cut off rather than crushed.
    const Rect window{0, 0, std::max(size.x, 260.F), std::max(size.y, 220.F)};
    scene_ = lay_out(page, SceneBuilder(painter_, palette_, now.touch), window,
                     [this](const Node& pane) { return scroll_of(pane); });
    if (overlay_ != nullptr) {
        overlay_->show(page, placements_of(page, scene_, zoom_),
                       {palette_.accent, Metrics(now.touch).field.size * zoom_});
    } else if (const app::FocusRequest& request = session_->focus_request();
               std::exchange(focus_serial_, request.serial) != request.serial) {
        widgets_.focus(request.id);
    }
}

float View::scroll_of(const Node& pane) const {
    const auto found = std::ranges::find(scrolls_, pane.id, &std::pair<std::string, float>::first);
    return found != scrolls_.end() ? found->second : 0;
}

void View::frame(const Screen& screen) {
    update_scene(screen);
    shaders_.start_frame();
    scrolls_.clear();
    overlay_editing_ = overlay_ != nullptr ? overlay_->editing() : std::string();

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("page", nullptr, bare_window);
    const auto veil = std::ranges::find(scene_.panes, nullptr, &Pane::node);
    for (const Pane& pane : scene_.panes) {
        paint_pane(pane, (veil != scene_.panes.end() && &pane < &*veil) || is_floating(pane));
    }
    if (overlay_ == nullptr) {
        read_shortcuts();
    }
    ImGui::End();

    for (const auto& intent : std::exchange(intents_, {})) {
        intent(*session_);
    }
}

void View::paint_pane(const Pane& pane, bool covered) {
    const bool is_veil = pane.node == nullptr;
    const std::string id = is_veil ? "veil" : pane.node->id;
    const bool scrolls = overlay_ == nullptr && pane.content_height > pane.frame.height + 1;
    // The inputs and the answer start at their top on each calculator's page.
    const bool per_page = id == "main" || id == "form" || id == "answer";

    painter_.move_to({0, 0});
    const ImVec2 corner = painter_.pixel(pane.frame.x, pane.frame.y);
    const ImVec2 size = painter_.pixel(pane.frame.right(), pane.frame.bottom()) - corner;
    ImGui::SetCursorScreenPos(corner);
    ImGui::SetNextWindowContentSize({1, std::max(1.F, scrolls ? pane.content_height * painter_.scale : 1)});
    ImGui::BeginChild((per_page ? id + calculator_ : id).c_str(),
                      {std::max(size.x, 1.F), std::max(size.y, 1.F)}, ImGuiChildFlags_NavFlattened,
                      (scrolls ? 0 : bare_window) | (covered ? ImGuiWindowFlags_NoMouseInputs : 0));

    const float scroll =
        overlay_ != nullptr ? overlay_->scroll_of(id) / zoom_ : ImGui::GetScrollY() / painter_.scale;
    scrolls_.emplace_back(id, scroll);
    painter_.move_to(corner - ImVec2(0, scroll * painter_.scale));
    for (const Mark& mark : pane.marks) {
        paint_mark(mark, covered);
    }
    if (is_veil && overlay_ == nullptr && ImGui::IsWindowHovered() &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        intents_.emplace_back(&app::Session::dismiss);
    }
    ImGui::EndChild();
}

void View::paint_mark(const Mark& mark, bool covered) {
    const bool is_control = mark.shape == Mark::Shape::Control;
    const bool is_plot = is_control && mark.node->role == Role::Plot;
    // Out of sight too, so that Tab finds it.
    if (is_control && !is_plot && operate_ != nullptr && !covered) {
        (widgets_.*operate_)(painter_, palette_, mark, intents_);
    }
    if (!painter_.sees(mark.rect)) {
        return;
    }
    switch (mark.shape) {
    case Mark::Shape::Fill: painter_.fill(mark.rect, mark.ink, mark.radius); break;
    case Mark::Shape::Outline: painter_.outline(mark.rect, mark.ink, mark.radius); break;
    case Mark::Shape::Text: painter_.text(mark.text, mark.rect, mark.font, mark.ink, mark.align); break;
    case Mark::Shape::Icon: painter_.icon(mark.icon, mark.rect, mark.ink); break;
    case Mark::Shape::Control:
        if (is_plot) {
            paint_plot(mark, covered);
        } else if (mark.font.size > 0 &&
                   (covered || !widgets_.editing(*mark.node) || mark.node->value.empty())) {
            paint_field_text(mark);
        }
    }
}

void View::paint_field_text(const Mark& mark) const {
    const Node& node = *mark.node;
    if (node.id == overlay_editing_) {
        return;
    }
    const Colour ink(node.value.empty() ? palette_.muted : palette_.text, mark.ink.alpha);
    std::string_view text = node.value.empty() ? node.placeholder : node.value;
    if (node.role == Role::Field) {
        const Rect inside = mark.rect.without_first(field_padding).without_last(space::xs);
        painter_.text(painter_.shorten(text, mark.font, inside.width), inside, mark.font, ink);
        return;
    }
    const Rect inside = mark.rect.inset(field_padding, field_padding);
    for (Rect row = inside.with_height(mark.font.size * 1.25F);
         row.bottom() <= inside.bottom() + space::xs && !text.empty(); row.y += row.height) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        painter_.text(painter_.shorten(line, mark.font, row.width), row, mark.font, ink);
    }
}

void View::paint_plot(const Mark& mark, bool covered) {
    const bool pressed = !covered && press(painter_, mark, ImGuiButtonFlags_None);
    const bool pointed_at = !covered && (pressed || ImGui::IsItemHovered());
    const PlotContext context{painter_,
                              palette_,
                              shaders_,
                              session_->language(),
                              mark.rect,
                              mark.ink.alpha,
                              pointed_at ? std::optional(painter_.unit_at(ImGui::GetMousePos()))
                                         : std::nullopt};
    const auto point =
        std::visit([&context](const auto& plot) { return draw(context, plot); }, *mark.node->plot);
    if (pressed && point) {
        intents_.emplace_back(
            [id = mark.node->id, point](app::Session& session) { session.pick(id, *point); });
    }
}

void View::read_shortcuts() {
    const auto pressed = [](ImGuiKeyChord chord) { return ImGui::IsKeyChordPressed(chord); };
    if (pressed(ImGuiKey_Escape)) {
        intents_.emplace_back(&app::Session::dismiss);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_Z)) {
        intents_.emplace_back(&app::Session::undo);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_Y) || pressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z)) {
        intents_.emplace_back(&app::Session::redo);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_K)) {
        intents_.emplace_back(&app::Session::start_search);
    } else if (pressed(ImGuiMod_Ctrl | ImGuiKey_V) && !ImGui::GetIO().WantTextInput) {
        const char* text = ImGui::GetClipboardText();
        intents_.emplace_back([pasted = std::string(text != nullptr ? text : "")](app::Session& session) {
            session.paste(pasted);
        });
    }
}

std::vector<std::pair<std::string, Rect>> View::controls() const {
    std::vector<std::pair<std::string, Rect>> found;
    for (const Pane& pane : scene_.panes) {
        for (const Mark& mark : pane.marks) {
            if (mark.node != nullptr) {
                const float y = pane.frame.y + mark.rect.y - scroll_of(*pane.node);
                found.emplace_back(mark.node->id,
                                   Rect{(pane.frame.x + mark.rect.x) * painter_.scale, y * painter_.scale,
                                        mark.rect.width * painter_.scale, mark.rect.height * painter_.scale});
            }
        }
    }
    return found;
}

} // namespace vzorce::ui
