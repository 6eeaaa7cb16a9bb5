// The desktop app: the same page in a window of its own.
#include "app/pages/page.h"
#include "app/view_model/html.h"
#include "core/locale/format.h"
#include "games/registry.h"
#include "platform/desktop/desktop_host.h"
#include "platform/window.h"
#include "ui/view.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <cfloat>
#include <cstdio>
#include <utility>

namespace vzorce::platform {
namespace {

struct Options {
    std::string open;
    std::string data_folder;
    std::string site;
    std::string description_file;
};

/// Dear ImGui needs a few frames to settle after an event. Then nothing is drawn until the next.
constexpr int frames_per_event = 3;

constexpr SDL_Point first_size{1280, 820};
constexpr SDL_Point min_size{360, 480};

std::string default_data_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath(nullptr, "vzorce"), SDL_free);
    return folder ? folder.get() : ".";
}

/// Whether Dear ImGui has input left for a further frame.
bool has_queued_input() {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

void start_imgui_frame() {
    // The backend adds the pointer's place as SDL has it cached, which on X11 is stale after the pointer was
    // warped. A click would then land where the pointer used to be.
    ImVector<ImGuiInputEvent>& events = ImGui::GetCurrentContext()->InputEventsQueue;
    const int real_events = events.size();
    ImGui_ImplSDL2_NewFrame();
    events.shrink(real_events);
    ImGui::NewFrame();
}

class Desktop {
public:
    Desktop(const Options& options, Window& window)
        : description_file_(options.description_file),
          window_(&window),
          screen_(system_screen()),
          host_(options.data_folder.empty() ? default_data_folder() : options.data_folder, options.site),
          session_(registry(), host_, app::build_page),
          view_(session_) {
        if (DroppedFile file = read_dropped_file(options.open); !file.content.empty()) {
            session_.drop({std::move(file)});
        } else if (!options.open.empty()) {
            session_.open_link(options.open);
        }
    }

    void run() {
        while (running_) {
            const int until_timer = host_.run_timers();
            frames_due_ = session_.changed() ? frames_per_event : frames_due_;
            if (!has_queued_input()) {
                take_events(frames_due_ > 0 ? 0 : until_timer);
            }
            if (frames_due_ > 0) {
                draw();
            }
        }
    }

private:
    /// Stops at a key, which needs a frame of its own while its Ctrl or Shift is still down.
    void take_events(int max_wait_ms) {
        SDL_Event event;
        for (int got = SDL_WaitEventTimeout(&event, max_wait_ms); got != 0; got = SDL_PollEvent(&event)) {
            handle(event);
            if (event.type == SDL_KEYDOWN) {
                return;
            }
        }
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_USEREVENT) {
            for (auto& [worker, outcome] : host_.worker_pool().take_outcomes()) {
                session_.jobs().deliver(worker, std::move(outcome));
            }
            return;
        }
        if (event.type == SDL_QUIT) {
            running_ = false;
        } else if (event.type == SDL_DROPFILE) {
            dropped_files_.push_back(read_dropped_file(event.drop.file));
            SDL_free(event.drop.file);
        } else if (event.type == SDL_DROPTEXT) {
            (dropped_text_ += event.drop.file) += '\n';
            SDL_free(event.drop.file);
        } else if (event.type == SDL_DROPCOMPLETE) {
            session_.drop(std::exchange(dropped_files_, {}));
            session_.paste(std::exchange(dropped_text_, {}));
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            session_.refresh();
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
            ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
        }
        ImGui_ImplSDL2_ProcessEvent(&event);
        frames_due_ = frames_per_event;
    }

    void draw() {
        start_imgui_frame();
        view_.frame(screen_);
        ImGui::Render();
        window_->present(*ImGui::GetDrawData(), view_.palette().page);
        ++frames_;
        frames_due_ = has_queued_input() ? frames_per_event : frames_due_ - 1;
        if (session_.changed()) {
            return;
        }
        const app::Node& page = session_.page();
        if (page.label != SDL_GetWindowTitle(window_->handle())) {
            SDL_SetWindowTitle(window_->handle(), page.label.c_str());
        }
        if (!description_file_.empty()) {
            describe(page);
        }
    }

    void describe(const app::Node& page) const {
        Json controls = Json::object();
        for (const auto& [id, rect] : view_.controls()) {
            controls[id] = {rect.x, rect.y, rect.width, rect.height};
        }
        const auto written = write_atomically(
            description_file_, fmt::format(R"({{"frames":{},"settled":{},"controls":{},"page":{}}})", frames_,
                                           frames_due_ == 0, write_json(controls), app::write_tree(page)));
        if (!written) {
            std::fprintf(stderr, "vzorce: %s\n",
                         translate(written.error().message, default_language).c_str());
        }
    }

    std::string description_file_;
    Window* window_;
    ui::Screen screen_;
    DesktopHost host_;
    app::Session session_;
    ui::View view_;
    std::string dropped_text_;               ///< SDL hands over a dropped text line by line
    std::vector<DroppedFile> dropped_files_; ///< Of the drop that is under way
    bool running_ = true;
    int frames_due_ = frames_per_event;
    int frames_ = 0;
};

} // namespace
} // namespace vzorce::platform

int main(int argc, char** argv) {
    using namespace vzorce::platform;
    Options options;
    CLI::App command("Vzorce: calculators for OGame, Grepolis and Hexstats that show their working.");
    command.add_option("open", options.open, "A link to open, or a file with an export or a report");
    command.add_option("--data", options.data_folder, "The folder to keep the saved state in");
    command.add_option("--site", options.site, "The address of the web page, for copied links to start with")
        ->envname("VZORCE_SITE");
    command.add_option("--describe", options.description_file,
                       "A file to write the window's content to after each frame, as JSON");
    CLI11_PARSE(command, argc, argv);

    // By default SDL asks the desktop to stop compositing, as a full-screen game would, and KDE obliges.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const auto window =
        Window::open(first_size.x, first_size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window) {
        std::fprintf(stderr, "vzorce: cannot open a window with OpenGL ES 3: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowMinimumSize(window->handle(), min_size.x, min_size.y);
    SDL_GL_SetSwapInterval(1);
    ImGui_ImplSDL2_InitForOpenGL(window->handle(), SDL_GL_GetCurrentContext());
    Desktop(options, *window).run();
    ImGui_ImplSDL2_Shutdown();
    return 0;
}
