// A device that refuses, forgets or runs short.
#include "app/tab.h"

using namespace vzorce;
using namespace vzorce::test;

namespace {

constexpr std::int64_t mebibyte = 1 << 20;

/// A job that needs no time, on workers that only note their assignments.
struct CountingJob final : Job {
    Stage plan() override { return {std::exchange(slices, 0)}; }
    [[nodiscard]] Numbers work(const Numbers& /*stage_input*/, int /*slice*/) const override { return {}; }
    void merge(int /*slice*/, const Numbers& /*outcome*/) override {}
    [[nodiscard]] double progress() const override { return 0; }

    int slices = 100;
};

struct LimitedPool final : app::WorkerPool {
    explicit LimitedPool(std::int64_t bytes) : budget(bytes) { jobs.dispatch(); }

    [[nodiscard]] int size() const override { return 32; }
    [[nodiscard]] std::int64_t memory_budget() const override { return budget; }
    void assign(int worker, const app::Assignment& /*assignment*/) override { busy.push_back(worker); }
    void recall(int /*worker*/) override {}

    /// Ends the slices that are under way, and returns how many workers are busy then.
    std::size_t finish_using(std::int64_t memory) {
        for (const int worker : std::exchange(busy, {})) {
            jobs.deliver(worker, {}, memory);
        }
        return busy.size();
    }

    std::int64_t budget;
    std::vector<int> busy;
    app::Jobs jobs{*this};
    std::shared_ptr<app::Task> task = jobs.start(std::make_shared<CountingJob>(), JobKind::Answer, {});
};

} // namespace

TEST_CASE("as many workers run as the memory allows") {
    LimitedPool pool(2048 * mebibyte);
    CHECK(pool.busy.size() == 4); // Each might need 512 MiB
    SUBCASE("a large job") {
        CHECK(pool.finish_using(400 * mebibyte) == 5);
        CHECK(pool.finish_using(400 * mebibyte) == 5);
    }
    SUBCASE("a small job") {
        CHECK(pool.finish_using(20 * mebibyte) == 32);
    }
}

TEST_CASE("one worker runs even if that is over the budget") {
    LimitedPool pool(100 * mebibyte);
    CHECK(pool.busy.size() == 1);
    CHECK(pool.finish_using(400 * mebibyte) == 1);
}

TEST_CASE("a slice that cannot be computed stops its job, which can be run again") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.battle");
    REQUIRE(tab.has("stop"));
    const int worker = tab.host.assigned.front().first;
    tab.host.assigned.erase(tab.host.assigned.begin());
    CHECK(tab.session.jobs().abandon(worker));
    tab.host.work(tab.session);
    tab.session.refresh();
    CHECK(!tab.has("stop"));
    CHECK(!tab.has("out.attacker_wins_percent"));

    tab.press("resume");
    tab.host.work(tab.session);
    CHECK(tab.has("out.attacker_wins_percent"));
    CHECK(!tab.has("progress"));
}

TEST_CASE("a text that the clipboard refuses is shown instead of a confirmation") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.host.clipboard_refuses = true;
    tab.press("share");
    CHECK(!tab.has("toast"));
    const std::string shown = tab.value("dialog.text");

    tab.host.clipboard_refuses = false;
    tab.press("share");
    CHECK(tab.node("toast").label.starts_with("Link copied"));
    CHECK(tab.host.clipboard == shown);
}

TEST_CASE("where storage expires, a player with data is reminded to export it once in thirty days") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.host.storage_retention = app::Retention::Expiring;
    tab.type("in.attacker_points", "1000");
    CHECK(!tab.has("retention")); // The example is nothing to lose
    tab.start_account(R"({"points": 5000})");
    tab.press("retention.export");
    CHECK(tab.host.file.find("5000") != std::string::npos);
    CHECK(!tab.has("retention"));

    const auto is_reminded_on = [&tab](const char* now) {
        tab.host.now = now;
        tab.session.refresh();
        return tab.has("retention");
    };
    CHECK(!is_reminded_on("2026-03-30T12:00:00Z"));
    CHECK(is_reminded_on("2026-03-31T12:00:00Z"));
    tab.press("retention.close");
    CHECK(!tab.has("retention"));
    tab.host.storage_retention = app::Retention::Lasting;
    CHECK(!is_reminded_on("2027-01-01T12:00:00Z"));
}

TEST_CASE("an installed app that starts empty says where the data is") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.host.storage_retention = app::Retention::Separate;
    CHECK(tab.has("retention.import"));
    tab.start_account(R"({"points": 5000})");
    CHECK(!tab.has("retention"));
}
