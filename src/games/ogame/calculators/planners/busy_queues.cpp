#include "games/ogame/calculators/planners/busy_queues.h"

#include "games/ogame/account/queue_inputs.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/rules/economy/costs.h"

#include <algorithm>
#include <map>

namespace vzorce::ogame {
namespace {

using planet_input::planets;
using queue_input::Queue;

const Queue& inputs_of(const BusyQueue& busy) {
    return busy.planet ? *std::ranges::find(queue_input::of_planet, busy.category, &Queue::category)
                       : queue_input::research;
}

Result<void> add_if_busy(BusyQueue busy, const Inputs& values, Empire& empire) {
    const Ruleset ruleset = empire.player.universe.ruleset;
    const InputOf<Counts>* levels = inputs_of(busy).levels;
    for (const auto& [item, level] : levels != nullptr ? values[*levels] : Counts()) {
        const Amount owned = level_of(item, busy.planet.value_or(0), empire);
        if (level <= owned || !exists(item, ruleset)) {
            continue;
        }
        if (!fits(total(list_price(item, level, ruleset)))) {
            const std::string record =
                busy.planet ? std::string(planets.name) + '.' + std::to_string(*busy.planet) + '.' : "";
            return fail(too_large_error(record + std::string(levels->name), item));
        }
        busy.purchases.push_back({item, owned, level});
    }
    if (busy.left > 0s || !busy.purchases.empty()) {
        empire.queues.push_back(std::move(busy));
    }
    return {};
}

Text title_of(Category queue) {
    switch (queue) {
    case Category::Building: return "ogame.in.buildings"_t;
    case Category::Research: return "ogame.in.research"_t;
    case Category::LifeformBuilding: return "ogame.in.lifeform_buildings"_t;
    case Category::LifeformResearch: return "ogame.in.lifeform_research"_t;
    default: return name_of(id::shipyard);
    }
}

} // namespace

Result<Empire> with_busy_queues(Empire empire, const Inputs& in, const Clock& clock) {
    const bool is_dated = clock.now && clock.now->has_date;
    const auto now = is_dated ? std::optional(clock.now->instant) : std::nullopt;
    Result<void> added =
        add_if_busy({Category::Research, std::nullopt, in[queue_input::research.left]}, in, empire);
    for (std::size_t index = 0; index < empire.planets.size(); ++index) {
        const Inputs& record = in[planets][index];
        for (const Queue& queue : queue_input::of_planet) {
            added = added.and_then([&] {
                return add_if_busy({queue.category, index, time_left_at(now, queue, record)}, record, empire);
            });
        }
    }
    return added.map([&empire] { return std::move(empire); });
}

std::vector<Change> finish_queue(const BusyQueue& busy) {
    const Queue& queue = inputs_of(busy);
    const auto record = busy.planet ? std::optional(RecordIndex{&planets, *busy.planet}) : std::nullopt;
    std::vector<Change> changes = changes_for(busy.purchases, record);
    for (const Input* input : std::initializer_list<const Input*>{queue.levels, &queue.left}) {
        if (input != nullptr) {
            changes.emplace_back(*input).record = record;
        }
    }
    return changes;
}

Table queues_table(const Empire& empire, const Clock& clock, const Inputs& in) {
    Table table{.title = "ogame.section.queues"_t,
                .columns = {"ogame.column.build"_t, "ogame.next.out.where"_t, "ogame.next.column.done"_t}};
    std::multimap<Seconds, const BusyQueue*> soonest_first;
    for (const BusyQueue& busy : empire.queues) {
        soonest_first.emplace(busy.left, &busy);
    }
    for (const auto& [left, busy] : soonest_first) {
        table.rows.push_back(
            {.cells = {busy->purchases.empty() ? Quantity(title_of(busy->category))
                                               : describe(busy->purchases, empire.player.universe.ruleset),
                       busy->planet ? planet_name(in, *busy->planet) : Quantity("ogame.in.research"_t),
                       left > 0s ? moment_after(left, clock)
                                 : Quantity("ogame.next.finished"_t).with_tone(Tone::Good)},
             .action = Action{.label = "ogame.next.row.tick"_t,
                              .changes = finish_queue(*busy),
                              .intent = Intent::Update}});
    }
    return table;
}

} // namespace vzorce::ogame
