// Distributes the slices of the running jobs among the workers.
#pragma once

#include "app/jobs/worker_pool.h"
#include "core/calculator/job.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace vzorce::app {

/// A running job. Destroying the task cancels the job.
class Task {
public:
    Task(int id, std::shared_ptr<Job> job, JobKind kind, const Json& scenario);
    Task(const Task&) = delete;
    Task(Task&&) = delete;
    Task& operator=(const Task&) = delete;
    Task& operator=(Task&&) = delete;
    ~Task();

    [[nodiscard]] bool done() const { return slices_.done(); }
    /// Whether a slice could not be computed, so that the job will never be done.
    [[nodiscard]] bool failed() const { return failed_; }
    /// Whether the job has anything to show yet.
    [[nodiscard]] bool has_output() const { return done() || slices_.total_merged() > 0; }
    [[nodiscard]] double progress() const { return job_->progress(); }

    /// Called after each slice is delivered.
    std::function<void()> on_progress;

private:
    friend class Jobs;

    int id_;
    std::shared_ptr<Job> job_;
    JobKind kind_;
    SliceQueue slices_;
    std::string scenario_;               ///< For the workers, so it is empty if there is no work
    std::optional<std::int64_t> memory_; ///< The most that a worker has used for it, once one has told
    bool failed_ = false;
};

class Jobs {
public:
    explicit Jobs(WorkerPool& worker_pool) : worker_pool_(&worker_pool) {}

    /// A worker must be able to build the same job from `kind` and `scenario`. The slices are assigned by the
    /// next call of `dispatch`.
    std::shared_ptr<Task> start(std::shared_ptr<Job> job, JobKind kind, const Json& scenario);

    /// Gives the idle workers a slice each, round-robin over the tasks and as far as the pool's memory goes.
    /// Recalls workers whose task was cancelled.
    void dispatch();

    /// `memory` is how many bytes the worker has come to use.
    void deliver(int worker, Numbers outcome, std::int64_t memory = 0);
    /// Says that the worker's slice cannot be computed. Returns whether a task has failed by that.
    bool abandon(int worker);

private:
    struct Worker {
        bool busy = false;
        std::weak_ptr<Task> task;
        int slice = 0;
        std::int64_t memory = 0; ///< What its slice is expected to need
    };

    [[nodiscard]] bool has_room_for(std::int64_t memory) const;
    void assign_slice(int worker);

    WorkerPool* worker_pool_;
    std::vector<std::weak_ptr<Task>> tasks_;
    std::vector<Worker> workers_;
    std::size_t next_task_ = 0;
    int last_id_ = 0;
};

} // namespace vzorce::app
