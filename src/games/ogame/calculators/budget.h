// What the economy's calculators share about paying: the order, the stock, the income and the trade rate.
#pragma once

#include "core/answer.h"
#include "games/ogame/calculators/planet_inputs.h"
#include "games/ogame/rules/storage.h"
#include "games/ogame/rules/trade.h"

namespace vzorce::ogame {
namespace budget_input {

constexpr auto part(std::string_view name, double usual) {
    return input::decimal(name, 0.01, 1000).or_else(usual).in_steps_of(0.1);
}

inline constexpr auto item = input::item("item", all_items);
inline constexpr auto level = input::whole("level", 1, max_level).optional();
inline constexpr auto from_level = input::whole("from_level", 0, max_level).optional();
inline constexpr auto count = input::whole("count").or_else(1);
inline constexpr PerResource<InputOf<Amount>> stock{
    input::whole("stock_metal"), input::whole("stock_crystal"), input::whole("stock_deuterium")};
inline constexpr PerResource<InputOf<Amount>> hourly{
    input::whole("hourly_metal"), input::whole("hourly_crystal"), input::whole("hourly_deuterium")};
inline constexpr PerResource<InputOf<double>> trade{part("trade_metal", TradeRate().parts.metal),
                                                    part("trade_crystal", TradeRate().parts.crystal),
                                                    part("trade_deuterium", TradeRate().parts.deuterium)};

} // namespace budget_input

namespace budget_output {

inline constexpr PerResource<Output> resources{
    {"metal", Prominence::Headline}, {"crystal", Prominence::Headline}, {"deuterium", Prominence::Headline}};
inline constexpr Output seconds{"seconds", Prominence::Detail, Unit::Seconds};
inline constexpr Output wait_seconds{"wait_seconds", Prominence::Detail, Unit::Seconds};
inline constexpr Output small_cargoes{"small_cargoes"};
inline constexpr Output large_cargoes{"large_cargoes"};

} // namespace budget_output

// For Field::when, of `item`.
bool orders_levels(const Inputs& in);
bool orders_units(const Inputs& in);

/// `level`, or else the one after the player's own.
Amount ordered_level(const Inputs& in, const Home& home);

Section budget_section();
Section trade_section(bool folded = true);

Budget read_budget(const Inputs& in);
TradeRate read_trade_rate(const Inputs& in);

void set_each(const PerResource<Output>& outputs, const Resources& values, Answer& out);

/// The ships of either kind that carry the load.
void set_cargo_ships(const Resources& load, const Player& player, Answer& out);

/// How long what is missing takes, if the player gave a stock or an income.
void set_wait(const Resources& price, const Budget& budget, Answer& out);

/// Keeps the production in the profile, as the income that waiting times go by.
Action adopt_income(const Resources& production);

/// "Metal Mine 21" or "12 × Solar Satellite".
Message describe(const Purchase& purchase, Ruleset ruleset);
/// The same, with commas between.
Quantity describe(std::span<const Purchase> purchases, Ruleset ruleset);

/// Why the player's class cannot build the item, if it cannot.
std::optional<Message> class_bar(int ordered, const Account& account);

/// Opens the purchase in the cost calculator.
Action open_cost(const Purchase& purchase);

/// Muted if 0, and marked as bad if below.
Quantity toned_by_sign(Amount amount);

/// A first cell, one for each resource, and any more.
Row resource_row(Quantity first, const Resources& amounts, std::initializer_list<Quantity> more = {});
std::vector<Message> resource_columns(Text first, std::initializer_list<Text> more = {});

/// An hour, a day and a week of production.
Table periods_table(const PerResource<Rational>& production);

} // namespace vzorce::ogame
