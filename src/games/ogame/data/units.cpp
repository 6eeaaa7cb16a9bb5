#include "games/ogame/data/units.h"

#include "games/ogame/data/ids.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

// Price, structure, shield, weapon and cargo. Of two values, the current one comes first.
constexpr auto unit_table = std::to_array<UnitType>({
    {id::small_cargo, Role::Civil, Resources{2000, 2000, 0}, 4000, 10, 5, 5000},
    {id::large_cargo, Role::Civil, Resources{6000, 6000, 0}, 12'000, 25, 5, 25'000},
    {id::light_fighter, Role::Warship, Resources{3000, 1000, 0}, 4000, 10, 50, 50},
    {id::heavy_fighter, Role::Warship, Resources{6000, 4000, 0}, 10'000, 25, 150, 100},
    {id::cruiser, Role::Warship, Resources{20'000, 7000, 2000}, 27'000, 50, 400, 800},
    {id::battleship, Role::Warship, Resources{45'000, 15'000, 0}, 60'000, 200, 1000, 1500},
    {id::colony_ship, Role::Civil, Resources{10'000, 20'000, 10'000}, 30'000, 100, 50, 7500},
    {id::recycler, Role::Civil, Resources{10'000, 6000, 2000}, 16'000, 10, 1, 20'000},
    {id::espionage_probe, Role::Civil, Resources{0, 1000, 0}, 1000, 0.01, 0.01, {0, 5}},
    {id::bomber, Role::Warship, Resources{50'000, 25'000, 15'000}, 75'000, 500, 1000, 500},
    {id::solar_satellite, Role::Civil, Resources{0, 2000, 500}, 2000, 1, 1},
    {id::destroyer, Role::Warship, Resources{60'000, 50'000, 15'000}, 110'000, 500, 2000, 2000},
    {id::deathstar, Role::Warship, Resources{5'000'000, 4'000'000, 1'000'000}, 9'000'000, 50'000, 200'000,
     1'000'000},
    {id::battlecruiser, Role::Warship, Resources{30'000, 40'000, 15'000}, 70'000, 400, 700, 750},
    {id::crawler, Role::Civil, Resources{2000, 2000, 1000}, 4000, 1, 1},
    {id::reaper, Role::Warship, Resources{85'000, 55'000, 20'000}, 140'000, 700, 2800, 10'000},
    {id::pathfinder, Role::Warship, Resources{8000, 15'000, 8000}, 23'000, 100, 200, 10'000},
    {id::rocket_launcher, Role::Defence, Resources{2000, 0, 0}, 2000, 20, 80},
    {id::light_laser, Role::Defence, Resources{1500, 500, 0}, 2000, 25, 100},
    {id::heavy_laser, Role::Defence, Resources{6000, 2000, 0}, 8000, 100, 250},
    {id::gauss_cannon, Role::Defence, Resources{20'000, 15'000, 2000}, 35'000, 200, 1100},
    {id::ion_cannon, Role::Defence, {Resources{5000, 3000, 0}, Resources{2000, 6000, 0}}, 8000, 500, 150},
    {id::plasma_turret, Role::Defence, Resources{50'000, 50'000, 30'000}, 100'000, 300, 3000},
    {id::small_shield_dome, Role::Defence, Resources{10'000, 10'000, 0}, 20'000, 2000, 1},
    {id::large_shield_dome, Role::Defence, Resources{50'000, 50'000, 0}, 100'000, 10'000, 1},
    {id::anti_ballistic_missile, Role::Missile, Resources{8000, 0, 2000}, 8000, 1, 1},
    {id::interplanetary_missile, Role::Missile, Resources{12'500, 2500, 10'000}, 15'000, 1, 12'000},
});

// Each row has the ship, the drive, the level that unlocks it, the speed and the fuel consumption.
constexpr auto drives = std::to_array<Drive>({
    {id::small_cargo, id::combustion_drive, 0, 5000, 10},
    {id::small_cargo, id::impulse_drive, 5, 10'000, 20},
    {id::large_cargo, id::combustion_drive, 0, 7500, 50},
    {id::light_fighter, id::combustion_drive, 0, 12'500, 20},
    {id::heavy_fighter, id::impulse_drive, 0, 10'000, 75},
    {id::cruiser, id::impulse_drive, 0, 15'000, 300},
    {id::battleship, id::hyperspace_drive, 0, 10'000, 500},
    {id::colony_ship, id::impulse_drive, 0, 2500, 1000},
    {id::recycler, id::combustion_drive, 0, 2000, 300},
    {id::recycler, id::impulse_drive, 17, 4000, 600, false},
    {id::recycler, id::hyperspace_drive, 15, 6000, 900, false},
    {id::espionage_probe, id::combustion_drive, 0, 100'000'000, 1},
    {id::bomber, id::impulse_drive, 0, 4000, {700, 1000}},
    {id::bomber, id::hyperspace_drive, 8, 5000, {700, 1000}},
    {id::destroyer, id::hyperspace_drive, 0, 5000, 1000},
    {id::deathstar, id::hyperspace_drive, 0, 100, 1},
    {id::battlecruiser, id::hyperspace_drive, 0, 10'000, 250},
    {id::reaper, id::hyperspace_drive, 0, 7000, 1100},
    {id::pathfinder, id::hyperspace_drive, 0, 12'000, 300},
});

} // namespace

std::span<const UnitType> unit_types() {
    return unit_table;
}

const UnitType& unit_type(ItemId item) {
    return *std::ranges::lower_bound(unit_table, item, {}, &UnitType::id);
}

const Drive* drive_of(ItemId ship, const Counts& research, Ruleset ruleset) {
    const Drive* fitted = nullptr;
    for (const Drive& drive : drives) {
        if (drive.ship == ship && (drive.in_classic || ruleset == Ruleset::Current) &&
            (drive.from_level == 0 || research[drive.research] >= drive.from_level)) {
            fitted = &drive;
        }
    }
    return fitted;
}

bool can_fly(ItemId ship) {
    return std::ranges::find(drives, ship, &Drive::ship) != drives.end();
}

} // namespace vzorce::ogame
