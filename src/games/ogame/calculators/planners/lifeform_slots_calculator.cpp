#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/planners/plan_tables.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/expedition_settings.h"
#include "games/ogame/calculators/shared/lifeform_effects.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/planners/lifeform_plan.h"
#include "games/ogame/rules/economy/population.h"

#include <cmath>

namespace vzorce::ogame::lifeform_slots_calculator {
namespace {

using planet_input::lifeform;
using planet_input::open_slots;

constexpr auto level = input::whole("level", 1, 30).with_default(10);
constexpr auto people_needed = input::whole("people_needed", 1, 1'000'000'000'000).optional();
constexpr auto tier_percent = input::decimal("tier_percent", 0.1, 100).optional();

constexpr Output best{"best", Prominence::Headline};
constexpr Output people{"people", Prominence::Headline};
constexpr Output housing{"housing", Prominence::Headline};
constexpr Output payback_seconds{"payback_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output living_space{"living_space"};
constexpr Output food_made{"food_made"};
constexpr Output food_needed{"food_needed"};

int next_slot(const Inputs& in) {
    return static_cast<int>(in[open_slots]) + 1;
}

bool has_closed_slot(const Inputs& in) {
    return next_slot(in) <= slot_count;
}

bool needs_higher_tier(const Inputs& in) {
    return has_closed_slot(in) && tier_of(next_slot(in)) > 1;
}

/// Highlights each slot's best choice, and marks the level of the one that the planet has.
Table tier_table(int tier, std::span<const SlotChoice> choices, const Planet& planet, Amount compared_level) {
    Table table{.title = {"ogame.lifeform_slots.tier"_t, {tier, compared_level}},
                .columns = {"ogame.lifeform_slots.column.slot"_t, "ogame.in.research"_t,
                            "ogame.column.payback"_t, "ogame.column.gain"_t,
                            "ogame.lifeform_slots.column.yours"_t, "ogame.column.effect"_t}};
    for (const SlotChoice& choice : choices) {
        const int slot = slot_of(choice.research);
        if (tier_of(slot) != tier) {
            continue;
        }
        const bool pays = choice.hourly_gain > 0;
        const Amount owned = planet.lifeform_research[choice.research];
        const auto bonuses = bonuses_of(choice.research);
        table.rows.push_back(
            {.cells = {slot, name_of(choice.research),
                       pays ? as_duration(rounded_seconds(choice.payback_hours())) : Quantity(),
                       pays ? Quantity(std::round(choice.hourly_gain)) : Quantity(),
                       owned > 0 ? Quantity(owned).with_tone(Tone::Strong) : Quantity(),
                       describe_effects(bonuses).with_tone(Tone::Muted)},
             .highlighted = pays && table.rows.size() % all_lifeforms.size() == 0,
             .action = open_cost({choice.research, 0, compared_level})});
    }
    return table;
}

/// The choice that pays back soonest in a slot that is still empty: an open one, or else any.
const SlotChoice* best_choice(std::span<const SlotChoice> choices, const Planet& planet) {
    const SlotChoice* soonest = nullptr;
    for (const SlotChoice& choice : choices) {
        const int slot = slot_of(choice.research);
        if (slot > planet.open_slots && soonest != nullptr) {
            break;
        }
        if (choice.hourly_gain > 0 && is_slot_empty(slot, planet.lifeform_research) &&
            (soonest == nullptr || choice.payback_hours() < soonest->payback_hours())) {
            soonest = &choice;
        }
    }
    return soonest;
}

void answer_slots(const Planet& planet, const Empire& empire, const PlanPolicy& policy, Amount compared_level,
                  Answer& out) {
    const std::vector<SlotChoice> choices = rank_slot_choices(planet, compared_level, empire, policy);
    if (const SlotChoice* choice = best_choice(choices, planet)) {
        out.set(best, name_of(choice->research));
        out.add_remark(best, {slot_of(choice->research) > planet.open_slots
                                  ? "ogame.lifeform_slots.in_closed_slot"_t
                                  : "ogame.lifeform_slots.in_slot"_t,
                              {slot_of(choice->research)}});
        if (const double seconds = std::round(choice->payback_hours() * seconds_per_hour); fits(seconds)) {
            out.set(payback_seconds, out.steps().record_in(Unit::Seconds, "ogame.next.step.payback"_t,
                                                           seconds, choice->cost, choice->hourly_gain));
        }
    }
    if (out.detailed()) {
        for (int tier = 1; tier <= tier_of(slot_count); ++tier) {
            out.add(tier_table(tier, choices, planet, compared_level));
        }
        out.note("ogame.lifeform_slots.worth"_t);
    }
}

/// The whole population that opens the next slot. Empty if the player has yet to give a figure for that.
std::optional<Amount> people_for_next_slot(const Inputs& in) {
    const std::optional<Amount> of_tier =
        in.has(people_needed) ? in.find(people_needed) : people_for_slot(next_slot(in));
    if (!of_tier || !needs_higher_tier(in)) {
        return of_tier;
    }
    return in.has(tier_percent) ? std::optional(ceil(*of_tier / share(in[tier_percent]))) : std::nullopt;
}

void answer_housing(Lifeform species, const Planet& planet, const Player& player, const Inputs& in,
                    Answer& out) {
    const std::optional<Amount> wanted = people_for_next_slot(in);
    if (!wanted) {
        out.note({"ogame.lifeform_slots.ask_people"_t, {next_slot(in)}});
        return;
    }
    const std::optional<HousingPlan> plan =
        cheapest_housing(*wanted, species, planet.buildings, player, read_trade_rate(in));
    if (!plan) {
        out.warn("ogame.lifeform_slots.too_many"_t);
        return;
    }
    const bool enough = plan->purchases.empty();
    out.set(housing, enough ? Quantity("ogame.goal.reached"_t) : describe(plan->purchases, Ruleset::Current));
    out.add_remark(housing, {"ogame.lifeform_slots.for_people"_t, {*wanted, next_slot(in)}});
    set_each(resource_details, plan->price, out);
    if (!enough) {
        out.add_action({.label = "ogame.lifeform_slots.mark_built"_t,
                        .changes = changes_for(plan->purchases),
                        .intent = Intent::Update});
    }
}

void answer_population(const Planet& planet, const Player& player, const Inputs& in, Answer& out) {
    const std::optional<Lifeform> species = lifeform_on(in);
    if (!species) {
        out.note("ogame.lifeform_slots.ask_species"_t);
        return;
    }
    out.set_overflow_input(planet_input::lifeform_buildings.name);
    const Population population = population_of(*species, planet.buildings, player.universe, out.steps());
    out.set(living_space, population.living_space);
    out.set(food_made, population.food_made);
    out.set(food_needed, population.food_needed);
    out.set(people, population.people);
    if (population.people < population.living_space) {
        out.add_remark(people, "ogame.lifeform_slots.hungry"_t);
    }
    if (has_closed_slot(in)) {
        answer_housing(*species, planet, player, in, out);
    }
}

/// Without `planets`, the page's planet is the whole empire.
Result<Empire> read_whole_empire(const Inputs& in) {
    if (!in[planet_input::planets].empty()) {
        return read_empire(in);
    }
    return read_main_planet(in).map(
        [](MainPlanet read) { return Empire{std::move(read.player), {std::move(read.planet)}}; });
}

void answer(const Inputs& in, Answer& out) {
    if (is_classic(in)) {
        out.refuse(common::ruleset.name, "ogame.lifeform.not_classic"_t);
        return;
    }
    const Result<Empire> empire = read_whole_empire(in);
    const Result<ExpeditionSettings> expeditions = read_expedition_settings(in);
    if (!empire || !expeditions) {
        out.refuse(empire ? expeditions.error() : empire.error());
        return;
    }
    const Planet planet = read_planet(in, Ruleset::Current);
    answer_population(planet, empire->player, in, out);
    answer_slots(planet, *empire, {.rate = read_trade_rate(in), .expeditions = *expeditions}, in[level], out);
}

const AccountPart* species_and_slots() {
    static const AccountPart part{.subject = &subject::planet, .bindings = {lifeform, open_slots}};
    return &part;
}

} // namespace

Calculator declaration() {
    using namespace planet_input;
    const Section slots{.fields = {lifeform, open_slots, Field(people_needed).when(has_closed_slot),
                                   Field(tier_percent).when(needs_higher_tier), level}};
    const Section levels{
        .title = "ogame.section.lifeform_levels"_t,
        .fields = {species_level, items_field(lifeform_buildings), items_field(lifeform_research)},
        .collapsed = true};
    const Section empire{.title = "ogame.in.planets"_t, .fields = {planets_field()}, .collapsed = true};
    return {.id = calculator_id::lifeform_slots,
            .form = make_planet_form(concatenate(
                {{slots, levels, trade_section(), empire}, expedition_sections(), production_sections()})),
            .needs = {part::player(), part::planet(), species_and_slots(), all_planets()},
            .results = {&best, &people, &housing, &payback_seconds, &living_space, &food_made, &food_needed,
                        &resource_details.metal, &resource_details.crystal, &resource_details.deuterium},
            .example = R"({"people_needed": 200000})",
            .answer = answer,
            .max_answers = 500};
}

} // namespace vzorce::ogame::lifeform_slots_calculator
