#include "games/ogame/rules/fleet/expedition.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

constexpr Amount min_points = 200;
constexpr ByRuleset<Amount> structure_per_point{200, 1000};
constexpr Amount largest_draw = find_sizes.back().max;
constexpr Resources metal_per_unit{1, 2, 3};
/// The ships found are worth half of what the same draw gives in metal.
constexpr Amount metal_per_structure = 2;
constexpr Amount min_structure_limit = 10'000;
constexpr Amount dark_matter_limit = 1800;

struct ScoreTier {
    Amount from_score;
    ByRuleset<Amount> cap;
};

constexpr ScoreTier tiers[] = {
    {0, {200, 9000}},
    {10'000, {2500, 9000}},
    {100'000, {6000, 9000}},
    {1'000'000, 9000},
    {5'000'000, 12'000},
    {25'000'000, {15'000, 12'000}},
    {50'000'000, {18'000, 12'000}},
    {75'000'000, {21'000, 12'000}},
    {100'000'000, {25'000, 12'000}},
};

/// A fleet can find ships up to one rank above its own best ship.
constexpr std::array ship_ranking{id::espionage_probe, id::small_cargo, id::light_fighter, id::large_cargo,
                                  id::heavy_fighter,   id::cruiser,     id::pathfinder,    id::battleship,
                                  id::battlecruiser,   id::bomber,      id::destroyer,     id::reaper};

Amount cap_of(const Universe& universe) {
    Amount cap = 0;
    for (const ScoreTier& tier : tiers) {
        cap = universe.top_score >= tier.from_score ? tier.cap[universe.ruleset] : cap;
    }
    return cap;
}

Amount structure_of(const Counts& ships) {
    Amount structure = 0;
    for (const auto& [ship, count] : ships) {
        structure = saturating_add(structure, saturating_multiply(count, unit_type(ship).structure));
    }
    return structure;
}

Rational discoverer_factor(const Universe& universe, const Account& account, Steps steps) {
    if (account.player_class != PlayerClass::Discoverer) {
        return 1;
    }
    const Rational bonus = share(universe.classes.discoverer_expedition_percent);
    const Rational lifeform = share(account.lifeform.player_class);
    return steps.record("ogame.step.discoverer_finds"_t,
                        (1 + bonus) * exact(universe.economy_speed) * (1 + lifeform), bonus,
                        universe.economy_speed, lifeform);
}

} // namespace

Amount expedition_slots(const Universe& universe, const Account& account, Amount item_slots, Steps steps) {
    const Amount level = account.research[id::astrophysics];
    if (universe.classic()) {
        return steps.record("ogame.step.expedition_slots_classic"_t, floor_sqrt(level), level);
    }
    const int admiral = account.officers.admiral ? 1 : 0;
    const Amount discoverer = account.player_class == PlayerClass::Discoverer
                                  ? floor(discoverer_slots * (1 + share(account.lifeform.player_class)))
                                  : 0;
    return steps.record("ogame.step.expedition_slots"_t,
                        floor_sqrt(level) + admiral + discoverer + item_slots, level, admiral, discoverer,
                        item_slots);
}

Amount longest_expedition_hours(const Account& account) {
    return account.research[id::astrophysics];
}

Expedition::Expedition(Counts ships, const Universe& universe, const Account& account, double booster_percent,
                       Steps steps)
    : ships_(std::move(ships)),
      universe_(&universe),
      account_(&account),
      points_cap_(steps.record("ogame.step.expedition_cap"_t, cap_of(universe), universe.top_score)),
      cargo_(cargo_of(ships_, universe, account)) {
    const Rational discoverer = discoverer_factor(universe, account, steps);
    const int pathfinder = ships_[id::pathfinder] > 0 ? 2 : 1;
    const Rational lifeform = share(account.lifeform.expedition_resources);
    const Rational booster = share(booster_percent);
    class_and_pathfinder_factor_ = discoverer * pathfinder;
    resource_factor_ = class_and_pathfinder_factor_ * (1 + lifeform) * (1 + booster);
    if (!universe.classic()) {
        steps.record("ogame.step.find_factor"_t, resource_factor_, discoverer, pathfinder, lifeform, booster);
    }
}

Amount Expedition::points(Steps steps) const {
    const Amount structure = structure_of(ships_);
    const Amount divisor = structure_per_point[universe_->ruleset];
    return steps.record("ogame.step.expedition_points"_t,
                        std::clamp(structure / divisor, min_points, points_cap_), points_cap_, structure,
                        divisor);
}

Resources Expedition::largest_find(Steps steps) const {
    const Amount metal =
        steps.record("ogame.step.largest_find"_t, floor(largest_draw * points_cap_ * resource_factor_),
                     points_cap_, resource_factor_);
    return {metal, metal / metal_per_unit.crystal, metal / metal_per_unit.deuterium};
}

Amount Expedition::find(Resource resource, Amount draw) const {
    return std::min(cargo_, floor(draw * points() * resource_factor_ / metal_per_unit[resource]));
}

Expedition::FindScale Expedition::scale_of(Resource resource) const {
    return {to_double(points() * resource_factor_ / metal_per_unit[resource]), static_cast<double>(cargo_)};
}

Expedition::FindScale Expedition::scale_of_ships() const {
    const Rational lifeforms = 1 + share(account_->lifeform.expedition_ships);
    return {to_double(points() * class_and_pathfinder_factor_ / metal_per_structure * lifeforms),
            to_double(std::max(min_structure_limit, cargo_) * lifeforms)};
}

Amount Expedition::ships_for_largest_find(ItemId ship) const {
    const Amount hold = cargo_of(ship, *universe_, *account_);
    Counts other_ships = ships_;
    other_ships.set(ship, 0);
    const Amount structure_needed =
        points_cap_ > min_points ? points_cap_ * structure_per_point[universe_->ruleset] : 0;
    const Amount structure_lacking = std::max<Amount>(0, structure_needed - structure_of(other_ships));
    const Amount room_lacking =
        std::max<Amount>(0, largest_find().metal - cargo_of(other_ships, *universe_, *account_));
    const Amount to_keep_bonus = ship == id::pathfinder ? 1 : 0;
    return std::max({to_keep_bonus, divide_up(structure_lacking, unit_type(ship).structure),
                     divide_up(room_lacking, hold)});
}

Amount Expedition::max_structure_found(Steps steps) const {
    const Amount largest =
        floor(largest_draw * points() * class_and_pathfinder_factor_ / metal_per_structure);
    const Amount limit = std::max(min_structure_limit, std::min(cargo_, largest));
    const Rational lifeform = share(account_->lifeform.expedition_ships);
    return steps.record("ogame.step.ships_found"_t, floor(limit * (1 + lifeform)), cargo_, points(),
                        class_and_pathfinder_factor_, lifeform);
}

Amount Expedition::max_dark_matter() const {
    return floor(dark_matter_limit * (1 + share(account_->lifeform.expedition_dark_matter)));
}

std::optional<ItemId> Expedition::best_ship_found() const {
    std::optional<ItemId> best;
    for (std::size_t rank = 0; rank < ship_ranking.size(); ++rank) {
        if (ships_[ship_ranking[rank]] > 0) {
            best = ship_ranking[std::min(rank + 1, ship_ranking.size() - 1)];
        }
    }
    return best;
}

} // namespace vzorce::ogame
