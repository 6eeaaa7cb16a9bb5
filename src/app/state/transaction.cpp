#include "app/state/transaction.h"

#include "core/account/parsed_account.h"
#include "core/base/unicode_text.h"

#include <algorithm>

namespace vzorce::app {

Json& Transaction::open(std::string_view key) {
    if (const auto known = std::ranges::find(documents_, key, &OpenDocument::key);
        known != documents_.end()) {
        return known->value;
    }
    store_->reload(key);
    documents_.push_back({std::string(key), store_->get(key)});
    return documents_.back().value;
}

const Json& Transaction::start_of(const OpenDocument& document) const {
    return document.prepared ? *document.prepared : store_->get(document.key);
}

std::vector<std::string> Transaction::ids(std::string_view prefix) {
    store_->reload();
    std::vector<std::string> found = store_->ids(prefix);
    for (const OpenDocument& document : documents_) {
        if (document.key.starts_with(prefix) && start_of(document).is_null() && !document.value.is_null()) {
            found.push_back(document.key.substr(prefix.size()));
        }
    }
    return found;
}

std::string Transaction::add_named(std::string_view prefix, Json document) {
    const std::string wanted = excerpt(trim(text_of(member(document, "name"))));
    Json names = Json::object();
    for (const std::string& id : ids(prefix)) {
        names[id] = member(open(key::of(prefix, id)), "name");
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

std::string Transaction::add_named_once(std::string_view prefix, Json document) {
    for (const std::string& id : ids(prefix)) {
        if (open(key::of(prefix, id)) == document) {
            return id;
        }
    }
    return add_named(prefix, std::move(document));
}

Result<std::vector<DocumentChange>> Transaction::commit() {
    std::vector<DocumentChange> made;
    for (OpenDocument& document : documents_) {
        if (document.value != start_of(document)) {
            made.push_back({document.key, start_of(document), std::move(document.value)});
        }
    }
    documents_.clear();
    return store_->write(made).map([&made] { return std::move(made); });
}

} // namespace vzorce::app
