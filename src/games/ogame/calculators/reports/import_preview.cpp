#include "games/ogame/calculators/reports/import_preview.h"

#include "core/calculator/values.h"
#include "core/locale/catalogue.h"
#include "games/ogame/account/derived.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/reports/checklist.h"
#include "games/ogame/calculators/reports/preview_table.h"
#include "games/ogame/calculators/reports/production_check.h"
#include "games/ogame/calculators/reports/raid_inputs.h"
#include "games/ogame/import/account_import.h"
#include "games/ogame/import/paste_json.h"

#include <algorithm>
#include <set>
#include <utility>

namespace vzorce::ogame {
namespace {

constexpr std::size_t max_accounts = 10;
constexpr std::size_t max_not_understood = 50;

bool is_time(const Input& input) {
    return input.name.ends_with("_seen");
}

Text label_of(const Input& input) {
    return find_text(std::string("ogame.in.").append(input.name));
}

Quantity in_unit(const Input& input, const Quantity& number) {
    return number.in(input.unit);
}

/// "s1-en" of s1-en.ogame.gameforge.com.
std::string universe_of(const std::string& server) {
    return server.substr(0, server.find('.'));
}

/// A value that is left out shows as its default, if it has one.
Quantity value_cell(const Input& input, const Inputs& values) {
    if (!values.has(input) && (input.presence != Presence::Defaulted || input.kind == Kind::Line)) {
        return {};
    }
    switch (input.kind) {
    case Kind::Flag: return values[InputOf<bool>{input}];
    case Kind::Choice: return option_label(input, static_cast<std::size_t>(values[InputOf<Amount>{input}]));
    case Kind::Decimal: return in_unit(input, values[InputOf<double>{input}]);
    case Kind::Coordinates: return values[InputOf<Place>{input}];
    case Kind::Line: {
        // A server's whole address would leave a phone no room for the other columns.
        const std::string& text = values[InputOf<std::string>{input}];
        return input.name == import_input::server.name ? universe_of(text) : text;
    }
    default: return in_unit(input, values[InputOf<Amount>{input}]);
    }
}

template <typename Map>
void add_item_rows(const Input& input, const Inputs& before, const Inputs& after, Table& table) {
    const Map& old_items = before[InputOf<Map>{input}];
    const Map& new_items = after[InputOf<Map>{input}];
    std::set<ItemId> items;
    for (const Map* map : {&old_items, &new_items}) {
        for (const auto& entry : *map) {
            items.insert(entry.id);
        }
    }
    for (const ItemId item : items) {
        if (old_items[item] != new_items[item]) {
            const Quantity label = std::is_same_v<Map, Counts> && !input.name.ends_with("_queue")
                                       ? Quantity(name_of(item))
                                       : Message("ogame.paste.side"_t, {label_of(input), name_of(item)});
            table.rows.push_back({{label, in_unit(input, old_items[item]), in_unit(input, new_items[item])}});
        }
    }
}

bool is_same(const Quantity& a, const Quantity& b) {
    if (const auto* text = std::get_if<Message>(&a.content);
        text != nullptr && std::holds_alternative<Message>(b.content)) {
        return text->text == std::get<Message>(b.content).text;
    }
    return a.number() && a.number() == b.number();
}

/// `grown` has the values that other pages show in place of the stored ones.
Table changes_table(Message title, const ImportedValues& values, const Inputs& grown) {
    Table table{.title = std::move(title),
                .columns = {"ogame.paste.what"_t, "ogame.paste.before"_t, "ogame.paste.after"_t}};
    const Inputs empty(values.after.form());
    const Inputs& before = values.before != nullptr ? *values.before : empty;
    for (const Input* input : values.seen) {
        if (input->kind == Kind::Counts) {
            add_item_rows<Counts>(*input, before, values.after, table);
        } else if (input->kind == Kind::Percents) {
            add_item_rows<Percents>(*input, before, values.after, table);
        } else if (!is_time(*input) && write_value(*input, before.value_of(*input)) !=
                                           write_value(*input, values.after.value_of(*input))) {
            Row row{{label_of(*input), value_cell(*input, grown.has(*input) ? grown : before),
                     value_cell(*input, values.after)}};
            if (!is_same(row.cells[1], row.cells[2])) {
                row.cells[1] = values.before != nullptr ? row.cells[1] : Quantity();
                table.rows.push_back(std::move(row));
            }
        }
    }
    return table;
}

/// Whether the account has newer numbers from the same page of the game.
bool is_outdated(const ImportedValues& values) {
    return values.before != nullptr && std::ranges::any_of(values.seen, [&values](const Input* input) {
               const InputOf<Amount> time{*input};
               return is_time(*input) && values.after.has(time) &&
                      values.after[time] < (*values.before)[time];
           });
}

/// Levels hardly ever fall, so such a page is most likely older than the player's ticks.
bool lowers_levels(const ImportedValues& values) {
    return values.before != nullptr && std::ranges::any_of(values.seen, [&values](const Input* input) {
               if (input->name != common::buildings.name && input->name != common::research.name) {
                   return false;
               }
               const InputOf<Counts> levels{*input};
               return std::ranges::any_of((*values.before)[levels], [&](const Counts::Entry& level) {
                   return values.after[levels][level.id] < level.value;
               });
           });
}

std::vector<Table> changes_tables(const AccountImport& import, std::optional<Instant> now) {
    const Inputs& account = *import.player.before;
    std::vector<Table> tables{changes_table("ogame.account.title"_t, import.player, account)};
    for (const ImportedValues& body : import.bodies) {
        const Message name = subject::body.collection->describe(body.after, tables.size());
        const Inputs grown = body.before != nullptr && now
                                 ? catch_up_stock(account, {body.before, 1}, *now).front()
                                 : Inputs(body.after.form());
        tables.push_back(changes_table(
            body.before != nullptr ? name : Message("ogame.paste.new_body"_t, {name}), body, grown));
    }
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

Inputs account_after(const AccountImport& import) {
    std::vector<Inputs> bodies = import.player.after[account_input::bodies];
    const Inputs* first = (*import.player.before)[account_input::bodies].data();
    for (const ImportedValues& body : import.bodies) {
        if (body.before != nullptr) {
            bodies[static_cast<std::size_t>(body.before - first)] = body.after;
        } else {
            bodies.push_back(body.after);
        }
    }
    Inputs after = import.player.after;
    after.set(account_input::bodies, std::move(bodies));
    return after;
}

/// It also takes the imported pages out of the box, so that they cannot overwrite a later edit.
Action import_action(Message label, const ParsedPaste& paste, const SeenAccount& seen,
                     const AccountImport& import) {
    std::vector<PasteEntry> left;
    for (const PasteEntry& entry : paste.entries) {
        if (!std::holds_alternative<StatedProduction>(entry) &&
            std::ranges::count(seen.pages, std::get_if<GamePage>(&entry)) == 0) {
            left.push_back(entry);
        }
    }
    if (auto stated = stated_production(seen, import)) {
        left.emplace_back(std::move(*stated));
    }
    Action action{.label = std::move(label),
                  .changes = {{raid_input::text, write_facts(left)}},
                  .intent = Intent::Import};
    add_import(import, seen.open_body, action);
    return action;
}

std::string name_of(const std::string& player, const std::string& server) {
    const std::string universe = universe_of(server);
    return player.empty() || universe.empty() ? player + universe : player + " (" + universe + ')';
}

void offer_import(const ParsedPaste& paste, const SeenAccount& seen, const AccountImport& import,
                  bool is_one_of_several, Answer& out) {
    const Inputs& account = *import.player.before;
    const std::string name = name_of(seen.player, seen.server);
    const auto label = [&](Text text) {
        return is_one_of_several ? Message("ogame.paste.side"_t, {name, text}) : text;
    };
    const bool is_another = is_another_account(seen, account);
    if (is_another) {
        const std::string own = name_of(account[import_input::player_name], account[import_input::server]);
        out.warn(name.empty() || own.empty() ? "ogame.paste.other_planets"_t
                                             : Message("ogame.paste.other_account"_t, {name, own}));
        Action as_new = import_action(label("ogame.paste.import_as_new"_t), paste, seen,
                                      plan_import(seen, Inputs(account.form())));
        as_new.intent = Intent::ImportAsNew;
        as_new.account_name = name;
        out.add_action(std::move(as_new));
    }
    if (std::cmp_greater(account_after(import)[account_input::bodies].size(),
                         2 * planet_input::max_planets)) {
        out.warn({"ogame.paste.too_many_bodies"_t, {2 * planet_input::max_planets}});
        return;
    }
    Action action = import_action(label(is_another ? "ogame.paste.import_anyway"_t : "ogame.paste.adopt"_t),
                                  paste, seen, import);
    out.add_action(action);
    if (!import.unlisted.empty() && !is_another) {
        out.warn({"ogame.paste.unlisted"_t,
                  {import.unlisted.size(),
                   name_of_body(account[account_input::bodies],
                                static_cast<std::size_t>(import.unlisted.front() -
                                                         account[account_input::bodies].data()))}});
        action.label = label("ogame.paste.import_and_remove"_t);
        add_removals(import, action);
        out.add_action(std::move(action));
    }
}

} // namespace

std::size_t preview_import(const ParsedPaste& paste, const Inputs& account, std::optional<Instant> now,
                           Answer& out) {
    std::vector<SeenAccount> accounts = see_accounts(entries_of<GamePage>(paste));
    accounts.resize(std::min(accounts.size(), max_accounts));
    std::size_t changed = 0;
    for (const SeenAccount& seen : accounts) {
        AccountImport import = plan_import(seen, account);
        offer_import(paste, seen, import, accounts.size() > 1, out);
        if (is_outdated(import.player) || std::ranges::any_of(import.bodies, is_outdated)) {
            out.warn("ogame.paste.outdated"_t);
        } else if (lowers_levels(import.player) || std::ranges::any_of(import.bodies, lowers_levels)) {
            out.warn("ogame.paste.lowers"_t);
        }
        for (Table& table : changes_tables(import, now)) {
            changed += table.rows.size();
            out.add(std::move(table));
        }
        if (!import.not_understood.empty()) {
            Table table = start_preview("ogame.paste.not_understood"_t);
            import.not_understood.resize(std::min(import.not_understood.size(), max_not_understood));
            add_not_used(import.not_understood, table);
            out.add(std::move(table));
        }
        if (accounts.size() == 1 && !is_another_account(seen, account)) {
            out.add(checklist(account_after(import), now, false));
        }
    }
    return changed;
}

} // namespace vzorce::ogame
