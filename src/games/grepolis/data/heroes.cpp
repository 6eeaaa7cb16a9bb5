#include "games/grepolis/data/heroes.h"

#include "core/base/rational.h"
#include "games/grepolis/data/item_table.h"

namespace vzorce::grepolis {
namespace {

using enum HeroEffect;

template <ItemId... Units>
bool one_of(ItemId unit) {
    return ((unit == Units) || ...);
}

bool any_unit(ItemId /*unit*/) {
    return true;
}
bool no_unit(ItemId /*unit*/) {
    return false;
}
bool is_ship(ItemId unit) {
    return unit_type(unit).ship();
}
bool is_land_unit(ItemId unit) {
    return !is_ship(unit);
}
bool is_mythical(ItemId unit) {
    return unit_type(unit).mythical;
}

// From the game's data of June 2025, and of January 2025 for the older bonuses. The older Perseus weakened
// the enemy's mythical units instead, which is left out.
// clang-format off
constexpr auto war_hero_types = std::to_array<HeroType>({
    {"agamemnon",    AttackAndDefence, {one_of<id::hoplite, id::archer>, 10, 1}},
    {"ajax",         AttackAndDefence, {one_of<id::hoplite>, 17, 1.7}, HeroBonus{one_of<id::hoplite>, 15, 1.5}},
    {"alexandrios",  AttackAndDefence, {one_of<id::archer>, 17, 1.7}, HeroBonus{one_of<id::archer>, 15, 1}},
    {"deimos",       Attack,           {any_unit, 5, 0.5}},
    {"hector",       AttackAndDefence, {one_of<id::swordsman, id::slinger>, 10, 1}},
    {"leonidas",     Defence,          {any_unit, 5, 0.5}},
    {"lysippe",      AttackAndDefence, {one_of<id::horseman>, 15, 1}},
    {"medea",        AttackAndDefence, {one_of<id::slinger>, 15, 1.5}},
    {"melousa",      AttackAndDefence, {one_of<id::chariot>, 25, 2.5}, HeroBonus{one_of<id::chariot>, 15, 1}},
    {"mihalis",      CloseDefence,     {is_land_unit, 12, 1.2}, HeroBonus{is_land_unit, 10, 1}},
    {"pelops",       AttackAndDefence, {one_of<id::hoplite, id::chariot>, 12, 1.2},
                                       HeroBonus{one_of<id::hoplite, id::chariot>, 10, 1}},
    {"perseus",      AttackAndDefence, {one_of<id::trireme>, 20, 2}, HeroBonus{no_unit, 0, 0}},
    {"telemachos",   AttackAndDefence, {one_of<id::swordsman>, 15, 1.5}},
    {"themistokles", AttackAndDefence, {one_of<id::slinger, id::horseman>, 10, 1},
                                       HeroBonus{one_of<id::divine_envoy, id::horseman>, 10, 1}},
    {"urephon",      AttackAndDefence, {is_mythical, 5, 0.5}},
    {"zuretha",      AttackAndDefence, {is_ship, 5, 0.5}},
});

constexpr auto recruiting_hero_types = std::to_array<HeroType>({
    {"anysia",       Favour,      {is_mythical, 10, 1}},
    {"argus",        Cost,        {is_ship, 20, 2}, HeroBonus{is_ship, 10, 1}},
    {"aristotle",    CostAndTime, {one_of<id::light_ship>, 20, 2}},
    {"cheiron",      CostAndTime, {one_of<id::hoplite>, 20, 2}},
    {"daidalos",     CostAndTime, {one_of<id::bireme>, 10, 1}},
    {"eurybia",      CostAndTime, {one_of<id::trireme>, 20, 2}, HeroBonus{one_of<id::trireme>, 10, 1}},
    {"ferkyon",      Time,        {is_land_unit, 15, 1.5}, HeroBonus{is_land_unit, 10, 1}},
    {"odysseus",     CostAndTime, {one_of<id::swordsman>, 20, 2}},
    {"pariphaistes", Time,        {is_ship, 20, 2}, HeroBonus{is_ship, 10, 1}},
    {"philoctetes",  CostAndTime, {one_of<id::archer>, 20, 2}},
});
// clang-format on

} // namespace

double Hero::percent() const {
    return to_double(exact(bonus().base_percent) + exact(bonus().percent_per_level) * level);
}

const ItemSet& war_heroes() {
    static const ItemSet items("grepolis.hero", items_of(war_hero_types));
    return items;
}

const HeroType& war_hero(ItemId id) {
    return war_hero_types[to_int(id)];
}

const ItemSet& recruiting_heroes() {
    static const ItemSet items("grepolis.hero", items_of(recruiting_hero_types));
    return items;
}

const HeroType& recruiting_hero(ItemId id) {
    return recruiting_hero_types[to_int(id)];
}

} // namespace vzorce::grepolis
