// What the page's JavaScript calls. Most of these return whether the page needs a frame.
#include "app/pages/page.h"

#include "core/calculator/answer_json.h"
#include "core/calculator/scenario.h"
#include "platform/browser/bridge.h"
#include "platform/browser/browser_host.h"
#include "platform/browser/html_overlay.h"
#include "platform/browser/modules/module.h"
#include "platform/window.h"
#include "ui/layout/layout.h"
#include "ui/overlay_view.h"

#include <emscripten.h>
#include <imgui_impl_opengl3.h>

namespace vzorce::embedded { std::string_view font_regular(); } // namespace vzorce::embedded

namespace vzorce::platform {
namespace {

/// A call of vzorce.evaluate.
struct Request {
    int number;
    std::shared_ptr<Evaluation> evaluation;
    std::shared_ptr<app::Task> task;
};

struct Page {
    explicit Page(int workers)
        : host(workers), session(installed_games(), host, app::build_page), overlay(session) {}

    BrowserHost host;
    app::Session session;
    HtmlOverlay overlay;
    std::unique_ptr<Window> window; ///< Null without WebGL 2
    std::unique_ptr<ui::OverlayView> view;
    bool context_lost = false;
    std::vector<Request> requests;
};

Page* page = nullptr;

void answer_requests() {
    std::erase_if(page->requests, [](const Request& request) {
        if (request.task->done()) {
            call_host("answer", request.number, write_json(request.evaluation->answer()));
        }
        return request.task->done();
    });
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start(int workers) {
    page = new Page(workers);
}

/// Until then, and for good without WebGL 2, frames show the plain view.
EMSCRIPTEN_KEEPALIVE void open_window() {
    // The overlay takes all input, so SDL must listen to nothing but the covered canvas.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    page->window = Window::open(1, 1, 0);
    if (page->window) {
        SDL_EventState(SDL_MOUSEBUTTONUP, SDL_IGNORE);
        page->view = std::make_unique<ui::OverlayView>(page->session, page->overlay);
    }
}

EMSCRIPTEN_KEEPALIVE bool frame(float width, float height, float density, bool dark, bool touch) {
    app::Session& session = page->session;
    session.page(); // For the settings
    if (!page->view || page->context_lost || session.settings()[app::setting::plain_view]) {
        session.set_narrow(width / density < ui::min_width_for_sidebar);
        page->overlay.show_plain();
        if (page->view) {
            page->view->renderer().invalidate();
        }
        return false;
    }
    ImDrawData& drawing = page->view->frame({density, dark, touch}, {width, height});
    page->window->present(drawing, page->view->renderer().palette().page);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // Nobody reads them
    return session.changed();
}

/// Over a plot, in the canvas's pixels.
EMSCRIPTEN_KEEPALIVE bool point(float x, float y, bool click) {
    if (!page->view) {
        return false;
    }
    page->view->point({x, y}, click);
    return true;
}

EMSCRIPTEN_KEEPALIVE void set_context_lost(bool lost) {
    page->context_lost = lost;
    if (lost) { // The next frame that is drawn makes them anew
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
        page->view->renderer().shaders().forget();
    }
}

// As in app/session.h.

EMSCRIPTEN_KEEPALIVE bool act(const char* id, const char* text) {
    page->session.act(id, text);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool submit(const char* id) {
    page->session.submit(id);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool paste(const char* text) {
    page->session.paste(text);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool undo() {
    page->session.undo();
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool redo() {
    page->session.redo();
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool start_search() {
    page->session.start_search();
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool dismiss() {
    page->session.dismiss();
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool refresh() {
    page->session.refresh();
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool step(const char* id, int steps) {
    page->session.step(id, steps);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool open_link(const char* link, int arrival) {
    page->session.open_link(link, static_cast<app::Arrival>(arrival));
    return true;
}

// What the host was asked for.

EMSCRIPTEN_KEEPALIVE bool on_timer(int timer) {
    page->host.on_timer(timer);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool deliver(int worker, const double* outcome, int count) {
    page->session.jobs().deliver(worker, Numbers(outcome, outcome + count));
    answer_requests();
    return page->session.changed();
}

/// The answer goes to the host, with the same number.
EMSCRIPTEN_KEEPALIVE void evaluate(int number, const char* text) {
    const auto scenario = parse_json(text);
    if (!scenario) {
        const Json refusal = write_error({"scenario", scenario.error().message}, default_language);
        call_host("answer", number, write_json(refusal));
        return;
    }
    const auto evaluation = std::make_shared<Evaluation>(*scenario, installed_games());
    page->requests.push_back(
        {number, evaluation, page->session.jobs().start(evaluation, JobKind::Evaluation, *scenario)});
    answer_requests();
    page->session.jobs().dispatch();
}

// The overlay's fields use the canvas's font, straight from the core's memory.

EMSCRIPTEN_KEEPALIVE const char* font_data() {
    return embedded::font_regular().data();
}

EMSCRIPTEN_KEEPALIVE std::size_t font_size() {
    return embedded::font_regular().size();
}

} // extern "C"
} // namespace vzorce::platform
