#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/resource_figures.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame::trade_calculator {
namespace {

using budget_output::resources;
using enum Resource;

/// What the player receives: one resource, or two that split the value.
enum class Payment : std::uint8_t {
    InMetal,
    InCrystal,
    InDeuterium,
    MetalAndCrystal,
    MetalAndDeuterium,
    CrystalAndDeuterium
};
constexpr std::array<std::string_view, 6> payment_names{
    "metal", "crystal", "deuterium", "metal_crystal", "metal_deuterium", "crystal_deuterium"};

struct Pair {
    Resource first;
    Resource second;
};
constexpr auto pairs = std::to_array<Pair>({{Metal, Metal},
                                            {Crystal, Crystal},
                                            {Deuterium, Deuterium},
                                            {Metal, Crystal},
                                            {Metal, Deuterium},
                                            {Crystal, Deuterium}});

constexpr PerResource<InputOf<Amount>> given{input::whole("metal"), input::whole("crystal"),
                                             input::whole("deuterium")};
constexpr auto payment = input::choice<Payment>("receive", payment_names);
constexpr auto first_percent = input::decimal("first_percent", 0, 100).with_default(50).in_steps_of(5);

constexpr PerResource<Output> worth{{"worth_in_metal"}, {"worth_in_crystal"}, {"worth_in_deuterium"}};

Pair pair_of(const Inputs& in) {
    return pairs[static_cast<std::size_t>(in[payment])];
}

bool is_split(const Inputs& in) {
    return pair_of(in).first != pair_of(in).second;
}

/// Offers the reverse trade, unless the player gave all three resources, which no Payment can express.
void offer_swap(const Resources& offer, const Resources& received, const TradeRate& rate, Answer& out) {
    const auto is_offer = [&offer](Pair pair) {
        return std::ranges::all_of(all_resources, [&](Resource resource) {
            return (offer[resource] > 0) == (resource == pair.first || resource == pair.second);
        });
    };
    const auto index = static_cast<std::size_t>(std::ranges::find_if(pairs, is_offer) - pairs.begin());
    if (index == pairs.size()) {
        return;
    }
    const auto [first, second] = pairs[index];
    Action swap{.label = "ogame.trade.reverse"_t, .changes = {Change(payment, static_cast<Payment>(index))}};
    for (const Resource resource : all_resources) {
        swap.changes.emplace_back(given[resource], received[resource]);
    }
    if (first != second) {
        const Rational first_share = offer[first] / rate.convert(offer, first);
        swap.changes.emplace_back(first_percent, static_cast<double>(round(10'000 * first_share)) / 100);
    }
    out.add_action(std::move(swap));
}

void answer(const Inputs& in, Answer& out) {
    const TradeRate rate = read_trade_rate(in);
    const Resources offer = read_each(in, given);
    const auto value = each_resource([&](Resource resource) { return rate.convert(offer, resource); });
    for (const Resource resource : all_resources) {
        out.set(worth[resource],
                out.steps().record("ogame.trade.step.worth"_t, floor(value[resource]), name_of(resource),
                                   rate.parts[resource], offer.metal, rate.parts.metal, offer.crystal,
                                   rate.parts.crystal, offer.deuterium, rate.parts.deuterium));
    }
    Resources received;
    const auto receive = [&](Resource resource, const Rational& part) {
        received[resource] = floor(value[resource] * part);
        out.set(resources[resource], received[resource]);
        if (part != 1) {
            out.steps().record("ogame.trade.step.part"_t, received[resource], name_of(resource),
                               value[resource], part);
        }
    };
    const Rational first = is_split(in) ? share(in[first_percent]) : 1;
    receive(pair_of(in).first, first);
    if (is_split(in)) {
        receive(pair_of(in).second, 1 - first);
    }
    set_cargo_ships(offer, {read_universe(in), read_account(in)}, out);
    if (out.detailed()) {
        offer_swap(offer, received, rate, out);
    }
}

} // namespace

Calculator declaration() {
    using namespace common;
    return {.id = calculator_id::trade,
            .form = make_form({{.fields = {given.metal, given.crystal, given.deuterium, payment,
                                           Field(first_percent).when(is_split)}},
                               expanded(trade_section()),
                               account_section({research_field({id::hyperspace_technology}).when(is_current),
                                                account_field(player_class)}),
                               lifeform_section({&lifeform_cargo_percent, &lifeform_class_percent}),
                               universe_section({&hyperspace_cargo_percent, &collector_cargo_percent})}),
            .needs = {part::player(), part::lifeform_totals()},
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &worth.metal,
                        &worth.crystal, &worth.deuterium, &budget_output::small_cargoes,
                        &budget_output::large_cargoes},
            .example = R"({"deuterium": 1000000, "receive": "metal_crystal"})",
            .answer = answer};
}

} // namespace vzorce::ogame::trade_calculator
