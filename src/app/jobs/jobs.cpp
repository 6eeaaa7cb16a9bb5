#include "app/jobs/jobs.h"

#include "core/base/json.h"

namespace vzorce::app {

namespace {

/// The most that the calculators' limits let one worker use. A job is taken to need it until a slice is back.
constexpr std::int64_t max_worker_memory = std::int64_t{512} << 20;

} // namespace

Task::Task(int id, std::shared_ptr<Job> job, JobKind kind, const Json& scenario)
    : id_(id),
      job_(std::move(job)),
      kind_(kind),
      slices_(*job_),
      scenario_(done() ? "" : write_json(scenario)) {}

Task::~Task() {
    job_->cancel();
}

std::shared_ptr<Task> Jobs::start(std::shared_ptr<Job> job, JobKind kind, const Json& scenario) {
    auto task = std::make_shared<Task>(++last_id_, std::move(job), kind, scenario);
    tasks_.push_back(task);
    return task;
}

void Jobs::dispatch() {
    const auto is_over = [](const std::weak_ptr<Task>& task) {
        return task.expired() || task.lock()->done() || task.lock()->failed();
    };
    std::erase_if(tasks_, is_over);
    workers_.resize(worker_pool_->size());
    for (int worker = 0; worker < worker_pool_->size(); ++worker) {
        if (!workers_[worker].busy) {
            assign_slice(worker);
        } else if (is_over(workers_[worker].task)) {
            worker_pool_->recall(worker);
        }
    }
}

bool Jobs::has_room_for(std::int64_t memory) const {
    std::int64_t used = 0;
    for (const Worker& worker : workers_) {
        used += worker.memory;
    }
    return used == 0 || used + memory <= worker_pool_->memory_budget();
}

void Jobs::assign_slice(int worker) {
    for (std::size_t tried = 0; tried < tasks_.size(); ++tried) {
        const auto task = tasks_[next_task_++ % tasks_.size()].lock();
        const std::int64_t memory = task->memory_.value_or(max_worker_memory);
        if (const auto slice = has_room_for(memory) ? task->slices_.take() : std::nullopt) {
            workers_[worker] = {true, task, slice->number, memory};
            worker_pool_->assign(worker, {task->id_, task->job_, task->kind_, task->scenario_, *slice});
            return;
        }
    }
}

void Jobs::deliver(int worker, Numbers outcome, std::int64_t memory) {
    const Worker finished = std::exchange(workers_[worker], {});
    if (const auto task = finished.task.lock(); task && !task->failed()) {
        task->memory_ = std::max(task->memory_.value_or(0), memory);
        task->slices_.deliver(finished.slice, std::move(outcome));
        if (task->on_progress) {
            task->on_progress();
        }
    }
    dispatch();
}

bool Jobs::abandon(int worker) {
    const auto task = std::exchange(workers_[worker], {}).task.lock();
    const bool has_failed = task && !std::exchange(task->failed_, true);
    dispatch();
    return has_failed;
}

} // namespace vzorce::app
