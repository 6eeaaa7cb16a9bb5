#include "games/ogame/calculators/shared/lifeform_effects.h"

#include "games/ogame/data/items.h"

#include <array>
#include <variant>

namespace vzorce::ogame {
namespace {

// clang-format off
/// In the order of Effect.
constexpr std::array<Text, effect_count> effect_names{
    "ogame.in.lifeform_metal_percent"_t, "ogame.in.lifeform_crystal_percent"_t, "ogame.in.lifeform_deuterium_percent"_t,
    "ogame.in.lifeform_energy_percent"_t, "ogame.effect.energy_use"_t, "ogame.in.lifeform_crawler_percent"_t,
    "ogame.in.lifeform_crawler_energy_percent"_t, "ogame.effect.collector"_t, "ogame.effect.general"_t,
    "ogame.effect.discoverer"_t, "ogame.effect.technology_boost"_t, "ogame.effect.mine_cost"_t,
    "ogame.in.lifeform_cost_percent"_t, "ogame.in.lifeform_time_percent"_t, "ogame.in.lifeform_research_time_percent"_t,
    "ogame.effect.research_cost"_t, "ogame.effect.research_time"_t, "ogame.effect.rocktal_cost"_t,
    "ogame.effect.rocktal_time"_t, "ogame.effect.stats"_t, "ogame.in.lifeform_speed_percent"_t,
    "ogame.in.lifeform_cargo_percent"_t, "ogame.in.lifeform_fuel_percent"_t, "ogame.effect.recall"_t,
    "ogame.in.lifeform_phalanx_percent"_t, "ogame.effect.moon_chance"_t, "ogame.effect.moon_size"_t,
    "ogame.item.36"_t, "ogame.effect.storage"_t, "ogame.effect.exploration"_t,
    "ogame.in.lifeform_expedition_resources_percent"_t, "ogame.in.lifeform_expedition_ships_percent"_t,
    "ogame.in.lifeform_expedition_dark_matter_percent"_t, "ogame.in.lifeform_expedition_speed_percent"_t,
    "ogame.effect.fleet_loss"_t,
};
// clang-format on

} // namespace

Message effect_of(const LifeformBonus& bonus) {
    const Text name = effect_names[static_cast<std::size_t>(bonus.effect)];
    const auto limited_to = [name](Text target) { return Message("ogame.effect.of"_t, {name, target}); };
    if (const ItemId* target = std::get_if<ItemId>(&bonus.target)) {
        return limited_to(name_of(*target));
    }
    switch (std::get<ItemGroup>(bonus.target)) {
    case ItemGroup::CivilShips: return limited_to("ogame.points.civil_ships"_t);
    case ItemGroup::AllDefence: return limited_to("ogame.in.defence"_t);
    case ItemGroup::AllButDeathstar: return limited_to("ogame.effect.all_but_deathstar"_t);
    default: return name;
    }
}

Quantity describe_effects(std::span<const LifeformBonus> bonuses) {
    if (bonuses.size() <= 1) {
        return bonuses.empty() ? Quantity() : effect_of(bonuses.front());
    }
    return Message("ogame.purchase.list"_t,
                   {effect_of(bonuses.front()), describe_effects(bonuses.subspan(1))});
}

} // namespace vzorce::ogame
