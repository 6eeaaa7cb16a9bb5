// A device that has only a storage and one worker, and builds a session's page with them.
#pragma once

#include "app/session.h"
#include "fuzz/fuzzing.h"
#include "games/registry.h"
#include "support/audit.h"

#include <utility>

namespace vzorce {

class BareHost final : public app::Host, public app::Storage, public app::Crew {
public:
    explicit BareHost(std::string_view saved) : saved_(saved) {}

    /// Builds the page, and again after the first few slices of its jobs.
    void show(app::Session& session) {
        constexpr int slices = 2;
        session.page();
        for (int slice = 0; slice < slices && next_; ++slice) {
            const app::Assignment assignment = *std::exchange(next_, std::nullopt);
            const Slice work = assignment.slice;
            session.jobs().deliver(0, assignment.job->work(*work.brief, work.number));
        }
        if (const auto callback = std::exchange(due_, nullptr)) {
            callback();
        }
        require(Json::accept(app::write_tree(session.page())), "the page's tree is JSON");
    }

    std::optional<std::string> load() override { return saved_; }
    bool save(std::string_view text) override {
        require(app::read_state(text).has_value(), "what is saved can be read");
        saved_ = text;
        return true;
    }
    bool keep_aside(std::string_view /*text*/) override { return true; }

    [[nodiscard]] int size() const override { return 1; }
    void assign(int /*worker*/, const app::Assignment& assignment) override {
        const auto scenario = read_scenario(parse_json(assignment.scenario).value_or(Json()), registry());
        if (scenario && test::has_short_slices(*scenario) &&
            (assignment.part == Part::Answer || scenario->calculator->start == nullptr)) {
            next_ = assignment;
        }
    }
    void recall(int /*worker*/) override {}

    app::Storage& storage() override { return *this; }
    app::Crew& crew() override { return *this; }
    std::string ambient(Ambient what) override {
        return what == Ambient::Now ? "2026-03-28T21:00:00Z" : "Europe/Bratislava (UTC+01:00)";
    }
    Language system_language() override { return Language::English; }
    std::string site() override { return {}; }
    void show_address(const app::Address& /*address*/) override {}
    void copy(std::string_view /*text*/) override {}
    Result<std::string> save_file(std::string_view /*name*/, std::string_view /*text*/) override {
        return {};
    }
    bool pick_file() override { return false; }
    [[nodiscard]] bool has_plain_view() const override { return false; }
    void after(int /*milliseconds*/, std::function<void()> callback) override { due_ = std::move(callback); }

private:
    std::string saved_;
    std::optional<app::Assignment> next_;
    std::function<void()> due_;
};

} // namespace vzorce
