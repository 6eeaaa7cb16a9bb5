// Everything about one planet or moon.
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/account/calculator_list.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/planet_reader.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/points.h"

namespace vzorce::ogame::planet_calculator {

namespace {

using namespace planet_input;

constexpr Output points{"points", Prominence::Headline};
constexpr Output used_fields{"fields_used", Prominence::Headline};
constexpr Output free_fields{"fields_free", Prominence::Headline};

/// What only this page edits.
const AccountPart identity_and_units{
    .subject = &subject::body,
    .bindings = {name, coordinates, moon, lifeform, common::ships, common::defence}};

bool is_planet(const Inputs& in) {
    return !in[moon];
}
bool has_lifeforms(const Inputs& in) {
    return is_planet(in) && is_current(in);
}

bool can_stand_here(const Inputs& in, ItemId building) {
    const bool only_on_planets =
        is_mine(building) || building == id::solar_plant || building == id::fusion_reactor;
    return !is_lifeform(building) && exists(building, in[common::ruleset]) &&
           (in[moon] ? !only_on_planets : !needs_moon(building));
}

bool is_of_own_lifeform(const Inputs& in, ItemId building) {
    return !in.has(lifeform) || lifeform_of(building) == in[lifeform];
}

std::vector<ItemId> ordinary_buildings() {
    std::vector<ItemId> items;
    for (const Item& item : building_items().items()) {
        if (!is_lifeform(item.id)) {
            items.push_back(item.id);
        }
    }
    return items;
}

/// Each of a planet's 18 slots holds one lifeform's research.
void warn_of_shared_slots(const Counts& research, Answer& out) {
    for (auto first = research.begin(); first != research.end(); ++first) {
        const int slot = slot_of(first->id);
        const auto second = std::find_if(first + 1, research.end(), [slot](const Counts::Entry& entry) {
            return slot_of(entry.id) == slot;
        });
        if (second != research.end()) {
            out.warn({"ogame.planet.shared_slot"_t, {name_of(first->id), name_of(second->id), slot}});
        }
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<MainPlanet> read =
        check_in_ruleset(in, common::ships).and_then([&] { return read_main_planet(in); });
    if (!read) {
        out.refuse(read.error());
        return;
    }
    const auto& [planet, player] = *read;
    out.set(used_fields, fields_used(planet.buildings));
    if (in[moon]) {
        out.set(free_fields, moon_fields(planet.buildings, player) - fields_used(planet.buildings));
    } else if (in.has(planet_diameter)) {
        out.set(free_fields,
                planet_fields(in[planet_diameter], planet.buildings, player.universe, out.steps()) -
                    fields_used(planet.buildings));
    }

    InvestedResources invested;
    invested.add(planet, player.universe.ruleset);
    Counts units = in[common::ships];
    units.set(id::solar_satellite, 0); // The planet has counted these two
    units.set(id::crawler, 0);
    invested.add(units, player.universe.ruleset);
    invested.add(in[common::defence], player.universe.ruleset);
    out.set_overflow_input(common::buildings.name);
    out.set(points, out.steps().record("ogame.points.step.total"_t, floor(points_for(invested.all())),
                                       invested.all()));
    warn_of_shared_slots(planet.lifeform_research, out);
    if (out.detailed() && is_planet(in)) {
        out.add_action({.label = "ogame.production.title"_t, .calculator = calculator_id::production});
    }
}

Section queues_section() {
    Section section{.title = "ogame.section.queues"_t, .fields = {}, .collapsed = true};
    for (const queue_input::Queue& queue : queue_input::of_planet) {
        const bool of_lifeform =
            queue.category == Category::LifeformBuilding || queue.category == Category::LifeformResearch;
        const auto condition = of_lifeform ? has_lifeforms : nullptr;
        if (queue.levels != nullptr) {
            section.fields.push_back(items_field(*queue.levels).when(condition));
        }
        section.fields.push_back(Field(queue.left).when(condition));
    }
    return section;
}

Form form() {
    using budget_input::stock;
    return make_planet_form({
        {.fields = {name, coordinates, moon, Field(max_temperature).when(is_planet),
                    Field(planet_diameter).when(is_planet)}},
        {.title = "ogame.in.buildings"_t,
         .fields = {Field(common::buildings)
                        .show_only(ordinary_buildings())
                        .filter_items(can_stand_here)
                        .as_grid()}},
        {.title = "ogame.planet.units"_t,
         .fields = {Field(satellites).when(is_planet), Field(crawlers).when(has_lifeforms),
                    flying_ships_field(), items_field(common::defence).as_grid()}},
        {.title = "ogame.column.stock"_t, .fields = {stock.metal, stock.crystal, stock.deuterium}},
        {.title = "ogame.section.lifeform_levels"_t,
         .fields = {Field(lifeform).when(has_lifeforms), Field(species_level).when(has_lifeforms),
                    Field(lifeform_buildings).filter_items(is_of_own_lifeform).when(has_lifeforms),
                    items_field(lifeform_research).when(has_lifeforms)},
         .collapsed = true},
        output_section(),
        queues_section(),
    });
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::planet,
        .form = form(),
        .needs = {part::player(), part::lifeform_totals(), part::body(), part::queues(), &identity_and_units},
        .results = {&points, &used_fields, &free_fields},
        .answer = answer,
        .max_answers = 10'000};
}

} // namespace vzorce::ogame::planet_calculator
