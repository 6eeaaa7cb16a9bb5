#include "core/calculator/job.h"

#include <algorithm>

namespace vzorce {

SliceQueue::SliceQueue(Job& job) : job_(&job) {
    start_stage();
}

void SliceQueue::start_stage() {
    Stage stage = job_->plan();
    brief_ = std::make_shared<const Numbers>(std::move(stage.stage_input));
    slices_ = stage.slices;
    taken_ = 0;
    merged_ = 0;
}

std::optional<Slice> SliceQueue::take() {
    if (taken_ == slices_) {
        return std::nullopt;
    }
    return Slice{taken_++, brief_};
}

void SliceQueue::deliver(int slice, Numbers outcome) {
    early_.emplace_back(slice, std::move(outcome));
    for (;;) {
        const auto next = std::ranges::find(early_, merged_, &std::pair<int, Numbers>::first);
        if (next == early_.end()) {
            break;
        }
        job_->merge(merged_++, next->second);
        ++total_merged_;
        early_.erase(next);
    }
    if (merged_ == slices_) {
        start_stage();
    }
}

void run_to_end(Job& job, const Job* owner) {
    SliceQueue dispatch(job);
    while (const auto slice = dispatch.take()) {
        if (owner != nullptr && owner->cancelled()) {
            return;
        }
        dispatch.deliver(slice->number, job.work(*slice->stage_input, slice->number));
    }
}

} // namespace vzorce
