// The accounts of a workspace, and the records that its pages are about.
#include "app/state/workspace.h"
#include "core/base/unicode_text.h"

namespace vzorce::app {

std::string Workspace::own_account_id(const Game& of) const {
    const std::string_view chosen = text_of(member(tab_.accounts, of.id));
    const std::vector<std::string> own = own_accounts(store_, of);
    if (chosen == started_account_ && !chosen.empty()) {
        return started_account_;
    }
    const auto found = std::ranges::find(own, chosen);
    return own.empty() ? std::string() : *(found != own.end() ? found : own.begin());
}

std::string Workspace::account_id() const {
    const std::string own = own_account_id(game());
    return own.empty() || text_of(member(tab_.accounts, game().id)) == example_id ? std::string(example_id)
                                                                                  : own;
}

std::string Workspace::account_name(std::string_view id) const {
    return std::string(text_of(member(store_.get(key::of(key::accounts(game().id), id)), "name")));
}

ParsedAccount& Workspace::parsed_account() const {
    if (!parsed_account_ || &parsed_account_->schema() != game().account) {
        parsed_account_.emplace(*game().account);
    }
    return *parsed_account_;
}

const ParsedAccount& Workspace::account() const {
    std::ignore = page(); // Brings it up to date
    return parsed_account();
}

const Json& Workspace::selection() const {
    return member(member(tab_.selections, game().id), account_id());
}

Json& Workspace::selection() {
    const Path path = Path() / game().id / account_id();
    if (!at(tab_.selections, path).is_object()) {
        put(tab_.selections, path, Json::object());
    }
    return tab_.selections[path[0]][path[1]];
}

Json& Workspace::open_account(Transaction& transaction) const {
    const std::string id = account_id();
    return transaction.open(key::accounts(game().id) + id,
                            [&](Json stored) { return complete_account(std::move(stored), game(), id); });
}

void Workspace::use_account(const std::string& id) {
    edit([&](Transaction& /*unused*/) { put(tab_.accounts, Path() / game().id, id); });
}

void Workspace::use_own_account() {
    if (!in_example()) {
        return;
    }
    const std::vector<std::string> own = own_accounts(store_, game());
    own.empty() ? add_account("") : use_account(own.front());
}

void Workspace::add_account(std::string_view name, bool copy) {
    edit([&](Transaction& transaction) {
        const std::vector<std::string> pages = copy ? page_keys() : std::vector<std::string>();
        start_account(transaction, name, copy ? open_account(transaction)["values"] : Json::object());
        for (const std::string& key : pages) {
            transaction.open(page_key(owner_of_page(key)->calculator, account_id())) = store_.get(key);
        }
        tab_.visit = nullptr;
    });
}

std::vector<std::string> Workspace::page_keys() const {
    return pages_of(game().id, account_id(), store_.ids({}));
}

void Workspace::leave_example(Transaction& transaction) {
    if (!in_example()) {
        return;
    }
    const std::vector<std::string> own = own_accounts(store_, game());
    own.empty() ? start_account(transaction, "", Json::object())
                : put(tab_.accounts, Path() / game().id, own.front());
}

void Workspace::start_account(Transaction& transaction, std::string_view name, Json values) {
    started_account_ =
        add_account_document(transaction, game().id, {{"name", name}, {"values", std::move(values)}});
    put(tab_.accounts, Path() / game().id, started_account_);
    put(tab_.selections, Path() / game().id / started_account_, nullptr);
}

void Workspace::rename_account(std::string_view name) {
    edit([&](Transaction& transaction) { open_account(transaction)["name"] = excerpt(trim(name)); });
}

void Workspace::remove_account() {
    reload();
    edit([&](Transaction& transaction) {
        for (const std::string& key : page_keys()) {
            transaction.open(key) = nullptr;
        }
        transaction.open(key::accounts(game().id) + account_id()) = nullptr;
    });
}

void Workspace::set_in_account(const Path& path, const Json& value) {
    edit([&](Transaction& transaction) {
        put_in_account(open_account(transaction)["values"], path, value);
        Path tried = path;
        tried.insert(tried.begin(), "trial");
        put(open_page(transaction, calculator()), tried, nullptr);
    });
}

const Record* Workspace::selected(const Subject& subject) const {
    return account().selected(subject, selection());
}

void Workspace::select(const Subject& subject, const std::string& id, const Path& own_input) {
    edit_page([&](PageEditor& /*editor*/, Json& stored) {
        selection()[subject.name] = id;
        if (!own_input.empty()) {
            put(stored, own_input, nullptr);
        }
    });
}

void Workspace::add_record(const Subject& subject, const Json& values) {
    edit_page([&](PageEditor& editor, Json& /*page*/) { editor.add_record(subject, values); });
}

} // namespace vzorce::app
