// Shares the crew out among the jobs that the page is waiting for.
#pragma once

#include "app/jobs/worker_pool.h"
#include "core/calculator/job.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace vzorce::app {

/// A job under way. Letting go of it cancels it.
class Task {
public:
    Task(int id, std::shared_ptr<Job> job, JobKind part, std::string scenario);
    Task(const Task&) = delete;
    Task(Task&&) = delete;
    Task& operator=(const Task&) = delete;
    Task& operator=(Task&&) = delete;
    ~Task();

    [[nodiscard]] bool done() const { return dispatch_.done(); }
    /// Whether the job has anything to show yet.
    [[nodiscard]] bool begun() const { return done() || dispatch_.merged_in_all() > 0; }
    [[nodiscard]] double progress() const { return job_->progress(); }

    /// Called after each slice that comes back.
    std::function<void()> on_progress;

private:
    friend class Jobs;

    int id_;
    std::shared_ptr<Job> job_;
    JobKind part_;
    std::string scenario_;
    SliceQueue dispatch_;
};

class Jobs {
public:
    explicit Jobs(WorkerPool& worker_pool) : worker_pool_(&worker_pool) {}

    /// `part` of `scenario` must build the same job. Its slices go out with the next call of `dispatch`.
    std::shared_ptr<Task> start(std::shared_ptr<Job> job, JobKind part, const Json& scenario);

    /// Gives every idle worker a slice, taking the tasks in turn, and recalls those that work for nobody.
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
    std::size_t turn_ = 0;
    int last_id_ = 0;
};

} // namespace vzorce::app
