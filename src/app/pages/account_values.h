// Shows where a field's value comes from, and what the account has to offer for it.
#pragma once

#include "app/session.h"

namespace vzorce::app {

/// Marks a field or a group whose value is derived, typed over, grown or being tried. What is typed over gets
/// a button that takes it back.
void mark_origin(const Session& state, Node& control, const Path& path);

/// Adds a button that copies one of the account's values, such as a named fleet, into the field, if it has
/// any.
void add_offers_button(const Session& state, Node& parent, const Input& input, const Path& path);

/// Says what is being tried, with buttons to keep or drop it.
void add_trial_notice(const Session& state, Node& parent);

/// Reports an invalid value of the account that none of this page's fields has, as it counts as left out.
void add_account_error_notice(const Session& state, Node& parent);

} // namespace vzorce::app
