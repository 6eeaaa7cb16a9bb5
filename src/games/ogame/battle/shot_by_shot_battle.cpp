#include "games/ogame/battle/shot_by_shot_battle.h"

#include "games/ogame/battle/aiming.h"
#include "games/ogame/battle/compaction.h"
#include "games/ogame/battle/individual_units.h"

#include <algorithm>

namespace vzorce::ogame::battle {

ShotByShotBattle::ShotByShotBattle(const Forces& forces, const Matchups& matchups) : matchups_(&matchups) {
    for (const Side side : both_sides) {
        SideUnits& units = initial_[side];
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            units.size += static_cast<std::size_t>(forces.sides[side][group].count);
            units.healths.resize(units.size, matchups.initial(side)[group]);
            units.groups.resize(units.size, static_cast<std::uint16_t>(group));
        }
        shots_.resize(std::max(shots_.size(), forces.sides[side].size()));
    }
}

void ShotByShotBattle::fight(Outcome& outcome, Random& random) {
    outcome.restart();
    sides_ = initial_;
    while (outcome.begin_round()) {
        const int before = outcome.rounds() - 1;
        for (const Side side : both_sides) {
            const Side enemy = enemy_of(side);
            fire(side, outcome.after(before, side), outcome.after(before, enemy), random);
            drop_destroyed(enemy, outcome.after(before, enemy), outcome.record(enemy));
        }
    }
}

void ShotByShotBattle::fire(Side side, std::span<const std::int32_t> shooters,
                            std::span<const std::int32_t> targets, Random& shared_random) {
    Random random = shared_random; // A copy stays in registers
    SideUnits& enemy = sides_[enemy_of(side)];
    for (std::size_t group = 0; group < shooters.size(); ++group) {
        const std::span<const Matchup> matchups = matchups_->of(side, group);
        const Gunnery gunnery = matchups_->gunnery(side, group);
        // NOLINTNEXTLINE(*-ifelse-braces): the check does not see braces after an attribute
        if (shooters[group] >= gunnery.volleys_from) [[unlikely]] {
            shared_random = random;
            fire_volleys(shooters[group], matchups, targets, enemy, shared_random);
            random = shared_random;
        } else if (shooters[group] > 0) {
            fire_singly(shooters[group], matchups, gunnery, enemy, random);
        }
    }
    shared_random = random;
}

void ShotByShotBattle::fire_volleys(std::int32_t shooters, std::span<const Matchup> matchups,
                                    std::span<const std::int32_t> targets, SideUnits& enemy, Random& random) {
    aim(shooters, matchups, targets, std::span(shots_).first(targets.size()), random);
    std::span<Health> units = enemy.healths;
    for (std::size_t group = 0; group < targets.size(); ++group) {
        const auto size = static_cast<std::size_t>(targets[group]);
        fire_one_by_one(matchups[group].effect, shots_[group], units.first(size), random);
        units = units.subspan(size);
    }
}

inline void ShotByShotBattle::fire_singly(std::int32_t shooters, std::span<const Matchup> matchups,
                                          Gunnery gunnery, SideUnits& enemy, Random& random) {
    const std::span<Health> healths = enemy.healths;
    const std::span<const std::uint16_t> groups = enemy.groups;
    const auto size = static_cast<std::uint32_t>(enemy.size);
    // Each way to apply a shot gets its own loops, with and without rapid fire.
    const auto fire_all = [&](auto apply) {
        const auto shoot = [&] {
            const Dice dice(random);
            const std::uint32_t target = dice.first(size);
            const Matchup& matchup = matchups[groups[target]];
            const bool last = dice.rest_of_first(size) <= matchup.last_shot;
            apply(matchup.effect, healths[target], dice);
            return last;
        };
        while (gunnery.rapid_fire && shooters > 0) {
            shooters -= shoot() ? 1 : 0;
        }
        for (; shooters > 0; --shooters) {
            shoot();
        }
    };
    if (gunnery.always_pierces) {
        fire_all([](const ShotEffect& effect, Health& unit, const Dice& dice) { effect.pierce(unit, dice); });
    } else {
        fire_all([](const ShotEffect& effect, Health& unit, const Dice& dice) { effect.hit(unit, dice); });
    }
}

void ShotByShotBattle::drop_destroyed(Side side, std::span<const std::int32_t> before,
                                      std::span<std::int32_t> after) {
    constexpr std::int32_t large_group = 24; // From here it is quicker to label the survivors afterwards
    const std::span<Health> healths = sides_[side].healths;
    const std::span<std::uint16_t> groups = sides_[side].groups;
    std::size_t unit = 0;
    std::size_t kept = 0;
    for (std::size_t group = 0; group < before.size(); ++group) {
        const std::int32_t shield = matchups_->initial(side)[group].shield;
        const auto label = static_cast<std::uint16_t>(group);
        const std::size_t first = kept;
        const std::size_t end = unit + static_cast<std::size_t>(before[group]);
        if (before[group] >= large_group) {
            kept += keep_survivors(healths.subspan(unit, end - unit), [=](std::size_t at, Health health) {
                healths[first + at] = {.hull = health.hull, .shield = shield};
            });
            std::ranges::fill(groups.subspan(first, kept - first), label);
            unit = end;
        }
        for (; unit < end; ++unit) {
            const std::int32_t hull = healths[unit].hull;
            healths[kept] = {.hull = hull, .shield = shield};
            groups[kept] = label;
            kept += hull != 0 ? 1 : 0;
        }
        after[group] = static_cast<std::int32_t>(kept - first);
    }
    sides_[side].size = kept;
}

} // namespace vzorce::ogame::battle
