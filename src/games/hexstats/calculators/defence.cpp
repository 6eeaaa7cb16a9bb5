#include "games/hexstats/rules/defence.h"

#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/rules/hazards.h"

#include <algorithm>

namespace vzorce::hexstats::defence_calculator {
namespace {

constexpr auto incoming_hit = declare::stat("incoming_hit").optional();

constexpr Output melee_health{"effective_health", Prominence::Headline};
constexpr Output magic_health{"effective_health_magic", Prominence::Headline};
constexpr Output armor_needed{"armor_needed"};
constexpr Output melee_stopped{"melee_stopped_percent"};
constexpr Output magic_stopped{"magic_stopped_percent"};
constexpr Output fire_defence{"fire_defence"};

double stopped_percent(double defence) {
    return 100 - damage_through(defence, 100);
}

Chart health_chart(const Defence& self) {
    const auto health_at = [&](double stat) {
        return effective_health(self.total_health(), with_resistance(stat, self.resistance));
    };
    const double magic = self.magic_resistance + self.projectile_protection;
    return {.title = "hexstats.defence.by_defence"_t,
            .x = {"hexstats.out.defence"_t},
            .y = {"hexstats.defence.effective_health"_t},
            .series = {plot("hexstats.defence.effective_health"_t,
                            defence_axis_end(std::max(self.armor, magic)), health_at)},
            .markers = {{"hexstats.in.armor"_t, {self.armor, health_at(self.armor)}},
                        {"hexstats.in.magic_resistance"_t, {magic, health_at(magic)}}}};
}

void answer(const Inputs& in, Answer& out) {
    const auto defence = read_defence(in, defender);
    if (!defence) {
        out.refuse(defence.error());
        return;
    }
    const Defence& self = *defence;
    const Steps steps = out.steps();

    steps.heading("hexstats.defence.against_melee"_t);
    const double armor = with_resistance(self.armor, self.resistance, steps);
    out.set(melee_health, effective_health(self.total_health(), armor, steps));
    out.set(melee_stopped, stopped_percent(armor));
    if (const auto hit = in.find(incoming_hit)) {
        const double total = *hit * static_cast<double>(in[hits_to_survive]);
        out.set(armor_needed,
                stat_to_survive(total, self.total_health(), with_resistance(1, self.resistance), 0, steps));
    }

    steps.heading("hexstats.defence.against_shots"_t);
    const double magic =
        with_resistance(self.magic_resistance + self.projectile_protection, self.resistance, steps);
    out.set(magic_health, effective_health(self.total_health(), magic, steps));
    out.set(magic_stopped, stopped_percent(magic));

    steps.heading("hexstats.in.hazard.fire"_t);
    const HazardGear gear{.armor = self.armor,
                          .protection = std::min(in[protection], self.armor),
                          .fire_protection = in[fire_protection],
                          .protection_counts = in[protection_counts]};
    out.set(fire_defence, defence_against(Hazard::Fire, gear, steps));

    if (out.detailed()) {
        out.add(health_chart(self));
        out.note("hexstats.defence.meaning"_t);
        out.note("hexstats.note.protection"_t);
        note_how_to_read(out);
    }
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::defence,
        .form = Form(
            {{.fields = {defender.health, defender.armor, defender.magic_resistance, defender.resistance}},
             {.title = "hexstats.section.survive"_t, .fields = {incoming_hit, hits_to_survive}},
             {.title = "hexstats.section.more"_t,
              .fields = {defender.projectile_protection, fire_protection, protection,
                         Field(protection_counts).when([](const Inputs& in) { return in[protection] > 0; }),
                         defender.absorption},
              .collapsed = true}}),
        .needs = {part::settings(), part::my_defence()},
        .results = {&melee_health, &magic_health, &armor_needed, &melee_stopped, &magic_stopped,
                    &fire_defence},
        .example = R"({"incoming_hit": 11, "hits_to_survive": 5})",
        .answer = answer};
}

} // namespace vzorce::hexstats::defence_calculator
