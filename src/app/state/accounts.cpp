#include "app/state/accounts.h"

namespace vzorce::app {

std::vector<std::string> own_accounts(const Store& store, const Game& game) {
    std::vector<std::string> ids = store.ids(key::accounts(game.id));
    std::erase(ids, example_id);
    return ids;
}

std::vector<std::string> pages_of(std::string_view game, std::string_view account_id,
                                  std::vector<std::string> keys) {
    std::erase_if(keys, [=](const std::string& key) {
        const std::optional<PageOwner> owner = owner_of_page(key);
        return !owner || owner->game != game || owner->account_id != account_id;
    });
    return keys;
}

std::string add_account_document(Transaction& transaction, std::string_view game, Json document) {
    std::string id = transaction.add_named(key::accounts(game), std::move(document));
    for (const std::string& key : pages_of(game, id, transaction.ids({}))) {
        transaction.open(key) = nullptr;
    }
    return id;
}

Json complete_account(Json stored, const Game& game, std::string_view id) {
    if (member(stored, "profile").is_object()) {
        Json values = game.account->upgrade(member(stored, "profile"));
        stored.erase("profile");
        stored["values"] = std::move(values);
    } else if (!member(stored, "values").is_object()) {
        put(stored, Path{"values"}, id == example_id ? parse_trusted(game.account->example) : Json::object());
    }
    return stored;
}

bool is_complete(const Json& account) {
    return member(account, "values").is_object() && !account.contains("profile");
}

Json complete_page(Json stored, const Calculator& calculator, std::string_view account_id) {
    if (stored.is_null()) {
        return account_id == example_id ? Json{{"inputs", parse_trusted(calculator.example)}}
                                        : Json::object();
    }
    return stored;
}

Json scenario_of(const Calculator& calculator, const Json& page, Json inputs) {
    Json scenario{{"calculator", calculator.id.name}};
    scenario["inputs"] = std::move(inputs);
    for (const char* request : {"sweep", "solve", "compare"}) {
        put(scenario, Path{request}, member(page, request));
    }
    return scenario;
}

} // namespace vzorce::app
