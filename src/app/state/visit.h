// A visit is a scenario that is shown but not saved: a link, a named scenario or an old browser history
// entry.
#pragma once

#include "core/base/json.h"
#include "core/calculator/calculator.h"

#include <cstdint>
#include <string_view>

namespace vzorce::app {

/// Whether the calculator takes this input from its game's profile.
bool in_profile(const Calculator& calculator, std::string_view input);

/// Normalises a scenario for editing: it gets no language, and each item is stored under its key.
Json as_visit(const Calculator& calculator, Json scenario);
/// Returns the calculator's example with the profile values of `visit`.
Json example_with_profile_of(const Calculator& calculator, const Json& visit);

enum class Owner : std::uint8_t { Page, Profile };

/// Whether two scenarios have equal values, however they are written, in the inputs that belong to `owner`.
/// Inputs that come from the device are ignored.
bool same_values(const Calculator& calculator, const Json& a, const Json& b, Owner owner);

} // namespace vzorce::app
