// The units, and sums over an army of them.
#pragma once

#include "core/calculator/items.h"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace vzorce::grepolis {

/// Of one kind in one army. It keeps every sum far from overflow.
inline constexpr Amount max_units = 100'000'000;

/// The colony ship counts as a transport: it does not fight either.
enum class Role : std::uint8_t { Soldier, Flyer, Warship, Transport, FireShip };

enum class Branch : std::uint8_t { Land, Sea };

enum class Weapon : std::uint8_t { Blunt, Sharp, Distance, Naval };

inline constexpr std::array land_weapons{Weapon::Blunt, Weapon::Sharp, Weapon::Distance};

template <typename T>
struct ByWeapon {
    T blunt{};
    T sharp{};
    T distance{};
    T naval{};

    constexpr T& operator[](Weapon weapon) { return this->*members[static_cast<std::size_t>(weapon)]; }
    constexpr const T& operator[](Weapon weapon) const {
        return this->*members[static_cast<std::size_t>(weapon)];
    }

    static constexpr std::array members{&ByWeapon::blunt, &ByWeapon::sharp, &ByWeapon::distance,
                                        &ByWeapon::naval};
};

struct UnitType {
    std::string_view key;
    Role role;
    bool mythical;
    Weapon weapon;
    int attack;
    ByWeapon<int> defence;
    int speed;
    int population;
    int wood;
    int stone;
    int silver;
    int favour;
    int loot;
    int slots;    ///< That it takes on a transport
    int capacity; ///< In slots, without Bunks

    [[nodiscard]] constexpr bool ship() const { return weapon == Weapon::Naval; }
    [[nodiscard]] constexpr Branch branch() const { return ship() ? Branch::Sea : Branch::Land; }
};

/// The units that a rule or a form names.
namespace id {
inline constexpr int militia = 0;
inline constexpr int swordsman = 1;
inline constexpr int slinger = 2;
inline constexpr int archer = 3;
inline constexpr int hoplite = 4;
inline constexpr int ladon = 21;
inline constexpr int transport_boat = 23;
inline constexpr int bireme = 24;
inline constexpr int light_ship = 25;
inline constexpr int fire_ship = 26;
inline constexpr int fast_transport_ship = 27;
inline constexpr int colony_ship = 29;
inline constexpr int siren = 31;
} // namespace id

const UnitType& unit_type(int id);
Text name_of(int id);

const ItemSet& all_units();
/// Militia and fire ships only defend.
const ItemSet& attacking_units();

Amount total(const Counts& army, int UnitType::* quality);
Counts part_of(const Counts& army, std::initializer_list<Role> roles);
bool has_ships(const Counts& army);

} // namespace vzorce::grepolis
