#include "games/ogame/calculators/fleet/expedition_yield_figures.h"

#include "games/ogame/account/account_inputs.h"

#include <cmath>

namespace vzorce::ogame {
namespace {

Table yield_table(const ExpeditionYield& yield, double daily_flights, const TradeRate& rate) {
    Table table{.title = "ogame.expedition.yield"_t,
                .columns = {"ogame.column.source"_t, "ogame.expedition.column.flight"_t}};
    const auto add = [&](Text what, double amount) {
        Row& row = table.rows.emplace_back(Row{{what, std::round(amount)}});
        if (daily_flights > 0) {
            row.cells.emplace_back(std::round(amount * daily_flights));
        }
    };
    if (daily_flights > 0) {
        table.columns.emplace_back("ogame.production.row.day"_t);
    }
    for (const Resource resource : all_resources) {
        add(name_of(resource), yield.resources[resource]);
    }
    add("ogame.expedition.out.mean_structure"_t, yield.structure);
    add("ogame.expedition.out.mean_dark_matter"_t, yield.dark_matter);
    add("ogame.expedition.out.mean_losses"_t, 0 - rate.worth(yield.losses));
    add("ogame.expedition.out.fuel"_t, 0 - yield.fuel);
    add("ogame.expedition.row.net"_t, yield.net(rate));
    table.rows.back().highlighted = true;
    return table;
}

Table cargo_table(const ExpeditionFleets& fleets, const Counts& ships, const TradeRate& rate) {
    Table table{.title = "ogame.expedition.cargo"_t,
                .columns = {"ogame.expedition.column.share"_t, "ogame.item.203"_t,
                            "ogame.expedition.out.flight_worth"_t}};
    for (const double share : {90.0, 95.0, ExpeditionFleets::enough_percent, 100.0}) {
        const Counts fleet = fleets.with_cargoes_for(share, ships);
        table.rows.push_back(
            {.cells = {as_percent(share), fleet[id::large_cargo], std::round(fleets.yield(fleet).net(rate))},
             .highlighted = share == ExpeditionFleets::enough_percent,
             .action = Action{"ogame.plunder.send"_t, {{common::ships, fleet}}}});
    }
    return table;
}

Chart cargo_chart(const ExpeditionFleets& fleets, Counts ships, const TradeRate& rate) {
    constexpr Amount points = 40;
    const auto point_of = [&](const Counts& fleet) {
        return Point{static_cast<double>(fleet[id::large_cargo]), fleets.yield(fleet).net(rate)};
    };
    Chart chart{.title = "ogame.expedition.cargo"_t,
                .x = {"ogame.item.203"_t},
                .y = {"ogame.expedition.out.flight_worth"_t},
                .series = {{"ogame.expedition.out.flight_worth"_t}},
                .markers = {{"ogame.expedition.now"_t, point_of(ships)}}};
    const Amount most =
        std::max(ships[id::large_cargo], fleets.with_cargoes_for(100, ships)[id::large_cargo]);
    const Amount step = 1 + most / points;
    for (Amount cargoes = 0; cargoes <= most + step; cargoes += step) {
        ships.set(id::large_cargo, cargoes);
        chart.series.front().points.push_back(point_of(ships));
    }
    return chart;
}

} // namespace

void answer_yield(const ExpeditionFleets& fleets, const Counts& ships, double daily_flights,
                  const TradeRate& rate, Answer& out) {
    using namespace yield_output;
    Counts sent = ships;
    if (ships.empty() || out.wants(enough_cargoes)) {
        const Counts enough = fleets.with_cargoes_for(ExpeditionFleets::enough_percent, ships);
        out.set(enough_cargoes, enough[id::large_cargo]);
        out.add_remark(enough_cargoes,
                       {"ogame.expedition.enough"_t, {as_percent(ExpeditionFleets::enough_percent)}});
        sent = ships.empty() ? enough : ships;
    }
    const ExpeditionYield yield = fleets.yield(sent);
    for (const Resource resource : all_resources) {
        out.set(mean_find[resource], std::round(yield.resources[resource]));
    }
    out.set(mean_structure, std::round(yield.structure));
    out.set(mean_dark_matter, yield.dark_matter);
    out.set(mean_losses, std::round(rate.worth(yield.losses)));
    out.set(fuel, yield.fuel);
    const double net = yield.net(rate);
    out.set(flight_worth,
            out.steps().record("ogame.expedition.step.flight"_t, std::round(net), rate.worth(yield.resources),
                               yield.ships_worth, rate.worth(yield.costs())));
    if (daily_flights > 0) {
        out.set(daily_worth, out.steps().record("ogame.expedition.step.day"_t,
                                                std::round(net * daily_flights), net, daily_flights));
    }
    if (out.detailed()) {
        out.add(yield_table(yield, daily_flights, rate));
        out.add(cargo_table(fleets, sent, rate));
        out.add(cargo_chart(fleets, sent, rate));
        out.note("ogame.expedition.source"_t);
    }
}

} // namespace vzorce::ogame
