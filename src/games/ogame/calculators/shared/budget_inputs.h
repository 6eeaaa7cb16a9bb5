// The inputs and results about paying that the economy's calculators share: stock, income and trade rate.
#pragma once

#include "core/calculator/answer.h"
#include "games/ogame/account/preference_inputs.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/rules/economy/storage.h"
#include "games/ogame/rules/trade.h"

namespace vzorce::ogame {

namespace budget_output {

inline constexpr PerResource<Output> resources{
    {"metal", Prominence::Headline}, {"crystal", Prominence::Headline}, {"deuterium", Prominence::Headline}};
inline constexpr Output seconds{"seconds", Prominence::Detail, Unit::Seconds};
inline constexpr Output wait_seconds{"wait_seconds", Prominence::Detail, Unit::Seconds};
inline constexpr Output small_cargoes{"small_cargoes"};
inline constexpr Output large_cargoes{"large_cargoes"};

} // namespace budget_output

// Both sections start folded.
Section budget_section();
Section trade_section();

Budget read_budget(const Inputs& in);
TradeRate read_trade_rate(const Inputs& in);

/// Sets the numbers of Small and of Large Cargoes that carry the load.
void set_cargo_ships(const Resources& load, const Player& player, Answer& out);

/// Sets the time until the price is affordable, if the player gave a stock or an income.
void set_wait(const Resources& price, const Budget& budget, Answer& out);

} // namespace vzorce::ogame
