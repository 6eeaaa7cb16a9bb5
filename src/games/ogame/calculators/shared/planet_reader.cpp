#include "games/ogame/calculators/shared/planet_reader.h"

#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace vzorce::ogame {
namespace {

using namespace planet_input;

/// Fails on a level whose price exceeds max_amount. `path` ends with the map's name.
Result<void> check_prices_fit(const Counts& levels, Ruleset ruleset, const std::string& path) {
    for (const auto& [item, level] : levels) {
        if (exists(item, ruleset) && !fits(total(list_price(item, level, ruleset)))) {
            return fail(too_large_error(path, item));
        }
    }
    return {};
}

} // namespace

Result<MainPlanet> read_main_planet(const Inputs& in) {
    MainPlanet main_planet{read_planet(in, in[common::ruleset]), {read_universe(in), read_account(in)}};
    auto& [planet, player] = main_planet;
    for (const double level : in[other_labs]) {
        if (level != std::floor(level)) {
            return fail("ogame.whole_levels"_t, std::string(other_labs.name));
        }
        player.other_labs.push_back(static_cast<Amount>(level));
    }
    if (const Amount listed = in[common::ships][id::solar_satellite]; listed > 0) {
        planet.satellites = listed;
    }
    if (!player.universe.classic()) {
        if (const Amount listed = in[common::ships][id::crawler]; listed > 0) {
            planet.crawlers = listed;
        }
        add_levels(player.account.research, Category::LifeformResearch, planet.lifeform_research);
    }
    if (!planet.lifeform_research.empty()) {
        add_lifeform_research_totals({&planet, 1}, player.account);
    }
    return main_planet;
}

Result<Empire> read_empire(const Inputs& in) {
    const Ruleset ruleset = in[common::ruleset];
    if (in[planets].empty()) {
        return fail("ogame.no_planets"_t, std::string(planets.name));
    }
    if (const Result<void> checked = check_prices_fit(in[common::research], ruleset, "research"); !checked) {
        return fail(checked.error());
    }

    Empire empire{{read_universe(in), read_account(in)}, {}};
    for (const Inputs& record : in[planets]) {
        const std::string path = "planets." + std::to_string(empire.planets.size()) + '.';
        // Lifeform research may be a report's sum over all planets, which has no price.
        for (const InputOf<Counts>* map : {&common::buildings, &lifeform_buildings}) {
            if (const Result<void> checked =
                    check_prices_fit(record[*map], ruleset, path + std::string(map->name));
                !checked) {
                return fail(checked.error());
            }
        }
        empire.planets.push_back(read_planet(record, ruleset));
    }
    add_lifeform_research_totals(empire.planets, empire.player.account);
    return empire;
}

std::vector<Change> changes_for(std::span<const Purchase> purchases, std::optional<RecordIndex> planet) {
    std::vector<Change> changes;
    for (const Purchase& purchase : purchases) {
        const ItemId bought = purchase.item;
        const auto raise = [&](const InputOf<Counts>& map) {
            return Change(map, {{bought, purchase.to}}).merged();
        };
        switch (category_of(bought)) {
        case Category::Research: changes.push_back(raise(common::research)); continue;
        case Category::Building: changes.push_back(raise(common::buildings)); break;
        case Category::LifeformBuilding: changes.push_back(raise(lifeform_buildings)); break;
        case Category::LifeformResearch: changes.push_back(raise(lifeform_research)); break;
        default:
            if (bought != id::solar_satellite && bought != id::crawler) {
                continue;
            }
            changes.emplace_back(bought == id::crawler ? crawlers : satellites, purchase.to);
        }
        changes.back().record = planet;
    }
    return changes;
}

Quantity planet_name(const Inputs& in, std::size_t index) {
    const std::vector<Inputs>& records = in[planets];
    if (index >= records.size()) {
        return Message("ogame.new_colony"_t, {index - records.size() + 1});
    }
    const std::string& given = records[index][name];
    if (given.empty()) {
        const auto is_planet = [](const Inputs& each) { return !each[moon]; };
        return Message("ogame.in.planets.one"_t,
                       {std::ranges::count_if(std::span(records).first(index + 1), is_planet)});
    }
    const bool is_shared = std::ranges::count(records, given, [](const Inputs& each) -> const std::string& {
                               return each[name];
                           }) > 1;
    const auto place = records[index].find(coordinates);
    return is_shared && place ? Quantity(Message("ogame.body_at"_t, {given, *place})) : Quantity(given);
}

} // namespace vzorce::ogame
