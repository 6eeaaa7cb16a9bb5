// From a scenario's JSON to the jobs that answer it. A worker builds its own copy of a job the same way.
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

/// The calculator's own job. That of a quick calculator has no slices.
Result<std::unique_ptr<AnswerJob>> start_answer(const Json& scenario, const Registry& registry);

// For these two, the input that they vary may be left out even if it is required.
Result<std::unique_ptr<Sweep>> start_sweep(const Json& scenario, const Registry& registry);
Result<std::unique_ptr<Solve>> start_solve(const Json& scenario, const Registry& registry);

/// All that a scenario asks, one part after another. A quick calculator's plain answer has no slices.
class Evaluation final : public Job {
public:
    /// A scenario at fault gives a job without slices, whose answer is the error.
    Evaluation(const Json& scenario, const Registry& registry);

    /// Once done: `results` and the rest, with `sweep` and `solve` if asked for; or else `error` alone.
    /// Where only the plain answer is refused, `results` is empty and a warning says why.
    [[nodiscard]] Json answer() const;

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

private:
    Result<void> start(const Json& scenario, const Registry& registry);
    [[nodiscard]] std::optional<Error> refusal_of_every_point() const;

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

/// Any of the four above, for a worker, which only calls `work`.
Result<std::unique_ptr<Job>> start_job(JobKind part, const Json& scenario, const Registry& registry);

} // namespace vzorce
