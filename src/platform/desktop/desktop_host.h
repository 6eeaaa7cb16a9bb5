#pragma once

#include "app/host.h"
#include "platform/desktop/files.h"
#include "platform/desktop/threads.h"
#include "ui/overlay.h"

#include <chrono>
#include <map>

namespace vzorce::platform {

class DesktopHost final : public app::Host {
public:
    /// `site` is the address of a copy of the page, for links to lead to. It may be empty.
    DesktopHost(const std::filesystem::path& data_folder, std::string site);

    app::Storage& storage() override { return storage_; }
    Threads& worker_pool() override { return threads_; }
    std::string device_value(DeviceValue what) override;
    Language system_language() override;
    std::string site() override { return site_; }
    void show_address(const app::Address& /*address*/) override {}
    void copy(std::string_view text) override;
    Result<std::string> save_file(std::string_view name, std::string_view text) override;
    bool pick_file() override { return false; }
    [[nodiscard]] bool has_plain_view() const override { return false; }
    void after(int milliseconds, std::function<void()> callback) override;

    /// Calls what is due. Returns the milliseconds until the next, or -1.
    int run_timers();

private:
    using Clock = std::chrono::steady_clock;

    FileStorage storage_;
    Threads threads_;
    std::string site_;
    std::multimap<Clock::time_point, std::function<void()>> timers_;
};

/// As far as the desktop tells.
ui::Screen system_screen();

} // namespace vzorce::platform
