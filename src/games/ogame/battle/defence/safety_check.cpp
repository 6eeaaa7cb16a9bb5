#include "games/ogame/battle/defence/safety_check.h"

#include "games/ogame/battle/defence/raid_search.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

constexpr int first_rounds = 8;
constexpr int further_rounds = 1;
constexpr Amount max_attempts = 4;

/// It is one slice, as each of its steps depends on the last.
class BreakEvenSearch : public Job {
public:
    BreakEvenSearch(Exposure exposure, Amount seed, std::vector<ScoredRaid> raids)
        : exposure_(std::move(exposure)), seed_(seed), raids_(std::move(raids)) {}

    Stage plan() override {
        Stage stage{.slices = time_ ? 0 : 1};
        write(raids_, stage.stage_input);
        return stage;
    }
    [[nodiscard]] Numbers work(const Numbers& stage_input, int /*slice*/) const override {
        Random random(static_cast<std::uint64_t>(seed_));
        const Raid raid = NumberReader(stage_input).raid().raid;
        return {static_cast<double>(find_break_even(exposure_, raid, max_time_away, random).count())};
    }
    void merge(int /*slice*/, const Numbers& outcome) override {
        time_ = Seconds(NumberReader(outcome).whole());
    }
    [[nodiscard]] double progress() const override { return time_ ? 1 : 0; }

    [[nodiscard]] std::optional<Seconds> time() const { return time_; }

private:
    Exposure exposure_;
    Amount seed_;
    std::vector<ScoredRaid> raids_;
    std::optional<Seconds> time_;
};

bool pays(const ScoredRaid& scored) {
    return scored.result.profit() > 0;
}

} // namespace

SafetyCheck::SafetyCheck(SafetyRequest request) : request_(std::move(request)) {}

Stage SafetyCheck::plan() {
    while (!done()) {
        if (!search_) {
            search_ = make_search(task_, draft_);
        }
        if (Stage stage = search_->plan(); stage.slices > 0) {
            Numbers header{static_cast<double>(task_.step), static_cast<double>(task_.attempt)};
            write(task_.added, header);
            stage.stage_input.insert(stage.stage_input.begin(), header.begin(), header.end());
            return stage;
        }
        task_.step = next_step();
        search_.reset();
    }
    return {};
}

Numbers SafetyCheck::work(const Numbers& stage_input, int slice) const {
    NumberReader reader(stage_input);
    const Task task{
        .step = static_cast<Step>(reader.whole()), .attempt = reader.whole(), .added = reader.counts()};
    return make_search(task, {})->work(reader.rest(), slice);
}

void SafetyCheck::merge(int slice, const Numbers& outcome) {
    search_->merge(slice, outcome);
}

double SafetyCheck::progress() const {
    constexpr std::array starts{0.0, 0.15, 0.25, 0.3, 0.4, 0.8, 0.99};
    if (done() || task_.attempt > 0) {
        return done() ? 1 : starts.back();
    }
    const auto step = static_cast<std::size_t>(task_.step);
    return starts[step] + (starts[step + 1] - starts[step]) * (search_ ? search_->progress() : 0);
}

BattleSetup SafetyCheck::setup_for(const Task& task) const {
    const Exposure& exposure = request_.exposure;
    switch (task.step) {
    case Step::Now: return exposure.after(0s);
    case Step::Later: return exposure.after(max_time_away);
    case Step::Saving: return exposure.with_fleet_saved().after(request_.away);
    case Step::Confirming: return with_defence(exposure.after(request_.away), task.added);
    default: return exposure.after(request_.away);
    }
}

/// Each search has runs of its own.
Amount SafetyCheck::seed_for(const Task& task) const {
    Random random(static_cast<std::uint64_t>(request_.seed),
                  static_cast<std::uint64_t>(static_cast<Amount>(task.step) * max_attempts + task.attempt));
    return static_cast<Amount>(random.bits() >> 1);
}

std::unique_ptr<Job> SafetyCheck::make_search(const Task& task, DefenceDraft draft) const {
    switch (task.step) {
    case Step::BreakEven:
        return std::make_unique<BreakEvenSearch>(request_.exposure, seed_for(task), std::move(draft.raids));
    case Step::Planning:
        return std::make_unique<DefenceSearch>(setup_for(task), request_.room, seed_for(task),
                                               std::move(draft),
                                               task.attempt == 0 ? first_rounds : further_rounds);
    case Step::Confirming:
        return std::make_unique<RaidSearch>(setup_for(task), seed_for(task), std::move(draft.raids));
    default: return std::make_unique<RaidSearch>(setup_for(task), seed_for(task));
    }
}

SafetyCheck::Step SafetyCheck::next_step() {
    // NOLINTBEGIN(*-static-cast-downcast): the step tells which search make_search has made
    switch (task_.step) {
    case Step::BreakEven:
        findings_.pays_after = static_cast<const BreakEvenSearch&>(*search_).time();
        return after_break_even();
    case Step::Planning: {
        const auto& search = static_cast<const DefenceSearch&>(*search_);
        draft_ = search.draft();
        gave_up_ = search.gave_up();
        task_.added = search.defence();
        return Step::Confirming;
    }
    case Step::Confirming: return after_confirming(static_cast<const RaidSearch&>(*search_).raids());
    default: return after_raid_search(static_cast<const RaidSearch&>(*search_).raids());
    }
    // NOLINTEND(*-static-cast-downcast)
}

SafetyCheck::Step SafetyCheck::after_raid_search(const std::vector<ScoredRaid>& raids) {
    const ScoredRaid& best = most_profitable(raids);
    if (task_.step == Step::Saving) {
        findings_.raid_after_saving = best;
        return Step::Planning;
    }
    draft_.raids = {raids.front()};
    if (task_.step == Step::Later) {
        return pays(best) ? Step::BreakEven : Step::Confirming;
    }
    findings_.raid_now = best;
    if (pays(best)) {
        findings_.pays_after = 0s;
        return after_break_even();
    }
    if (request_.exposure.stock_after(max_time_away) != request_.exposure.stock) {
        return Step::Later;
    }
    return after_confirming(raids);
}

SafetyCheck::Step SafetyCheck::after_break_even() const {
    if (findings_.pays_after > request_.away) {
        return Step::Confirming;
    }
    const bool can_save = !findings_.raid_after_saving && !request_.exposure.ships_to_save().empty();
    return can_save ? Step::Saving : Step::Planning;
}

SafetyCheck::Step SafetyCheck::after_confirming(const std::vector<ScoredRaid>& raids) {
    if (!pays(raids.front()) || gave_up_ || task_.attempt + 1 == max_attempts) {
        findings_.defence = task_.added;
        findings_.raids_afterwards = raids;
        return Step::Done;
    }
    draft_.raids.insert(draft_.raids.begin(), raids.front());
    if (!draft_.mix.empty()) {
        ++task_.attempt;
        return Step::Planning;
    }
    // The planet seemed to need no fix, but this search has found a raid that pays in time.
    findings_.pays_after = request_.away;
    return after_break_even();
}

} // namespace vzorce::ogame::battle
