// A device in memory, for sessions under test.
#pragma once

#include "app/session.h"

#include <string>
#include <utility>
#include <vector>

namespace vzorce::test {

/// Several hosts may share one, as tabs do.
struct MemoryStorage final : app::Storage {
    std::optional<std::string> load() override { return disabled ? std::nullopt : std::optional(text); }

    bool save(std::string_view new_text) override {
        text = full || disabled ? text : std::string(new_text);
        return !full && !disabled;
    }

    bool keep_aside(std::string_view kept) override {
        if (!full) {
            aside.emplace_back(kept);
        }
        return !full;
    }

    std::string text;
    std::vector<std::string> aside;
    bool full = false;
    bool disabled = false;
};

struct FakeHost final : app::Host, app::WorkerPool {
    explicit FakeHost(MemoryStorage& shared) : memory(&shared) {}

    app::Storage& storage() override { return *memory; }
    app::WorkerPool& worker_pool() override { return *this; }
    [[nodiscard]] int size() const override { return 3; }
    void assign(int worker, const app::Assignment& assignment) override {
        assigned.emplace_back(worker, assignment);
    }
    void recall(int worker) override { recalled.push_back(worker); }

    std::string device_value(DeviceValue what) override {
        return what == DeviceValue::Now ? now : "Europe/Bratislava (UTC+01:00)";
    }
    Language system_language() override { return language; }
    std::string site() override { return "https://example.org/"; }
    void show_address(const app::Address& shown) override { address = shown; }
    void copy(std::string_view text) override { clipboard = text; }
    bool pick_file() override { return false; }
    [[nodiscard]] bool has_plain_view() const override { return true; }
    void after(int /*milliseconds*/, std::function<void()> callback) override {
        timers.push_back(std::move(callback));
    }

    Result<std::string> save_file(std::string_view /*name*/, std::string_view text) override {
        file = text;
        return std::string();
    }

    /// Computes up to so many slices, out of their order, as uneven workers might. Then lets the timers run
    /// out.
    void work(app::Session& session, int slices = 1'000'000) {
        session.page();
        for (; slices > 0 && !assigned.empty(); --slices) {
            const auto next = assigned.begin() + slices % std::ssize(assigned);
            const auto [worker, assignment] = *next;
            assigned.erase(next);
            const Job& job = *assignment.job;
            session.jobs().deliver(
                worker, job.cancelled() ? Numbers()
                                        : job.work(*assignment.slice.stage_input, assignment.slice.number));
        }
        for (const auto& timer : std::exchange(timers, {})) {
            timer();
        }
    }

    MemoryStorage* memory;
    Language language = default_language;
    std::string now = "2026-03-01T12:00:00Z";
    app::Address address{};
    std::string clipboard;
    std::string file;
    std::vector<std::pair<int, app::Assignment>> assigned;
    std::vector<int> recalled;
    std::vector<std::function<void()>> timers;
};

} // namespace vzorce::test
