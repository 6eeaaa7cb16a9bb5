#include "app/state/transaction.h"

#include "core/account/parsed_account.h"
#include "core/base/unicode_text.h"

#include <algorithm>

namespace vzorce::app {

Json& Transaction::open(std::string_view key) {
    if (const auto change = std::ranges::find(changes_, key, &DocumentChange::key);
        change != changes_.end()) {
        return change->after;
    }
    store_->reload(key);
    changes_.push_back({std::string(key), store_->get(key), store_->get(key)});
    return changes_.back().after;
}

std::vector<std::string> Transaction::ids(std::string_view prefix) {
    store_->reload();
    std::vector<std::string> found = store_->ids(prefix);
    for (const DocumentChange& change : changes_) {
        if (change.key.starts_with(prefix) && change.before.is_null() && !change.after.is_null()) {
            found.push_back(change.key.substr(prefix.size()));
        }
    }
    return found;
}

std::string Transaction::add_named(std::string_view prefix, Json document) {
    const std::string wanted = excerpt(trim(text_of(member(document, "name"))));
    Json names = Json::object();
    for (const std::string& id : ids(prefix)) {
        const Json& other = open(key::of(prefix, id));
        if (other == document && id != example_id) {
            return id;
        }
        names[id] = member(other, "name");
    }
    document["name"] = wanted;
    // NOLINTNEXTLINE(*-use-ranges): a Json is no standard range
    for (int number = 2; std::find(names.begin(), names.end(), document["name"]) != names.end(); ++number) {
        document["name"] = trim(wanted + ' ' + std::to_string(number));
    }
    std::string id = next_id(names);
    open(key::of(prefix, id)) = std::move(document);
    return id;
}

Result<std::vector<DocumentChange>> Transaction::commit() {
    std::vector<DocumentChange> made;
    for (DocumentChange& change : changes_) {
        if (change.after != change.before) {
            made.push_back(std::move(change));
        }
    }
    changes_.clear();
    return store_->write(made).map([&made] { return std::move(made); });
}

} // namespace vzorce::app
