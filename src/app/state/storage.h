#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vzorce::app {

/// One text that outlives the program.
class Storage {
public:
    virtual ~Storage() = default;

    /// Empty text if nothing is saved yet; no value if the storage cannot be read.
    virtual std::optional<std::string> load() = 0;
    /// All of it or none of it.
    virtual bool save(std::string_view text) = 0;
    /// Keeps a copy that nothing overwrites.
    virtual bool keep_aside(std::string_view text) = 0;
};

} // namespace vzorce::app
