#include "games/grepolis/rules/planning.h"

#include "games/grepolis/rules/battle.h"
#include "games/grepolis/rules/transport.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

/// Finds by bisection the value that wins while the one below it loses.
template <typename Test>
Amount first_winning(Amount losing, Amount winning, const Test& wins) {
    while (winning - losing > 1) {
        const Amount middle = losing + (winning - losing) / 2;
        (wins(middle) ? winning : losing) = middle;
    }
    return winning;
}

} // namespace

std::optional<double> break_even_luck(const Battle& battle, const Strengths& strengths) {
    // Luck is searched in millionths of a percent, so that a round answer is exact.
    constexpr Amount per_percent = 1'000'000;
    const auto percent = [](Amount luck) { return static_cast<double>(luck) / per_percent; };
    const auto wins = [&](Amount luck) { return fight(battle, strengths, percent(luck)).won(); };
    constexpr Amount worst = -100 * per_percent + 1;
    constexpr Amount best = 10'000 * per_percent;
    if (wins(worst) || !wins(best)) {
        return std::nullopt;
    }
    return percent(first_winning(worst, best, wins) - 1);
}

Counts scaled(const Counts& mix, Amount count) {
    const Amount largest_count = std::ranges::max_element(mix, {}, &Counts::Entry::value)->value;
    Counts army;
    for (const auto& [id, share] : mix) {
        army.set(id, divide_up(share * count, largest_count));
    }
    return army;
}

std::optional<Counts> smallest_winning(Battle battle, const Counts& mix, double luck_percent) {
    if (has_ships(mix)) {
        battle.attacker.bonuses.push_back(bonus::ladons(battle.attacker.units[id::ladon]));
    }
    const auto wins = [&](Amount count) {
        battle.attacker.units = scaled(mix, count);
        return fight(battle, strengths_of(battle), luck_percent).won();
    };
    if (!wins(max_units)) {
        return std::nullopt;
    }
    return scaled(mix, first_winning(0, max_units, wins));
}

std::optional<Counts> smallest_army(Battle battle, double luck_percent, bool bunks) {
    const Counts sent = battle.attacker.units;
    const bool harbour_empty =
        units_with_roles(battle.defender.units, {Role::Warship, Role::FireShip}).empty();
    const Counts troops = units_with_roles(sent, {Role::Soldier, Role::Flyer});
    Counts warships = units_with_roles(sent, {Role::Warship});
    if (harbour_empty) {
        warships = {};
    } else if (warships.empty() && has_ships(sent)) {
        warships = {{id::light_ship, 1}};
    }
    if (troops.empty() && warships.empty()) {
        return std::nullopt;
    }

    // The troops come first, so that the warships are scaled with the Ladons that go along.
    Counts& army = battle.attacker.units;
    army = units_with_roles(sent, {Role::Transport});
    for (const Counts& mix : {troops, warships}) {
        const auto part = mix.empty() ? mix : smallest_winning(battle, mix, luck_percent);
        if (!part) {
            return std::nullopt;
        }
        for (const auto& [id, count] : *part) {
            army.set(id, count);
        }
    }
    return has_ships(sent) ? with_transports(army, bunks) : army;
}

} // namespace vzorce::grepolis
