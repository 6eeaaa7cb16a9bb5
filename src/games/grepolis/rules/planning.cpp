#include "games/grepolis/rules/planning.h"

#include "games/grepolis/rules/battle.h"
#include "games/grepolis/rules/bisection.h"
#include "games/grepolis/rules/transport.h"

#include <algorithm>
#include <utility>

namespace vzorce::grepolis {
namespace {

Amount largest_count(const Counts& army) {
    return std::ranges::max_element(army, {}, &Counts::Entry::value)->value;
}

Amount population_of(const Counts& army) {
    return total(army, &UnitType::population);
}

/// The warships that `army` needs, in the mix of `sent`. They are empty if it needs none.
std::optional<Counts> warships_for(const Counts& army, const Counts& sent, Battle battle,
                                   double luck_percent) {
    const bool has_cargo = total(army, &UnitType::slots) > 0 || army[id::colony_ship] > 0;
    const bool has_troops = !units_with_roles(army, {Role::Soldier, Role::Flyer}).empty();
    if (has_troops) {
        // Fire ships stop no transport, so an escort need not outlast them.
        battle.defender.units.set(id::fire_ship, 0);
    }
    if ((has_troops && !has_cargo) ||
        units_with_roles(battle.defender.units, {Role::Warship, Role::FireShip}).empty()) {
        return Counts();
    }
    const Counts mix = units_with_roles(sent, {Role::Warship});
    battle.attacker.units = army; // Its Ladons give the warships a bonus
    return smallest_winning(std::move(battle), mix.empty() ? Counts{{id::light_ship, 1}} : mix, luck_percent);
}

/// Scales the attacker's whole army down while it wins. It is empty if the army does not win as it is.
std::optional<Counts> scaled_down(Battle battle, const Mission& mission) {
    const Counts sent = battle.attacker.units;
    const auto army_of = [&](Amount count) {
        const Counts army = scaled(sent, count);
        return mission.by_sea ? with_missing_transports(army, mission.bunks) : army;
    };
    const auto wins = [&](Amount count) {
        battle.attacker.units = army_of(count);
        const Outcome outcome = fight(battle, strengths_of(battle), mission.luck_percent);
        return outcome.won() && (sent[id::colony_ship] == 0 || outcome.colony_ships == 1);
    };
    const Amount whole = largest_count(sent);
    if (!wins(whole)) {
        return std::nullopt;
    }
    // Rounding up can cost a slightly smaller army another transport.
    return std::ranges::min(army_of(first_where(0, whole, wins)), army_of(whole), {}, population_of);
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
    return percent(first_where(worst, best, wins) - 1);
}

Counts scaled(const Counts& mix, Amount count) {
    const Amount largest = largest_count(mix);
    Counts army;
    for (const auto& [id, share] : mix) {
        army.set(id, divide_up(share * count, largest));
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
    return scaled(mix, first_where(0, max_units, wins));
}

std::optional<Counts> army_around(const Counts& troops, Battle battle, const Mission& mission) {
    const Counts sent = battle.attacker.units;
    auto army = troops.empty() ? troops : smallest_winning(battle, troops, mission.luck_percent);
    if (!army || !mission.by_sea) {
        return army;
    }
    for (const auto& [id, count] : units_with_roles(sent, {Role::Transport})) {
        army->set(id, count);
    }
    const auto warships = warships_for(*army, sent, std::move(battle), mission.luck_percent);
    if (!warships || (troops.empty() && warships->empty())) {
        return std::nullopt;
    }
    for (const auto& [id, count] : *warships) {
        army->set(id, count);
    }
    return with_transports(*army, mission.bunks);
}

std::optional<Counts> smallest_army(const Battle& battle, const Mission& mission) {
    const Counts troops = units_with_roles(battle.attacker.units, {Role::Soldier, Role::Flyer});
    const auto escorted = army_around(troops, battle, mission);
    // An army can also win after losing at sea: by its flyers, or by the troops that land anyway.
    const auto as_sent = troops.empty() ? std::nullopt : scaled_down(battle, mission);
    return as_sent && (!escorted || population_of(*as_sent) < population_of(*escorted)) ? as_sent : escorted;
}

} // namespace vzorce::grepolis
