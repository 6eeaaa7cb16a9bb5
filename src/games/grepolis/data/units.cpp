#include "games/grepolis/data/units.h"

#include "games/grepolis/data/item_table.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

using enum Role;
using enum Weapon;

// From the game's data of May 2026, at unit speed 1.
// clang-format off
// key, role, mythical, weapon, attack, defence, speed, population, wood, stone, silver, favour, loot, slots, capacity, seconds
constexpr auto types = std::to_array<UnitType>({
    {"militia",             Soldier,   false, Sharp,       0, {   6,    8,    4,    0},   0,   0,     0,     0,     0,   0,    0,  0,  0,     0},
    {"swordsman",           Soldier,   false, Blunt,       5, {  14,    8,   30,    0},   8,   1,    95,     0,    85,   0,   16,  1,  0,  1080},
    {"slinger",             Soldier,   false, Distance,   23, {   7,    8,    2,    0},  14,   1,    55,   100,    40,   0,    8,  1,  0,  1200},
    {"archer",              Soldier,   false, Distance,    8, {   7,   25,   13,    0},  12,   1,   120,     0,    75,   0,   24,  1,  0,  1140},
    {"hoplite",             Soldier,   false, Sharp,      16, {  18,   12,    7,    0},   6,   1,     0,    75,   150,   0,    8,  1,  0,  1380},
    {"horseman",            Soldier,   false, Blunt,      60, {  18,    1,   24,    0},  22,   3,   240,   120,   360,   0,   72,  3,  0,  4320},
    {"chariot",             Soldier,   false, Sharp,      56, {  76,   16,   56,    0},  18,   4,   200,   440,   320,   0,   64,  4,  0,  5760},
    {"catapult",            Soldier,   false, Distance,  100, {  30,   30,   30,    0},   2,  15,   700,   700,   700,   0,  400, 15,  0, 12600},
    {"minotaur",            Soldier,   true,  Blunt,     650, { 750,  330,  640,    0},  10,  30,  2500,  1050,  5450, 180,  480, 30,  0, 16200},
    {"manticore",           Flyer,     true,  Sharp,    1010, { 170,  225,  505,    0},  22,  45,  5500,  3750,  4250, 270,  360,  0,  0, 32400},
    {"cyclops",             Soldier,   true,  Distance, 1035, {1050,   10, 1450,    0},   8,  40,  3000,  5000,  4000, 240,  320, 40,  0, 28680},
    {"harpy",               Flyer,     true,  Blunt,     295, { 105,   70,    1,    0},  28,  14,  2000,   500,  1700,  85,  340,  0,  0, 10080},
    {"medusa",              Soldier,   true,  Sharp,     425, { 480,  345,  290,    0},   6,  18,  1100,  2700,  1600, 110,  400, 18,  0, 22500},
    {"centaur",             Soldier,   true,  Distance,  134, { 195,  585,   80,    0},  18,  12,  2300,   400,   900,  70,  200, 12,  0,  8190},
    {"pegasus",             Flyer,     true,  Sharp,     100, { 750,  275,  275,    0},  35,  20,  4000,  1300,   700, 120,  160,  0,  0, 14400},
    {"cerberus",            Soldier,   true,  Blunt,     210, { 825,  300, 1575,    0},   4,  30,  1950,  2350,  4700, 180,  240, 30,  0,  8400},
    {"erinys",              Soldier,   true,  Distance, 1700, { 460,  460,  595,    0},  10,  55,  3300,  6600,  6600, 330,  440, 55,  0, 21600},
    {"griffin",             Flyer,     true,  Blunt,     900, { 320,  330,  100,    0},  18,  35,  4100,  2100,  5200, 230,  350,  0,  0, 17100},
    {"calydonian_boar",     Soldier,   true,  Sharp,     180, { 700,  700,  100,    0},  16,  20,  2900,  1500,  1600, 120,  240, 20,  0,  7800},
    {"satyr",               Soldier,   true,  Sharp,     385, {  55,  105,  170,    0}, 136,  16,  1450,   750,  2600,  95,  335, 16,  0, 10520},
    {"spartoi",             Soldier,   true,  Blunt,     205, { 100,  100,  150,    0},  16,  10,  1000,   975,  1025,  60,  275,  1,  0,  6900},
    {"ladon",               Flyer,     true,  Distance, 1195, { 478,  390,  420,    0},  40,  85,  9240,  9460,  9020, 490, 1000,  0,  0, 40726},
    {"divine_envoy",        Soldier,   true,  Blunt,      45, {  40,   40,   40,    0},  16,   3,     0,     0,     0,  12,    5,  3,  0,  2100},
    {"transport_boat",      Transport, false, Naval,       0, {   0,    0,    0,    0},   8,   7,   500,   500,   400,   0,    0,  0, 26,  9600},
    {"bireme",              Warship,   false, Naval,      24, {   0,    0,    0,  160},  15,   8,   800,   700,   180,   0,    0,  0,  0,  9900},
    {"light_ship",          Warship,   false, Naval,     200, {   0,    0,    0,   60},  13,  10,  1300,   300,   800,   0,    0,  0,  0, 14400},
    {"fire_ship",           FireShip,  false, Naval,       0, {   0,    0,    0,    0},   5,   8,   500,   750,   150,   0,    0,  0,  0,  4000},
    {"fast_transport_ship", Transport, false, Naval,       0, {   0,    0,    0,    0},  15,   5,   800,     0,   400,   0,    0,  0, 10,  7200},
    {"trireme",             Warship,   false, Naval,     250, {   0,    0,    0,  250},  15,  16,  2000,  1300,  1300,   0,    0,  0,  0, 14400},
    {"colony_ship",         Transport, false, Naval,       0, {   0,    0,    0,    0},   3, 170, 10000, 10000, 10000,   0,    0,  0,  0, 64800},
    {"hydra",               Warship,   true,  Naval,    1310, {   0,    0,    0, 1400},   8,  50,  6750,  3500,  4750, 300,    0,  0,  0, 42000},
    {"siren",               Warship,   true,  Naval,     180, {   0,    0,    0,  170},  22,  16,  1700,  1300,  2200, 110,    0,  0,  0, 11400},
});
// clang-format on

consteval ItemId id_of(std::string_view key) {
    return static_cast<ItemId>(std::ranges::find(types, key, &UnitType::key) - types.begin());
}

ItemSet make_items(bool (*wanted)(ItemId id)) {
    std::vector<Item> items = items_of(types);
    std::erase_if(items, [&](const Item& item) { return !wanted(item.id); });
    return {"grepolis.unit", std::move(items)};
}

static_assert(id::militia == id_of("militia"));
static_assert(id::swordsman == id_of("swordsman"));
static_assert(id::slinger == id_of("slinger"));
static_assert(id::archer == id_of("archer"));
static_assert(id::hoplite == id_of("hoplite"));
static_assert(id::horseman == id_of("horseman"));
static_assert(id::chariot == id_of("chariot"));
static_assert(id::catapult == id_of("catapult"));
static_assert(id::ladon == id_of("ladon"));
static_assert(id::divine_envoy == id_of("divine_envoy"));
static_assert(id::transport_boat == id_of("transport_boat"));
static_assert(id::bireme == id_of("bireme"));
static_assert(id::light_ship == id_of("light_ship"));
static_assert(id::fire_ship == id_of("fire_ship"));
static_assert(id::fast_transport_ship == id_of("fast_transport_ship"));
static_assert(id::trireme == id_of("trireme"));
static_assert(id::colony_ship == id_of("colony_ship"));
static_assert(id::siren == id_of("siren"));

} // namespace

const UnitType& unit_type(ItemId id) {
    return types[to_int(id)];
}

Text name_of(ItemId id) {
    return all_units().find(id)->name;
}

const ItemSet& all_units() {
    static const ItemSet items = make_items([](ItemId) { return true; });
    return items;
}

const ItemSet& attacking_units() {
    static const ItemSet items =
        make_items([](ItemId id) { return id != id::militia && id != id::fire_ship; });
    return items;
}

const ItemSet& recruitable_units() {
    static const ItemSet items = make_items([](ItemId id) { return id != id::militia; });
    return items;
}

Amount total(const Counts& army, int UnitType::* stat) {
    Amount sum = 0;
    for (const auto& [id, count] : army) {
        sum += count * (unit_type(id).*stat);
    }
    return sum;
}

Counts units_with_roles(const Counts& army, std::initializer_list<Role> roles) {
    Counts part;
    for (const auto& [id, count] : army) {
        if (std::ranges::find(roles, unit_type(id).role) != roles.end()) {
            part.set(id, count);
        }
    }
    return part;
}

bool has_ships(const Counts& army) {
    return std::ranges::any_of(army, [](const auto& entry) { return unit_type(entry.id).ship(); });
}

} // namespace vzorce::grepolis
