#pragma once

#include "core/calculator/job.h"

namespace vzorce {

/// Returns 1 in the WebAssembly build, which has no threads under Node.
int processor_count();

/// Runs the job to its end on this thread and `threads` - 1 others, which start only if it has slices.
void run_on_threads(Job& job, int threads);

} // namespace vzorce
