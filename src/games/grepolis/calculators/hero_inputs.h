#pragma once

#include "games/grepolis/account/account.h"
#include "games/grepolis/data/heroes.h"

namespace vzorce::grepolis {

/// A hero of one table, and their level.
struct HeroInputs {
    constexpr HeroInputs(std::string_view name, std::string_view level_name, const ItemSet& (*heroes)(),
                         const HeroType& (*type)(ItemId))
        : hero(input::item(name, heroes).optional()),
          level(input::whole(level_name, 1, max_hero_level).with_default(1)),
          type_of(type) {}

    [[nodiscard]] std::optional<Hero> read(const Inputs& in) const {
        return in.has(hero) ? std::optional(Hero{&type_of(in[hero]), in[level], in[older_heroes]})
                            : std::nullopt;
    }

    InputOf<ItemId> hero;
    InputOf<Amount> level;
    const HeroType& (*type_of)(ItemId);
};

} // namespace vzorce::grepolis
