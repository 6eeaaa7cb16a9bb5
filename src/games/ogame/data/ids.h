// The game's own numbers for everything that can be built or researched.
#pragma once

#include <cstdint>

namespace vzorce::ogame {
namespace id {

inline constexpr int metal_mine = 1;
inline constexpr int crystal_mine = 2;
inline constexpr int deuterium_synthesizer = 3;
inline constexpr int solar_plant = 4;
inline constexpr int fusion_reactor = 12;
inline constexpr int robotics_factory = 14;
inline constexpr int nanite_factory = 15;
inline constexpr int shipyard = 21;
inline constexpr int metal_storage = 22;
inline constexpr int crystal_storage = 23;
inline constexpr int deuterium_tank = 24;
inline constexpr int research_lab = 31;
inline constexpr int terraformer = 33;
inline constexpr int alliance_depot = 34;
inline constexpr int space_dock = 36;
inline constexpr int lunar_base = 41;
inline constexpr int sensor_phalanx = 42;
inline constexpr int jump_gate = 43;
inline constexpr int missile_silo = 44;

inline constexpr int espionage_technology = 106;
inline constexpr int computer_technology = 108;
inline constexpr int weapons_technology = 109;
inline constexpr int shielding_technology = 110;
inline constexpr int armour_technology = 111;
inline constexpr int energy_technology = 113;
inline constexpr int hyperspace_technology = 114;
inline constexpr int combustion_drive = 115;
inline constexpr int impulse_drive = 117;
inline constexpr int hyperspace_drive = 118;
inline constexpr int laser_technology = 120;
inline constexpr int ion_technology = 121;
inline constexpr int plasma_technology = 122;
inline constexpr int research_network = 123;
inline constexpr int astrophysics = 124;
inline constexpr int graviton_technology = 199;

inline constexpr int small_cargo = 202;
inline constexpr int large_cargo = 203;
inline constexpr int light_fighter = 204;
inline constexpr int heavy_fighter = 205;
inline constexpr int cruiser = 206;
inline constexpr int battleship = 207;
inline constexpr int colony_ship = 208;
inline constexpr int recycler = 209;
inline constexpr int espionage_probe = 210;
inline constexpr int bomber = 211;
inline constexpr int solar_satellite = 212;
inline constexpr int destroyer = 213;
inline constexpr int deathstar = 214;
inline constexpr int battlecruiser = 215;
inline constexpr int crawler = 217;
inline constexpr int reaper = 218;
inline constexpr int pathfinder = 219;

inline constexpr int rocket_launcher = 401;
inline constexpr int light_laser = 402;
inline constexpr int heavy_laser = 403;
inline constexpr int gauss_cannon = 404;
inline constexpr int ion_cannon = 405;
inline constexpr int plasma_turret = 406;
inline constexpr int small_shield_dome = 407;
inline constexpr int large_shield_dome = 408;
inline constexpr int anti_ballistic_missile = 502;
inline constexpr int interplanetary_missile = 503;

// Lifeform ids read 1SKNN: the species, 1 for a building or 2 for research, and the slot.
inline constexpr int first_lifeform = 11101;
inline constexpr int supra_refractor = 14112;

} // namespace id

/// Missiles count as defence.
enum class Category : std::uint8_t { Building, Research, Ship, Defence, LifeformBuilding, LifeformResearch };

constexpr bool is_lifeform(int item) {
    return item >= id::first_lifeform;
}

constexpr Category category_of(int item) {
    if (is_lifeform(item)) {
        return item / 100 % 10 == 1 ? Category::LifeformBuilding : Category::LifeformResearch;
    }
    if (item < id::espionage_technology) {
        return Category::Building;
    }
    if (item < id::small_cargo) {
        return Category::Research;
    }
    return item < id::rocket_launcher ? Category::Ship : Category::Defence;
}

constexpr bool is_building(int item) {
    return category_of(item) == Category::Building || category_of(item) == Category::LifeformBuilding;
}

/// Whether the item is counted in units rather than in levels.
constexpr bool is_unit(int item) {
    return category_of(item) == Category::Ship || category_of(item) == Category::Defence;
}

constexpr bool is_missile(int item) {
    return item == id::anti_ballistic_missile || item == id::interplanetary_missile;
}

} // namespace vzorce::ogame
