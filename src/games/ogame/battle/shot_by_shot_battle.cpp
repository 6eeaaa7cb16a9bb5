#include "games/ogame/battle/shot_by_shot_battle.h"

namespace vzorce::ogame::battle {

ShotByShotBattle::ShotByShotBattle(const Forces& forces, const Matchups& matchups) : matchups_(&matchups) {
    for (const Side side : both_sides) {
        SideUnits& units = initial_[side];
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            units.size += static_cast<std::size_t>(forces.sides[side][group].count);
            units.healths.resize(units.size, matchups.initial(side)[group]);
            units.groups.resize(units.size, static_cast<std::uint16_t>(group));
        }
    }
}

void ShotByShotBattle::fight(Outcome& outcome, Random& random) {
    outcome.restart();
    sides_ = initial_;
    while (outcome.begin_round()) {
        const int before = outcome.rounds() - 1;
        for (const Side side : both_sides) {
            const Side enemy = enemy_of(side);
            fire(side, outcome.after(before, side), random);
            drop_destroyed(enemy, outcome.after(before, enemy), outcome.record(enemy));
        }
    }
}

void ShotByShotBattle::fire(Side side, std::span<const std::int32_t> shooters, Random& random) {
    Random in_registers = random;
    SideUnits& enemy = sides_[enemy_of(side)];
    const std::span<Health> healths = enemy.healths;
    const std::span<const std::uint16_t> groups = enemy.groups;
    const auto size = static_cast<std::uint32_t>(enemy.size);
    for (std::size_t group = 0; group < shooters.size(); ++group) {
        if (shooters[group] == 0) {
            continue;
        }
        const std::span<const Matchup> matchups = matchups_->of(side, group);
        // Each way to apply a shot gets its own loops, with and without rapid fire.
        const auto fire_all = [&](bool rapid_fire, auto apply) {
            const auto shoot = [&] {
                const Dice dice(in_registers);
                const std::uint32_t target = dice.first(size);
                const Matchup& matchup = matchups[groups[target]];
                const bool last = dice.rest_of_first(size) <= matchup.last_shot;
                apply(matchup.effect, healths[target], dice);
                return last;
            };
            std::int32_t waiting = shooters[group];
            while (rapid_fire && waiting > 0) {
                waiting -= shoot() ? 1 : 0;
            }
#pragma GCC unroll 2
            for (; waiting > 0; --waiting) {
                shoot();
            }
        };
        const Gunnery gunnery = matchups_->gunnery(side, group);
        if (gunnery.mostly_destroys) {
            fire_all(gunnery.rapid_fire, [](const ShotEffect& effect, Health& unit, const Dice& dice) {
                if (effect.destroys()) [[likely]] {
                    unit = {};
                    return;
                }
                effect.hit(unit, dice);
            });
        } else if (gunnery.always_pierces) {
            fire_all(gunnery.rapid_fire, [](const ShotEffect& effect, Health& unit, const Dice& dice) {
                effect.pierce(unit, dice);
            });
        } else {
            fire_all(gunnery.rapid_fire, [](const ShotEffect& effect, Health& unit, const Dice& dice) {
                effect.hit(unit, dice);
            });
        }
    }
    random = in_registers;
}

void ShotByShotBattle::drop_destroyed(Side side, std::span<const std::int32_t> before,
                                      std::span<std::int32_t> after) {
    const std::span<Health> healths = sides_[side].healths;
    const std::span<std::uint16_t> groups = sides_[side].groups;
    std::size_t unit = 0;
    std::size_t kept = 0;
    for (std::size_t group = 0; group < before.size(); ++group) {
        const std::int32_t shield = matchups_->initial(side)[group].shield;
        const std::size_t first = kept;
        for (const std::size_t end = unit + static_cast<std::size_t>(before[group]); unit < end; ++unit) {
            const std::int32_t hull = healths[unit].hull;
            healths[kept] = {.hull = hull, .shield = shield};
            groups[kept] = static_cast<std::uint16_t>(group);
            kept += hull != 0 ? 1 : 0;
        }
        after[group] = static_cast<std::int32_t>(kept - first);
    }
    sides_[side].size = kept;
}

} // namespace vzorce::ogame::battle
