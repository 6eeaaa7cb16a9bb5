#include "games/ogame/calculators/budget.h"

#include "games/ogame/planners/path.h"
#include "games/ogame/rules/production.h"
#include "games/ogame/rules/ships.h"

#include <algorithm>

namespace vzorce::ogame {

using namespace budget_input;

bool orders_levels(const Inputs& in) {
    return !orders_units(in);
}

bool orders_units(const Inputs& in) {
    return is_unit(in[item]);
}

Amount ordered_level(const Inputs& in, const Home& home) {
    return in.has(level) ? in[level]
                         : std::min(max_level, levels_of(home.planet, home.player.account)[in[item]] + 1);
}

Section budget_section() {
    return {.title = "ogame.section.budget"_t,
            .fields = {setting(stock.metal), setting(stock.crystal), setting(stock.deuterium),
                       setting(hourly.metal), setting(hourly.crystal), setting(hourly.deuterium)},
            .folded = true};
}

Section trade_section(bool folded) {
    return {.title = "ogame.section.trade"_t,
            .fields = {setting(trade.metal), setting(trade.crystal), setting(trade.deuterium)},
            .folded = folded};
}

Budget read_budget(const Inputs& in) {
    return {each_resource([&](Resource resource) { return in[stock[resource]]; }),
            each_resource([&](Resource resource) { return in[hourly[resource]]; })};
}

TradeRate read_trade_rate(const Inputs& in) {
    return {each_resource([&](Resource resource) { return in[trade[resource]]; })};
}

void set_each(const PerResource<Output>& outputs, const Resources& values, Answer& out) {
    for (const Resource resource : all_resources) {
        out.set(outputs[resource], values[resource]);
    }
}

void set_cargo_ships(const Resources& load, const Player& player, Answer& out) {
    const auto set = [&](const Output& output, int ship) {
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
    out.remark(budget_output::wait_seconds,
               *wait == 0 ? Message("ogame.in_stock"_t) : Message("ogame.missing"_t, amounts));
}

Action adopt_income(const Resources& production) {
    Action action{.label = "ogame.adopt_income"_t, .to_profile = true};
    for (const Resource resource : all_resources) {
        action.changes.emplace_back(hourly[resource], std::max<Amount>(0, production[resource]));
    }
    return action;
}

Message describe(const Purchase& purchase, Ruleset ruleset) {
    const Text name = name_of(purchase.item, ruleset);
    if (is_unit(purchase.item)) {
        return {"ogame.purchase.units"_t, {name, purchase.to - purchase.from}};
    }
    if (purchase.to == purchase.from + 1) {
        return {"ogame.purchase.level"_t, {name, purchase.to}};
    }
    return {"ogame.purchase.levels"_t, {name, purchase.from + 1, purchase.to}};
}

Quantity describe(std::span<const Purchase> purchases, Ruleset ruleset) {
    if (purchases.empty()) {
        return {};
    }
    Message first = describe(purchases.front(), ruleset);
    if (purchases.size() == 1) {
        return first;
    }
    return Message("ogame.purchase.list"_t, {std::move(first), describe(purchases.subspan(1), ruleset)});
}

std::optional<Message> class_bar(int ordered, const Account& account) {
    const auto unless = [&](PlayerClass builder, Text name) {
        return account.player_class == builder ? std::nullopt
                                               : std::optional(Message("ogame.class_only"_t, {name}));
    };
    switch (ordered) {
    case id::crawler: return unless(PlayerClass::Collector, "ogame.in.class.collector"_t);
    case id::reaper: return unless(PlayerClass::General, "ogame.in.class.general"_t);
    case id::pathfinder: return unless(PlayerClass::Discoverer, "ogame.in.class.discoverer"_t);
    default: return std::nullopt;
    }
}

Action open_cost(const Purchase& purchase) {
    Action action{
        .label = "ogame.open_cost"_t, .changes = {Change(item, purchase.item)}, .calculator = "ogame.cost"};
    if (is_unit(purchase.item)) {
        action.changes.emplace_back(count, purchase.to - purchase.from);
    } else {
        action.changes.emplace_back(level, purchase.to);
        action.changes.push_back(purchase.to == purchase.from + 1 ? Change(from_level)
                                                                  : Change(from_level, purchase.from));
    }
    return action;
}

Quantity toned_by_sign(Amount amount) {
    const Tone tone = amount < 0 ? Tone::Bad : Tone::Plain;
    return Quantity(amount).toned(amount == 0 ? Tone::Muted : tone);
}

Row resource_row(Quantity first, const Resources& amounts, std::initializer_list<Quantity> more) {
    Row row{.cells = {std::move(first)}};
    for (const Resource resource : all_resources) {
        row.cells.push_back(toned_by_sign(amounts[resource]));
    }
    row.cells.insert(row.cells.end(), more);
    return row;
}

std::vector<Message> resource_columns(Text first, std::initializer_list<Text> more) {
    std::vector<Message> columns{first};
    for (const Resource resource : all_resources) {
        columns.emplace_back(name_of(resource));
    }
    columns.insert(columns.end(), more.begin(), more.end());
    return columns;
}

Table periods_table(const PerResource<Rational>& production) {
    return {.title = "ogame.periods"_t,
            .columns = resource_columns("ogame.column.period"_t),
            .rows = {resource_row("ogame.production.row.hour"_t, in_hours(production, 1)),
                     resource_row("ogame.production.row.day"_t, in_hours(production, hours_a_day)),
                     resource_row("ogame.production.row.week"_t, in_hours(production, hours_a_week))}};
}

} // namespace vzorce::ogame
