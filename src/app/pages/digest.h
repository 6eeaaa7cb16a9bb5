// What a closed fold holds, in a line or two, so that no value bears on the answer unseen.
#pragma once

#include "app/session.h"

#include <span>
#include <string>

namespace vzorce::app {

/// The values that are not neutral: "Class: Collector · Geologist · Plasma Technology 7". `path` leads to the
/// object that holds the fields, and `scope` has their values.
std::string digest(Session& session, std::span<const Field* const> fields, const Inputs& scope,
                   const Path& path);

/// The input that names a record of this form: its first line of text. Null if there is none.
const Input* name_input(const Form& form);
/// Empty if the player gave it none.
std::string name_of(const Inputs& record);

} // namespace vzorce::app
