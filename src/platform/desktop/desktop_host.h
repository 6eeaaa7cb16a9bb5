#pragma once

#include "app/host.h"
#include "platform/desktop/files.h"
#include "platform/desktop/thread_pool.h"
#include "ui/page_renderer.h"

#include <chrono>
#include <map>

namespace vzorce::platform {

class DesktopHost final : public app::Host {
public:
    /// `site` is the web address that shared links point to. It may be empty.
    DesktopHost(const std::filesystem::path& data_folder, std::string site);

    app::Storage& storage() override { return storage_; }
    ThreadPool& worker_pool() override { return thread_pool_; }
    std::string device_value(DeviceValue what) override;
    Seconds utc_offset(Instant instant) override;
    Language system_language() override;
    [[nodiscard]] std::string base_url() const override { return site_; }
    void show_address(const app::Address& /*address*/) override {}
    void copy(std::string_view text, const app::CopyCallback& done) override;
    Result<std::string> save_file(std::string_view name, std::string_view text) override;
    bool pick_file() override { return false; }
    void open_url(std::string_view url) override;
    void load_blob(std::string_view key, const app::BytesCallback& done) override {
        done(storage_.load_blob(key));
    }
    void save_blob(std::string_view key, std::string_view bytes, const app::DoneCallback& done) override {
        done(storage_.save_blob(key, bytes));
    }
    [[nodiscard]] bool has_plain_view() const override { return false; }
    void set_timeout(int milliseconds, std::function<void()> callback) override;

    /// Runs the timers that are due. Returns the milliseconds until the next one, or -1 if there is none.
    int run_timers();

private:
    using Clock = std::chrono::steady_clock;

    FileStorage storage_;
    ThreadPool thread_pool_;
    std::string site_;
    std::multimap<Clock::time_point, std::function<void()>> timers_;
};

/// Returns the screen's density and theme, as far as the desktop reports them.
ui::Screen system_screen();

} // namespace vzorce::platform
