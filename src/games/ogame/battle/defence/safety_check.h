// Answers "am I safe tonight?" for one planet, by a series of searches.
#pragma once

#include "games/ogame/battle/defence/defence_search.h"
#include "games/ogame/battle/defence/exposure.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace vzorce::ogame::battle {

/// How far ahead the check looks for a time at which a raid pays.
inline constexpr Seconds max_time_away = std::chrono::days(7);

struct SafetyRequest {
    Exposure exposure;
    Seconds away = 0s; ///< The fix must hold for this long
    Counts room{};     ///< The most that can be built of each defence
    Amount seed = 0;
};

/// Each value is empty until the check has found it.
struct SafetyFindings {
    std::optional<ScoredRaid> raid_now{};
    std::optional<Seconds> pays_after{};           ///< Stays empty if no raid pays within max_time_away
    std::optional<ScoredRaid> raid_after_saving{}; ///< Only if the player needs a fix, and has ships to save
    std::optional<Counts> defence{};               ///< To be added
    std::vector<ScoredRaid> raids_afterwards{};    ///< From fresh runs against that defence, the best first
};

class SafetyCheck : public AnswerJob {
public:
    explicit SafetyCheck(SafetyRequest request);

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

    [[nodiscard]] const SafetyRequest& request() const { return request_; }
    [[nodiscard]] const SafetyFindings& findings() const { return findings_; }
    [[nodiscard]] bool done() const { return task_.step == Step::Done; }

private:
    enum class Step : std::uint8_t { Now, Later, BreakEven, Saving, Planning, Confirming, Done };

    /// All that a worker needs to make its own copy of a search.
    struct Task {
        Step step = Step::Now;
        Amount attempt = 0; ///< The number of plans that a raid has beaten
        Counts added{};
    };

    [[nodiscard]] BattleSetup setup_for(const Task& task) const;
    [[nodiscard]] Amount seed_for(const Task& task) const;
    [[nodiscard]] std::unique_ptr<Job> make_search(const Task& task, DefenceDraft draft) const;
    /// These take the findings of the finished search, and return the next step.
    Step after_raid_search(const std::vector<ScoredRaid>& raids);
    Step after_confirming(const std::vector<ScoredRaid>& raids);
    [[nodiscard]] Step after_break_even() const;
    Step next_step();

    SafetyRequest request_;
    SafetyFindings findings_;
    Task task_;
    DefenceDraft draft_;
    bool gave_up_ = false;
    std::unique_ptr<Job> search_;
};

} // namespace vzorce::ogame::battle
