// Creates the jobs that answer a scenario. A worker builds its own copy of a job the same way.
#pragma once

#include "core/analysis/solve.h"
#include "core/analysis/sweep.h"
#include "core/calculator/job.h"
#include "core/calculator/scenario.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace vzorce {

/// Starts the calculator's own job, which has no slices if the calculator is quick.
Result<std::unique_ptr<AnswerJob>> start_answer(const Scenario& scenario);
Result<std::unique_ptr<AnswerJob>> start_answer(const Json& scenario, const Registry& registry);

// In a sweep or a solve, the varied input may be left out even if it is required.
Result<std::unique_ptr<Sweep>> start_sweep(const Json& scenario, const Registry& registry);
Result<std::unique_ptr<Solve>> start_solve(const Json& scenario, const Registry& registry);

/// Runs a scenario's plain answer, sweep and solve in turn.
class Evaluation final : public Job {
public:
    /// An invalid scenario gives a job without slices, whose answer is the error.
    Evaluation(const Json& scenario, const Registry& registry);

    /// Call this once the job is done. It returns `results` and the rest, with `sweep` and `solve` if they
    /// were requested, or else only `error`. If only the plain answer is refused, `results` is empty and a
    /// warning says why.
    [[nodiscard]] Json answer() const;

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

private:
    Result<void> start(const Json& scenario, const Registry& registry);
    [[nodiscard]] Result<void> check_some_point_answered() const;

    Language language_;
    std::optional<Error> error_;
    std::optional<Scenario> scenario_;
    Result<std::unique_ptr<AnswerJob>> plain_;
    std::unique_ptr<Sweep> sweep_;
    std::unique_ptr<Solve> solve_;
    std::vector<Job*> parts_;
    std::size_t current_ = 0;
};

enum class JobKind : std::uint8_t { Answer, Sweep, Solve, Evaluation };

/// Starts a job of any kind for a worker, which only calls `work` on it.
Result<std::unique_ptr<Job>> start_job(JobKind kind, const Json& scenario, const Registry& registry);

} // namespace vzorce
