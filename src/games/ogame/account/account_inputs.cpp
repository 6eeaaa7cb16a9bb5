#include "games/ogame/account/account_inputs.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {
namespace common {
namespace {

// clang-format off
constexpr auto inputs = std::to_array<const Input*>({
    &ruleset, &economy_speed, &fleet_speed, &galaxies, &systems, &circular_galaxies, &circular_systems,
    &fuel_factor, &debris_percent, &defence_debris_percent, &rapid_fire, &bonus_fields, &top_score,
    &commander, &admiral, &engineer, &geologist, &technocrat, &research, &buildings, &ships, &defence,
    // From research_speed on, the classic rules lack them.
    &research_speed, &peaceful_fleet_speed, &war_fleet_speed, &holding_fleet_speed, &skips_systems,
    &hyperspace_cargo_percent, &probe_storage, &deuterium_in_debris, &repair_percent, &player_class,
    &alliance_class, &collector_production_percent, &collector_energy_percent, &collector_crawler_percent,
    &collector_speed_percent, &collector_cargo_percent, &general_speed_percent, &general_fuel_percent,
    &general_cargo_percent, &discoverer_research_percent, &discoverer_phalanx_percent,
    &discoverer_expedition_percent, &lifeform_metal_percent, &lifeform_crystal_percent,
    &lifeform_deuterium_percent, &lifeform_energy_percent, &lifeform_class_percent, &lifeform_crawler_percent,
    &lifeform_crawler_energy_percent, &lifeform_research_time_percent, &lifeform_phalanx_percent,
    &lifeform_expedition_resources_percent, &lifeform_expedition_ships_percent,
    &lifeform_expedition_dark_matter_percent, &lifeform_expedition_speed_percent, &lifeform_weapon_percent,
    &lifeform_shield_percent, &lifeform_hull_percent, &lifeform_cargo_percent, &lifeform_speed_percent,
    &lifeform_fuel_percent, &lifeform_cost_percent, &lifeform_time_percent, &lifeform_storage_percent,
});
// clang-format on

struct ClassInput {
    const Input* input;
    PlayerClass owner;
};

constexpr auto class_inputs = std::to_array<ClassInput>({
    {&collector_production_percent, PlayerClass::Collector},
    {&collector_energy_percent, PlayerClass::Collector},
    {&collector_crawler_percent, PlayerClass::Collector},
    {&collector_speed_percent, PlayerClass::Collector},
    {&collector_cargo_percent, PlayerClass::Collector},
    {&general_speed_percent, PlayerClass::General},
    {&general_fuel_percent, PlayerClass::General},
    {&general_cargo_percent, PlayerClass::General},
    {&discoverer_research_percent, PlayerClass::Discoverer},
    {&discoverer_phalanx_percent, PlayerClass::Discoverer},
    {&discoverer_expedition_percent, PlayerClass::Discoverer},
});

ClassSettings read_class_settings(const Inputs& in) {
    return {
        .collector_production_percent = in[collector_production_percent],
        .collector_energy_percent = in[collector_energy_percent],
        .collector_crawler_percent = in[collector_crawler_percent],
        .collector_speed_percent = in[collector_speed_percent],
        .collector_cargo_percent = in[collector_cargo_percent],
        .general_speed_percent = in[general_speed_percent],
        .general_fuel_percent = in[general_fuel_percent],
        .general_cargo_percent = in[general_cargo_percent],
        .discoverer_research_percent = in[discoverer_research_percent],
        .discoverer_phalanx_percent = in[discoverer_phalanx_percent],
        .discoverer_expedition_percent = in[discoverer_expedition_percent],
    };
}

LifeformBonuses read_lifeform_bonuses(const Inputs& in) {
    return {
        .production = {in[lifeform_metal_percent], in[lifeform_crystal_percent],
                       in[lifeform_deuterium_percent]},
        .energy = in[lifeform_energy_percent],
        .storage = in[lifeform_storage_percent],
        .player_class = in[lifeform_class_percent],
        .crawler = in[lifeform_crawler_percent],
        .crawler_energy = in[lifeform_crawler_energy_percent],
        .research_time = in[lifeform_research_time_percent],
        .phalanx = in[lifeform_phalanx_percent],
        .expedition_resources = in[lifeform_expedition_resources_percent],
        .expedition_ships = in[lifeform_expedition_ships_percent],
        .expedition_dark_matter = in[lifeform_expedition_dark_matter_percent],
        .expedition_speed = in[lifeform_expedition_speed_percent],
        .weapon = in[lifeform_weapon_percent],
        .shield = in[lifeform_shield_percent],
        .hull = in[lifeform_hull_percent],
        .cargo = in[lifeform_cargo_percent],
        .speed = in[lifeform_speed_percent],
        .fuel = in[lifeform_fuel_percent],
        .cost = in[lifeform_cost_percent],
        .time = in[lifeform_time_percent],
    };
}

void read_current_settings(const Inputs& in, Universe& universe) {
    universe.research_speed = in.find(research_speed).value_or(in[economy_speed]);
    universe.peaceful_fleet_speed = in.find(peaceful_fleet_speed).value_or(in[fleet_speed]);
    universe.war_fleet_speed = in.find(war_fleet_speed).value_or(in[fleet_speed]);
    universe.holding_fleet_speed = in.find(holding_fleet_speed).value_or(in[fleet_speed]);
    universe.skips_systems = in[skips_systems];
    universe.hyperspace_cargo_percent = in[hyperspace_cargo_percent];
    universe.probe_storage = in[probe_storage];
    universe.deuterium_in_debris = in[deuterium_in_debris];
    universe.repair_percent = in[repair_percent];
    universe.classes = read_class_settings(in);
}

} // namespace

std::span<const Input* const> all() {
    return inputs;
}

bool is_current_only(const Input& input) {
    return std::find(std::ranges::find(inputs, &research_speed), inputs.end(), &input) != inputs.end();
}

PlayerClass class_of(const Input& input) {
    const auto found = std::ranges::find(class_inputs, &input, &ClassInput::input);
    return found == class_inputs.end() ? PlayerClass::None : found->owner;
}

} // namespace common

void set_within_range(const InputOf<Percents>& input, const Percents& bonuses, Inputs& inputs) {
    Percents allowed;
    for (const auto& [item, bonus] : bonuses) {
        allowed.set(item, std::min(bonus, input.max));
    }
    if (!allowed.empty()) {
        inputs.set(input, std::move(allowed));
    }
}

Universe read_universe(const Inputs& in) {
    Universe universe{
        .ruleset = in[common::ruleset],
        .economy_speed = in[common::economy_speed],
        .research_speed = in[common::economy_speed],
        .peaceful_fleet_speed = in[common::fleet_speed],
        .war_fleet_speed = in[common::fleet_speed],
        .holding_fleet_speed = in[common::fleet_speed],
        .galaxies = static_cast<int>(in[common::galaxies]),
        .systems = static_cast<int>(in[common::systems]),
        .circular_galaxies = in[common::circular_galaxies],
        .circular_systems = in[common::circular_systems],
        .fuel_factor = in[common::fuel_factor],
        .hyperspace_cargo_percent = 0,
        .debris_percent = in[common::debris_percent],
        .defence_debris_percent = in[common::defence_debris_percent],
        .rapid_fire = in[common::rapid_fire],
        .bonus_fields = in[common::bonus_fields],
        .top_score = in[common::top_score],
    };
    if (!universe.classic()) {
        common::read_current_settings(in, universe);
    }
    return universe;
}

Account read_account(const Inputs& in) {
    return read_account(in, in[common::ruleset]);
}

Account read_account(const Inputs& in, Ruleset ruleset) {
    Account account{
        .research = in[common::research],
        .officers = {.commander = in[common::commander],
                     .admiral = in[common::admiral],
                     .engineer = in[common::engineer],
                     .geologist = in[common::geologist],
                     .technocrat = in[common::technocrat]},
    };
    if (ruleset == Ruleset::Current) {
        account.player_class = in[common::player_class];
        account.alliance_class = in[common::alliance_class];
        account.lifeform = common::read_lifeform_bonuses(in);
    }
    return account;
}

} // namespace vzorce::ogame
