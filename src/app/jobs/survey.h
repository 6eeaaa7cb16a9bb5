// Asks a slow calculator about each of the account's records in turn, for a tile of the overview.
#pragma once

#include "app/jobs/answer_cache.h"

#include <functional>
#include <span>
#include <vector>

namespace vzorce::app {

class Survey {
public:
    Survey(const Registry& registry, Jobs& jobs, std::function<void()> on_answer);

    /// Returns the answers so far, which may be refusals, and goes on with the next of `count` scenarios. It
    /// starts again only for another `basis`.
    std::span<const Answer> update(const Calculator& calculator, const Json& basis, std::size_t count,
                                   const std::function<Json(std::size_t index)>& scenario_of);
    /// Cancels the job under way, unless there has been an update since the last call.
    void pause_unless_wanted();

private:
    void pause();

    bool wanted_ = false;
    AnswerCache cache_;
    Json basis_;
    Json running_; ///< The scenario after the last one answered, once it has been started
    std::vector<Answer> answers_;
};

} // namespace vzorce::app
