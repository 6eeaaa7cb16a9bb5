// The buildings of a town.
#pragma once

#include "core/calculator/items.h"

#include <cstdint>
#include <string_view>

namespace vzorce::grepolis {

/// That of the Farm, which is the highest.
inline constexpr Amount max_building_level = 45;

/// A town can have one special building from the left group, and one from the right.
enum class BuildingGroup : std::uint8_t { Plain, Left, Right };

/// The value at a level is base × level^exponent.
struct Curve {
    double base;
    double exponent;
};

struct BuildingType {
    std::string_view key; ///< As in the game's data
    Amount max_level;
    BuildingGroup group;
    Curve wood;
    Curve stone;
    Curve silver;
    Curve population; ///< For all levels together
    Curve seconds;
    Amount points; ///< All levels together give points × points_factor^level
    double points_factor;
};

/// The buildings that a rule or a form names.
namespace id {
inline constexpr ItemId senate{0};
inline constexpr ItemId harbour{7};
inline constexpr ItemId barracks{8};
inline constexpr ItemId warehouse{10};
inline constexpr ItemId farm{11};
inline constexpr ItemId thermal_baths{15};
inline constexpr ItemId lighthouse{17};
} // namespace id

const BuildingType& building_type(ItemId id);
Text building_name(ItemId id);
const ItemSet& all_buildings();

/// The levels that a town needs before it can start this building.
Counts requirements_of(ItemId id);

} // namespace vzorce::grepolis
