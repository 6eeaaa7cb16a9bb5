// The units, and sums over an army of them.
#pragma once

#include "core/calculator/items.h"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace vzorce::grepolis {

/// The most units of one kind in an army. This limit keeps every sum far from overflow.
inline constexpr Amount max_units = 100'000'000;

/// The colony ship counts as a transport, since it does not fight either.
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
    int slots;    ///< The room that it takes on a transport
    int capacity; ///< The slots that it carries, without Bunks
    int seconds;  ///< To recruit it, before any bonus

    [[nodiscard]] constexpr bool ship() const { return weapon == Weapon::Naval; }
    [[nodiscard]] constexpr Branch branch() const { return ship() ? Branch::Sea : Branch::Land; }
};

/// The units that a rule or a form names.
namespace id {
inline constexpr ItemId militia{0};
inline constexpr ItemId swordsman{1};
inline constexpr ItemId slinger{2};
inline constexpr ItemId archer{3};
inline constexpr ItemId hoplite{4};
inline constexpr ItemId horseman{5};
inline constexpr ItemId chariot{6};
inline constexpr ItemId catapult{7};
inline constexpr ItemId ladon{21};
inline constexpr ItemId divine_envoy{22};
inline constexpr ItemId transport_boat{23};
inline constexpr ItemId bireme{24};
inline constexpr ItemId light_ship{25};
inline constexpr ItemId fire_ship{26};
inline constexpr ItemId fast_transport_ship{27};
inline constexpr ItemId trireme{28};
inline constexpr ItemId colony_ship{29};
inline constexpr ItemId siren{31};
} // namespace id

const UnitType& unit_type(ItemId id);
Text name_of(ItemId id);

const ItemSet& all_units();
/// Militia and fire ships only defend.
const ItemSet& attacking_units();
const ItemSet& recruitable_units();

Amount total(const Counts& army, int UnitType::* stat);
Counts units_with_roles(const Counts& army, std::initializer_list<Role> roles);
bool has_ships(const Counts& army);

} // namespace vzorce::grepolis
