#pragma once

#include "core/analysis/evaluation.h"
#include "core/calculator/job.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <string_view>

namespace vzorce::app {

/// A slice for a worker. A thread calls the job; a Web Worker builds its own copy from the scenario.
struct Assignment {
    int task;
    std::shared_ptr<const Job> job;
    JobKind kind;
    std::string_view scenario;
    Slice slice;
};

/// Workers that compute one slice at a time. Each assignment ends in one call of Jobs::deliver or
/// Jobs::abandon, made later and on the main thread.
class WorkerPool {
public:
    virtual ~WorkerPool() = default;

    [[nodiscard]] virtual int size() const = 0;
    /// How many bytes the workers may use together.
    [[nodiscard]] virtual std::int64_t memory_budget() const {
        return std::numeric_limits<std::int64_t>::max();
    }
    virtual void assign(int worker, const Assignment& assignment) = 0;
    /// Says that the worker's slice is no longer needed, so the pool may interrupt it.
    virtual void recall(int worker) = 0;
};

} // namespace vzorce::app
