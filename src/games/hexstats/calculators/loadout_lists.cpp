#include "games/hexstats/calculators/loadout_lists.h"

#include "games/hexstats/rules/defence.h"

namespace vzorce::hexstats {

void derive_from_loadouts(const RecordList& list, const AccountView& view, Inputs& derived) {
    std::vector<Inputs> records;
    for (const Inputs& loadout : view.account[loadouts]) {
        if (!loadout[of_opponent]) {
            Inputs& record = records.emplace_back(list.record());
            for (const Input* input : loadout.form().inputs()) {
                record.set_value(*input, loadout.value_of(*input));
            }
        }
    }
    if (!records.empty()) {
        derived.set(list, std::move(records));
    }
}

std::vector<Section> weapon_sections(std::initializer_list<Field> more) {
    const auto melee = [](const Input& input) { return Field(input).when(attacks_in_melee); };
    const auto ranged = [](const Input& input) { return Field(input).when(attacks_at_range); };
    std::vector<Section> sections{
        {.fields = {given_name, attacker.attack, melee(attacker.attack_damage),
                    ranged(attacker.ability_power), melee(attacker.attack_speed),
                    ranged(attacker.shot_seconds), attacker.crit_chance, melee(attacker.armor_penetration),
                    ranged(attacker.magic_penetration)}},
        {.title = "hexstats.section.more"_t,
         .fields = {melee(attacker.bonus_damage), attacker.ignores_defence},
         .collapsed = true}};
    sections.back().fields.insert(sections.back().fields.end(), more);
    return sections;
}

Result<Fighter> read_listed_fighter(const Inputs& in, const RecordList& list, std::size_t index) {
    const Inputs& record = in[list][index];
    const auto offence = read_offence(record, attacker);
    const auto defence = read_defence(record, defender);
    if (!offence || !defence) {
        const Error& error = offence ? defence.error() : offence.error();
        return fail(error.message, std::string(list.name) + '.' + std::to_string(index) + '.' + error.input);
    }
    return Fighter{.offence = *offence, .defence = *defence, .shot_seconds = record[attacker.shot_seconds]};
}

void copy_inputs(const Inputs& from, std::initializer_list<const Input*> inputs, Action& action) {
    for (const Input* input : inputs) {
        if (const auto slot = from.form().slot_of(input->hash)) {
            action.changes.emplace_back(*input).value = from.at(*slot);
        }
    }
}

bool is_less(double a, double b) {
    return a * (1 + relative_error) < b;
}

} // namespace vzorce::hexstats
