#include "games/ogame/battle/aftermath.h"

#include "games/ogame/battle/samplers.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/plunder.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ogame::battle {
namespace {

constexpr Amount million = 1'000'000;

/// Scales the resources down in proportion until they fit into the hold.
Resources fit_into(const Resources& resources, Amount hold) {
    const Amount all = total(resources);
    if (all <= hold) {
        return resources;
    }
    const double part = static_cast<double>(hold) / static_cast<double>(all);
    Resources load;
    for (const Resource resource : all_resources) {
        load[resource] = static_cast<Amount>(static_cast<double>(resources[resource]) * part);
    }
    return load;
}

} // namespace

Amount draw_repairs(Amount destroyed, const Universe& universe, bool engineer, Random& random) {
    // The engineer halves the defence that is not repaired.
    constexpr Amount repaired_in_bulk_from = 10;
    if (universe.classic() && destroyed >= repaired_in_bulk_from) {
        constexpr std::uint32_t min_percent = 60;
        constexpr std::uint32_t max_percent = 80;
        const Amount percent = min_percent + random.below(max_percent - min_percent + 1);
        return engineer ? destroyed * (100 + percent) / 200 : destroyed * percent / 100;
    }
    const double chance = universe.repair_percent / 100;
    return draw_binomial(random, destroyed, engineer ? (1 + chance) / 2 : chance);
}

Aftermath::Share::Share(double percent) : millionths_(std::llround(percent * million / 100)) {}

Resources Aftermath::Share::of(const Resources& resources) const {
    const auto part = [this](Amount amount) {
        return amount / million * millionths_ + amount % million * millionths_ / million;
    };
    return {part(resources.metal), part(resources.crystal), part(resources.deuterium)};
}

Aftermath::Aftermath(const BattleSetup& setup, const Lineup& lineup)
    : setup_(&setup),
      lost_to_missiles_(price_of(lineup.missile_losses, setup.universe.ruleset)),
      expenses_(expenses_of(setup)),
      ship_debris_(setup.universe.debris_percent),
      defence_debris_(setup.universe.defence_debris_percent),
      reapers_share_(setup.reaper_percent) {
    for (const Side side : both_sides) {
        for (const GroupOrigin& origin : lineup.origins[side]) {
            const Account& account = setup.fleets[side][origin.fleet].account;
            const bool defence = category_of(origin.unit) == Category::Defence;
            units_[side].push_back({.fleet = origin.fleet,
                                    .price = unit_type(origin.unit).price[setup.universe.ruleset],
                                    .cargo = defence ? 0 : cargo_of(origin.unit, setup.universe, account),
                                    .defence = defence,
                                    .reaper = origin.unit == id::reaper,
                                    .engineer = account.officers.engineer});
        }
    }
}

void Aftermath::calculate(const Outcome& outcome, Random& random, AftermathResult& result) const {
    count_losses(outcome, random, result);
    collect_with_reapers(outcome, result);
    loot(outcome, result);
    result.moon_percent =
        to_double(moon_chance(result.debris.metal + result.debris.crystal, setup_->moon_modifiers));

    const auto worth = [this](const Resources& resources) { return setup_->worth_of(resources); };
    const double harvest = worth(result.field) * setup_->harvest_percent / 100;
    for (const Side side : both_sides) {
        result.collected[side] = harvest + worth(result.reaped[side]);
        result.profit[side] = result.collected[side] - worth(result.losses[side]);
    }
    result.profit[Attackers] += worth(result.plunder) - worth(expenses_);
    result.profit[Defenders] -= worth(result.plunder);
}

void Aftermath::count_losses(const Outcome& outcome, Random& random, AftermathResult& result) const {
    result.repaired.resize(units_[Defenders].size());
    result.losses = {Resources{}, lost_to_missiles_};
    Resources ships;
    Resources defence;
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < units_[side].size(); ++group) {
            const UnitInfo& unit = units_[side][group];
            Amount lost = outcome.after(0, side)[group] - outcome.survivors(side)[group];
            if (unit.defence && side == Defenders) {
                result.repaired[group] = draw_repairs(lost, setup_->universe, unit.engineer, random);
                lost -= result.repaired[group];
            }
            const Resources price = unit.price * lost;
            result.losses[side] += price;
            (unit.defence ? defence : ships) += price;
        }
    }
    result.debris = ship_debris_.of(ships) + defence_debris_.of(defence);
    if (!setup_->universe.deuterium_in_debris) {
        result.debris.deuterium = 0;
    }
}

Amount Aftermath::hold_of(const Outcome& outcome, Side side, Carriers carriers) const {
    Amount hold = 0;
    for (std::size_t group = 0; group < units_[side].size(); ++group) {
        const UnitInfo& unit = units_[side][group];
        hold += unit.reaper || carriers == Carriers::All ? unit.cargo * outcome.survivors(side)[group] : 0;
    }
    return hold;
}

void Aftermath::collect_with_reapers(const Outcome& outcome, AftermathResult& result) const {
    result.field = result.debris;
    for (const Side side : both_sides) {
        const Amount hold = hold_of(outcome, side, Carriers::Reapers);
        result.reaped[side] = {};
        if (hold > 0) {
            result.reaped[side] = fit_into(reapers_share_.of(result.debris), hold);
            result.field = result.field - result.reaped[side];
        }
    }
}

void Aftermath::loot(const Outcome& outcome, AftermathResult& result) const {
    const Amount reaped = total(result.reaped[Attackers]);
    result.capacity = hold_of(outcome, Attackers, Carriers::All) - reaped;
    result.plunder = {};
    result.plunder_shares.assign(setup_->fleets[Attackers].size(), 0);
    if (outcome.verdict() != Verdict::AttackersWin || result.capacity == 0) {
        return;
    }
    result.plunder = plunder(setup_->lootable, result.capacity, setup_->universe.ruleset);

    const double reapers_load = reaped > 0
                                    ? static_cast<double>(reaped) /
                                          static_cast<double>(hold_of(outcome, Attackers, Carriers::Reapers))
                                    : 0;
    for (std::size_t group = 0; group < units_[Attackers].size(); ++group) {
        const UnitInfo& unit = units_[Attackers][group];
        const auto hold = static_cast<double>(unit.cargo * outcome.survivors(Attackers)[group]);
        result.plunder_shares[unit.fleet] +=
            hold * (unit.reaper ? 1 - reapers_load : 1) / static_cast<double>(result.capacity);
    }
}

} // namespace vzorce::ogame::battle
