// The part of the expedition calculator's answer that follows from the odds.
#pragma once

#include "core/calculator/answer.h"
#include "games/ogame/rules/fleet/expedition_yield.h"

namespace vzorce::ogame {

namespace yield_output {

inline constexpr Output flight_worth{"flight_worth", Prominence::Headline};
inline constexpr Output daily_worth{"daily_worth", Prominence::Headline};
inline constexpr Output enough_cargoes{"enough_cargoes", Prominence::Headline};
inline constexpr Output mean_losses{"mean_losses"};
inline constexpr Output fuel{"fuel"};
inline constexpr PerResource<Output> mean_find{{"mean_metal", Prominence::Hidden},
                                               {"mean_crystal", Prominence::Hidden},
                                               {"mean_deuterium", Prominence::Hidden}};
inline constexpr Output mean_structure{"mean_structure", Prominence::Hidden};
inline constexpr Output mean_dark_matter{"mean_dark_matter", Prominence::Hidden};

} // namespace yield_output

/// An empty fleet stands for enough Large Cargoes. `daily_flights` are those of all slots.
void answer_yield(const ExpeditionFleets& fleets, const Counts& ships, double daily_flights,
                  const TradeRate& rate, Answer& out);

} // namespace vzorce::ogame
