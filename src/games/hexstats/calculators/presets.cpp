#include "games/hexstats/calculators/presets.h"

#include "games/hexstats/data/vanilla.h"
#include "games/hexstats/rules/enchantments.h"

namespace vzorce::hexstats {
namespace {

constexpr std::array<std::string_view, 6> enchantments{"none",     "sharpness", "smite", "bane_of_arthropods",
                                                       "impaling", "power"};

constexpr auto weapon = input::item("vanilla_weapon", weapon_items).optional();
constexpr auto enchantment = input::choice<Enchantment>("vanilla_enchantment", enchantments);
constexpr auto level = input::whole("vanilla_level", 1, 5).with_default(5);
constexpr auto mob = input::item("vanilla_mob", mob_items).optional();

Enchantment fitting_enchantment(const Inputs& in) {
    return in.has(weapon) && accepts_enchantment(vanilla_weapon(in[weapon]), in[enchantment])
               ? in[enchantment]
               : Enchantment::None;
}

double bonus_damage(const Inputs& in) {
    return in.has(mob) ? bonus_against(vanilla_mob(in[mob]), fitting_enchantment(in), in[level]) : 0;
}

/// Clears the stats that no vanilla weapon or mob has.
std::vector<Change> clear_special_stats(const OffenceInputs& inputs) {
    return {Change(inputs.crit_chance), Change(inputs.armor_penetration), Change(inputs.magic_penetration),
            Change(inputs.bonus_damage), Change(inputs.ignores_defence)};
}

/// Makes the action that gives `holder` the picked weapon, and warns if its enchantment has no effect.
Action equip_action(Text label, const Inputs& in, const OffenceInputs& holder, Answer& out) {
    const Weapon& picked = vanilla_weapon(in[weapon]);
    const bool melee = picked.attack == Attack::Melee;
    const Enchantment fitting = fitting_enchantment(in);
    const double power = picked.damage + shown_bonus(fitting, in[level]);

    Action action{{label, {weapon_items().find(in[weapon])->name, power}}, clear_special_stats(holder)};
    action.changes.emplace_back(holder.attack, picked.attack);
    action.changes.emplace_back(holder.power(melee), power);
    if (melee) {
        action.changes.emplace_back(holder.attack_speed, picked.attack_speed);
    } else if (picked.shot_seconds > 0) {
        action.changes.emplace_back(holder.shot_seconds, picked.shot_seconds);
    }
    if (&holder == &attacker && bonus_damage(in) > 0) {
        action.changes.emplace_back(holder.bonus_damage, bonus_damage(in));
    }

    if (fitting != in[enchantment]) {
        out.warn("hexstats.vanilla.misfit"_t);
    } else if (targets_a_family(fitting) && bonus_damage(in) == 0) {
        out.warn("hexstats.vanilla.no_family"_t);
    } else if (fitting == Enchantment::Power) {
        out.note("hexstats.vanilla.power"_t);
    }
    out.note("hexstats.vanilla.weapons"_t);
    return action;
}

/// Adds the action without its changes to inputs that this page lacks.
void add_supported_action(Action action, const Inputs& in, Answer& out) {
    std::erase_if(action.changes,
                  [&](const Change& change) { return !in.form().slot_of(change.input->hash); });
    out.add_action(std::move(action));
}

} // namespace

Section preset_section() {
    const auto armed = [](const Inputs& in) { return in.has(weapon); };
    const auto enchanted = [](const Inputs& in) { return fitting_enchantment(in) != Enchantment::None; };
    return {.title = "hexstats.section.vanilla"_t,
            .fields = {weapon, Field(enchantment).when(armed), Field(level).when(enchanted), mob},
            .collapsed = true};
}

void add_weapon_action(Text label, const Inputs& in, const OffenceInputs& holder, Answer& out) {
    if (in.has(weapon)) {
        add_supported_action(equip_action(label, in, holder, out), in, out);
    }
}

void add_weapon_to_list_action(const InputOf<std::vector<Inputs>>& list, const Inputs& in, Answer& out) {
    std::vector<Inputs> records = in[list];
    if (!in.has(weapon) || static_cast<double>(records.size()) >= list.max) {
        return;
    }
    const Action equipped = equip_action("hexstats.vanilla.add"_t, in, attacker, out);
    Inputs& record = records.emplace_back(list.record());
    for (const Change& change : equipped.changes) {
        record.set_value(*change.input, change.value);
    }
    out.add_action({equipped.label, {{list, std::move(records)}}});
}

void add_mob_action(const Inputs& in, const DefenceInputs& target, const OffenceInputs* as_fighter,
                    Answer& out) {
    if (!in.has(mob)) {
        return;
    }
    const Mob& picked = vanilla_mob(in[mob]);
    Action action{{"hexstats.vanilla.fight"_t, {mob_items().find(in[mob])->name, picked.health}}};
    if (as_fighter != nullptr) {
        action.changes = clear_special_stats(*as_fighter);
        action.changes.insert(action.changes.end(),
                              {{as_fighter->attack, Attack::Melee},
                               {as_fighter->attack_damage, static_cast<double>(picked.melee_damage)},
                               Change(as_fighter->attack_speed),
                               Change(as_fighter->jump),
                               Change(as_fighter->strength)});
        out.note("hexstats.vanilla.mob_attack"_t);
    }
    action.changes.insert(action.changes.end(), {{target.health, static_cast<double>(picked.health)},
                                                 Change(target.armor),
                                                 Change(target.magic_resistance),
                                                 Change(target.projectile_protection),
                                                 Change(target.absorption),
                                                 Change(target.resistance)});
    if (targets_a_family(fitting_enchantment(in))) {
        action.changes.emplace_back(attacker.bonus_damage, bonus_damage(in));
    }
    add_supported_action(std::move(action), in, out);
    out.note("hexstats.vanilla.mobs"_t);
}

} // namespace vzorce::hexstats
