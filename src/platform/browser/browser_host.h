// The device as web/page.js offers it.
#pragma once

#include "app/host.h"

#include <functional>
#include <utility>
#include <vector>

namespace vzorce::platform {

class BrowserHost final : public app::Host, public app::Storage, public app::WorkerPool {
public:
    explicit BrowserHost(int workers) : workers_(workers) {}

    std::optional<std::string> load() override;
    bool save(std::string_view text) override;
    bool keep_aside(std::string_view text) override;

    [[nodiscard]] int size() const override { return workers_; }
    void assign(int worker, const app::Assignment& assignment) override;
    void recall(int worker) override;

    app::Storage& storage() override { return *this; }
    app::WorkerPool& worker_pool() override { return *this; }
    std::string device_value(DeviceValue what) override;
    Language system_language() override;
    std::string site() override;
    void show_address(const app::Address& address) override;
    void copy(std::string_view text) override;
    Result<std::string> save_file(std::string_view name, std::string_view text) override;
    bool pick_file() override;
    [[nodiscard]] bool has_plain_view() const override { return true; }
    void after(int milliseconds, std::function<void()> callback) override;

    void on_timer(int timer);

private:
    using Timer = std::pair<int, std::function<void()>>;

    int workers_;
    int last_timer_ = 0;
    std::vector<Timer> timers_;
};

} // namespace vzorce::platform
