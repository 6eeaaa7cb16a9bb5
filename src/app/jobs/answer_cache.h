// Keeps the open scenario's answer, pins, sweep and solve up to date.
#pragma once

#include "app/jobs/jobs.h"
#include "core/analysis/evaluation.h"
#include "core/base/json.h"
#include "core/calculator/values.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace vzorce::app {

/// A job and the scenario that it was started for. It is restarted when the scenario changes.
template <typename Work>
struct CachedJob {
    Json scenario;
    std::shared_ptr<Work> job;
    std::shared_ptr<Task> task; ///< Null after the job is stopped
    /// The job to display. It is the previous job until the new one has a first result.
    std::shared_ptr<Work> shown;
    std::optional<Error> error;

    [[nodiscard]] bool running() const { return task && !task->done() && !task->failed(); }
    [[nodiscard]] bool finished() const { return task && task->done() && shown == job; }
    [[nodiscard]] bool stopped() const { return job && (!task || task->failed()); }
};

/// One set of inputs with its answer, errors and sweep.
struct CachedAnswer {
    explicit CachedAnswer(const Form& form) : inputs(form) {}

    Inputs inputs;
    std::vector<Error> errors;
    std::optional<Answer> answer; ///< The latest answer that was not an error
    bool stale = false;           ///< The answer belongs to earlier inputs
    CachedJob<AnswerJob> calculation;
    CachedJob<Sweep> sweep;
    bool complete = false; ///< The job's final result is in `answer` or `errors`
};

class AnswerCache {
public:
    /// `on_progress` is told whether a job has just finished.
    AnswerCache(const Registry& registry, Jobs& jobs, std::function<void(bool finished)> on_progress);

    /// Restarts the jobs whose scenario has changed, and collects the results of the running ones.
    void update(const Calculator& calculator, const Json& scenario);

    /// Makes the next update drop all answers. Otherwise they stay visible, as stale, while an input is
    /// invalid.
    void invalidate() { calculator_ = nullptr; }

    /// For a calculator that answers from one. Another dataset drops all answers.
    void use(const SharedDataset& dataset);
    [[nodiscard]] const SharedDataset& dataset() const { return dataset_; }

    /// Stops the running jobs and keeps their partial results.
    void stop();
    void resume();

    [[nodiscard]] const CachedAnswer& current() const { return answers_.front(); }
    [[nodiscard]] std::span<const CachedAnswer> pins() const { return std::span(answers_).subspan(1); }
    [[nodiscard]] const CachedJob<Solve>& solve() const { return solve_; }

    /// Whether a solve's target for this result is parsed as a whole number, so that "250,000" is not 250.0.
    [[nodiscard]] bool takes_whole_target(std::string_view result) const;

    /// The progress of the slowest running job, from 0 to 1. It is empty if none is running.
    [[nodiscard]] std::optional<double> progress() const;
    [[nodiscard]] bool stopped() const;

private:
    template <auto Start, typename Work, typename... More>
    bool update_job(CachedJob<Work>& cached, const Json& scenario, JobKind kind, More&... more);
    template <typename Self, typename Visitor>
    static void for_each_job(Self& self, Visitor visit);
    [[nodiscard]] Json with_whole_target(Json solve) const;
    void update_answer(CachedAnswer& entry, const Json& scenario);
    [[nodiscard]] Json sweep_for(const CachedAnswer& pin, Json sweep) const;

    const Registry* registry_;
    Jobs* jobs_;
    std::function<void(bool)> on_progress_;
    const Calculator* calculator_ = nullptr;
    SharedDataset dataset_;
    std::vector<CachedAnswer> answers_;
    CachedJob<Solve> solve_;
    Json base_; ///< The scenario without its sweep, solve and pins
};

} // namespace vzorce::app
