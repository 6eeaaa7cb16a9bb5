#include "games/ogame/rules/economy/production.h"

#include "games/ogame/data/items.h"
#include "games/ogame/rules/economy/growth.h"

#include <array>

namespace vzorce::ogame {
namespace {

constexpr ByRuleset<Resources> incomes{{30, 15, 0}, {20, 10, 0}};
constexpr Resources mine_bases{30, 20, 10};

// In percent, from position 1 on.
constexpr std::array<Amount, 15> metal_by_position{100, 100, 100, 100, 100, 117, 123, 135,
                                                   123, 117, 100, 100, 100, 100, 100};
constexpr std::array<Amount, 15> crystal_by_position{140, 130, 120, 100, 100, 100, 100, 100,
                                                     100, 100, 100, 100, 100, 100, 100};

/// The factor from the planet's position or, for deuterium, from its temperature.
Rational site_factor(Resource resource, const Planet& planet, Ruleset ruleset, Steps steps) {
    const Amount temperature = planet.max_temperature;
    if (resource == Resource::Deuterium) {
        return ruleset == Ruleset::Classic
                   ? steps.record("ogame.production.step.classic_cold"_t,
                                  Rational(1280 - 2 * temperature, 1000), temperature)
                   : steps.record("ogame.production.step.cold"_t, Rational(1440 - 4 * temperature, 1000),
                                  temperature);
    }
    const auto& by_position = resource == Resource::Metal ? metal_by_position : crystal_by_position;
    return ruleset == Ruleset::Classic ? 1 : setting_share(by_position[planet.position - 1]);
}

Rational energy_factor(Amount produced, Amount used, Steps steps) {
    return steps.record("ogame.production.step.energy_factor"_t,
                        produced >= used ? 1 : Rational(produced, used), produced, used);
}

Rational net_output(Resource resource, const ProductionTerms& terms, Steps steps) {
    Rational bonus;
    for (const Bonus& row : terms.bonuses) {
        bonus += row.mines[resource];
    }
    const Rational& mine = terms.mines[resource];
    const Rational mined = mine * (1 + bonus) * terms.energy_factor;
    const bool burnt = resource == Resource::Deuterium;
    const Rational& other = burnt ? terms.fusion_fuel : terms.income[resource];
    Rational net = burnt ? mined - other : mined + other;
    if (steps) {
        // Eight decimals are enough for the numbers shown to give the result shown.
        steps.record(burnt ? "ogame.production.step.net_deuterium"_t : "ogame.production.step.net"_t,
                     floor(net), name_of(resource), mine, Quantity(bonus).to_places(8),
                     Quantity(terms.energy_factor).to_places(8), other);
    }
    return net;
}

} // namespace

Resources total_over_hours(const PerResource<Rational>& hourly, Amount hours) {
    return each_resource([&](Resource resource) { return floor(hourly[resource] * hours); });
}

Rational base_income(Resource resource, const Planet& planet, const Universe& universe, Steps steps) {
    const Amount base = incomes[universe.ruleset][resource];
    if (base == 0) {
        return 0;
    }
    const Rational speed = exact(universe.economy_speed);
    if (universe.classic()) {
        return steps.record("ogame.production.step.classic_income"_t, base * speed, name_of(resource), base,
                            speed);
    }
    const Rational site = site_factor(resource, planet, universe.ruleset, {});
    return steps.record("ogame.production.step.income"_t, floor(base * speed * site), name_of(resource), base,
                        speed, site);
}

Rational mine_output(Resource resource, Amount level, const Planet& planet, const Universe& universe,
                     Steps steps) {
    if (level == 0) {
        return 0;
    }
    const Amount base = mine_bases[resource];
    const Rational output = setting_share(planet.output.mines[resource]);
    const Rational site = site_factor(resource, planet, universe.ruleset, steps);
    const Rational speed = exact(universe.economy_speed);
    const Rational scale = base * output * site;
    Rational mined = universe.classic() ? round_down(mine_curve(scale, level)) * speed
                                        : round_down(mine_curve(scale * speed, level));
    if (steps) {
        steps.record(universe.classic() ? "ogame.production.step.classic_mine"_t
                                        : "ogame.production.step.mine"_t,
                     mined, name_of(mine_of[resource]), base, level, output, site, speed);
    }
    return mined;
}

void balance_energy(ProductionTerms& terms, const Planet& planet, const Player& player, Steps steps) {
    terms.sources = energy_sources(planet, player, steps);
    terms.energy_produced = energy_produced(terms.sources, terms.bonuses, player.universe.ruleset, steps);
    terms.energy_factor = energy_factor(terms.energy_produced, terms.energy_use.total, steps);
    terms.fusion_fuel = fusion_fuel(planet.buildings[id::fusion_reactor], planet, player.universe, steps);
}

Production calculate_production(const Planet& planet, const Player& player, Steps steps) {
    const Universe& universe = player.universe;
    Production production;
    steps.heading("ogame.production.step.mines"_t);
    for (const Resource resource : all_resources) {
        production.income[resource] = base_income(resource, planet, universe, steps);
        production.mines[resource] =
            mine_output(resource, planet.mine_level(resource), planet, universe, steps);
    }
    production.bonuses = all_bonuses(planet, player, steps);

    steps.heading("ogame.energy"_t);
    production.energy_use = energy_use(planet, player, steps);
    balance_energy(production, planet, player, steps);

    steps.heading("ogame.production.row.hour"_t);
    production.net =
        each_resource([&](Resource resource) { return net_output(resource, production, steps); });
    return production;
}

} // namespace vzorce::ogame
