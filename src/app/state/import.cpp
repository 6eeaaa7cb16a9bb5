#include "app/state/import.h"

#include "app/state/accounts.h"
#include "app/state/export_file.h"
#include "core/base/digits.h"
#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
#include "core/calculator/input.h"

namespace vzorce::app {

namespace {

std::string fingerprint(std::string_view text) {
    return std::to_string(hash_name(text));
}

void add_missing_settings(const Json& settings, Json& own) {
    for (const auto& [name, value] : settings.items()) {
        if (!own.contains(name)) {
            put(own, Path{name}, value);
        }
    }
}

/// An account of an export, with its pages by calculator.
struct IncomingAccount {
    std::string_view game;
    const Json* document;
    Json pages;
};

/// The game and the id of one of the player's own accounts. Empty for any other key.
std::optional<std::pair<std::string_view, std::string_view>> own_account_at(std::string_view key) {
    const auto parts = split(key, '/');
    return key.starts_with(key::all_accounts) && parts.size() == 3 && parts[2] != example_id
               ? std::optional(std::pair(parts[1], parts[2]))
               : std::nullopt;
}

Json pages_by_calculator(const Documents& documents, std::string_view game, std::string_view id) {
    Json pages = Json::object();
    for (const auto& [key, document] : documents) {
        if (const auto owner = owner_of_page(key); owner && owner->game == game && owner->account_id == id) {
            pages[owner->calculator] = document;
        }
    }
    return pages;
}

/// A name that was taken got a number when it was added.
bool is_name_for(std::string_view name, std::string_view wanted) {
    return name == wanted || (name.starts_with(wanted) && read_digits(trim(name.substr(wanted.size()))));
}

/// Whether the account with this id has all that the incoming one has.
bool is_here_as(const std::string& id, const IncomingAccount& account, Transaction& transaction) {
    Json own = transaction.open(key::accounts(account.game) + id);
    if (!is_name_for(text_of(member(own, "name")), text_of(member(*account.document, "name")))) {
        return false;
    }
    put(own, Path{"name"}, member(*account.document, "name"));
    bool same = id != example_id && own == *account.document;
    for (const auto& [calculator, page] : account.pages.items()) {
        same = same && transaction.open(page_key(calculator, id)) == page;
    }
    return same;
}

/// Returns its id here. `taken` has the ids of the export's other accounts, which stay apart however alike
/// they are.
std::string add_unless_here(const IncomingAccount& account, const Json& taken, Transaction& transaction) {
    for (const std::string& id : transaction.ids(key::accounts(account.game))) {
        // NOLINTNEXTLINE(*-use-ranges): a Json is no standard range
        if (std::find(taken.begin(), taken.end(), Json(id)) == taken.end() &&
            is_here_as(id, account, transaction)) {
            return id;
        }
    }
    std::string id = add_account_document(transaction, account.game, *account.document);
    for (const auto& [calculator, page] : account.pages.items()) {
        transaction.open(page_key(calculator, id)) = page;
    }
    return id;
}

Json with_new_ids(const Json& last, const Json& new_ids) {
    Json changed = Json::object();
    put(changed, Path{"calculator"}, member(last, "calculator"));
    for (const auto& [game, ids] : new_ids.items()) {
        put(changed, Path{"accounts", game}, member(ids, text_of(at(last, {"accounts", game}))));
        for (const auto& [old_id, id] : ids.items()) {
            put(changed, Path{"selections", game} / text_of(id), at(last, {"selections", game, old_id}));
        }
    }
    return changed;
}

/// An account of format 1 counts as changed if any of its pages is.
std::string fingerprint_of(const std::string& key, const Documents& documents) {
    std::string text = write_json(documents.at(key));
    if (const auto account = own_account_at(key)) {
        text += write_json(pages_by_calculator(documents, account->first, account->second));
    }
    return fingerprint(text);
}

bool is_own_page(std::string_view key) {
    const std::optional<PageOwner> owner = owner_of_page(key);
    return owner && owner->account_id != example_id;
}

} // namespace

Json add_documents(const Documents& documents, Transaction& transaction) {
    Json new_ids;
    for (const auto& [key, document] : documents) {
        if (const auto account = own_account_at(key)) {
            const auto [game, id] = *account;
            const IncomingAccount incoming{game, &document, pages_by_calculator(documents, game, id)};
            put(new_ids, Path() / game / id, add_unless_here(incoming, member(new_ids, game), transaction));
        } else if (key == key::settings) {
            add_missing_settings(document, transaction.open(key));
        } else if (key.starts_with(key::scenarios)) {
            transaction.add_named_once(key::scenarios, document);
        } else if (key != key::last && key != key::migration && !is_own_page(key) &&
                   transaction.open(key).is_null()) {
            transaction.open(key) = document;
        }
    }
    const auto last = documents.find(key::last);
    return last != documents.end() ? with_new_ids(last->second, new_ids) : Json();
}

void migrate(Storage& storage, Store& store) {
    const std::string text = storage.load_format_1().value_or("");
    if (text.empty() || text_of(member(store.get(key::migration), "text")) == fingerprint(text)) {
        return;
    }
    const Result<Documents> documents = read_export(text);
    if (!documents) {
        store.report_unusable(text, is_newer_format(documents.error()) ? Store::Problem::Newer
                                                                       : Store::Problem::Unreadable);
        return;
    }

    Transaction transaction(store);
    Json& migration = transaction.open(key::migration);
    const Json earlier = member(migration, "documents");
    migration = {{"text", fingerprint(text)}, {"documents", Json::object()}};
    Documents changed;
    for (const auto& [key, document] : *documents) {
        const Json& print = migration["documents"][key] = fingerprint_of(key, *documents);
        // NOLINTNEXTLINE(*-use-ranges): a Json is no standard range
        if (is_own_page(key) || std::find(earlier.begin(), earlier.end(), print) == earlier.end()) {
            changed.emplace(key, document);
        }
    }
    Json their_last = add_documents(changed, transaction);
    if (Json& last = transaction.open(key::last); last.is_null()) {
        last = std::move(their_last);
    }
    if (!transaction.commit()) {
        store.report_unusable(text, Store::Problem::Unreadable);
    }
}

void acknowledge_unusable(Storage& storage, Store& store) {
    if (const std::string text = storage.load_format_1().value_or(""); text == store.unusable_text()) {
        Transaction transaction(store);
        put(transaction.open(key::migration), Path{"text"}, fingerprint(text));
        std::ignore = transaction.commit(); // The store reports a failure itself
    }
    store.forget_unusable();
}

} // namespace vzorce::app
