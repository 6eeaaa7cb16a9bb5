#include "games/ogame/battle/aftermath.h"

#include "core/base/samplers.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/plunder.h"
#include "games/ogame/rules/ships.h"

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

Aftermath::Aftermath(const Engagement& engagement, const Lineup& lineup)
    : engagement_(&engagement),
      lost_to_missiles_(price_of(lineup.missile_losses, engagement.universe.ruleset)),
      expenses_(expenses_of(engagement)),
      ship_debris_(engagement.universe.debris_percent),
      defence_debris_(engagement.universe.defence_debris_percent),
      reapers_share_(engagement.reaper_percent) {
    for (const Side side : both_sides) {
        for (const Post& post : lineup.posts[side]) {
            const Account& account = engagement.fleets[side][post.fleet].account;
            const bool defence = category_of(post.unit) == Category::Defence;
            stakes_[side].push_back({.fleet = post.fleet,
                                     .price = unit_type(post.unit).price[engagement.universe.ruleset],
                                     .cargo = defence ? 0 : cargo_of(post.unit, engagement.universe, account),
                                     .defence = defence,
                                     .reaper = post.unit == id::reaper,
                                     .engineer = account.officers.engineer});
        }
    }
}

void Aftermath::settle(const Outcome& outcome, Random& random, Spoils& spoils) const {
    count_losses(outcome, random, spoils);
    reap(outcome, spoils);
    loot(outcome, spoils);
    spoils.moon_percent =
        to_double(moon_chance(spoils.debris.metal + spoils.debris.crystal, engagement_->moon_site));

    const auto worth = [this](const Resources& resources) { return engagement_->worth_of(resources); };
    const double harvest = worth(spoils.field) * engagement_->harvest_percent / 100;
    for (const Side side : both_sides) {
        spoils.profit[side] = harvest + worth(spoils.reaped[side]) - worth(spoils.losses[side]);
    }
    spoils.profit[Attackers] += worth(spoils.plunder) - worth(expenses_);
    spoils.profit[Defenders] -= worth(spoils.plunder);
}

void Aftermath::count_losses(const Outcome& outcome, Random& random, Spoils& spoils) const {
    spoils.repaired.resize(stakes_[Defenders].size());
    spoils.losses = {Resources{}, lost_to_missiles_};
    Resources ships;
    Resources defence;
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < stakes_[side].size(); ++group) {
            const Stake& stake = stakes_[side][group];
            Amount lost = outcome.after(0, side)[group] - outcome.survivors(side)[group];
            if (stake.defence && side == Defenders) {
                spoils.repaired[group] = draw_repairs(lost, engagement_->universe, stake.engineer, random);
                lost -= spoils.repaired[group];
            }
            const Resources price = stake.price * lost;
            spoils.losses[side] += price;
            (stake.defence ? defence : ships) += price;
        }
    }
    spoils.debris = ship_debris_.of(ships) + defence_debris_.of(defence);
    if (!engagement_->universe.deuterium_in_debris) {
        spoils.debris.deuterium = 0;
    }
}

Amount Aftermath::hold_of(const Outcome& outcome, Side side, Carriers carriers) const {
    Amount hold = 0;
    for (std::size_t group = 0; group < stakes_[side].size(); ++group) {
        const Stake& stake = stakes_[side][group];
        hold += stake.reaper || carriers == Carriers::All ? stake.cargo * outcome.survivors(side)[group] : 0;
    }
    return hold;
}

void Aftermath::reap(const Outcome& outcome, Spoils& spoils) const {
    spoils.field = spoils.debris;
    for (const Side side : both_sides) {
        const Amount hold = hold_of(outcome, side, Carriers::Reapers);
        spoils.reaped[side] = {};
        if (hold > 0) {
            spoils.reaped[side] = fit_into(reapers_share_.of(spoils.debris), hold);
            spoils.field = spoils.field - spoils.reaped[side];
        }
    }
}

void Aftermath::loot(const Outcome& outcome, Spoils& spoils) const {
    const Amount reaped = total(spoils.reaped[Attackers]);
    spoils.capacity = hold_of(outcome, Attackers, Carriers::All) - reaped;
    spoils.plunder = {};
    spoils.plunder_shares.assign(engagement_->fleets[Attackers].size(), 0);
    if (outcome.verdict() != Verdict::AttackersWin || spoils.capacity == 0) {
        return;
    }
    spoils.plunder = plunder(engagement_->lootable, spoils.capacity, engagement_->universe.ruleset);

    const double reapers_load = reaped > 0
                                    ? static_cast<double>(reaped) /
                                          static_cast<double>(hold_of(outcome, Attackers, Carriers::Reapers))
                                    : 0;
    for (std::size_t group = 0; group < stakes_[Attackers].size(); ++group) {
        const Stake& stake = stakes_[Attackers][group];
        const auto hold = static_cast<double>(stake.cargo * outcome.survivors(Attackers)[group]);
        spoils.plunder_shares[stake.fleet] +=
            hold * (stake.reaper ? 1 - reapers_load : 1) / static_cast<double>(spoils.capacity);
    }
}

} // namespace vzorce::ogame::battle
