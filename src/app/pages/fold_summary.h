// Summarises a closed fold in a line or two, so that no hidden value affects the answer unnoticed.
#pragma once

#include "app/session.h"

#include <span>
#include <string>

namespace vzorce::app {

/// Lists the values that differ from their defaults: "Class: Collector · Geologist · Plasma Technology 7".
/// `path` leads to the object that holds the fields, and `scope` has their values.
std::string summarise_fields(const Session& state, std::span<const Field* const> fields, const Inputs& scope,
                             const Path& path);

} // namespace vzorce::app
