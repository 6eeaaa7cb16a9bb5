// Decides which inputs and pins a link holds.
#pragma once

#include "app/jobs/answer_cache.h"
#include "app/state/workspace.h"

namespace vzorce::app {

/// Rewrites the open scenario's `inputs` and `compare` in no language. What comes from the account stays only
/// if the answer or a pin depends on it, and a pin holds only its differences. The inputs must be valid.
void write_link_inputs(Json& scenario, const Workspace& workspace, const AnswerCache& answers);

} // namespace vzorce::app
