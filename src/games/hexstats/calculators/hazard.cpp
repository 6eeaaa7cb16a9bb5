#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/display.h"
#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/rules/defence.h"
#include "games/hexstats/rules/hazards.h"

#include <algorithm>

namespace vzorce::hexstats::hazard_calculator {
namespace {

constexpr std::array<std::string_view, 4> hazards{"explosion", "fire", "fall", "unstoppable"};

constexpr auto hazard = input::choice<Hazard>("hazard", hazards);
constexpr auto raw_damage = declare::stat("raw_damage");
constexpr auto blast_protection = declare::stat("blast_protection");
constexpr auto fall_protection = declare::stat("fall_protection");
constexpr auto protection_counts = input::flag("protection_counts");
constexpr auto resistance_counts = input::flag("resistance_counts");
constexpr auto explosion_penetration = input::decimals("explosion_penetration_percent", 0, 100);

constexpr Output damage{"damage", Prominence::Headline};
constexpr Output lethal_damage{"lethal_damage", Prominence::Headline};
constexpr Output hits{"hits_to_kill"};
constexpr Output defence{"defence"};

struct Wording {
    Hazard hazard;
    Text name;
    Text note;
};

constexpr std::array wordings{
    Wording{Hazard::Explosion, "hexstats.in.hazard.explosion"_t, "hexstats.hazard.explosion"_t},
    Wording{Hazard::Fire, "hexstats.in.hazard.fire"_t, "hexstats.hazard.fire"_t},
    Wording{Hazard::Fall, "hexstats.in.hazard.fall"_t, "hexstats.hazard.fall"_t},
    Wording{Hazard::Unstoppable, "hexstats.in.hazard.unstoppable"_t, "hexstats.hazard.unstoppable"_t},
};

void explain(const Inputs& in, const HazardGear& gear, Answer& out) {
    Table table{.title = "hexstats.hazard.all"_t,
                .columns = {"hexstats.in.hazard"_t, "hexstats.out.defence"_t, "hexstats.out.damage"_t}};
    for (const Wording& wording : wordings) {
        const double against = defence_against(wording.hazard, gear);
        const bool chosen = wording.hazard == in[hazard];
        table.rows.push_back(
            {.cells = {wording.name, against,
                       Quantity(damage_through(against, in[raw_damage])).coloured(colour::taken)},
             .marked = chosen,
             .action = Action{"hexstats.action.try"_t, {{hazard, wording.hazard}}}});
        if (chosen) {
            out.note(wording.note);
        }
    }
    out.add(std::move(table));
    note_how_to_read(out);
}

void answer(const Inputs& in, Answer& out) {
    const Steps steps = out.steps();
    const bool explosion = in[hazard] == Hazard::Explosion;
    const Defence self = read_defence(in, defender, out);
    const HazardGear gear{.armor = self.armor,
                          .protection = std::min(in[protection], self.armor),
                          .blast_protection = in[blast_protection],
                          .fire_protection = in[fire_protection],
                          .fall_protection = in[fall_protection],
                          .resistance = self.resistance,
                          .protection_counts = in[protection_counts],
                          .resistance_counts = in[resistance_counts],
                          .unpierced =
                              read_unpierced(in, explosion_penetration, out, explosion ? steps : Steps())};
    if (explosion && in[protection] > self.armor) {
        out.refuse(protection.name, {"hexstats.error.protection"_t, {self.armor}});
    }
    if (out.error()) {
        return;
    }
    const double against = defence_against(in[hazard], gear, steps);
    const double taken = damage_through(against, in[raw_damage], steps);
    out.set(defence, against);
    out.set(damage, taken);
    out.set(lethal_damage, effective_health(self.total_health(), against, steps));
    if (const auto count = hits_to_kill(self.total_health(), taken, steps)) {
        out.set(hits, *count);
    }
    if (out.detailed()) {
        explain(in, gear, out);
    }
}

template <Hazard... Those>
bool is(const Inputs& in) {
    return ((in[hazard] == Those) || ...);
}

Form form() {
    using enum Hazard;
    const auto resists = [](const Inputs& in) { return is<Explosion, Fire>(in) && in[resistance_counts]; };
    return Form({{.fields = {hazard, raw_damage, Field(defender.health).in_profile(),
                             Field(defender.armor).in_profile().when(is<Explosion, Fire>),
                             Field(protection).in_profile().when(is<Explosion>),
                             Field(blast_protection).in_profile().when(is<Explosion>),
                             Field(fire_protection).in_profile().when(is<Fire>),
                             Field(fall_protection).in_profile().when(is<Fall>), defender.absorption}},
                 {.title = "hexstats.section.unstated"_t,
                  .fields = {Field(protection_counts).when(is<Explosion>),
                             Field(explosion_penetration).when(is<Explosion>),
                             Field(resistance_counts).when(is<Explosion, Fire>),
                             Field(defender.resistance).when(resists)},
                  .folded = true}});
}

} // namespace

Calculator declaration() {
    return {.id = "hexstats.hazard",
            .form = form(),
            .results = {&damage, &lethal_damage, &hits, &defence},
            .example = R"({"raw_damage": 30})",
            .answer = answer};
}

} // namespace vzorce::hexstats::hazard_calculator
