// The game's own numbers for everything that can be built or researched.
#pragma once

#include "core/calculator/items.h"

#include <cstdint>
#include <string>

namespace vzorce::ogame {
namespace id {

inline constexpr ItemId metal_mine{1};
inline constexpr ItemId crystal_mine{2};
inline constexpr ItemId deuterium_synthesizer{3};
inline constexpr ItemId solar_plant{4};
inline constexpr ItemId fusion_reactor{12};
inline constexpr ItemId robotics_factory{14};
inline constexpr ItemId nanite_factory{15};
inline constexpr ItemId shipyard{21};
inline constexpr ItemId metal_storage{22};
inline constexpr ItemId crystal_storage{23};
inline constexpr ItemId deuterium_tank{24};
inline constexpr ItemId research_lab{31};
inline constexpr ItemId terraformer{33};
inline constexpr ItemId alliance_depot{34};
inline constexpr ItemId space_dock{36};
inline constexpr ItemId lunar_base{41};
inline constexpr ItemId sensor_phalanx{42};
inline constexpr ItemId jump_gate{43};
inline constexpr ItemId missile_silo{44};

inline constexpr ItemId espionage_technology{106};
inline constexpr ItemId computer_technology{108};
inline constexpr ItemId weapons_technology{109};
inline constexpr ItemId shielding_technology{110};
inline constexpr ItemId armour_technology{111};
inline constexpr ItemId energy_technology{113};
inline constexpr ItemId hyperspace_technology{114};
inline constexpr ItemId combustion_drive{115};
inline constexpr ItemId impulse_drive{117};
inline constexpr ItemId hyperspace_drive{118};
inline constexpr ItemId laser_technology{120};
inline constexpr ItemId ion_technology{121};
inline constexpr ItemId plasma_technology{122};
inline constexpr ItemId research_network{123};
inline constexpr ItemId astrophysics{124};
inline constexpr ItemId graviton_technology{199};

inline constexpr ItemId small_cargo{202};
inline constexpr ItemId large_cargo{203};
inline constexpr ItemId light_fighter{204};
inline constexpr ItemId heavy_fighter{205};
inline constexpr ItemId cruiser{206};
inline constexpr ItemId battleship{207};
inline constexpr ItemId colony_ship{208};
inline constexpr ItemId recycler{209};
inline constexpr ItemId espionage_probe{210};
inline constexpr ItemId bomber{211};
inline constexpr ItemId solar_satellite{212};
inline constexpr ItemId destroyer{213};
inline constexpr ItemId deathstar{214};
inline constexpr ItemId battlecruiser{215};
inline constexpr ItemId crawler{217};
inline constexpr ItemId reaper{218};
inline constexpr ItemId pathfinder{219};

inline constexpr ItemId rocket_launcher{401};
inline constexpr ItemId light_laser{402};
inline constexpr ItemId heavy_laser{403};
inline constexpr ItemId gauss_cannon{404};
inline constexpr ItemId ion_cannon{405};
inline constexpr ItemId plasma_turret{406};
inline constexpr ItemId small_shield_dome{407};
inline constexpr ItemId large_shield_dome{408};
inline constexpr ItemId anti_ballistic_missile{502};
inline constexpr ItemId interplanetary_missile{503};

// Lifeform ids read 1SKNN: the species, 1 for a building or 2 for research, and the slot.
inline constexpr ItemId first_lifeform{11101};
inline constexpr ItemId meditation_enclave{12101};
inline constexpr ItemId crystal_farm{12102};
inline constexpr ItemId supra_refractor{14112};

} // namespace id

/// The id as scenarios and JSON write it, such as "203".
inline std::string item_key(ItemId item) {
    return std::to_string(to_int(item));
}

/// Missiles count as defence.
enum class Category : std::uint8_t { Building, Research, Ship, Defence, LifeformBuilding, LifeformResearch };

constexpr bool is_lifeform(ItemId item) {
    return item >= id::first_lifeform;
}

constexpr Category category_of(ItemId item) {
    if (is_lifeform(item)) {
        return to_int(item) / 100 % 10 == 1 ? Category::LifeformBuilding : Category::LifeformResearch;
    }
    if (item < id::espionage_technology) {
        return Category::Building;
    }
    if (item < id::small_cargo) {
        return Category::Research;
    }
    return item < id::rocket_launcher ? Category::Ship : Category::Defence;
}

constexpr bool is_building(ItemId item) {
    return category_of(item) == Category::Building || category_of(item) == Category::LifeformBuilding;
}

/// Whether the item is counted in units rather than in levels.
constexpr bool is_unit(ItemId item) {
    return category_of(item) == Category::Ship || category_of(item) == Category::Defence;
}

constexpr bool is_missile(ItemId item) {
    return item == id::anti_ballistic_missile || item == id::interplanetary_missile;
}

/// A planet or a moon holds only one of each.
constexpr bool is_shield_dome(ItemId item) {
    return item == id::small_shield_dome || item == id::large_shield_dome;
}

} // namespace vzorce::ogame
