// All saved documents as one text, which is also how format 1 stored them.
#pragma once

#include "app/state/documents.h"

namespace vzorce::app {

std::string write_export(const Documents& documents);

/// Reads any format up to this release's. Input values are checked where they are used, so that an invalid
/// one only marks its own field.
Result<Documents> read_export(std::string_view text);

/// Whether `read_export` failed because a later release wrote the text.
bool is_newer_format(const Error& error);

} // namespace vzorce::app
