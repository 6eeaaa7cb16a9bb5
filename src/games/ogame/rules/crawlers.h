#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// The most that crawlers add to the mines.
inline constexpr double crawler_share_cap = 0.5;

/// How many the planet's mines can use.
Amount crawler_limit(const Planet& planet, const Player& player, Steps steps = {});

/// The planet's setting, of which only a Collector gets more than 100 %.
Amount crawler_output_percent(const Planet& planet, const Account& account);

/// What this many working crawlers add to the mines, before their strength and the cap.
Rational crawler_load(Amount working, const Planet& planet, const Account& account);

/// What class and lifeforms multiply the load by.
Rational crawler_strength(const Player& player, Steps steps = {});

/// Those within the limit.
Amount working_crawlers(const Planet& planet, const Player& player, Steps steps = {});

/// The number beyond which one more adds nothing, be it for the limit or the cap.
Amount useful_crawlers(const Planet& planet, const Player& player);

Rational crawler_share(const Planet& planet, const Player& player, Steps steps = {});
Amount crawler_energy(const Planet& planet, const Player& player, Steps steps = {});

} // namespace vzorce::ogame
