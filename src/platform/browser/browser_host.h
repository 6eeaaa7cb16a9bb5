// The device as web/page.js offers it.
#pragma once

#include "app/host.h"

#include <functional>
#include <utility>
#include <vector>

namespace vzorce::platform {

class BrowserHost final : public app::Host, public app::Storage, public app::WorkerPool {
public:
    BrowserHost(int workers, std::int64_t memory_budget) : workers_(workers), memory_budget_(memory_budget) {}

    Result<std::vector<std::string>> keys() override;
    Result<std::string> load(std::string_view key) override;
    Result<void> save(std::string_view key, std::string_view text) override;
    Result<void> back_up(std::string_view key) override;
    Result<std::string> load_format_1() override;

    [[nodiscard]] int size() const override { return workers_; }
    [[nodiscard]] std::int64_t memory_budget() const override { return memory_budget_; }
    void assign(int worker, const app::Assignment& assignment) override;
    void recall(int worker) override;

    app::Storage& storage() override { return *this; }
    [[nodiscard]] app::Retention retention() const override;
    app::WorkerPool& worker_pool() override { return *this; }
    std::string device_value(DeviceValue what) override;
    Seconds utc_offset(Instant instant) override;
    Language system_language() override;
    [[nodiscard]] std::string base_url() const override;
    void show_address(const app::Address& address) override;
    void copy(std::string_view text, const app::CopyCallback& done) override;
    Result<std::string> save_file(std::string_view name, std::string_view text) override;
    bool pick_file() override;
    [[nodiscard]] bool has_plain_view() const override { return true; }
    void set_timeout(int milliseconds, std::function<void()> callback) override;

    void load_parts(const app::Parts& parts, const app::DoneCallback& done) override;

    void convert(std::string_view converter, std::string_view text, const app::BytesCallback& done) override;

    void load_blob(std::string_view key, const app::BytesCallback& done) override;
    void save_blob(std::string_view key, std::string_view bytes, const app::DoneCallback& done) override;

    /// JavaScript calls it when something that was asked of it has ended.
    void run_callback(int number, bool succeeded, std::string_view outcome);

private:
    using Callback = std::function<void(bool succeeded, std::string_view outcome)>;

    /// Returns the number that JavaScript knows the callback by.
    int remember(Callback callback);

    int workers_;
    std::int64_t memory_budget_;
    int last_callback_ = 0;
    std::vector<std::pair<int, Callback>> callbacks_;
};

} // namespace vzorce::platform
