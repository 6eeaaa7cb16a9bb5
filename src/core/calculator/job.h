// Long work, cut into numbered slices that any thread or worker can compute. Slices merge in their own order,
// so the number of hands never changes an answer.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace vzorce {

class Answer;

/// All that passes between a job and its workers.
using Numbers = std::vector<double>;

/// Slices that do not depend on each other.
struct Stage {
    int slices = 0;
    Numbers stage_input{}; ///< What they need to know of earlier stages
};

class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job(Job&&) = delete;
    Job& operator=(const Job&) = delete;
    Job& operator=(Job&&) = delete;
    virtual ~Job() = default;

    /// Called at the start, and again whenever a whole stage has been merged. No slices means done.
    virtual Stage plan() = 0;

    /// Runs on another thread, or in another worker's fresh copy of the job, so it may read only its
    /// arguments and what the constructor set. Aim at tens of milliseconds.
    [[nodiscard]] virtual Numbers work(const Numbers& stage_input, int slice) const = 0;

    virtual void merge(int slice, const Numbers& outcome) = 0;

    /// From 0 to 1.
    [[nodiscard]] virtual double progress() const = 0;

    /// Nobody waits for the slices under way any more: a long one should look at this and return early.
    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }

private:
    std::atomic<bool> cancelled_ = false;
};

/// The job of a calculator whose answer takes long.
class AnswerJob : public Job {
public:
    /// The answer as far as the merged slices give it. Called any time after the first merge, or once done.
    virtual void report(Answer& answer) const = 0;
};

struct Slice {
    int number = 0;
    std::shared_ptr<const Numbers> stage_input;
};

/// Hands out a job's slices and merges what comes back. Not safe across threads.
class SliceQueue {
public:
    explicit SliceQueue(Job& job);

    /// Empty if all of this stage's slices are out.
    std::optional<Slice> take();
    void deliver(int slice, Numbers outcome);

    [[nodiscard]] bool done() const { return slices_ == 0; }
    /// Over all stages.
    [[nodiscard]] int total_merged() const { return total_merged_; }

private:
    void start_stage();

    Job* job_;
    std::shared_ptr<const Numbers> brief_;
    int slices_ = 0;
    int taken_ = 0;
    int merged_ = 0;
    int total_merged_ = 0;
    std::vector<std::pair<int, Numbers>> early_; ///< Delivered before their turn
};

/// On this thread. Stops short if `owner`, the job on whose behalf it runs, is abandoned.
void run_to_end(Job& job, const Job* owner = nullptr);

} // namespace vzorce
