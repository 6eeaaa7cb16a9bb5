// Hands the page's tree to web/mirror.js, which keeps real HTML in step with it.
#pragma once

#include "app/session.h"
#include "app/view_model/html.h"
#include "ui/overlay.h"

namespace vzorce::platform {

class HtmlOverlay final : public ui::Overlay {
public:
    explicit HtmlOverlay(app::Session& session) : session_(&session) {}

    void show(const app::Node& page, std::span<const ui::Placement> placements,
              const ui::Styling& styling) override;
    ui::Offset scroll_of(std::string_view pane) override;
    std::string editing() override;

    /// The HTML alone, laid out by the browser.
    void show_plain();

private:
    app::Session* session_;
    app::TreeWriter tree_writer_;
    int revision_ = 0;
    bool plain_ = false;
};

} // namespace vzorce::platform
