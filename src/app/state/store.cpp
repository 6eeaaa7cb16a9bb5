#include "app/state/store.h"

#include "core/account/parsed_account.h"
#include "core/base/json_edit.h"
#include "core/base/limits.h"

#include <algorithm>

namespace vzorce::app {

Store::Store(Storage& storage) : storage_(&storage) {
    reload();
}

const Json& Store::get(std::string_view key) const {
    static const Json none;
    const auto entry = entries_.find(key);
    return entry != entries_.end() ? entry->second.value : none;
}

std::vector<std::string> Store::ids(std::string_view prefix) const {
    std::vector<std::string> found;
    for (auto entry = entries_.lower_bound(prefix);
         entry != entries_.end() && entry->first.starts_with(prefix); ++entry) {
        if (!entry->second.value.is_null()) {
            const std::string id = entry->first.substr(prefix.size());
            found.insert(std::ranges::upper_bound(found, id, id_less), id);
        }
    }
    return found;
}

Documents Store::documents() const {
    Documents all;
    for (const auto& [key, entry] : entries_) {
        if (!entry.value.is_null() && key != key::migration) {
            all.emplace(key, entry.value);
        }
    }
    return all;
}

void Store::reload() {
    const auto keys = storage_->keys();
    if (!keys) {
        not_saved_ = true;
        return;
    }
    for (const std::string& key : *keys) {
        entries_.try_emplace(key);
    }
    for (const auto& [key, entry] : entries_) {
        reload(key);
    }
}

void Store::reload(std::string_view key) {
    auto text = storage_->load(key);
    Entry& entry = entries_[std::string(key)];
    if (!text) {
        not_saved_ = entry.write_protected = true;
        return;
    }
    if (*text == entry.saved_text) {
        entry.write_protected = entry.write_protected && !text->empty();
        return;
    }
    const std::string base = std::exchange(entry.saved_text, std::move(*text));
    const Json theirs = parse_json(entry.saved_text).value_or(Json());
    entry.write_protected = false;
    if (!entry.saved_text.empty() && !theirs.is_object()) {
        entry.write_protected = !storage_->back_up(key);
        report_unusable(entry.saved_text, Problem::Unreadable);
    } else if (entry.unsaved) {
        entry.value = merge_changes(parse_json(base).value_or(Json()), entry.value, theirs);
        entry.text = entry.value.is_null() ? "" : write_json(entry.value);
    } else {
        entry.value = theirs;
        entry.text = entry.saved_text;
    }
}

Result<void> Store::check_size(std::span<const DocumentChange> changes,
                               std::span<const std::string> texts) const {
    constexpr std::size_t punctuation = 64; // An export's frame, and the quotes and commas for each document
    std::size_t bytes = punctuation;
    std::size_t count = 0;
    const auto add = [&](std::string_view key, std::string_view text) {
        bytes += text.empty() ? 0 : key.size() + text.size() + punctuation;
        count += text.empty() ? 0 : 1;
    };
    for (const auto& [key, entry] : entries_) {
        add(key, std::ranges::find(changes, key, &DocumentChange::key) == changes.end() ? entry.text
                                                                                        : std::string_view());
    }
    bool readable = true;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        add(changes[index].key, texts[index]);
        readable = readable && changes[index].key.size() <= limits::field_bytes &&
                   check_limits("[[" + texts[index] + "]]");
    }
    if (!readable || bytes > limits::json_bytes || count > limits::entries) {
        return fail("app.storage.too_large"_t);
    }
    return {};
}

Result<void> Store::write(std::span<const DocumentChange> changes) {
    std::vector<std::string> texts;
    for (const DocumentChange& change : changes) {
        texts.push_back(change.after.is_null() ? "" : write_json(change.after));
    }
    Result<void> checked = check_size(changes, texts);
    too_large_ = !checked;
    if (checked) {
        for (std::size_t index = 0; index < changes.size(); ++index) {
            Entry& entry = entries_[changes[index].key];
            copy_changes(changes[index].after, entry.value);
            entry.text = std::move(texts[index]);
            entry.unsaved = true;
        }
        save_all();
    }
    return checked;
}

void Store::save_all() {
    not_saved_ = false;
    const auto save = [this](const std::string& key, Entry& entry) {
        if (entry.write_protected) {
            reload(key);
        }
        if (!entry.write_protected && storage_->save(key, entry.text)) {
            entry.saved_text = entry.text;
            entry.unsaved = false;
        }
        not_saved_ = not_saved_ || entry.unsaved;
    };
    for (auto& [key, entry] : entries_) {
        if (entry.unsaved && key != key::migration) {
            save(key, entry);
        }
    }
    // Until all else is safe, the next start must convert format 1 again.
    if (const auto last = entries_.find(key::migration);
        last != entries_.end() && last->second.unsaved && !not_saved_) {
        save(last->first, last->second);
    }
}

Store::Problem Store::problem() const {
    if (unusable_ != Problem::None) {
        return unusable_;
    }
    if (too_large_) {
        return Problem::TooLarge;
    }
    return not_saved_ ? Problem::NotSaved : Problem::None;
}

void Store::report_unusable(std::string text, Problem problem) {
    unusable_text_ = std::move(text);
    unusable_ = problem;
}

void Store::forget_unusable() {
    report_unusable({}, Problem::None);
}

} // namespace vzorce::app
