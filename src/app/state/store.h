// The saved state: one JSON document, the same in the browser, on the desktop and in an export.
// docs/saving.md describes its format.
#pragma once

#include "app/state/storage.h"
#include "core/base/json.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace vzorce::app {

inline constexpr int format_version = 1;

/// Checks the version and the outline. The inputs inside are checked where they are used, so that one bad
/// value marks its field and costs nothing else.
Result<Json> read_state(std::string_view text);

/// Keeps the state in step with a storage that other tabs or windows write to as well.
class Store {
public:
    enum class Trouble : std::uint8_t {
        None,
        NotSaved,   ///< The storage is full or switched off
        TooLarge,   ///< The last edit was refused, as the state could not have been read back
        Unreadable, ///< What was there has been kept aside
        Newer,      ///< A later release wrote it; it stays in place, and nothing is saved over it
    };

    explicit Store(Storage& storage);

    [[nodiscard]] const Json& state() const { return state_; }
    void write(Json state);
    /// Takes in what others have saved since.
    void pull();

    [[nodiscard]] Trouble trouble() const { return trouble_; }
    [[nodiscard]] bool saving() const { return !guarded_ && trouble_ != Trouble::NotSaved; }
    /// Whether the trouble is with a text that this release did not write.
    [[nodiscard]] bool foreign() const {
        return trouble_ == Trouble::Unreadable || trouble_ == Trouble::Newer;
    }
    [[nodiscard]] const std::string& foreign_text() const { return foreign_text_; }
    /// The player has seen the trouble. Newer data, which has a copy aside, may now give way.
    void acknowledge();

private:
    void set_aside(std::string text);

    Storage* storage_;
    Json state_;
    Json saved_;             ///< As last read or written
    std::string saved_text_; ///< The storage's text at that time
    std::string foreign_text_;
    Trouble trouble_ = Trouble::None;
    bool guarded_ = false; ///< The storage holds something that must not be overwritten
};

} // namespace vzorce::app
