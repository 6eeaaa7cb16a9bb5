#include "app/jobs/survey.h"

#include <utility>

namespace vzorce::app {

Survey::Survey(const Registry& registry, Jobs& jobs, std::function<void()> on_answer)
    : cache_(registry, jobs, [on_answer = std::move(on_answer)](bool finished) {
          if (finished) {
              on_answer();
          }
      }) {}

std::span<const Answer> Survey::update(const Calculator& calculator, const Json& basis, std::size_t count,
                                       const std::function<Json(std::size_t)>& scenario_of) {
    wanted_ = true;
    if (basis != basis_) {
        basis_ = basis;
        answers_.clear();
        pause();
    }
    while (answers_.size() < count) {
        if (running_.is_null()) {
            running_ = scenario_of(answers_.size());
            cache_.invalidate();
        }
        cache_.update(calculator, running_);
        const CachedAnswer& latest = cache_.current();
        if (!latest.errors.empty()) {
            answers_.emplace_back().refuse(latest.errors.front());
        } else if (latest.complete) {
            answers_.push_back(*latest.answer);
        } else if (cache_.stopped()) {
            answers_.emplace_back().refuse({{}, "app.stopped"_t});
        } else {
            break;
        }
        running_ = nullptr;
    }
    return answers_;
}

void Survey::pause_unless_wanted() {
    if (!std::exchange(wanted_, false)) {
        pause();
    }
}

void Survey::pause() {
    cache_.stop();
    running_ = nullptr;
}

} // namespace vzorce::app
