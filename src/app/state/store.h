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

/// Parses a state and checks its version and structure. Input values are checked where they are used, so that
/// an invalid one only marks its own field.
Result<Json> read_state(std::string_view text);

/// Keeps the state in sync with a storage that other tabs or windows also write to.
class Store {
public:
    enum class Problem : std::uint8_t {
        None,
        NotSaved,   ///< The storage is full or switched off
        TooLarge,   ///< The last edit was refused, as the state could not have been read back
        Unreadable, ///< The stored text is damaged, and a backup of it was attempted
        Newer,      ///< A later release wrote the stored text, so it is not overwritten
    };

    explicit Store(Storage& storage);

    [[nodiscard]] const Json& state() const { return state_; }
    void write(Json state);
    /// Merges in what other tabs or windows have saved.
    void reload();

    [[nodiscard]] Problem problem() const { return problem_; }
    [[nodiscard]] bool can_save() const { return !write_protected_ && problem_ != Problem::NotSaved; }
    /// Whether the storage held a text that this release cannot read.
    [[nodiscard]] bool found_unusable_text() const {
        return problem_ == Problem::Unreadable || problem_ == Problem::Newer;
    }
    [[nodiscard]] const std::string& unusable_text() const { return unusable_text_; }
    /// Clears the problem. A later release's data may be overwritten from then on, if it has a backup.
    void acknowledge();

private:
    void set_aside(std::string text);

    Storage* storage_;
    Json state_;
    Json saved_;             ///< The state as it was last read or written
    std::string saved_text_; ///< The storage's text at that time
    std::string unusable_text_;
    Problem problem_ = Problem::None;
    bool write_protected_ = false; ///< The storage holds something that must not be overwritten
};

} // namespace vzorce::app
