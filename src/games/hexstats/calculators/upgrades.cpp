#include "games/hexstats/calculators/upgrades.h"

#include "games/hexstats/rules/enchantments.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vzorce::hexstats {
namespace {

/// A whole point of Attack Speed would dwarf every other row.
constexpr double attack_speed_step = 0.1;

struct Upgrade {
    Message name;
    Change change;
    double gain = 0;
    double win = 0;
    double damage_per_second = 0;

    [[nodiscard]] bool helps() const { return gain > 0 && gain < max_stat; }
};

class UpgradeList {
public:
    explicit UpgradeList(const Inputs& in) : in_(&in) {}

    void raise(Text name, const InputOf<double>& input, double amount) {
        // Rounding to a millionth makes 1.6 + 0.1 show as 1.7 in the field.
        const double raised = std::round(((*in_)[input] + amount) * 1e6) / 1e6;
        if (amount > 0 && raised <= input.max) {
            list.push_back({{name, {amount}}, {input, raised}});
        }
    }

    void raise(Text name, const InputOf<Amount>& input, Amount max_level) {
        if (const Amount next = (*in_)[input] + 1; next <= max_level) {
            list.push_back({{name, {next}}, {input, next}});
        }
    }

    /// A level raises an existing source of penetration, which is assumed to be the first.
    void raise(Text name, const InputOf<std::vector<double>>& input, double amount) {
        std::vector<double> sources = (*in_)[input];
        sources.resize(std::max<std::size_t>(sources.size(), 1));
        sources.front() += amount;
        if (amount > 0 && sources.front() < 100) {
            list.push_back({{name, {as_percent(amount)}}, {input, std::move(sources)}});
        }
    }

    std::vector<Upgrade> list;

private:
    const Inputs* in_;
};

/// Lists every possible upgrade. Those that change nothing in this duel are removed later.
std::vector<Upgrade> list_upgrades(const Inputs& in, const Duel& duel) {
    UpgradeList all(in);
    all.raise("hexstats.upgrade.attack_damage"_t, attacker.attack_damage, 1);
    all.raise("hexstats.upgrade.ability_power"_t, attacker.ability_power, 1);
    all.raise("hexstats.upgrade.attack_speed"_t, attacker.attack_speed, attack_speed_step);
    all.raise("hexstats.upgrade.crit_chance"_t, attacker.crit_chance, 1);
    all.raise("hexstats.upgrade.armor_penetration"_t, attacker.armor_penetration, 1);
    all.raise("hexstats.upgrade.magic_penetration"_t, attacker.magic_penetration, 1);
    all.raise("hexstats.upgrade.health"_t, defender.health, 1);
    all.raise("hexstats.upgrade.armor"_t, defender.armor, 1);
    all.raise("hexstats.upgrade.magic_resistance"_t, defender.magic_resistance, 1);

    all.raise("hexstats.upgrade.sharpness"_t, attacker.attack_damage, in[power_per_level]);
    all.raise("hexstats.upgrade.power"_t, attacker.ability_power, in[power_per_level]);
    all.raise("hexstats.upgrade.smite"_t, attacker.bonus_damage,
              duel.own.offence.bonus_damage > 0 ? in[bonus_per_level] : 0);
    all.raise("hexstats.upgrade.breach"_t, attacker.armor_penetration, in[penetration_per_level]);
    all.raise("hexstats.upgrade.piercing"_t, attacker.magic_penetration, in[penetration_per_level]);
    all.raise("hexstats.upgrade.protection"_t, defender.armor, in[protection_per_level]);
    all.raise("hexstats.upgrade.projectile_protection"_t, defender.projectile_protection,
              in[protection_per_level]);

    all.raise("hexstats.upgrade.strength"_t, attacker.strength, static_cast<Amount>(attacker.strength.max));
    all.raise("hexstats.upgrade.resistance"_t, defender.resistance, max_resistance);
    // The last level of Weakness leaves no damage, and so no ratio to rank it by.
    all.raise("hexstats.upgrade.weakness"_t, opponent_attacker.weakness, max_weakness - 1);
    return std::move(all.list);
}

/// Returns the damage that the player deals before dying, up to a constant factor. Unlike the chance to win,
/// it changes continuously.
double lifetime_damage(const Duel& duel) {
    const double dealt = attack_rate_of(duel.own, duel.opponent.defence, duel.settings).damage_per_second();
    const double taken = attack_rate_of(duel.opponent, duel.own.defence, duel.settings).damage_per_second();
    return taken > 0 ? dealt * duel.own.defence.total_health() / taken : dealt;
}

void evaluate_upgrade(Upgrade& upgrade, Inputs inputs, double lifetime_before) {
    inputs.set_value(*upgrade.change.input, upgrade.change.value);
    const auto upgraded = read_duel(inputs);
    if (!upgraded) {
        return;
    }
    const Duel& duel = *upgraded;
    upgrade.gain = lifetime_damage(duel) / lifetime_before - 1;
    if (upgrade.helps()) {
        const KillEstimate own = estimate_kill(duel.own, duel.opponent.defence, duel.settings);
        upgrade.win = chances_of(own, estimate_kill(duel.opponent, duel.own.defence, duel.settings),
                                 duel.settings.head_start)
                          .win;
        upgrade.damage_per_second = own.damage_per_second;
    }
}

} // namespace

Section upgrade_section() {
    return {.title = "hexstats.section.levels"_t,
            .fields = {power_per_level, bonus_per_level, penetration_per_level, protection_per_level},
            .collapsed = true};
}

std::optional<Table> upgrade_table(const Inputs& in, const Duel& duel) {
    const double before = lifetime_damage(duel);
    if (!std::isnormal(before)) {
        return std::nullopt;
    }
    std::vector<Upgrade> upgrades = list_upgrades(in, duel);
    for (Upgrade& upgrade : upgrades) {
        evaluate_upgrade(upgrade, in, before);
    }
    std::erase_if(upgrades, [](const Upgrade& upgrade) { return !upgrade.helps(); });
    // The chance is rounded, so that the gain decides between equal chances and a rounding error does not.
    std::ranges::stable_sort(upgrades, {}, [](const Upgrade& upgrade) {
        return std::pair(-std::round(upgrade.win * 1e6), -upgrade.gain);
    });

    Table table{.title = "hexstats.upgrade.heading"_t,
                .columns = {"hexstats.upgrade.next"_t, "hexstats.out.win_percent"_t,
                            "hexstats.upgrade.gain"_t, "hexstats.out.damage_per_second"_t}};
    for (const Upgrade& upgrade : upgrades) {
        table.rows.push_back({.cells = {upgrade.name, as_percent(100 * upgrade.win),
                                        as_percent(100 * upgrade.gain), upgrade.damage_per_second},
                              .highlighted = table.rows.empty(),
                              .action = Action{"hexstats.action.try"_t, {upgrade.change}}});
    }
    return table.rows.empty() ? std::nullopt : std::optional(std::move(table));
}

} // namespace vzorce::hexstats
