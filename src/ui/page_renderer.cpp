#include "ui/page_renderer.h"

#include "ui/layout/layout.h"
#include "ui/plots/plots.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ui {

bool PageRenderer::start_frame(const Screen& screen, ImVec2 size) {
    const bool laid_out = update_scene(screen, size);
    shaders_.start_frame(size, ImGui::GetIO().DisplayFramebufferScale);
    scrolls_.clear();
    return laid_out;
}

bool PageRenderer::update_scene(const Screen& screen, ImVec2 pixels) {
    session_->page(); // Brings the settings up to date
    const Inputs& settings = session_->settings();
    const app::Theme theme = settings[app::setting::theme];
    zoom_ = std::min(static_cast<float>(settings[app::setting::text_percent]) / 100,
                     std::max(1.F, pixels.x / screen.density / min_width));
    painter_.scale = screen.density * zoom_;
    const ImVec2 size = pixels / painter_.scale;
    session_->set_narrow(size.x < min_width_for_sidebar || size.y < min_height_for_sidebar);

    const Node& page = session_->page();
    const Conditions now{session_->revision(),
                         size.x,
                         size.y,
                         painter_.scale,
                         theme == app::Theme::System ? screen.dark : theme == app::Theme::Dark,
                         screen.touch || size.x < min_width_for_columns};
    if (std::exchange(laid_out_for_, now) == now) {
        return false;
    }
    palette_ = Palette(now.dark, page.as<app::Identity>().accent);
    // In a window smaller than any phone, the page is cut off rather than crushed.
    const Rect window{0, 0, std::max(size.x, min_width), std::max(size.y, 220.F)};
    scene_ = lay_out(page, SceneBuilder(painter_, palette_, metrics()), window,
                     [this](const Node& pane) { return scroll_of(pane); });
    return true;
}

Offset PageRenderer::scroll_of(const Node& pane) const {
    const auto found = std::ranges::find(scrolls_, pane.id, &std::pair<std::string, Offset>::first);
    return found != scrolls_.end() ? found->second : Offset();
}

std::pair<ImVec2, ImVec2> PageRenderer::corners_of(const Pane& pane) const {
    const auto pixel = [scale = painter_.scale](float x, float y) {
        return ImVec2(std::round(x * scale), std::round(y * scale));
    };
    return {pixel(pane.frame.x, pane.frame.y), pixel(pane.frame.right(), pane.frame.bottom())};
}

bool PageRenderer::is_inert(const Pane& pane) const {
    const auto backdrop = std::ranges::find(scene_.panes, nullptr, &Pane::node);
    const bool behind_dialog = backdrop != scene_.panes.end() && &pane < &*backdrop;
    return behind_dialog || (pane.node != nullptr && pane.node->role == Role::Toast);
}

void PageRenderer::start_pane(const Pane& pane, ImDrawList& list, Offset scroll) {
    if (pane.follows != Pane::Follows::Nothing) {
        const Offset leader = scroll_of(*pane.node);
        scroll = pane.follows == Pane::Follows::Across ? Offset{leader.x, 0} : Offset{0, leader.y};
    } else if (pane.node != nullptr) {
        scrolls_.emplace_back(pane.node->id, scroll);
    }
    painter_.set_target(list, corners_of(pane).first - ImVec2(scroll.x, scroll.y) * painter_.scale);
}

void PageRenderer::paint(const Mark& mark) const {
    switch (mark.shape) {
    case Mark::Shape::Fill: painter_.fill(mark.rect, mark.colour, mark.radius); break;
    case Mark::Shape::Outline: painter_.outline(mark.rect, mark.colour, mark.radius); break;
    case Mark::Shape::Text: painter_.text(mark.text, mark.rect, mark.font, mark.colour, mark.align); break;
    case Mark::Shape::Icon: painter_.icon(mark.icon, mark.rect, mark.colour); break;
    case Mark::Shape::Symbol: painter_.symbol(*mark.symbol, mark.rect, mark.colour); break;
    case Mark::Shape::Control: break;
    }
}

void PageRenderer::paint_field_text(const Mark& mark) const {
    const Node& node = *mark.node;
    const Colour colour(node.value.empty() ? palette_.muted : palette_.text, mark.colour.alpha);
    std::string_view text = node.value.empty() ? node.as<app::Entry>().placeholder : node.value;
    if (node.role == Role::Field) {
        const Rect inside = mark.rect.without_first(field_padding).without_last(space::xs);
        painter_.text(painter_.shorten(text, mark.font, inside.width), inside, mark.font, colour);
        return;
    }
    const Rect inside = mark.rect.inset(field_padding, field_padding);
    for (Rect row = inside.with_height(mark.font.size * 1.25F);
         row.bottom() <= inside.bottom() + space::xs && !text.empty(); row.y += row.height) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        painter_.text(painter_.shorten(line, mark.font, row.width), row, mark.font, colour);
    }
}

std::optional<Point> PageRenderer::paint_plot(const Mark& mark, std::optional<ImVec2> pointer,
                                              std::vector<Gesture> gestures) {
    for (Gesture& gesture : gestures) {
        gesture = {painter_.unit_at(gesture.at), gesture.shift / painter_.scale, gesture.zoom};
    }
    const PlotContext context{painter_,
                              palette_,
                              shaders_,
                              session_->language(),
                              mark.rect,
                              mark.colour.alpha,
                              pointer ? std::optional(painter_.unit_at(*pointer)) : std::nullopt,
                              gestures};
    return std::visit([&context](const auto& plot) { return draw(context, plot); },
                      *mark.node->as<app::Drawing>().plot);
}

} // namespace vzorce::ui
