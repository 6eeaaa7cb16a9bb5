#include "games/ogame/calculators/shared/budget_inputs.h"

#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>

namespace vzorce::ogame {

using namespace budget_input;

Section budget_section() {
    return {.title = "ogame.section.budget"_t,
            .fields = {account_field(stock.metal), account_field(stock.crystal),
                       account_field(stock.deuterium), account_field(hourly.metal),
                       account_field(hourly.crystal), account_field(hourly.deuterium)},
            .collapsed = true};
}

Section trade_section() {
    return {
        .title = "ogame.section.trade"_t,
        .fields = {account_field(trade.metal), account_field(trade.crystal), account_field(trade.deuterium)},
        .collapsed = true};
}

Budget read_budget(const Inputs& in) {
    return {.stock = read_each(in, stock), .hourly = read_each(in, hourly)};
}

TradeRate read_trade_rate(const Inputs& in) {
    return {read_each(in, trade)};
}

void set_cargo_ships(const Resources& load, const Player& player, Answer& out) {
    const auto set = [&](const Output& output, ItemId ship) {
        if (out.wants(output)) {
            const Amount hold = cargo_of(ship, player.universe, player.account);
            out.set(output, out.steps().record("ogame.step.cargo_ships"_t, divide_up(total(load), hold),
                                               name_of(ship), total(load), hold));
        }
    };
    set(budget_output::small_cargoes, id::small_cargo);
    set(budget_output::large_cargoes, id::large_cargo);
}

void set_wait(const Resources& price, const Budget& budget, Answer& out) {
    if (budget.stock == Resources() && budget.hourly == Resources()) {
        return;
    }
    const Resources missing = missing_for(price, budget);
    const std::optional<Seconds> wait = time_to_afford(price, budget, out.steps());
    const std::vector<Quantity> amounts{missing.metal, missing.crystal, missing.deuterium};
    if (!wait) {
        out.warn({"ogame.never_affordable"_t, amounts});
        return;
    }
    out.set(budget_output::wait_seconds, *wait);
    out.add_remark(budget_output::wait_seconds,
                   *wait == 0s ? Message("ogame.in_stock"_t) : Message("ogame.missing"_t, amounts));
}

} // namespace vzorce::ogame
