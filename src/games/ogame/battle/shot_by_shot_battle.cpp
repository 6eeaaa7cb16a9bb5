#include "games/ogame/battle/shot_by_shot_battle.h"

namespace vzorce::ogame::battle {

ShotByShotBattle::ShotByShotBattle(const Forces& forces, const Matchups& matchups) : matchups_(&matchups) {
    for (const Side side : both_sides) {
        std::vector<Unit>& initial = sides_[side].initial;
        for (std::size_t group = 0; group < forces.sides[side].size(); ++group) {
            initial.insert(initial.end(), static_cast<std::size_t>(forces.sides[side][group].count),
                           {.health = matchups.initial(side)[group], .group = group});
        }
    }
}

void ShotByShotBattle::fight(Outcome& outcome, Random& random) {
    outcome.restart();
    for (SideUnits& side_units : sides_) {
        side_units.units = side_units.initial;
        side_units.size = side_units.initial.size();
    }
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
    SideUnits& side_units = sides_[enemy_of(side)];
    const std::span<Unit> targets = side_units.units;
    const auto size = static_cast<std::uint32_t>(side_units.size);
    for (std::size_t group = 0; group < shooters.size(); ++group) {
        const std::span<const Matchup> matchups = matchups_->of(side, group);
        if (matchups_->has_rapid_fire(side, group)) {
            for (std::int32_t waiting = shooters[group]; waiting > 0;) {
                Dice dice(in_registers);
                Unit& target = targets[dice.roll(size)];
                waiting -= dice.roll(matchups[target.group].rapid_fire) == 0 ? 1 : 0;
                matchups[target.group].effect.hit(target.health, dice);
            }
        } else {
            for (std::int32_t waiting = shooters[group]; waiting > 0; --waiting) {
                Dice dice(in_registers);
                Unit& target = targets[dice.roll(size)];
                matchups[target.group].effect.hit(target.health, dice);
            }
        }
    }
    random = in_registers;
}

void ShotByShotBattle::drop_destroyed(Side side, std::span<const std::int32_t> before,
                                      std::span<std::int32_t> after) {
    const std::span<Unit> units = sides_[side].units;
    std::size_t unit = 0;
    std::size_t kept = 0;
    for (std::size_t group = 0; group < before.size(); ++group) {
        const std::int32_t shield = matchups_->initial(side)[group].shield;
        const std::size_t first = kept;
        for (const std::size_t end = unit + static_cast<std::size_t>(before[group]); unit < end; ++unit) {
            const std::int32_t hull = units[unit].health.hull;
            units[kept] = {.health = {.hull = hull, .shield = shield}, .group = group};
            kept += hull > 0 ? 1 : 0;
        }
        after[group] = static_cast<std::int32_t>(kept - first);
    }
    sides_[side].size = kept;
}

} // namespace vzorce::ogame::battle
