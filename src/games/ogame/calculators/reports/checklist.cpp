#include "games/ogame/calculators/reports/checklist.h"

#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/data/structures.h"

#include <algorithm>
#include <span>

namespace vzorce::ogame {
namespace {

struct GamePageCheck {
    Text name;
    const InputOf<Amount>* seen;
    bool is_typed; ///< The account has some of its values anyway
};

std::vector<GamePageCheck> pages_of(const Inputs& body) {
    using namespace import_input;
    const Counts& buildings = body[common::buildings];
    std::vector<GamePageCheck> pages;
    if (!body[planet_input::moon]) {
        pages.push_back({"ogame.game_page.supplies"_t, &supplies_seen,
                         std::ranges::any_of(buildings, is_supply_building, &Counts::Entry::id)});
    }
    pages.insert(pages.end(), {{"ogame.game_page.facilities"_t, &facilities_seen,
                                !std::ranges::all_of(buildings, is_supply_building, &Counts::Entry::id)},
                               {"ogame.game_page.shipyard"_t, &ships_seen, !body[common::ships].empty()},
                               {"ogame.game_page.defence"_t, &defence_seen, !body[common::defence].empty()}});
    if (body.has(planet_input::lifeform) && !body[planet_input::moon]) {
        pages.insert(pages.end(), {{"ogame.game_page.lifeform"_t, &lifeform_buildings_seen,
                                    !body[planet_input::lifeform_buildings].empty()},
                                   {"ogame.game_page.lifeform_research"_t, &lifeform_research_seen,
                                    !body[planet_input::lifeform_research].empty()}});
    }
    return pages;
}

Quantity joined(std::span<const Text> names) {
    return names.size() == 1 ? Quantity(names.front())
                             : Message("ogame.checklist.and"_t, {names.front(), joined(names.subspan(1))});
}

Row row_of(Quantity name, const Inputs& values, std::span<const GamePageCheck> pages,
           std::optional<Instant> now) {
    std::vector<Text> lacking;
    std::optional<Amount> oldest;
    for (const auto& [page, seen, is_typed] : pages) {
        if (const auto time = values.find(*seen)) {
            oldest = std::min(*time, oldest.value_or(*time));
        } else if (!is_typed) {
            lacking.push_back(page);
        }
    }
    Quantity age;
    if (oldest && now) {
        age = age_cell(Instant(Seconds(*oldest)), *now);
    } else if (!oldest && lacking.size() < pages.size()) {
        age = Quantity("ogame.checklist.typed"_t).with_tone(Tone::Muted);
    }
    return {{std::move(name),
             lacking.empty() ? Quantity("ogame.checklist.nothing"_t).with_tone(Tone::Good) : joined(lacking),
             std::move(age)}};
}

} // namespace

Table checklist(const Inputs& account, std::optional<Instant> now, bool is_stored) {
    Table table{.title = is_stored ? "ogame.checklist.heading"_t : "ogame.checklist.title_after"_t,
                .columns = {"ogame.paste.what"_t, "ogame.checklist.lacking"_t, "ogame.checklist.age"_t}};
    const GamePageCheck universe{"ogame.game_page.server_data"_t, &import_input::universe_seen,
                                 account.has(common::economy_speed)};
    const GamePageCheck research{"ogame.game_page.research"_t, &import_input::research_seen,
                                 !account[common::research].empty()};
    table.rows.push_back(row_of("ogame.checklist.universe"_t, account, {&universe, 1}, now));
    table.rows.push_back(row_of("ogame.in.research"_t, account, {&research, 1}, now));
    for (Row& row : table.rows) {
        if (is_stored) {
            row.action = Action{.label = "ogame.account.title"_t, .calculator = calculator_id::account};
        }
    }
    for (std::size_t index = 0; const Inputs& body : account[account_input::bodies]) {
        Row& row = table.rows.emplace_back(
            row_of(name_of_body(account[account_input::bodies], index), body, pages_of(body), now));
        if (is_stored) {
            row.action = Action{.label = "ogame.account.open_planet"_t,
                                .calculator = calculator_id::planet,
                                .subjects = {{&account_input::bodies, index}}};
        }
        ++index;
    }
    return table;
}

} // namespace vzorce::ogame
