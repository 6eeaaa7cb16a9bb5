#include "platform/browser/html_overlay.h"

#include "platform/browser/bridge.h"

#include <cstdlib>

namespace vzorce::platform {

void HtmlOverlay::show(const app::Node& page, std::span<const ui::Placement> placements,
                       const ui::Styling& styling) {
    const Inputs& settings = session_->settings();
    Json view = Json::object();
    view["language"] = code_of(session_->language());
    view["theme"] = app::setting::themes[static_cast<std::size_t>(settings[app::setting::theme])];
    view["textPercent"] = settings[app::setting::text_percent];
    view["accent"] = styling.accent;
    view["fieldTextSize"] = styling.field_text_size;
    view["zoom"] = styling.zoom;
    view["focus"] = session_->focus_request().id;
    view["focusSerial"] = session_->focus_request().serial;

    Numbers numbers;
    for (const ui::Placement& each : placements) {
        numbers.insert(numbers.end(),
                       {each.x, each.y, each.width, each.height, each.control_x, each.control_y,
                        each.control_width, each.control_height, each.content_height, each.content_width});
    }
    const bool same_tree = std::exchange(revision_, session_->revision()) == session_->revision();
    plain_ = placements.empty();
    call_host("show", same_tree ? std::string() : tree_writer_.write(page), write_json(view), numbers);
}

void HtmlOverlay::show_plain() {
    const app::Node& page = session_->page();
    if (!plain_ || revision_ != session_->revision()) {
        show(page, {}, {});
    }
}

ui::Offset HtmlOverlay::scroll_of(std::string_view pane) {
    const std::string both = call_host("scrollOf", pane).value_or("");
    char* rest = nullptr;
    const float x = std::strtof(both.c_str(), &rest);
    return {x, std::strtof(rest, nullptr)};
}

std::string HtmlOverlay::editing() {
    return call_host("editing").value_or("");
}

} // namespace vzorce::platform
