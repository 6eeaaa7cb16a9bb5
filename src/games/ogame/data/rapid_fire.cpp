#include "games/ogame/data/rapid_fire.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"

#include <array>

namespace vzorce::ogame {
namespace {

struct RapidFire {
    ItemId shooter;
    ItemId target;
    ByRuleset<int> shots;
};

// Rapid fire against probes, satellites and crawlers is not listed: see rapid_fire_of. Where there are two
// values, the current rules' comes first.
constexpr auto rapid_fire_table = std::to_array<RapidFire>({
    {id::heavy_fighter, id::small_cargo, 3},
    {id::cruiser, id::light_fighter, 6},
    {id::cruiser, id::rocket_launcher, 10},
    {id::battleship, id::pathfinder, 5},
    {id::bomber, id::rocket_launcher, 20},
    {id::bomber, id::light_laser, 20},
    {id::bomber, id::heavy_laser, 10},
    {id::bomber, id::gauss_cannon, {5, 1}},
    {id::bomber, id::ion_cannon, 10},
    {id::bomber, id::plasma_turret, {5, 1}},
    {id::destroyer, id::battlecruiser, 2},
    {id::destroyer, id::light_laser, 10},
    {id::deathstar, id::small_cargo, 250},
    {id::deathstar, id::large_cargo, 250},
    {id::deathstar, id::light_fighter, 200},
    {id::deathstar, id::heavy_fighter, 100},
    {id::deathstar, id::cruiser, 33},
    {id::deathstar, id::battleship, 30},
    {id::deathstar, id::colony_ship, 250},
    {id::deathstar, id::recycler, 250},
    {id::deathstar, id::bomber, 25},
    {id::deathstar, id::destroyer, 5},
    {id::deathstar, id::battlecruiser, 15},
    {id::deathstar, id::reaper, 10},
    {id::deathstar, id::pathfinder, 30},
    {id::deathstar, id::rocket_launcher, 200},
    {id::deathstar, id::light_laser, 200},
    {id::deathstar, id::heavy_laser, 100},
    {id::deathstar, id::gauss_cannon, 50},
    {id::deathstar, id::ion_cannon, 100},
    {id::battlecruiser, id::small_cargo, 3},
    {id::battlecruiser, id::large_cargo, 3},
    {id::battlecruiser, id::heavy_fighter, 4},
    {id::battlecruiser, id::cruiser, 4},
    {id::battlecruiser, id::battleship, 7},
    {id::reaper, id::battleship, 7},
    {id::reaper, id::bomber, 4},
    {id::reaper, id::destroyer, 3},
    {id::pathfinder, id::light_fighter, 3},
    {id::pathfinder, id::heavy_fighter, 2},
    {id::pathfinder, id::cruiser, 3},
    {id::ion_cannon, id::reaper, 2},
});

constexpr bool is_probe_or_stationary(ItemId unit) {
    return unit == id::espionage_probe || unit == id::solar_satellite || unit == id::crawler;
}

} // namespace

int rapid_fire_of(ItemId shooter, ItemId target, Ruleset ruleset) {
    if (is_probe_or_stationary(target) && category_of(shooter) == Category::Ship &&
        !is_probe_or_stationary(shooter)) {
        return shooter == id::deathstar ? 1250 : 5;
    }
    for (const RapidFire& entry : rapid_fire_table) {
        if (entry.shooter == shooter && entry.target == target) {
            return entry.shots[ruleset];
        }
    }
    return 1;
}

} // namespace vzorce::ogame
