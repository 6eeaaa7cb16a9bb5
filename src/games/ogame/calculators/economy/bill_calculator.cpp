// Several purchases on one bill.
#include "core/calculator/clock_inputs.h"
#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/points.h"

namespace vzorce::ogame::bill_calculator {
namespace {

using namespace budget_output;

constexpr auto items = input::counts("items", all_items, max_units);

constexpr Output paid_at{"paid_at"};
constexpr Output points{"points"};

/// A level counts from the one that the player has, and units come on top of theirs.
Result<std::vector<Purchase>> read_purchases(const Inputs& in, const MainPlanet& main_planet) {
    const Counts levels = levels_of(main_planet.planet, main_planet.player.account);
    std::vector<Purchase> purchases;
    for (const auto& [item, amount] : in[items]) {
        const Purchase purchase{item, is_unit(item) ? 0 : std::min(levels[item], amount), amount};
        if (!is_unit(item) && amount > max_level) {
            return fail(too_large_error(items.name, item));
        }
        if (!fits(total(list_price(purchase, main_planet.player.universe.ruleset))) ||
            !fits(build_time_of(purchase, main_planet.planet.buildings, main_planet.player))) {
            return fail(too_large_error(items.name, item));
        }
        purchases.push_back(purchase);
    }
    return purchases;
}

Row purchase_row(const Purchase& purchase, const Resources& price, const MainPlanet& main_planet) {
    const Ruleset ruleset = main_planet.player.universe.ruleset;
    if (purchase.from == purchase.to) {
        return resource_row(name_of(purchase.item, ruleset), price,
                            {Quantity("ogame.bill.owned"_t).with_tone(Tone::Muted)});
    }
    Row row = resource_row(describe(purchase, ruleset), price,
                           {build_time_of(purchase, main_planet.planet.buildings, main_planet.player)});
    row.action = open_cost(purchase);
    return row;
}

void set_bill(std::span<const Purchase> purchases, const MainPlanet& main_planet, const Budget& budget,
              const Clock& clock, Answer& out) {
    Table table{.title = "ogame.bill.title"_t,
                .columns = resource_columns("ogame.column.build"_t, {"ogame.out.seconds"_t})};
    Resources sum;
    Amount worth = 0;
    for (const Purchase& purchase : purchases) {
        const Resources price = price_of(purchase, main_planet.planet.buildings, main_planet.player);
        sum += price;
        worth = saturating_add(worth, total(list_price(purchase, main_planet.player.universe.ruleset)));
        table.rows.push_back(purchase_row(purchase, price, main_planet));
    }
    set_each(resources, sum, out);
    out.set(points, out.steps().record("ogame.cost.step.points"_t, to_double(points_for(worth)), worth));
    set_cargo_ships(sum, main_planet.player, out);
    set_wait(sum, budget, out);
    if (const std::optional<Seconds> wait = time_to_afford(sum, budget); wait && *wait > 0s) {
        set_moment(paid_at, *wait, clock, out);
    }
    if (out.detailed()) {
        table.rows.push_back(resource_row("ogame.out.total"_t, sum, {Quantity()}));
        table.rows.back().highlighted = true;
        out.add(std::move(table));
        out.note("ogame.bill.assumptions"_t);
    }
}

void answer(const Inputs& in, Answer& out) {
    if (in[items].empty()) {
        out.refuse(items.name, "ogame.bill.empty"_t);
        return;
    }
    const Result<MainPlanet> main_planet =
        check_in_ruleset(in, items).and_then([&] { return read_main_planet(in); });
    const auto purchases =
        main_planet.and_then([&](const MainPlanet& read) { return read_purchases(in, read); });
    const Result<Clock> clock = read_clock(in);
    if (!purchases || !clock) {
        out.refuse(purchases ? clock.error() : purchases.error());
        return;
    }
    out.set_overflow_input(items.name);
    set_bill(*purchases, *main_planet, read_budget(in), *clock, out);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::bill,
            .form = make_planet_form(concatenate({{{.fields = {items_field(items)}}, budget_section()},
                                                  construction_sections(),
                                                  {clock_section()}})),
            .needs = {part::player(), part::lifeform_totals(), part::body(), part::income()},
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &wait_seconds, &paid_at,
                        &small_cargoes, &large_cargoes, &points},
            .example = R"({"items": {"1": 28, "2": 24, "122": 8, "203": 100}})",
            .answer = answer,
            .max_answers = 10'000};
}

} // namespace vzorce::ogame::bill_calculator
