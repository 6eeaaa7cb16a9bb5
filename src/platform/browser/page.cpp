// What the page's JavaScript calls. Most of these return whether the page needs a frame.
#include "app/pages/page.h"

#include "app/parts.h"
#include "platform/browser/bridge.h"
#include "platform/browser/browser_host.h"
#include "platform/browser/evaluate.h"
#include "platform/browser/html_overlay.h"
#include "platform/browser/modules/module.h"
#include "platform/window.h"
#include "ui/layout/layout.h"
#include "ui/overlay_view.h"
#include "ui/paint/fonts.h"

#include <emscripten.h>
#include <imgui_impl_opengl3.h>

namespace vzorce::platform {
namespace {

struct Page {
    explicit Page(BrowserHost& host)
        : session(installed_games(), host, app::build_page), overlay(session), evaluations(session) {}

    app::Session session;
    HtmlOverlay overlay;
    Evaluations evaluations;
    std::unique_ptr<Window> window; ///< Null until there is a WebGL 2 context
    std::unique_ptr<ui::OverlayView> view;
    std::vector<DroppedFile> dropped; ///< So far, of the drop that is under way
    bool can_draw = false;
};

BrowserHost* browser = nullptr;
Page* page = nullptr; ///< Null until the first parts are loaded

void open_window() {
    // The overlay takes all input, so SDL must listen to nothing but the covered canvas.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    page->window = Window::open(1, 1, 0);
    if (page->window) {
        SDL_EventState(SDL_MOUSEBUTTONUP, SDL_IGNORE);
        page->view = std::make_unique<ui::OverlayView>(page->session, page->overlay);
    }
}

} // namespace

extern "C" {

/// Loads what the first answer needs, and then calls the host's `started`. Only `run_callback` may be called
/// before that.
EMSCRIPTEN_KEEPALIVE void start(int workers, double memory_budget, const char* link) {
    browser = new BrowserHost(workers, static_cast<std::int64_t>(memory_budget));
    browser->load_parts(app::first_parts(installed_games(), *browser, link), [](const Result<void>& loaded) {
        if (loaded) {
            page = new Page(*browser);
        }
        call_host("started", loaded.has_value());
    });
}

/// Says that the canvas has a WebGL 2 context, for the first time or again. Until then, and if its shaders do
/// not compile, frames show the plain view. Returns whether there is a view to add fonts to.
EMSCRIPTEN_KEEPALIVE bool gain_context() {
    if (!page->window) {
        open_window();
    }
    page->can_draw = page->window && ImGui_ImplOpenGL3_CreateDeviceObjects();
    return page->view != nullptr;
}

EMSCRIPTEN_KEEPALIVE void lose_context() {
    page->can_draw = false;
    if (page->view) {
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
        page->view->renderer().shaders().forget();
    }
}

/// `plain` asks for the plain view, as the fonts lack some of the page's characters.
EMSCRIPTEN_KEEPALIVE bool frame(float width, float height, float density, bool dark, bool touch, bool plain) {
    app::Session& session = page->session;
    session.page(); // For the settings
    if (plain || !page->can_draw || session.settings()[app::setting::plain_view]) {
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

/// A step of a drag, a pinch or the wheel, in the canvas's pixels.
EMSCRIPTEN_KEEPALIVE bool move_map(float x, float y, float across, float down, float zoom) {
    page->view->move_map({{x, y}, {across, down}, zoom});
    return true;
}

/// `date` is in seconds since 1970.
EMSCRIPTEN_KEEPALIVE void add_to_drop(const char* name, double date, const char* bytes, std::size_t size) {
    page->dropped.push_back({name, {bytes, size}, Instant(Seconds(static_cast<std::int64_t>(date)))});
}

// As in app/session.h.

EMSCRIPTEN_KEEPALIVE bool drop() {
    page->session.drop(std::exchange(page->dropped, {}));
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool act(const char* id, const char* text) {
    page->session.act(id, text);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool submit(const char* id) {
    page->session.submit(id);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool paste(const char* text, const char* html) {
    page->session.paste(app::Pasted{text, html});
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool is_paste_box(const char* id) {
    return page->session.is_paste_box(id);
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

EMSCRIPTEN_KEEPALIVE bool close_dialog() {
    page->session.close_dialog();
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

EMSCRIPTEN_KEEPALIVE bool move_across(const char* id, int columns) {
    page->session.move_across(id, columns);
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool open_link(const char* link) {
    page->session.open_link(link);
    return true;
}

// What the host was asked for.

EMSCRIPTEN_KEEPALIVE bool run_callback(int number, bool succeeded, const char* outcome, std::size_t size) {
    browser->run_callback(number, succeeded, {outcome, size});
    return page != nullptr && page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool deliver(int worker, double memory, const double* outcome, int count) {
    page->session.jobs().deliver(worker, Numbers(outcome, outcome + count),
                                 static_cast<std::int64_t>(memory));
    page->evaluations.answer_finished();
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE bool abandon(int worker) {
    if (page->session.jobs().abandon(worker)) {
        page->session.show_error({{}, "app.error.broke_off"_t});
    }
    page->evaluations.answer_finished();
    return page->session.changed();
}

EMSCRIPTEN_KEEPALIVE void evaluate(int number, const char* text) {
    page->evaluations.start(number, text);
}

EMSCRIPTEN_KEEPALIVE bool add_fonts(const char* regular, std::size_t regular_size, const char* bold,
                                    std::size_t bold_size) {
    page->view->renderer().painter().add_fonts({regular, regular_size}, {bold, bold_size});
    page->view->renderer().invalidate();
    return true;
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
