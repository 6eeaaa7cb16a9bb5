#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vzorce::app {

/// Persistent storage for one text.
class Storage {
public:
    virtual ~Storage() = default;

    /// Returns an empty string if nothing is saved yet, and no value if the storage cannot be read.
    virtual std::optional<std::string> load() = 0;
    /// Saves the text atomically. Returns whether it was saved.
    virtual bool save(std::string_view text) = 0;
    /// Saves a backup that is never overwritten. Returns whether it was saved.
    virtual bool keep_aside(std::string_view text) = 0;
};

} // namespace vzorce::app
