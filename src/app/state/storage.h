#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>

namespace vzorce::app {

/// Persistent storage for one text.
class Storage {
public:
    virtual ~Storage() = default;

    /// Returns an empty string if nothing is saved yet.
    virtual Result<std::string> load() = 0;
    /// Saves all of the text or nothing.
    virtual Result<void> save(std::string_view text) = 0;
    /// Saves a backup that is never overwritten.
    virtual Result<void> back_up(std::string_view text) = 0;
};

} // namespace vzorce::app
