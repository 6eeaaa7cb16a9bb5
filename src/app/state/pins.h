// The forms of a pin, which is an entry of a scenario's `compare`. Usually it is a whole set of inputs.
#pragma once

#include "core/base/json.h"

#include <string_view>

namespace vzorce::app {

/// A pin with this key set holds only the inputs that differ, and follows the open scenario in the rest.
inline constexpr std::string_view follows_key = "follows";

/// Returns the inputs that the pin stands for beside the open scenario's.
Json inputs_of_pin(const Json& pin, const Json& inputs);

/// Returns the pin as a link holds it: {"changes": ...}, with only what differs from the link's inputs.
Json as_changes(const Json& pin, const Json& inputs);
/// Makes the pins of a link whole again, so that they stay as they are when its inputs are edited.
void restore_pins(Json& scenario);

} // namespace vzorce::app
