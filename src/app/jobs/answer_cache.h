// Keeps the answers to the open scenario up to date: its own, those of its pins, its sweep and its solve.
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

/// One job of the page, started again whenever its question changes.
template <typename Work>
struct Question {
    Json asked;
    std::shared_ptr<Work> job;
    std::shared_ptr<Task> task; ///< Null once stopped
    /// The job to show: the one before, until this one has anything to say.
    std::shared_ptr<Work> shown;
    std::optional<Error> error;

    [[nodiscard]] bool running() const { return task && !task->done(); }
    [[nodiscard]] bool finished() const { return task && task->done() && shown == job; }
    [[nodiscard]] bool stopped() const { return job && !task; }
};

/// One set of inputs with what came of it.
struct Case {
    explicit Case(const Form& form) : inputs(form) {}

    Inputs inputs;
    std::vector<Error> errors;
    std::optional<Answer> answer; ///< The last one that was no refusal
    bool stale = false;           ///< The answer is to earlier inputs
    Question<AnswerJob> question;
    Question<Sweep> sweep;
    bool reported = false; ///< The job's final word is in `answer` or `errors`
};

class AnswerCache {
public:
    /// `on_progress` is told whether a job has just finished.
    AnswerCache(const Registry& registry, Jobs& jobs, std::function<void(bool finished)> on_progress);

    /// Starts whatever the scenario asks anew, and takes in what the running jobs have found.
    void update(const Calculator& calculator, const Json& scenario);

    /// Drops the answers so far, which would else stay on show, as stale, beside inputs at fault.
    void forget() { calculator_ = nullptr; }

    /// Leaves the running jobs at what they have found so far.
    void stop();
    void resume();

    [[nodiscard]] const Case& own() const { return cases_.front(); }
    [[nodiscard]] std::span<const Case> pins() const { return std::span(cases_).subspan(1); }
    [[nodiscard]] const Question<Solve>& solve() const { return solve_; }

    /// Whether a target of 250,000 for this result means thousands, and not 250.
    [[nodiscard]] bool counts_in_wholes(std::string_view result) const;

    /// From 0 to 1; no value while nothing runs.
    [[nodiscard]] std::optional<double> progress() const;
    [[nodiscard]] bool stopped() const;

private:
    template <typename Work>
    using Starter = Result<std::unique_ptr<Work>> (*)(const Json&, const Registry&);

    template <typename Work>
    bool ask(Question<Work>& question, const Json& scenario, JobKind part, Starter<Work> start);
    template <typename Self, typename Visitor>
    static void for_each_question(Self& self, Visitor visit);
    [[nodiscard]] Json with_whole_target(Json solve) const;
    void update_case(Case& each, const Json& scenario, const Json& sweep);

    const Registry* registry_;
    Jobs* jobs_;
    std::function<void(bool)> on_progress_;
    const Calculator* calculator_ = nullptr;
    std::vector<Case> cases_;
    Question<Solve> solve_;
};

/// A pin with this key set holds only the inputs that differ, and follows the open scenario in the rest.
inline constexpr std::string_view follows_key = "follows";

} // namespace vzorce::app
