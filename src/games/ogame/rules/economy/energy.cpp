#include "games/ogame/rules/economy/energy.h"

#include "games/ogame/data/items.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/crawlers.h"
#include "games/ogame/rules/economy/growth.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>

namespace vzorce::ogame {

Amount solar_energy(Amount level, const Planet& planet, Steps steps) {
    if (level == 0) {
        return 0;
    }
    const Rational output = setting_share(planet.output.solar_plant);
    return steps.record("ogame.production.step.solar"_t, round_down(mine_curve(20 * output, level)), level,
                        output);
}

Amount fusion_energy(Amount level, Amount energy_technology, const Planet& planet, Steps steps) {
    if (level == 0) {
        return 0;
    }
    const Rational output = setting_share(planet.output.fusion_reactor);
    const Amount energy = round_down({30 * level * output, percent(105 + energy_technology), level});
    return steps.record("ogame.production.step.fusion"_t, energy, level, energy_technology, output);
}

Rational fusion_fuel(Amount level, const Planet& planet, const Universe& universe, Steps steps) {
    if (level == 0) {
        return 0;
    }
    const Rational output = setting_share(planet.output.fusion_reactor);
    const Rational speed = exact(universe.economy_speed);
    if (universe.classic()) {
        return steps.record("ogame.production.step.classic_fuel"_t,
                            round_up(mine_curve(10 * output, level)) * speed, level, output, speed);
    }
    return steps.record("ogame.production.step.fuel"_t, round_down(mine_curve(10 * output * speed, level)),
                        level, output, speed);
}

Amount energy_per_satellite(const Planet& planet, Ruleset ruleset, Steps steps) {
    const int temperature = planet.max_temperature;
    if (ruleset == Ruleset::Classic) {
        return steps.record("ogame.production.step.classic_satellite"_t, std::max(0, (temperature + 80) / 4),
                            temperature);
    }
    return steps.record("ogame.production.step.satellite"_t, std::max(0, (temperature + 140) / 6),
                        temperature);
}

EnergySources energy_sources(const Planet& planet, const Player& player, Steps steps) {
    const Amount technology = player.account.research[id::energy_technology];
    EnergySources sources{
        .solar = solar_energy(planet.buildings[id::solar_plant], planet, steps),
        .fusion = fusion_energy(planet.buildings[id::fusion_reactor], technology, planet, steps),
    };
    if (planet.satellites > 0) {
        const Amount each = energy_per_satellite(planet, player.universe.ruleset, steps);
        const Rational output = setting_share(planet.output.satellites);
        sources.satellites =
            steps.record("ogame.production.step.satellites"_t, floor(output * planet.satellites * each),
                         planet.satellites, each, output);
    }
    return sources;
}

Amount energy_bonus(const EnergySources& sources, const Rational& bonus_share, Ruleset ruleset) {
    if (bonus_share == 0) {
        return 0;
    }
    if (ruleset == Ruleset::Classic) {
        const auto of = [&](Amount source) { return ceil(source * bonus_share); };
        return EnergySources{of(sources.solar), of(sources.fusion), of(sources.satellites)}.total();
    }
    return floor(sources.total() * bonus_share);
}

Amount energy_produced(const EnergySources& sources, std::span<const Bonus> bonuses, Ruleset ruleset,
                       Steps steps) {
    Amount extra = 0;
    for (const Bonus& bonus : bonuses) {
        extra = saturating_add(extra, energy_bonus(sources, bonus.energy, ruleset));
    }
    return steps.record("ogame.production.step.energy_produced"_t, saturating_add(sources.total(), extra),
                        sources.solar, sources.fusion, sources.satellites, extra);
}

Amount mine_energy(Resource resource, Amount level, Amount output_percent, Ruleset ruleset, Steps steps) {
    if (level == 0) {
        return 0;
    }
    const Amount base = PerResource<Amount>{10, 10, 20}[resource];
    const Rational output = setting_share(output_percent);
    const Growth draw = mine_curve(base * output, level);
    const bool classic = ruleset == Ruleset::Classic;
    const Amount energy = classic ? round_up(draw) : round_down(draw);
    if (steps) {
        steps.record(classic ? "ogame.production.step.classic_mine_energy"_t
                             : "ogame.production.step.mine_energy"_t,
                     energy, name_of(mine_of[resource]), base, level, output);
    }
    return energy;
}

EnergyUse energy_use(const Planet& planet, const Player& player, Steps steps) {
    EnergyUse use{.others = planet.other_energy_use};
    for (const Resource resource : all_resources) {
        use.mines[resource] = mine_energy(resource, planet.mine_level(resource),
                                          planet.output.mines[resource], player.universe.ruleset, steps);
    }
    use.crawlers = crawler_energy(planet, player, steps);
    for (const auto& [item, level] : planet.buildings) {
        if (is_lifeform(item)) {
            use.others = saturating_add(use.others, energy_needed(item, level));
        }
    }
    const Amount drawn = saturating_add(total(use.mines) + use.crawlers, use.others);
    use.saved = floor(drawn * BuildingBonuses(planet.buildings)[Effect::EnergyUse]);
    use.total = steps.record("ogame.production.step.energy_used"_t, drawn - use.saved, total(use.mines),
                             use.crawlers, use.others, use.saved);
    return use;
}

} // namespace vzorce::ogame
