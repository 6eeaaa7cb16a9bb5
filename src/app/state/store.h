// The saved state: JSON documents that are each stored under a key of their own, so that an edit costs the
// same however much else is kept.
#pragma once

#include "app/state/documents.h"
#include "app/state/storage.h"

#include <span>
#include <vector>

namespace vzorce::app {

struct DocumentChange {
    std::string key;
    Json before;
    Json after; ///< Null removes the document
};

/// Keeps the documents in step with a storage that other tabs or windows also write to.
class Store {
public:
    enum class Problem : std::uint8_t {
        None,
        NotSaved,   ///< The storage is full or switched off
        TooLarge,   ///< The last edit was refused, as an export could not have been read back
        Unreadable, ///< A stored text is damaged. It is not overwritten unless it has a backup
        Newer,      ///< A later release wrote a stored text, which is left alone
    };

    explicit Store(Storage& storage);

    /// Returns null if there is no such document.
    [[nodiscard]] const Json& get(std::string_view key) const;
    /// What follows the prefix in each key that starts with it, in the order of ids.
    [[nodiscard]] std::vector<std::string> ids(std::string_view prefix) const;
    /// All that an export holds.
    [[nodiscard]] Documents documents() const;

    /// Makes all of the changes or none. What the storage does not take is tried again with the next change.
    Result<void> write(std::span<const DocumentChange> changes);

    /// These merge in what other tabs or windows have saved.
    void reload();
    void reload(std::string_view key);

    [[nodiscard]] Problem problem() const;
    [[nodiscard]] bool can_save() const { return !not_saved_; }
    [[nodiscard]] bool refused_last_write() const { return too_large_; }
    /// The stored text that this release cannot read, if any.
    [[nodiscard]] const std::string& unusable_text() const { return unusable_text_; }
    void report_unusable(std::string text, Problem problem);
    void forget_unusable();

private:
    struct Entry {
        Json value;
        std::string text;       ///< The value, written
        std::string saved_text; ///< As it was last read or written
        bool unsaved = false;
        bool write_protected = false; ///< The storage holds something that has no backup
    };

    [[nodiscard]] Result<void> check_size(std::span<const DocumentChange> changes,
                                          std::span<const std::string> texts) const;
    void save_all();

    Storage* storage_;
    std::map<std::string, Entry, std::less<>> entries_;
    std::string unusable_text_;
    Problem unusable_ = Problem::None;
    bool not_saved_ = false;
    bool too_large_ = false;
};

} // namespace vzorce::app
