#include "games/ogame/planners/order/model.h"

#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"
#include "games/ogame/rules/economy/production.h"

#include <algorithm>
#include <limits>

namespace vzorce::ogame::order {
namespace {

/// In the order of KnownItem.
constexpr std::array known_items{id::metal_mine,        id::crystal_mine,    id::deuterium_synthesizer,
                                 id::metal_storage,     id::crystal_storage, id::deuterium_tank,
                                 id::solar_plant,       id::fusion_reactor,  id::energy_technology,
                                 id::plasma_technology, id::solar_satellite, id::robotics_factory,
                                 id::nanite_factory,    id::shipyard,        id::research_lab};

/// Up to here a price in 3,600ths is a whole number that a double holds.
constexpr Amount max_price = max_amount / seconds_per_hour;

Amounts in_parts(const Resources& amounts) {
    const auto parts = [](Amount units) { return static_cast<double>(units) * seconds_per_hour; };
    return {parts(amounts.metal), parts(amounts.crystal), parts(amounts.deuterium)};
}

/// Returns the item's index, and adds the item if it is new.
Index index_of(ItemId id, const Request& request, std::vector<ItemModel>& items) {
    const auto index = static_cast<Index>(std::ranges::find(items, id, &ItemModel::id) - items.begin());
    if (index == items.size()) {
        const Amount owned = request.owned(id);
        items.push_back({.id = id,
                         .queue = queue_of(id),
                         .locks = queue_locked_by(id),
                         .owned = owned,
                         .goal = static_cast<int>(std::max<Amount>(0, request.goal[id] - owned))});
    }
    return index;
}

/// The known items, the goal's, and all that these require.
std::vector<ItemModel> list_items(const Request& request) {
    std::vector<ItemModel> items;
    for (const ItemId id : known_items) {
        index_of(id, request, items);
    }
    for (const auto& wanted : request.goal) {
        index_of(wanted.id, request, items);
    }
    const Counts levels = levels_of(request.planet, request.player.account);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way
    for (std::size_t index = 0; index < items.size(); ++index) {
        const ItemId id = items[index].id;
        for (const Requirement& unmet : unmet_requirements(id, levels, request.goal[id])) {
            const Index required = index_of(unmet.required_item, request, items);
            items[index].requirements.push_back(
                {required, static_cast<int>(unmet.level - items[required].owned)});
        }
    }
    return items;
}

void set_effect(Index index, Amount level, const Request& request, Level& table) {
    const Planet& planet = request.planet;
    const Universe& universe = request.player.universe;
    if (index <= Synthesizer) {
        const Resource mined = all_resources[index - MetalMine];
        table.effect = to_double(mine_output(mined, level, planet, universe));
        table.draw =
            static_cast<double>(mine_energy(mined, level, planet.output.mines[mined], universe.ruleset));
    } else if (index <= DeuteriumTank) {
        const Amount capacity = storage_capacity(all_resources[index - MetalStorage], level, request.player);
        table.effect = static_cast<double>(capacity) * seconds_per_hour;
    } else if (index == SolarPlant) {
        table.effect = static_cast<double>(solar_energy(level, planet));
    } else if (index == FusionReactor) {
        table.draw = to_double(fusion_fuel(level, planet, universe));
    } else {
        const auto number = static_cast<int>(level);
        table.effect = index == NaniteFactory ? std::ldexp(1, number) : 1 + number;
    }
}

int fields_taken(ItemId id, Amount level, const Universe& universe) {
    const auto room = [&](Amount built) { return planet_fields(0, {{id, built}}, universe); };
    return static_cast<int>((takes_fields(id) ? 1 : 0) -
                            (id == id::terraformer ? room(level) - room(level - 1) : 0));
}

/// `alone` is the player without the other planets' laboratories.
void fill_levels(Index index, const Request& request, const Player& alone, ItemModel& item) {
    const bool unit = is_unit(item.id);
    const Amount last = unit ? item.owned + 1 : max_level;
    set_effect(index, unit ? 0 : item.owned, request, item.levels.emplace_back());
    for (Amount level = item.owned + 1; level <= last; ++level) {
        const Resources price =
            price_of(Purchase{item.id, level - 1, level}, request.planet.buildings, alone);
        const Amount energy = energy_needed(item.id, level);
        if (std::max(total(price), energy) > max_price) {
            break;
        }
        item.levels.push_back(
            {.price = in_parts(price),
             .seconds = static_cast<double>(build_time_of(item.id, level, {}, alone).count()),
             .energy = static_cast<double>(energy),
             .fields = fields_taken(item.id, level, alone.universe)});
        set_effect(index, unit ? 0 : level, request, item.levels.back());
    }
    item.limit = unit ? item.goal : static_cast<int>(item.levels.size()) - 1;
    if (item.queue == Queue::Research) {
        item.other_labs = static_cast<double>(effective_lab_level(item.id, {}, request.player));
    }
}

void set_income(const Request& request, Model& model) {
    const Planet& planet = request.planet;
    const Player& player = request.player;
    const Production production = calculate_production(planet, player);
    for (std::size_t index = 0; index < all_resources.size(); ++index) {
        const Resource resource = all_resources[index];
        model.base_income[index] = to_double(production.income[resource]);
        model.plasma_share[index] = player.universe.classic() ? 0 : to_double(plasma_share()[resource]);
        model.mine_factor[index] = 1;
        for (const Bonus& bonus : production.bonuses) {
            model.mine_factor[index] += to_double(bonus.mines[resource]);
        }
    }
    for (const Bonus& bonus : production.bonuses) {
        model.energy_factor += to_double(bonus.energy);
        model.energy_rounding += bonus.energy == 0 ? 0 : 1;
    }
    model.satellite_energy = to_double(setting_share(planet.output.satellites) *
                                       energy_per_satellite(planet, player.universe.ruleset));
    model.other_energy_use = static_cast<double>(production.energy_use.crawlers) +
                             static_cast<double>(production.energy_use.others);
    model.energy_use_factor = 1 - to_double(BuildingBonuses(planet.buildings)[Effect::EnergyUse]);

    const ItemModel& technology = model.items[EnergyTechnology];
    const ItemModel& reactor = model.items[FusionReactor];
    for (int researched = 0; researched <= technology.limit; ++researched) {
        std::vector<double>& energies = model.fusion_energy.emplace_back();
        for (int built = 0; built <= reactor.limit; ++built) {
            energies.push_back(static_cast<double>(
                fusion_energy(reactor.owned + built, technology.owned + researched, planet)));
        }
    }
}

bool may_help(Index index, const Request& request) {
    switch (index) {
    case SolarPlant: return request.energy.solar_plant;
    case FusionReactor:
    case EnergyTechnology: return request.energy.fusion_reactor;
    case PlasmaTechnology: return !request.player.universe.classic();
    default: return true;
    }
}

} // namespace

Model::Model(const Request& request)
    : items(list_items(request)),
      sleep(request.sleep),
      stock(in_parts(request.stock)),
      free_fields(std::numeric_limits<int>::max() / 2),
      energy_policy(request.energy) {
    Player alone = request.player;
    alone.other_labs.clear();
    for (Index index = 0; index < items.size(); ++index) {
        fill_levels(index, request, alone, items[index]);
    }
    set_income(request, *this);
    if (ItemModel& satellite = items[Satellite]; request.energy.satellites && satellite_energy > 0) {
        satellite.limit = static_cast<int>(
            std::clamp<Amount>(request.max_satellites - satellite.owned, satellite.goal, max_units_built));
    }
    for (Index index = 0; index < known_items.size(); ++index) {
        if (items[index].limit > 0 && may_help(index, request)) {
            aids.push_back(index);
        }
    }
    if (request.diameter) {
        const Counts& buildings = request.planet.buildings;
        free_fields = static_cast<int>(planet_fields(*request.diameter, buildings, alone.universe) -
                                       fields_used(buildings));
    }
}

std::vector<Purchase> Model::purchases_of(std::span<const Entry> order) const {
    std::array<Amount, max_items> built{};
    std::vector<Purchase> purchases;
    for (const auto& [index, count] : order) {
        const Amount from = items[index].owned + built[index];
        purchases.push_back({items[index].id, from, from + count});
        built[index] += count;
    }
    return purchases;
}

} // namespace vzorce::ogame::order
