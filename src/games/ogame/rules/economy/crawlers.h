#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// The largest fraction of the mines' output that crawlers can add.
inline constexpr double crawler_share_cap = 0.5;

/// How many crawlers the planet's mines can use.
Amount crawler_limit(const Planet& planet, const Player& player, Steps steps = {});

/// The planet's crawler setting, capped at 100 % for all but Collectors.
Amount crawler_output_percent(const Planet& planet, const Account& account);

/// The fraction of the mines' output that this many working crawlers add, before the multiplier and the cap.
Rational crawler_base_share(Amount working, const Planet& planet, const Account& account);

/// The factor by which the class and the lifeforms multiply the base share.
Rational crawler_multiplier(const Player& player, Steps steps = {});

/// The planet's crawlers, capped at crawler_limit.
Amount working_crawlers(const Planet& planet, const Player& player, Steps steps = {});

/// The number of crawlers beyond which one more adds nothing, because of the limit or the cap.
Amount useful_crawlers(const Planet& planet, const Player& player);

Rational crawler_share(const Planet& planet, const Player& player, Steps steps = {});
Amount crawler_energy(const Planet& planet, const Player& player, Steps steps = {});

} // namespace vzorce::ogame
