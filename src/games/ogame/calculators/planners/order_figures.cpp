#include "games/ogame/calculators/planners/order_figures.h"

#include "games/ogame/calculators/planners/followed_order.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/planet_reader.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {

namespace {

/// Gives the planet what it has reached, and the stock that it has once all of that stands. The player then
/// follows the rest.
Action mark_as_built(Message label, const Counts& reached, const PerResource<double>& stock,
                     const std::vector<Change>& follow) {
    Action action{
        .label = std::move(label), .changes = follow, .intent = Intent::Update, .shows_first_figure = true};
    for (const auto& [item, amount] : reached) {
        const std::vector<Change> changes = changes_for(std::array{Purchase{item, 0, amount}});
        const auto& units = category_of(item) == Category::Ship ? common::ships : common::defence;
        action.changes.push_back(changes.empty() ? Change(units, {{item, amount}}).merged()
                                                 : changes.front());
    }
    for (const Resource resource : all_resources) {
        action.changes.emplace_back(
            budget_input::stock[resource],
            static_cast<Amount>(std::clamp(stock[resource], 0.0, static_cast<double>(max_amount))));
    }
    return action;
}

} // namespace

Text name_of(order::Queue queue) {
    constexpr std::array<Text, order::queue_count> names{"ogame.in.buildings"_t, "ogame.in.research"_t,
                                                         "ogame.item.21"_t};
    return names[static_cast<std::size_t>(queue)];
}

Quantity describe_wait(const order::Bar& bar, Ruleset ruleset) {
    if (const auto* resource = std::get_if<Resource>(&bar.cause)) {
        return Message("ogame.build_order.wait.resource"_t, {name_of(*resource), bar.waited});
    }
    if (const auto* earlier = std::get_if<Purchase>(&bar.cause)) {
        const Quantity awaited =
            is_unit(earlier->item) ? Message(name_of(earlier->item)) : describe(*earlier, ruleset);
        return Message("ogame.build_order.wait.finish"_t, {awaited, bar.waited});
    }
    if (std::holds_alternative<order::Asleep>(bar.cause)) {
        return Message("ogame.build_order.wait.sleep"_t, {bar.waited});
    }
    return {};
}

Table order_table(const order::Timeline& timeline, const order::Request& request, const Clock& clock) {
    const Ruleset ruleset = request.player.universe.ruleset;
    Table table{.title = "ogame.goal.table"_t,
                .columns = {"ogame.column.build"_t, "ogame.column.start"_t, "ogame.column.end"_t,
                            "ogame.build_order.column.wait"_t},
                .leads = true};
    const std::vector<Change> follow = follow_order(timeline, request.goal);
    Counts reached;
    const order::Bar* latest = nullptr;
    for (const order::Bar& bar : timeline.bars) {
        latest = latest != nullptr && latest->end > bar.end ? latest : &bar;
        const Message label =
            latest == &bar ? Message("ogame.build_order.built_so_far"_t)
                           : Message("ogame.build_order.built_with"_t, {describe(latest->purchase, ruleset)});
        reached.set(bar.purchase.item, bar.purchase.to);
        table.rows.push_back(
            {.cells = {describe(bar.purchase, ruleset), moment_after(bar.start, clock),
                       moment_after(bar.end, clock), describe_wait(bar, ruleset).with_tone(Tone::Muted)},
             .highlighted = bar.purchase.to == request.goal[bar.purchase.item],
             .menu = {mark_as_built(label, reached, bar.stock_left, follow)}});
    }
    return table;
}

LaneChart queue_chart(const order::Timeline& timeline, Ruleset ruleset) {
    constexpr std::size_t waiting = order::queue_count;
    LaneChart chart{.title = "ogame.build_order.timeline"_t, .x = {"ogame.out.seconds"_t, Unit::Seconds}};
    for (std::size_t queue = 0; queue < order::queue_count; ++queue) {
        chart.lanes.push_back({name_of(static_cast<order::Queue>(queue))});
        chart.legend.push_back(chart.lanes.back().name);
    }
    chart.lanes.push_back({"ogame.build_order.column.wait"_t});
    chart.legend.push_back(chart.lanes.back().name);

    const auto add = [&chart](std::size_t lane, Seconds start, Seconds end, Message label) {
        chart.lanes[lane].spans.push_back(
            {static_cast<double>(start.count()), static_cast<double>(end.count()), std::move(label), lane});
    };
    for (const order::Bar& bar : timeline.bars) {
        add(static_cast<std::size_t>(bar.queue), bar.start, bar.end, describe(bar.purchase, ruleset));
        if (const Quantity wait = describe_wait(bar, ruleset);
            std::holds_alternative<Message>(wait.content)) {
            add(waiting, bar.start - bar.waited, bar.start, std::get<Message>(wait.content));
        }
    }
    return chart;
}

Chart stock_chart(const order::Timeline& timeline) {
    Chart chart{.title = "ogame.build_order.chart"_t,
                .x = {"ogame.out.seconds"_t, Unit::Seconds},
                .y = {"ogame.column.stock"_t}};
    for (const Resource resource : all_resources) {
        Series& series = chart.series.emplace_back(Series{name_of(resource)});
        for (const auto& [time, stock] : timeline.stock) {
            series.points.push_back({static_cast<double>(time.count()), stock[resource]});
        }
    }
    return chart;
}

} // namespace vzorce::ogame
