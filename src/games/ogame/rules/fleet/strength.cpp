#include "games/ogame/rules/fleet/strength.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"

#include <cmath>

namespace vzorce::ogame {
namespace {

Rational raised(const Rational& base, Amount level, double lifeform_percent) {
    return base * (1 + Rational(level, 10) + share(lifeform_percent));
}

/// Combat reports show that the game rounds up a double, including its rounding error: 10 × (1 + 0.1 × 14)
/// gives 25.
Amount raised_current_shield(double base, Amount level, double lifeform_percent) {
    return static_cast<Amount>(
        std::ceil(base * (1 + 0.1 * static_cast<double>(level) + lifeform_percent / 100)));
}

} // namespace

Amount combat_level(ItemId technology, const Account& account) {
    return account.research[technology] + (account.player_class == PlayerClass::General ? 2 : 0) +
           (account.alliance_class == AllianceClass::Warriors ? 1 : 0);
}

Strength strength_of(ItemId unit, Ruleset ruleset, const Account& account, Steps steps) {
    const UnitType& type = unit_type(unit);
    const bool classic = ruleset == Ruleset::Classic;
    const Amount weapons = combat_level(id::weapons_technology, account);
    const Amount shielding = combat_level(id::shielding_technology, account);
    const Amount armour = combat_level(id::armour_technology, account);
    const double weapon_bonus = account.lifeform.weapon[unit];
    const double shield_bonus = account.lifeform.shield[unit];
    const double hull_bonus = account.lifeform.hull[unit];

    const Rational exact_shield = raised(exact(type.shield), shielding, shield_bonus);
    const Strength strength{
        .weapon = floor(raised(exact(type.weapon), weapons, weapon_bonus)),
        .shield = classic ? floor(exact_shield) : raised_current_shield(type.shield, shielding, shield_bonus),
        .hull = floor(raised(Rational(type.structure, 10), armour, hull_bonus)),
    };
    if (steps) {
        const Text name = name_of(unit, ruleset);
        steps.record(weapon_bonus > 0 ? "ogame.step.weapon_with_bonus"_t : "ogame.step.weapon"_t,
                     strength.weapon, name, type.weapon, weapons, as_percent(weapon_bonus));
        const Text shield = shield_bonus > 0 ? "ogame.step.shield_with_bonus"_t : "ogame.step.shield"_t;
        const Amount by_formula = classic ? strength.shield : ceil(exact_shield);
        steps.record(classic ? "ogame.step.shield_classic"_t : shield, by_formula, name, type.shield,
                     shielding, as_percent(shield_bonus));
        if (by_formula != strength.shield) {
            steps.record("ogame.step.shield_error"_t, strength.shield, name);
        }
        steps.record(hull_bonus > 0 ? "ogame.step.hull_with_bonus"_t : "ogame.step.hull"_t, strength.hull,
                     name, type.structure, armour, as_percent(hull_bonus));
    }
    return strength;
}

} // namespace vzorce::ogame
