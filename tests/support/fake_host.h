// A device in memory, for sessions under test.
#pragma once

#include "app/session.h"
#include "core/time/zone_text.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace vzorce::test {

/// Several hosts may share one, as tabs do.
struct MemoryStorage final : app::Storage {
    Result<std::vector<std::string>> keys() override {
        if (disabled) {
            return fail("app.error.storage"_t);
        }
        std::vector<std::string> all;
        all.reserve(texts.size());
        for (const auto& entry : texts) {
            all.push_back(entry.first);
        }
        return all;
    }

    Result<std::string> load(std::string_view key) override {
        if (disabled) {
            return fail("app.error.storage"_t);
        }
        const auto entry = texts.find(key);
        return entry != texts.end() ? entry->second : std::string();
    }

    Result<void> save(std::string_view key, std::string_view text) override {
        if (full || disabled) {
            return fail("app.error.storage"_t);
        }
        bytes_written += text.size();
        if (text.empty()) {
            texts.erase(std::string(key));
        } else {
            texts[std::string(key)] = text;
        }
        return {};
    }

    Result<void> back_up(std::string_view key) override {
        if (full) {
            return fail("app.error.storage"_t);
        }
        backups.push_back(load(key).value_or(""));
        return {};
    }

    Result<std::string> load_format_1() override { return format_1; }

    std::map<std::string, std::string, std::less<>> texts;
    std::map<std::string, std::string, std::less<>> blobs;
    std::string format_1;
    std::vector<std::string> backups;
    std::size_t bytes_written = 0;
    bool full = false;
    bool disabled = false;
};

struct FakeHost final : app::Host, app::WorkerPool {
    explicit FakeHost(MemoryStorage& shared) : memory(&shared) {}

    app::Storage& storage() override { return *memory; }
    [[nodiscard]] app::Retention retention() const override { return storage_retention; }
    app::WorkerPool& worker_pool() override { return *this; }
    [[nodiscard]] int size() const override { return 3; }
    void assign(int worker, const app::Assignment& assignment) override {
        assigned.emplace_back(worker, assignment);
    }
    void recall(int worker) override { recalled.push_back(worker); }

    std::string device_value(DeviceValue what) override { return what == DeviceValue::Now ? now : zone.name; }
    Seconds utc_offset(Instant instant) override { return zone.offset_at(instant); }
    Language system_language() override { return language; }
    [[nodiscard]] std::string base_url() const override { return site; }
    void show_address(const app::Address& shown) override { address = shown; }
    void load_parts(const app::Parts& parts, const app::DoneCallback& done) override {
        if (slow_network) {
            loads.emplace_back(parts, done);
        } else {
            done({});
        }
    }
    void copy(std::string_view text, const app::CopyCallback& done) override {
        if (!clipboard_refuses) {
            clipboard = text;
        }
        done(!clipboard_refuses);
    }
    void load_blob(std::string_view key, const app::BytesCallback& done) override {
        const auto blob = memory->blobs.find(key);
        done(blob != memory->blobs.end() ? blob->second : std::string());
    }
    void save_blob(std::string_view key, std::string_view bytes, const app::DoneCallback& done) override {
        if (memory->full) {
            done(fail("app.error.storage"_t));
            return;
        }
        memory->blobs[std::string(key)] = bytes;
        done({});
    }
    bool pick_file() override { return false; }
    [[nodiscard]] bool has_plain_view() const override { return true; }
    void set_timeout(int /*milliseconds*/, std::function<void()> callback) override {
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
    std::string site = "https://example.org/";
    Language language = default_language;
    std::string now = "2026-03-01T12:00:00Z";
    TimeZone zone = read_time_zone("Europe/Bratislava")->zone;
    app::Address address{};
    std::string clipboard;
    bool clipboard_refuses = false;
    app::Retention storage_retention = app::Retention::Lasting;
    std::string file;
    std::vector<std::pair<int, app::Assignment>> assigned;
    std::vector<int> recalled;
    bool slow_network = false; ///< Loads wait in `loads` until the test finishes them
    std::vector<std::pair<app::Parts, app::DoneCallback>> loads;
    std::vector<std::function<void()>> timers;
};

} // namespace vzorce::test
