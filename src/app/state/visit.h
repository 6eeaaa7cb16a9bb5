// Scenarios that are shown without being saved: links, named scenarios and old entries of the history.
#pragma once

#include "core/base/json.h"
#include "core/calculator/calculator.h"

#include <cstdint>
#include <string_view>

namespace vzorce::app {

/// Whether the calculator takes this input from its game's profile.
bool in_profile(const Calculator& calculator, std::string_view input);

/// The scenario as the page edits it: in no language, and with each item under its key.
Json as_visit(const Calculator& calculator, Json scenario);
/// The calculator's example, with the profile values of another visit.
Json carried_to(const Calculator& calculator, const Json& visit);

enum class Owner : std::uint8_t { Page, Profile };

/// Whether two scenarios have the same values in the inputs that `owner` keeps, however they are spelled. The
/// clock's do not count.
bool same_values(const Calculator& calculator, const Json& a, const Json& b, Owner owner);

} // namespace vzorce::app
