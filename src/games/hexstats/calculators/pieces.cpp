#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/loadout.h"

#include <array>

namespace vzorce::hexstats::pieces_calculator {
namespace {

constexpr auto helmet = declare::stat("helmet");
constexpr auto chestplate = declare::stat("chestplate");
constexpr auto leggings = declare::stat("leggings");
constexpr auto boots = declare::stat("boots");

constexpr Output armor{"armor", Prominence::Headline};
constexpr Output magic_resistance{"magic_resistance", Prominence::Headline};

/// What the set becomes in the player's loadout.
constexpr auto worn = std::to_array<const Input*>({&defender.armor, &defender.magic_resistance});

void answer(const Inputs& in, Answer& out) {
    const Steps steps = out.steps();
    const double pieces =
        steps.record("hexstats.step.pieces"_t, in[helmet] + in[chestplate] + in[leggings] + in[boots],
                     in[helmet], in[chestplate], in[leggings], in[boots]);
    const double total =
        steps.record("hexstats.step.pieces_armor"_t, pieces + in[protection], pieces, in[protection]);
    const double magic = steps.record("hexstats.step.pieces_magic"_t, pieces / 2, pieces);
    out.set(armor, total);
    out.set(magic_resistance, magic);
    if (out.detailed()) {
        if (total <= defender.armor.max) {
            out.add_action({.label = "hexstats.pieces.wear"_t,
                            .changes = {{defender.armor, total}, {defender.magic_resistance, magic}},
                            .intent = Intent::Import});
        }
        out.note("hexstats.pieces.scale"_t);
        out.note("hexstats.note.protection"_t);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::pieces,
            .form =
                Form({{.title = "hexstats.section.pieces"_t, .fields = {helmet, chestplate, leggings, boots}},
                      {.title = "hexstats.section.enchantments"_t, .fields = {protection}}},
                     worn),
            .needs = {part::my_defence()},
            .results = {&armor, &magic_resistance},
            .example = R"({"helmet": 12, "chestplate": 32, "leggings": 24, "boots": 12})",
            .answer = answer};
}

} // namespace vzorce::hexstats::pieces_calculator
