#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/planet_reader.h"
#include "games/ogame/rules/economy/points.h"

namespace vzorce::ogame::points_calculator {
namespace {

constexpr auto whole_empire = input::flag("whole_empire");
constexpr auto moons = input::records("moons", planet_input::planet_form, 0, planet_input::max_planets);
constexpr auto lost_units = input::counts("lost_units", unit_items, max_units);
constexpr auto lost_buildings = input::counts("lost_buildings", building_items, max_level);

constexpr Output points{"points", Prominence::Headline};
constexpr Output economy_points{"economy_points"};
constexpr Output military_points{"military_points"};
constexpr Output fleet_points{"fleet_points"};
constexpr Output research_points{"research_points"};
constexpr Output lifeform_points{"lifeform_points"};
constexpr Output points_lost{"points_lost"};

bool counts_empire(const Inputs& in) {
    return in[whole_empire];
}

bool counts_one_planet(const Inputs& in) {
    return !in[whole_empire];
}

/// Adds the maps to `invested`. Fails on an entry that the rule set lacks, or that is worth too many points.
Result<InvestedResources> with_items(InvestedResources invested, const Inputs& in,
                                     std::initializer_list<const InputOf<Counts>*> maps) {
    const Ruleset ruleset = in[common::ruleset];
    for (const InputOf<Counts>* map : maps) {
        const bool of_lifeforms =
            map == &planet_input::lifeform_buildings || map == &planet_input::lifeform_research;
        if (of_lifeforms && ruleset == Ruleset::Classic) {
            continue;
        }
        if (const Result<void> checked = check_in_ruleset(in, *map); !checked) {
            return fail(checked.error());
        }
        for (const auto& [item, amount] : in[*map]) {
            if (!fits(floor(points_for(invested.add(item, amount, ruleset))))) {
                return fail(too_large_error(map->name, item));
            }
        }
    }
    return invested;
}

Result<InvestedResources> read_owned(const Inputs& in) {
    if (!in[whole_empire]) {
        InvestedResources stationary;
        if (is_current(in)) {
            stationary.add(id::crawler, in[planet_input::crawlers], Ruleset::Current);
        }
        stationary.add(id::solar_satellite, in[planet_input::satellites], in[common::ruleset]);
        return with_items(std::move(stationary), in,
                          {&common::buildings, &planet_input::lifeform_buildings,
                           &planet_input::lifeform_research, &common::research, &common::ships,
                           &common::defence});
    }
    const Result<Empire> empire = read_empire(in);
    if (!empire) {
        return fail(empire.error());
    }
    InvestedResources invested;
    for (const Planet& planet : empire->planets) {
        invested.add(planet, in[common::ruleset]);
    }
    for (const Inputs& record : in[moons]) {
        invested.add(read_planet(record, in[common::ruleset]), in[common::ruleset]);
    }
    return with_items(std::move(invested), in, {&common::research, &common::ships, &common::defence});
}

/// The ships and defence on the page's planet, or on all. With several planets, all of them count at first.
void derive_owned_units(const AccountView& view, Inputs& derived) {
    const std::vector<Inputs>& bodies = view.account[account_input::bodies];
    if (bodies.size() > 1) {
        derived.set(whole_empire, true);
    }
    const bool all = view.page.find(whole_empire).value_or(bodies.size() > 1);
    for (const InputOf<Counts>* map : {&common::ships, &common::defence}) {
        Counts units;
        for (const Inputs& body :
             all ? std::span(bodies) : std::span(view.record, view.record != nullptr ? 1 : 0)) {
            for (const auto& [unit, owned] : body[*map]) {
                units.set(unit, std::min(units[unit] + owned, max_units));
            }
        }
        if (!units.empty()) {
            derived.set(*map, std::move(units));
        }
    }
}

const AccountPart owned_units{.subject = &subject::body, .derive = derive_owned_units};
const AccountPart all_moons{.subject = &subject::moon, .list = &moons};

Amount whole_points(const Rational& resources) {
    return floor(points_for(resources));
}

void set_rankings(const InvestedResources& owned, Ruleset ruleset, Answer& out) {
    const Steps steps = out.steps();
    if (ruleset == Ruleset::Classic) {
        out.set(fleet_points, steps.record("ogame.points.step.ships"_t, owned.ships));
        out.set(research_points, steps.record("ogame.points.step.levels"_t, owned.research_levels));
        return;
    }
    out.set(economy_points, steps.record("ogame.points.step.economy"_t, whole_points(owned.economy()),
                                         owned.buildings, owned.defence, owned.civil_ships));
    out.set(military_points, steps.record("ogame.points.step.military"_t, whole_points(owned.military()),
                                          owned.warships, owned.defence, owned.civil_ships));
    out.set(research_points,
            steps.record("ogame.points.step.research"_t, whole_points(owned.research), owned.research));
    if (owned.lifeforms > 0) {
        out.set(lifeform_points, whole_points(owned.lifeforms));
    }
    out.note("ogame.points.one_source"_t);
}

Table breakdown(const InvestedResources& owned) {
    Table table{.title = "ogame.points.table"_t,
                .columns = {"ogame.column.source"_t, "ogame.out.points"_t, "ogame.column.share"_t}};
    const auto add = [&](Text name, const Rational& resources) {
        if (resources > 0) {
            table.rows.push_back({{name, Quantity(points_for(resources)).to_places(1),
                                   as_percent(100 * resources / owned.all()).to_places(1)}});
        }
    };
    add("ogame.in.buildings"_t, owned.buildings);
    add("ogame.in.research"_t, owned.research);
    add("ogame.section.lifeform_levels"_t, owned.lifeforms);
    add("ogame.points.civil_ships"_t, owned.civil_ships);
    add("ogame.points.warships"_t, owned.warships);
    add("ogame.in.defence"_t, owned.defence);
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const Result<InvestedResources> owned = read_owned(in);
    if (!owned) {
        out.refuse(owned.error());
        return;
    }
    const Result<InvestedResources> lost = with_items({}, in, {&lost_units, &lost_buildings});
    if (!lost) {
        out.refuse(lost.error());
        return;
    }
    if (in[whole_empire]) {
        out.set_overflow_input(planet_input::planets.name);
    }
    set_rankings(*owned, in[common::ruleset], out);
    out.set(points,
            out.steps().record("ogame.points.step.total"_t, whole_points(owned->all()), owned->all()));
    if (lost->all() > 0) {
        out.set(points_lost, out.steps().record("ogame.demolition.step.points"_t,
                                                to_double(points_for(lost->all())), lost->all()));
    }
    if (out.detailed() && owned->all() > 0) {
        out.add(breakdown(*owned));
    }
    for (const Text note : {"ogame.points.finished"_t, "ogame.points.fuel"_t, "ogame.points.losses"_t,
                            "ogame.points.demolition"_t}) {
        out.note(note);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::points,
            .form = make_planet_form({{.fields = {whole_empire, items_field(common::ships).as_grid(),
                                                  items_field(common::defence).as_grid()}},
                                      {.title = "ogame.points.loss"_t,
                                       .fields = {items_field(lost_units), items_field(lost_buildings)},
                                       .collapsed = true},
                                      {.title = "ogame.in.buildings"_t,
                                       .fields = {account_field(common::buildings).when(counts_one_planet),
                                                  planets_field().when(counts_empire)},
                                       .collapsed = true},
                                      {.title = "ogame.in.moons"_t,
                                       .fields = {Field(moons).as_grid().when(counts_empire)},
                                       .collapsed = true},
                                      {.title = "ogame.in.research"_t,
                                       .fields = {account_field(common::research)},
                                       .collapsed = true}}),
            .needs = {part::player(), part::body(), all_planets(), &all_moons, &owned_units},
            .results = {&points, &economy_points, &military_points, &fleet_points, &research_points,
                        &lifeform_points, &points_lost},
            .answer = answer,
            .max_answers = 10'000};
}

} // namespace vzorce::ogame::points_calculator
