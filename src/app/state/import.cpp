#include "app/state/import.h"

#include "app/state/export_file.h"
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

/// Returns the new id of each account, by game and old id.
Json add_accounts(const Documents& documents, Transaction& transaction) {
    Json new_ids;
    for (const auto& [key, document] : documents) {
        const auto parts = split(key, '/');
        if (key.starts_with(key::all_accounts) && parts.size() == 3 && parts[2] != example_id) {
            put(new_ids, Path() / parts[1] / parts[2],
                transaction.add_named(key::accounts(parts[1]), document));
        }
    }
    return new_ids;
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

/// The page goes with its account. One whose account did not come along, as it is known already, keeps its
/// id.
void add_page(const PageOwner& owner, Json page, const Json& new_ids, Transaction& transaction,
              Imported& imported) {
    const Json& new_id = member(member(new_ids, owner.game), owner.account_id);
    const std::string id(new_id.is_null() ? owner.account_id : text_of(new_id));
    if (Json& own = transaction.open(page_key(owner.calculator, id)); own.empty()) {
        own = std::move(page);
    } else if (own != page) {
        imported.pages.push_back({std::string(owner.calculator), id, std::move(page)});
    }
}

} // namespace

Imported add_documents(const Documents& documents, Transaction& transaction) {
    const Json new_ids = add_accounts(documents, transaction);
    Imported imported;
    for (auto [key, document] : documents) {
        if (key == key::last) {
            imported.last = with_new_ids(document, new_ids);
        } else if (key == key::settings) {
            add_missing_settings(document, transaction.open(key));
        } else if (key.starts_with(key::scenarios)) {
            transaction.add_named(key::scenarios, document);
        } else if (const auto owner = owner_of_page(key); owner && owner->account_id != example_id) {
            add_page(*owner, std::move(document), new_ids, transaction, imported);
        } else if (key != key::migration &&
                   (!key.starts_with(key::all_accounts) || key.ends_with(example_id))) {
            if (Json& own = transaction.open(key); own.is_null()) {
                own = std::move(document);
            }
        }
    }
    return imported;
}

void migrate(Storage& storage, Store& store) {
    const std::string text = storage.load_format_1().value_or("");
    if (text.empty() || text_of(member(store.get(key::migration), "text")) == fingerprint(text)) {
        return;
    }
    Result<Documents> documents = read_export(text);
    if (!documents) {
        store.report_unusable(text, is_newer_format(documents.error()) ? Store::Problem::Newer
                                                                       : Store::Problem::Unreadable);
        return;
    }

    Transaction transaction(store);
    Json& migration = transaction.open(key::migration);
    const Json earlier = member(migration, "documents");
    migration = {{"text", fingerprint(text)}, {"documents", Json::object()}};
    std::erase_if(*documents, [&](const auto& entry) {
        const std::string print = fingerprint(write_json(entry.second));
        migration["documents"][entry.first] = print;
        // NOLINTNEXTLINE(*-use-ranges): a Json is no standard range
        return std::find(earlier.begin(), earlier.end(), Json(print)) != earlier.end();
    });
    const Imported imported = add_documents(*documents, transaction);
    if (Json& last = transaction.open(key::last); last.is_null()) {
        last = imported.last;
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
