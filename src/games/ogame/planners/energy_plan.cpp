#include "games/ogame/planners/energy_plan.h"

#include "games/ogame/data/units.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/production.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <limits>

namespace vzorce::ogame {
namespace {

/// Tries every combination of levels that is cheaper than the best so far, and adds satellites for the
/// remaining energy.
class EnergySearch {
public:
    EnergySearch(Amount needed, const Planet& planet, const Player& player, std::span<const Bonus> bonuses,
                 const EnergyPolicy& policy, const TradeRate& rate, PowerPlants& plants)
        : needed_(needed),
          plants_(&plants),
          planet_(&planet),
          player_(&player),
          bonuses_(bonuses),
          policy_(policy),
          rate_(rate),
          per_satellite_(energy_per_satellite(planet, ruleset()) * setting_share(planet.output.satellites)),
          owned_{.technology = player.account.research[id::energy_technology],
                 .fusion = planet.buildings[id::fusion_reactor],
                 .solar = planet.buildings[id::solar_plant],
                 .satellites = planet.satellites},
          shipyard_(first_facility(id::solar_satellite, policy.satellites && owned_.satellites == 0)),
          laboratory_(first_facility(id::energy_technology, policy.energy_technology &&
                                                                owned_.technology == 0 &&
                                                                player.other_labs.empty())) {
        for (const Bonus& bonus : bonuses) {
            multiplier_ += to_double(bonus.energy);
        }
    }

    std::optional<EnergyPlan> run() {
        if (!may_buy_satellites() && !is_within_reach()) {
            return std::nullopt;
        }
        const bool has_reactor = owned_.fusion > 0;
        Mix mix = owned_;
        try_reactors(mix);
        mix.price += laboratory_.price;
        while (policy_.energy_technology && (has_reactor || policy_.fusion_reactor) &&
               mix.technology < max_level) {
            mix.price += price_of(id::energy_technology, ++mix.technology, planet_->buildings, *player_);
            if (!beats_best(mix)) {
                break;
            }
            try_reactors(mix);
        }
        return best_ ? std::optional(plan_of(*best_)) : std::nullopt;
    }

private:
    struct Mix {
        Amount technology = 0;
        Amount fusion = 0;
        Amount solar = 0;
        Amount satellites = 0;
        Resources price{};
        double fuel = 0; ///< Extra deuterium over EnergyPolicy::fuel_days
    };

    /// The buildings that the first satellite or research needs.
    struct Facility {
        std::vector<Purchase> purchases{};
        Resources price{};
    };

    /// Whoever has satellites or research has had the buildings for them, even if they were not entered.
    [[nodiscard]] Facility first_facility(ItemId item, bool is_first) const {
        Facility facility;
        if (is_first) {
            for (const Purchase& purchase : prerequisites_for(item, planet_->buildings)) {
                facility.price += price_of(purchase, planet_->buildings, *player_);
                add_purchase(purchase, facility.purchases);
            }
        }
        return facility;
    }

    [[nodiscard]] Ruleset ruleset() const { return player_->universe.ruleset; }
    [[nodiscard]] bool may_buy_satellites() const { return policy_.satellites && per_satellite_ > 0; }

    /// The highest level whose price is at most max_amount.
    [[nodiscard]] Amount highest_level(ItemId item, Amount owned) const {
        Amount level = owned;
        for (Amount stride = std::bit_floor<std::uint32_t>(max_level); stride > 0; stride /= 2) {
            const Amount next = level + stride;
            if (next <= max_level && fits(total(price_of(item, next, planet_->buildings, *player_)))) {
                level = next;
            }
        }
        return level;
    }

    /// Whether the highest levels give enough energy. If they do not, the search would try every combination
    /// in vain.
    [[nodiscard]] bool is_within_reach() const {
        const Amount technology = policy_.energy_technology
                                      ? highest_level(id::energy_technology, owned_.technology)
                                      : owned_.technology;
        return enough(
            {.solar = solar_energy(highest_level(id::solar_plant, owned_.solar), *planet_),
             .fusion = fusion_energy(highest_level(id::fusion_reactor, owned_.fusion), technology, *planet_)},
            owned_.satellites);
    }

    [[nodiscard]] double cost_of(const Mix& mix) const {
        return rate_.worth(mix.price) + rate_.worth(PerResource<double>{.deuterium = mix.fuel});
    }

    [[nodiscard]] bool beats_best(const Mix& mix) const {
        return fits(total(mix.price)) && cost_of(mix) < best_cost_;
    }

    [[nodiscard]] bool may_build_reactor(const Mix& mix) const {
        if (!policy_.fusion_reactor || mix.fusion > 0) {
            return policy_.fusion_reactor;
        }
        const Counts levels{{id::deuterium_synthesizer, planet_->mine_level(Resource::Deuterium)},
                            {id::energy_technology, mix.technology}};
        return unmet_requirements(id::fusion_reactor, levels).empty();
    }

    void try_reactors(Mix mix) {
        try_solar_plants(mix);
        while (may_build_reactor(mix) && mix.fusion < max_level) {
            const PowerPlants::Level level = plants_->fusion(++mix.fusion);
            mix.price += level.price;
            if (!beats_best(mix)) {
                break;
            }
            mix.fuel = level.extra_fuel * hours_per_day * policy_.fuel_days;
            try_solar_plants(mix);
        }
    }

    void try_solar_plants(Mix mix) {
        const Amount fusion = mix.technology == owned_.technology
                                  ? plants_->fusion(mix.fusion).energy
                                  : fusion_energy(mix.fusion, mix.technology, *planet_);
        // The first mix is the cheapest, so no later one can afford a higher Solar Plant level.
        if (!may_buy_satellites() && highest_solar_ &&
            !enough({.solar = plants_->solar(*highest_solar_).energy, .fusion = fusion}, mix.satellites)) {
            return;
        }
        do { // NOLINT(*-do-while): the level owned is a candidate too
            complete_with_satellites(mix, {.solar = plants_->solar(mix.solar).energy, .fusion = fusion});
            mix.price += policy_.solar_plant ? plants_->solar(++mix.solar).price : Resources();
        } while (policy_.solar_plant && mix.solar <= max_level && beats_best(mix));
        highest_solar_ = std::max(highest_solar_.value_or(0), mix.solar);
    }

    [[nodiscard]] bool enough(EnergySources sources, Amount satellites) const {
        sources.satellites = floor(satellites * per_satellite_);
        return energy_produced(sources, bonuses_, ruleset()) >= needed_;
    }

    /// Adds the fewest satellites that give enough energy, and keeps the mix if it is the best so far.
    void complete_with_satellites(Mix mix, const EnergySources& sources) {
        if (may_buy_satellites()) {
            // Rounding moves the bonuses by less than this, so the estimate is never too high.
            constexpr double slack = 4;
            const double lacking =
                static_cast<double>(needed_) / multiplier_ - static_cast<double>(sources.total()) - slack;
            buy_satellites(mix, static_cast<Amount>(std::max(0.0, lacking) / to_double(per_satellite_)));
            while (beats_best(mix) && !enough(sources, mix.satellites)) {
                buy_satellites(mix, mix.satellites + 1);
            }
        } else if (!enough(sources, mix.satellites)) {
            return;
        }
        if (beats_best(mix)) {
            best_ = mix;
            best_cost_ = cost_of(mix);
        }
    }

    void buy_satellites(Mix& mix, Amount in_all) const {
        if (in_all > mix.satellites) {
            mix.price += mix.satellites == 0 ? shipyard_.price : Resources();
            mix.price += unit_type(id::solar_satellite).price[ruleset()] * (in_all - mix.satellites);
            mix.satellites = in_all;
        }
    }

    [[nodiscard]] EnergyPlan plan_of(const Mix& mix) const {
        EnergyPlan energy_plan{.purchases = {{id::energy_technology, owned_.technology, mix.technology},
                                             {id::fusion_reactor, owned_.fusion, mix.fusion},
                                             {id::solar_plant, owned_.solar, mix.solar},
                                             {id::solar_satellite, owned_.satellites, mix.satellites}},
                               .price = mix.price,
                               .cost = cost_of(mix)};
        std::erase_if(energy_plan.purchases,
                      [](const Purchase& purchase) { return purchase.from == purchase.to; });
        if (mix.technology > owned_.technology) {
            std::ranges::copy(laboratory_.purchases, std::back_inserter(energy_plan.purchases));
        }
        if (mix.satellites > owned_.satellites) {
            std::ranges::copy(shipyard_.purchases, std::back_inserter(energy_plan.purchases));
        }
        return energy_plan;
    }

    Amount needed_;
    PowerPlants* plants_;
    const Planet* planet_;
    const Player* player_;
    std::span<const Bonus> bonuses_;
    EnergyPolicy policy_;
    TradeRate rate_;
    Rational per_satellite_;
    Mix owned_;
    Facility shipyard_;
    Facility laboratory_;
    std::optional<Amount> highest_solar_; ///< Of all levels tried
    double multiplier_ = 1;               ///< The unrounded factor of all energy bonuses
    std::optional<Mix> best_;
    double best_cost_ = std::numeric_limits<double>::infinity();
};

} // namespace

PowerPlants::Level PowerPlants::solar(Amount level) {
    const Amount owned = planet_->buildings[id::solar_plant];
    for (Amount next = owned + std::ssize(solar_); next <= level; ++next) {
        solar_.push_back(
            {next > owned ? price_of(id::solar_plant, next, planet_->buildings, *player_) : Resources(),
             solar_energy(next, *planet_), 0});
    }
    return solar_[static_cast<std::size_t>(level - owned)];
}

PowerPlants::Level PowerPlants::fusion(Amount level) {
    const Amount owned = planet_->buildings[id::fusion_reactor];
    const auto fuel = [this](Amount at) { return fusion_fuel(at, *planet_, player_->universe); };
    for (Amount next = owned + std::ssize(fusion_); next <= level; ++next) {
        fusion_.push_back(
            {next > owned ? price_of(id::fusion_reactor, next, planet_->buildings, *player_) : Resources(),
             fusion_energy(next, player_->account.research[id::energy_technology], *planet_),
             to_double(fuel(next) - fuel(owned))});
    }
    return fusion_[static_cast<std::size_t>(level - owned)];
}

std::optional<EnergyPlan> cheapest_energy_plan(Amount needed, const Planet& planet, const Player& player,
                                               std::span<const Bonus> bonuses, const EnergyPolicy& policy,
                                               const TradeRate& rate) {
    PowerPlants plants(planet, player);
    return cheapest_energy_plan(needed, planet, player, bonuses, policy, rate, plants);
}

std::optional<EnergyPlan> cheapest_energy_plan(Amount needed, const Planet& planet, const Player& player,
                                               std::span<const Bonus> bonuses, const EnergyPolicy& policy,
                                               const TradeRate& rate, PowerPlants& plants) {
    return fits(needed) ? EnergySearch(needed, planet, player, bonuses, policy, rate, plants).run()
                        : std::nullopt;
}

} // namespace vzorce::ogame
