// Long work, split into numbered slices that any thread or worker can compute. Slices are merged in order, so
// the number of workers never changes an answer.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace vzorce {

class Answer;

/// The only kind of data that passes between a job and its workers.
using Numbers = std::vector<double>;

/// Slices that do not depend on each other.
struct Stage {
    int slices = 0;
    Numbers stage_input{}; ///< What the slices need to know about earlier stages
};

class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job(Job&&) = delete;
    Job& operator=(const Job&) = delete;
    Job& operator=(Job&&) = delete;
    virtual ~Job() = default;

    /// Plans the next stage, at the start and after each stage is merged. A stage without slices ends the
    /// job.
    virtual Stage plan() = 0;

    /// Runs on another thread, or in another worker's fresh copy of the job, so it may read only its
    /// arguments and what the constructor set. Aim at tens of milliseconds.
    [[nodiscard]] virtual Numbers work(const Numbers& stage_input, int slice) const = 0;

    virtual void merge(int slice, const Numbers& outcome) = 0;

    /// Returns a share from 0 to 1.
    [[nodiscard]] virtual double progress() const = 0;

    /// Marks the running slices as unwanted. A long slice should check `cancelled` and return early.
    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }

private:
    std::atomic<bool> cancelled_ = false;
};

/// The job of a calculator whose answer takes long.
class AnswerJob : public Job {
public:
    /// Writes the answer from the slices merged so far. It may be called after the first merge, or once the
    /// job is done.
    virtual void report(Answer& answer) const = 0;
};

struct Slice {
    int number = 0;
    std::shared_ptr<const Numbers> stage_input;
};

/// Hands out a job's slices and merges their outcomes in order. It is not thread-safe.
class SliceQueue {
public:
    explicit SliceQueue(Job& job);

    /// Returns nothing if every slice of this stage has been taken.
    std::optional<Slice> take();
    void deliver(int slice, Numbers outcome);

    [[nodiscard]] bool done() const { return slices_ == 0; }
    /// Counts the merged slices of all stages.
    [[nodiscard]] int total_merged() const { return total_merged_; }

private:
    void start_stage();

    Job* job_;
    std::shared_ptr<const Numbers> stage_input_;
    int slices_ = 0;
    int taken_ = 0;
    int merged_ = 0;
    int total_merged_ = 0;
    std::vector<std::pair<int, Numbers>> pending_; ///< Outcomes that wait for an earlier slice
};

/// Runs the job on this thread. It stops early if `owner`, the job that started it, is cancelled.
void run_to_end(Job& job, const Job* owner = nullptr);

} // namespace vzorce
