#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>
#include <vector>

namespace vzorce::app {

/// Persistent storage for texts by their keys.
class Storage {
public:
    virtual ~Storage() = default;

    virtual Result<std::vector<std::string>> keys() = 0;
    /// Returns an empty string if the key has no text.
    virtual Result<std::string> load(std::string_view key) = 0;
    /// Saves all of the text or nothing. An empty text removes the key.
    virtual Result<void> save(std::string_view key, std::string_view text) = 0;
    /// Saves a copy of the key's text that is never overwritten.
    virtual Result<void> back_up(std::string_view key) = 0;
    /// The one text that format 1 kept everything in, or an empty string. It is never written.
    virtual Result<std::string> load_format_1() = 0;
};

} // namespace vzorce::app
