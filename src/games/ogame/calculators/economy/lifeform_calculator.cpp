#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/lifeform_effects.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <span>
#include <utility>

namespace vzorce::ogame::lifeform_calculator {
namespace {

using planet_input::species_level;
using purchase_input::planet_count;

constexpr auto item = input::item("item", all_lifeform_items);
constexpr auto level = input::whole("level", 1, planet_input::max_summed_level).required();

constexpr Output each_percent{"bonus_percent", Prominence::Headline};
constexpr Output total_percent{"total_percent", Prominence::Headline};
constexpr Output experience{"experience"};

bool is_research(const Inputs& in) {
    return !is_building(in[item]);
}

bool has_known_bonus(const Inputs& /*in*/, ItemId lifeform_item) {
    return !bonuses_of(lifeform_item).empty();
}

Table effects_table(const Inputs& in, const Rational& multiplier, Amount copies) {
    Table table{.title = "ogame.lifeform.effects"_t,
                .columns = {"ogame.column.effect"_t, "ogame.column.per_level"_t,
                            "ogame.lifeform.out.total_percent"_t, "ogame.column.cap"_t}};
    for (const LifeformBonus& bonus : bonuses_of(in[item])) {
        const Rational all = capped(bonus_percent(bonus, in[level], multiplier) * copies, bonus.effect);
        const std::optional<Amount> cap = cap_of(bonus.effect);
        table.rows.push_back(
            {{effect_of(bonus), as_percent(bonus.percent_per_level), as_percent(all),
              cap ? as_percent(*cap) : Quantity("ogame.lifeform.no_cap"_t).with_tone(Tone::Muted)}});
    }
    return table;
}

Table level_table(const Inputs& in, const MainPlanet& main_planet, const Rational& multiplier) {
    Table table = start_levels_table("ogame.lifeform.out.bonus_percent"_t);
    for (Amount built = in[level]; built < in[level] + levels_shown && built <= max_level; ++built) {
        const Resources price = price_of(in[item], built, main_planet.planet.buildings, main_planet.player);
        if (!fits(total(price))) {
            break;
        }
        const LifeformBonus& bonus = bonuses_of(in[item]).front();
        Row& row = table.rows.emplace_back(resource_row(
            built, price, {as_percent(capped(bonus_percent(bonus, built, multiplier), bonus.effect))}));
        row.highlighted = built == in[level];
        row.action = {.label = "ogame.use_level"_t, .changes = {Change(level, built)}};
    }
    return table;
}

void add_notes(std::span<const LifeformBonus> bonuses, Answer& out) {
    for (const LifeformBonus& bonus : bonuses) {
        if (!is_counted(bonus.effect)) {
            out.note({"ogame.lifeform.not_counted"_t, {effect_of(bonus)}});
        } else if (bonus.effect == Effect::Storage) {
            out.note("ogame.lifeform.dens"_t);
        }
    }
    out.note("ogame.lifeform.rebalanced"_t);
}

void answer(const Inputs& in, Answer& out) {
    const auto bonuses = bonuses_of(in[item]);
    if (bonuses.empty()) {
        out.refuse(item.name, {"ogame.lifeform.unknown"_t, {name_of(in[item])}});
        return;
    }
    if (!is_research(in) && in[level] > max_level) {
        out.refuse(level.name, {"ogame.lifeform.highest_building"_t, {max_level}});
        return;
    }
    if (is_classic(in)) {
        out.refuse(common::ruleset.name, "ogame.lifeform.not_classic"_t);
        return;
    }
    const Result<MainPlanet> main_planet = read_main_planet(in);
    if (!main_planet) {
        out.refuse(main_planet.error());
        return;
    }
    const bool research = is_research(in);
    if (research && in[species_level] > 0) {
        out.set(experience, experience_for(in[species_level], out.steps()));
    }
    const Rational multiplier = research ? research_multiplier(main_planet->planet, out.steps()) : 1;
    const Amount copies = research ? in[planet_count] : 1;
    const LifeformBonus& first = bonuses.front();
    const Rational each = bonus_percent(first, in[level], multiplier, out.steps());
    out.set(each_percent, to_double(capped(each, first.effect)));
    out.add_remark(each_percent, effect_of(first));
    out.set(total_percent, out.steps().record_in(Unit::Percent, "ogame.lifeform.step.total"_t,
                                                 to_double(capped(each * copies, first.effect))));
    if (out.detailed()) {
        out.add(effects_table(in, multiplier, copies));
        // A level that nobody can pay for is a sum over planets, which has no price of its own.
        if (Table levels = level_table(in, *main_planet, multiplier); !levels.rows.empty()) {
            out.add(std::move(levels));
            out.add_action(open_cost({in[item], 0, in[level]}));
        }
        add_notes(bonuses, out);
    }
}

std::vector<ItemId> boosting_buildings() {
    std::vector<ItemId> items;
    for (const LifeformItem& building : lifeform_items()) {
        if (has_effect(building.id, Effect::TechnologyBoost) ||
            has_effect(building.id, Effect::LifeformResearchCost)) {
            items.push_back(building.id);
        }
    }
    return items;
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::lifeform,
            .form = make_planet_form({{.fields = {Field(item).filter_items(has_known_bonus), level,
                                                  Field(planet_count).when(is_research),
                                                  account_field(species_level).when(is_research)}},
                                      {.title = "ogame.section.planet"_t,
                                       .fields = {account_field(planet_input::lifeform_buildings)
                                                      .show_only(boosting_buildings())
                                                      .when(is_research)},
                                       .collapsed = true}}),
            .needs = {part::player(), part::lifeform_totals(), part::planet()},
            .results = {&each_percent, &total_percent, &experience},
            .example = R"({"item": 11202, "level": 10, "planet_count": 6})",
            .answer = answer};
}

} // namespace vzorce::ogame::lifeform_calculator
