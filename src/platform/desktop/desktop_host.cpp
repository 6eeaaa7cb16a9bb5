#include "platform/desktop/desktop_host.h"

#include "core/base/unicode_text.h"
#include "platform/desktop/environment.h"
#include "platform/desktop/user_folders.h"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>

namespace vzorce::platform {
namespace {

namespace fs = std::filesystem;

std::string zone_name() {
    constexpr std::string_view folder = "zoneinfo/";
    std::error_code ignored;
    std::string name = environment("TZ");
    if (name.empty()) {
        name = fs::read_symlink("/etc/localtime", ignored).string();
    }
    const std::size_t start = name.find(folder);
    return start != std::string::npos ? name.substr(start + folder.size())
                                      : name.substr(name.starts_with(':') ? 1 : 0);
}

/// SDL 2 does not report the theme, so this reads GTK's setting, which most Linux desktops maintain.
bool prefers_dark() {
    std::string theme = environment("GTK_THEME");
    if (theme.empty()) {
        const char* const command = "gsettings get org.gnome.desktop.interface color-scheme 2>/dev/null";
        if (std::FILE* pipe = popen(command, "r")) { // NOLINT(*-command-processor): a fixed command
            std::array<char, 64> line{};
            theme.assign(line.data(), std::fread(line.data(), 1, line.size(), pipe));
            pclose(pipe);
        }
    }
    return fold(theme).find("dark") != std::string::npos;
}

} // namespace

DesktopHost::DesktopHost(const fs::path& data_folder, std::string site)
    : storage_(data_folder), site_(std::move(site)) {}

std::string DesktopHost::device_value(DeviceValue what) {
    if (what == DeviceValue::TimeZone) {
        tzset(); // The system's zone may have changed since the start
        return zone_name();
    }
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    gmtime_r(&now, &parts);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", parts.tm_year + 1900, parts.tm_mon + 1,
                       parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec);
}

Seconds DesktopHost::utc_offset(Instant instant) {
    const std::time_t time = instant.time_since_epoch().count();
    std::tm parts{};
    localtime_r(&time, &parts);
    return Seconds(parts.tm_gmtoff);
}

Language DesktopHost::system_language() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        if (const auto language = find_language(locale->language)) {
            return *language;
        }
    }
    return default_language;
}

void DesktopHost::copy(std::string_view text, const app::CopyCallback& done) {
    done(SDL_SetClipboardText(std::string(text).c_str()) == 0);
}

Result<std::string> DesktopHost::save_file(std::string_view name, std::string_view text) {
    const fs::path path = unused_path(download_folder() / name);
    return write_atomically(path, text).map([&] { return path.string(); });
}

void DesktopHost::open_url(std::string_view url) {
    SDL_OpenURL(std::string(url).c_str());
}

void DesktopHost::set_timeout(int milliseconds, std::function<void()> callback) {
    timers_.emplace(Clock::now() + std::chrono::milliseconds(milliseconds), std::move(callback));
}

int DesktopHost::run_timers() {
    while (!timers_.empty()) {
        const auto wait = std::chrono::ceil<std::chrono::milliseconds>(timers_.begin()->first - Clock::now());
        if (wait.count() > 0) {
            return static_cast<int>(wait.count());
        }
        timers_.extract(timers_.begin()).mapped()();
    }
    return -1;
}

ui::Screen system_screen() {
    constexpr float standard_dpi = 96;
    float dpi = standard_dpi;
    // With other video drivers, the system scales the window itself.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_GetDisplayDPI(0, &dpi, nullptr, nullptr);
    }
    const float in_halves = std::floor(dpi / standard_dpi * 2) / 2;
    return {.density = std::clamp(in_halves, 1.F, 3.F), .dark = prefers_dark()};
}

} // namespace vzorce::platform
