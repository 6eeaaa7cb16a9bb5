#pragma once

#include "app/state/store.h"

#include <deque>
#include <optional>

namespace vzorce::app {

/// Changes to several documents that are saved, and undone, together.
class Transaction {
public:
    explicit Transaction(Store& store) : store_(&store) {}

    /// Returns the document to change in place, with what other tabs have saved. A missing one is null.
    Json& open(std::string_view key);
    /// The same, but the document starts as `prepare` makes it from the stored one, such as a copy of an
    /// example. That alone is no change.
    template <typename Prepare>
    Json& open(std::string_view key, Prepare prepare) {
        const std::size_t known = documents_.size();
        Json& document = open(key);
        if (documents_.size() > known) {
            document = prepare(std::move(document));
            if (document != store_->get(key)) {
                documents_.back().prepared = document;
            }
        }
        return document;
    }

    /// As Store::ids, with the documents added so far.
    std::vector<std::string> ids(std::string_view prefix);
    /// Adds a document with a `name` under the next free number, which it returns. A name that is taken gets
    /// a number appended.
    std::string add_named(std::string_view prefix, Json document);
    /// The same, but if an equal document is there already, it returns that one's id instead.
    std::string add_named_once(std::string_view prefix, Json document);

    /// Returns what has really changed.
    Result<std::vector<DocumentChange>> commit();

private:
    struct OpenDocument {
        std::string key;
        Json value;
        std::optional<Json> prepared{}; ///< What it started as, unless that is what the store has
    };

    [[nodiscard]] const Json& start_of(const OpenDocument& document) const;

    Store* store_;
    std::deque<OpenDocument> documents_;
};

} // namespace vzorce::app
