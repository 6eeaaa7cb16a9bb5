#include "app/jobs/jobs.h"

#include "core/base/json.h"

namespace vzorce::app {

Task::Task(int id, std::shared_ptr<Job> job, JobKind kind, std::string scenario)
    : id_(id), job_(std::move(job)), kind_(kind), scenario_(std::move(scenario)), slices_(*job_) {}

Task::~Task() {
    job_->cancel();
}

std::shared_ptr<Task> Jobs::start(std::shared_ptr<Job> job, JobKind kind, const Json& scenario) {
    auto task = std::make_shared<Task>(++last_id_, std::move(job), kind, write_json(scenario));
    tasks_.push_back(task);
    return task;
}

void Jobs::dispatch() {
    std::erase_if(tasks_,
                  [](const std::weak_ptr<Task>& task) { return task.expired() || task.lock()->done(); });
    workers_.resize(worker_pool_->size());
    for (int worker = 0; worker < worker_pool_->size(); ++worker) {
        if (!workers_[worker].busy) {
            assign_slice(worker);
        } else if (workers_[worker].task.expired()) {
            worker_pool_->recall(worker);
        }
    }
}

void Jobs::assign_slice(int worker) {
    for (std::size_t tried = 0; tried < tasks_.size(); ++tried) {
        const auto task = tasks_[next_task_++ % tasks_.size()].lock();
        if (const auto slice = task->slices_.take()) {
            workers_[worker] = {true, task, slice->number};
            worker_pool_->assign(worker, {task->id_, task->job_, task->kind_, task->scenario_, *slice});
            return;
        }
    }
}

void Jobs::deliver(int worker, Numbers outcome) {
    const Worker finished = std::exchange(workers_[worker], {});
    if (const auto task = finished.task.lock()) {
        task->slices_.deliver(finished.slice, std::move(outcome));
        if (task->on_progress) {
            task->on_progress();
        }
    }
    dispatch();
}

} // namespace vzorce::app
