#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/rules/defence.h"
#include "games/hexstats/rules/hazards.h"

#include <algorithm>

namespace vzorce::hexstats::hazard_calculator {
namespace {

constexpr std::array<std::string_view, 4> hazards{"explosion", "fire", "fall", "unstoppable"};

constexpr auto hazard = input::choice<Hazard>("hazard", hazards);
constexpr auto raw_damage = declare::stat("raw_damage");
constexpr auto resistance_counts = input::flag("resistance_counts");
constexpr auto explosion_penetration = input::decimals("explosion_penetration_percent", 0, 100);

constexpr Output damage{"damage", Prominence::Headline};
constexpr Output lethal_damage{"lethal_damage", Prominence::Headline};
constexpr Output hits{"hits_to_kill"};
constexpr Output defence{"defence"};

struct HazardTexts {
    Hazard hazard;
    Text name;
    Text note;
};

constexpr std::array hazard_texts{
    HazardTexts{Hazard::Explosion, "hexstats.in.hazard.explosion"_t, "hexstats.hazard.explosion"_t},
    HazardTexts{Hazard::Fire, "hexstats.in.hazard.fire"_t, "hexstats.hazard.fire"_t},
    HazardTexts{Hazard::Fall, "hexstats.in.hazard.fall"_t, "hexstats.hazard.fall"_t},
    HazardTexts{Hazard::Unstoppable, "hexstats.in.hazard.unstoppable"_t, "hexstats.hazard.unstoppable"_t},
};

void explain(const Inputs& in, const HazardGear& gear, Answer& out) {
    Table table{.title = "hexstats.hazard.all"_t,
                .columns = {"hexstats.in.hazard"_t, "hexstats.out.defence"_t, "hexstats.out.damage"_t}};
    for (const HazardTexts& texts : hazard_texts) {
        const double against = defence_against(texts.hazard, gear);
        const bool chosen = texts.hazard == in[hazard];
        table.rows.push_back(
            {.cells = {texts.name, against,
                       Quantity(damage_through(against, in[raw_damage])).with_colour(colour::taken)},
             .highlighted = chosen,
             .action = Action{"hexstats.action.try"_t, {{hazard, texts.hazard}}}});
        if (chosen) {
            out.note(texts.note);
        }
    }
    out.add(std::move(table));
    note_how_to_read(out);
}

Result<HazardGear> read_gear(const Inputs& in, const Defence& self, Steps steps) {
    const bool explosion = in[hazard] == Hazard::Explosion;
    const auto unpierced = read_unpierced(in, explosion_penetration, explosion ? steps : Steps());
    if (!unpierced) {
        return fail(unpierced.error());
    }
    if (const auto fits_armor = check_protection(in);
        !fits_armor && (explosion || in[hazard] == Hazard::Fire)) {
        return fail(fits_armor.error());
    }
    return HazardGear{.armor = self.armor,
                      .protection = std::min(in[protection], self.armor),
                      .blast_protection = in[blast_protection],
                      .fire_protection = in[fire_protection],
                      .fall_protection = in[fall_protection],
                      .resistance = self.resistance,
                      .protection_counts = in[protection_counts],
                      .resistance_counts = in[resistance_counts],
                      .unpierced = *unpierced};
}

void answer(const Inputs& in, Answer& out) {
    const Steps steps = out.steps();
    const auto self = read_defence(in, defender);
    if (!self) {
        out.refuse(self.error());
        return;
    }
    const auto gear = read_gear(in, *self, steps);
    if (!gear) {
        out.refuse(gear.error());
        return;
    }
    const double against = defence_against(in[hazard], *gear, steps);
    const double taken = damage_through(against, in[raw_damage], steps);
    out.set(defence, against);
    out.set(damage, taken);
    out.set(lethal_damage, effective_health(self->total_health(), against, steps));
    if (const auto count = hits_to_kill(self->total_health(), taken, steps)) {
        out.set(hits, *count);
    }
    if (out.detailed()) {
        explain(in, *gear, out);
    }
}

template <Hazard... Hazards>
bool hazard_is(const Inputs& in) {
    return ((in[hazard] == Hazards) || ...);
}

Form form() {
    using enum Hazard;
    const auto resists = [](const Inputs& in) {
        return hazard_is<Explosion, Fire>(in) && in[resistance_counts];
    };
    return Form({{.fields = {hazard, raw_damage, defender.health,
                             Field(defender.armor).when(hazard_is<Explosion, Fire>),
                             Field(protection).when(hazard_is<Explosion, Fire>),
                             Field(blast_protection).when(hazard_is<Explosion>),
                             Field(fire_protection).when(hazard_is<Fire>),
                             Field(fall_protection).when(hazard_is<Fall>), defender.absorption}},
                 {.title = "hexstats.section.unstated"_t,
                  .fields = {Field(protection_counts).when(hazard_is<Explosion, Fire>),
                             Field(explosion_penetration).when(hazard_is<Explosion>),
                             Field(resistance_counts).when(hazard_is<Explosion, Fire>),
                             Field(defender.resistance).when(resists)},
                  .collapsed = true}});
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::hazard,
            .form = form(),
            .needs = {part::settings(), part::my_defence()},
            .results = {&damage, &lethal_damage, &hits, &defence},
            .example = R"({"raw_damage": 30})",
            .answer = answer};
}

} // namespace vzorce::hexstats::hazard_calculator
