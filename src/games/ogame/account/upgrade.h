#pragma once

#include "core/base/json_fwd.h"

namespace vzorce::ogame {

/// A profile of format 1 had a main planet beside its list of planets. Where that is one of the list, the two
/// become one planet; otherwise both are kept. Values stay as they were typed.
Json upgrade_profile(Json profile);

} // namespace vzorce::ogame
