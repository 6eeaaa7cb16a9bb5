// A workspace's named scenarios and settings, and the import of an export.
#include "app/state/export_file.h"
#include "app/state/import.h"
#include "app/state/visit.h"
#include "app/state/workspace.h"
#include "core/base/unicode_text.h"

namespace vzorce::app {

std::string Workspace::scenario_named(std::string_view name) const {
    const std::string stored = excerpt(trim(name));
    for (const std::string& id : store_.ids(key::scenarios)) {
        const std::string_view other = text_of(member(store_.get(key::of(key::scenarios, id)), "name"));
        if (!name.empty() && (other == name || other == stored)) {
            return id;
        }
    }
    return {};
}

std::string Workspace::visited_name() const {
    const std::string name(text_of(member(tab_.visit, saved_name_key)));
    return name.empty() || scenario_named(name).empty() ? std::string() : name;
}

Json Workspace::scenario_to_save() const {
    Json scenario = page().scenario;
    scenario.erase(saved_name_key);
    return scenario;
}

void Workspace::note_visited_name(const Json& document) {
    if (visiting()) {
        tab_.visit[saved_name_key] = member(document, "name");
    }
}

void Workspace::save_scenario(std::string_view name) {
    const Json document{{"name", name}, {"scenario", scenario_to_save()}};
    edit([&](Transaction& transaction) {
        const std::string id = transaction.add_named_once(key::scenarios, document);
        note_visited_name(transaction.open(key::of(key::scenarios, id)));
    });
}

void Workspace::update_scenario(std::string_view id) {
    const std::string document_key = key::of(key::scenarios, id);
    const Json document{{"name", member(store_.get(document_key), "name")}, {"scenario", scenario_to_save()}};
    edit([&](Transaction& transaction) {
        transaction.open(document_key) = document;
        note_visited_name(document);
    });
}

void Workspace::rename_scenario(std::string_view id, std::string_view name) {
    edit([&](Transaction& transaction) {
        // Another tab may have removed it.
        if (Json& document = transaction.open(key::of(key::scenarios, id)); document.is_object()) {
            document["name"] = excerpt(trim(name));
            note_visited_name(document);
        }
    });
}

void Workspace::remove_scenario(std::string_view id) {
    edit([&](Transaction& transaction) { transaction.open(key::of(key::scenarios, id)) = nullptr; });
}

void Workspace::set_setting(std::string_view name, const Json& value) {
    Transaction transaction(store_);
    put(transaction.open(key::settings), Path() / name, value);
    std::ignore = transaction.commit(); // The page shows the store's problem
}

Result<void> Workspace::import_documents(std::string_view text) {
    const Result<Documents> documents = read_export(text);
    if (!documents) {
        return fail(documents.error());
    }
    return try_edit([&](Transaction& transaction) {
        const Json last = add_documents(*documents, transaction);
        for (const auto& [own, name] :
             {std::pair(&tab_.accounts, "accounts"), std::pair(&tab_.selections, "selections")}) {
            if (last.contains(name)) {
                put_all(*own, member(last, name));
            }
        }
    });
}

} // namespace vzorce::app
