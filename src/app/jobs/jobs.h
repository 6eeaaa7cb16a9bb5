// Distributes the slices of the running jobs among the workers.
#pragma once

#include "app/jobs/worker_pool.h"
#include "core/calculator/job.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace vzorce::app {

/// A running job. Destroying the task cancels the job.
class Task {
public:
    Task(int id, std::shared_ptr<Job> job, JobKind kind, std::string scenario);
    Task(const Task&) = delete;
    Task(Task&&) = delete;
    Task& operator=(const Task&) = delete;
    Task& operator=(Task&&) = delete;
    ~Task();

    [[nodiscard]] bool done() const { return slices_.done(); }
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
    std::string scenario_;
    SliceQueue slices_;
};

class Jobs {
public:
    explicit Jobs(WorkerPool& worker_pool) : worker_pool_(&worker_pool) {}

    /// A worker must be able to build the same job from `kind` and `scenario`. The slices are assigned by the
    /// next call of `dispatch`.
    std::shared_ptr<Task> start(std::shared_ptr<Job> job, JobKind kind, const Json& scenario);

    /// Gives every idle worker a slice, round-robin over the tasks, and recalls workers whose task was
    /// cancelled.
    void dispatch();

    void deliver(int worker, Numbers outcome);

private:
    struct Worker {
        bool busy = false;
        std::weak_ptr<Task> task;
        int slice = 0;
    };

    void assign_slice(int worker);

    WorkerPool* worker_pool_;
    std::vector<std::weak_ptr<Task>> tasks_;
    std::vector<Worker> workers_;
    std::size_t next_task_ = 0;
    int last_id_ = 0;
};

} // namespace vzorce::app
