// The heroes who strengthen units, and those who help to recruit them. Atalanta's speed is in rules/travel.h.
#pragma once

#include "games/grepolis/data/units.h"

#include <optional>

namespace vzorce::grepolis {

inline constexpr Amount max_hero_level = 20;

enum class HeroEffect : std::uint8_t {
    Attack,
    Defence,
    AttackAndDefence,
    CloseDefence, ///< Against blunt and sharp weapons
    Cost,
    Time,
    CostAndTime,
    Favour
};

struct HeroBonus {
    bool (*covers)(ItemId unit);
    double base_percent;
    double percent_per_level;
};

struct HeroType {
    std::string_view key;
    HeroEffect effect;
    HeroBonus bonus;
    std::optional<HeroBonus> older_bonus{}; ///< Until June 2025, where it differed
};

struct Hero {
    const HeroType* type;
    Amount level = 1;
    bool older = false;

    [[nodiscard]] const HeroBonus& bonus() const {
        return older && type->older_bonus ? *type->older_bonus : type->bonus;
    }
    [[nodiscard]] double percent() const;
};

const ItemSet& war_heroes();
const HeroType& war_hero(ItemId id);

const ItemSet& recruiting_heroes();
const HeroType& recruiting_hero(ItemId id);

} // namespace vzorce::grepolis
