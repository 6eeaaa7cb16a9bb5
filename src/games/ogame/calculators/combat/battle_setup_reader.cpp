#include "games/ogame/calculators/combat/battle_setup_reader.h"

#include "games/ogame/battle/run_schedule.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/fleet/moon_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/distance.h"
#include "games/ogame/rules/fleet/plunder.h"
#include "games/ogame/rules/fleet/strength.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {
namespace {

using battle::BattleSetup;
using battle::Fleet;

BattleSetup read_settings(const Inputs& in) {
    BattleSetup setup{
        .universe = read_universe(in),
        .switches = {.explode_at_70_percent = in[battle_input::explode_at_70_percent],
                     .bounce_at_1_percent = in[battle_input::bounce_at_1_percent],
                     .whole_percent_shields = in[battle_input::whole_percent_shields]},
        .throttle = static_cast<int>(in[route::throttle]),
        .missiles = in[battle_input::missiles],
        .missile_target = in.find(battle_input::missile_target),
        .lootable =
            lootable({in[battle_input::metal], in[battle_input::crystal], in[battle_input::deuterium]},
                     in[battle_input::loot_percent]),
        .reaper_percent = in[battle_input::reaper_percent],
        .harvest_percent = in[battle_input::harvest_percent],
    };
    if (is_current(in)) {
        setup.moon_modifiers = {.supra_refractor = in[battle_input::supra_refractor],
                                .cap_percent = in[moon_input::cap_percent]};
    }
    if (in[battle_input::by_trade_rate]) {
        const PerResource<double> parts = read_trade_rate(in).parts;
        setup.worth = {1, parts.metal / parts.crystal, parts.metal / parts.deuterium};
    }
    return setup;
}

/// "attackers.0."
std::string path_of(const Input& list, std::size_t number) {
    return std::string(list.name) + '.' + std::to_string(number) + '.';
}

/// Reads the fleets one by one, and counts their units against the limit.
class BattleSetupReader {
public:
    explicit BattleSetupReader(const Inputs& in) : in_(&in), setup_(read_settings(in)) {}

    /// `path` is the prefix of the fleet's own inputs.
    Result<void> add_attacker(const Inputs& own, const std::string& path) {
        Result<Fleet> fleet = read_fleet(own, path);
        if (!fleet) {
            return fail(fleet.error());
        }
        const Result<std::optional<Amount>> distance = read_distance(own, path, fleet->account);
        if (!distance) {
            return fail(distance.error());
        }
        fleet->distance = *distance;
        setup_.fleets[battle::Attackers].push_back(std::move(*fleet));
        return {};
    }

    Result<void> add_attackers(const InputOf<std::vector<Inputs>>& list) {
        for (std::size_t number = 0; const Inputs& fleet : (*in_)[list]) {
            if (Result<void> added = add_attacker(fleet, path_of(list, number++)); !added) {
                return added;
            }
        }
        return {};
    }

    /// Adds the defenders, and returns the whole setup.
    Result<BattleSetup> finish() {
        std::vector<Fleet>& defenders = setup_.fleets[battle::Defenders];
        for (const Inputs& own : (*in_)[battle_input::defenders]) {
            Result<Fleet> fleet = read_fleet(own, path_of(battle_input::defenders, defenders.size()));
            if (!fleet) {
                return fail(fleet.error());
            }
            defenders.push_back(std::move(*fleet));
        }
        return std::move(setup_);
    }

private:
    Result<Fleet> read_fleet(const Inputs& own, const std::string& path) {
        const Ruleset ruleset = setup_.universe.ruleset;
        Fleet fleet{.account = read_account(own[battle_input::mine] ? *in_ : own, ruleset)};
        for (const InputOf<Counts>* map : {&common::ships, &common::defence}) {
            const std::string name = path + std::string(map->name);
            if (const Result<void> checked = check_in_ruleset(own[*map], ruleset, name); !checked) {
                return fail(checked.error());
            }
            for (const auto& [unit, count] : own[*map]) {
                if (const Result<void> counted = count_units(unit, count, fleet.account); !counted) {
                    return fail(counted.error().message, entry_path(name, unit));
                }
                fleet.units.set(unit, count);
            }
        }
        return fleet;
    }

    /// Fails if the units exceed the engine's limit on their number or on their strength.
    Result<void> count_units(ItemId unit, Amount count, const Account& account) {
        if (is_missile(unit)) {
            return {};
        }
        units_ = saturating_add(units_, count);
        if (units_ > battle::max_battle_units) {
            return fail({"ogame.battle.error.units"_t, {battle::max_battle_units}});
        }
        const Strength strength = strength_of(unit, setup_.universe.ruleset, account);
        if (std::max({strength.weapon, strength.shield, strength.hull}) > battle::max_strength) {
            return fail({"ogame.battle.error.strength"_t, {battle::max_strength}});
        }
        return {};
    }

    /// An attacker flies from its own `from`, or else from the common one. Empty if either end is not given.
    [[nodiscard]] Result<std::optional<Amount>> read_distance(const Inputs& own, const std::string& path,
                                                              const Account& account) const {
        const bool has_own = own.has(battle_input::from);
        const std::optional<Place> from = (has_own ? own : *in_).find(battle_input::from);
        const std::optional<Place> to = in_->find(battle_input::to);
        if (!from || !to) {
            return std::nullopt;
        }
        const Universe& universe = setup_.universe;
        const Result<void> checked =
            check_place(*from, universe.galaxies, universe.systems, (has_own ? path : "") + "from")
                .and_then([&] { return check_place(*to, universe.galaxies, universe.systems, "to"); })
                .and_then([&] { return check_throttle(setup_.throttle, account); });
        if (!checked) {
            return fail(checked.error());
        }
        return flown_distance(*from, *to, *in_, universe);
    }

    const Inputs* in_;
    BattleSetup setup_;
    Amount units_ = 0;
};

} // namespace

Result<BattleSetup> read_battle_setup(const Inputs& in) {
    BattleSetupReader reader(in);
    return reader.add_attackers(battle_input::attackers).and_then([&] { return reader.finish(); });
}

Result<BattleSetup> read_search_setup(const Inputs& in) {
    BattleSetupReader reader(in);
    return reader.add_attacker(in, "")
        .and_then([&] { return reader.add_attackers(battle_input::allies); })
        .and_then([&] { return reader.finish(); });
}

Result<void> check_memory_limit(const battle::Simulation& simulation, std::string_view input) {
    constexpr Amount mebibyte = 1 << 20;
    const Amount memory = simulation.battle().memory();
    if (memory > battle::max_memory) {
        return fail({"ogame.battle.error.memory"_t, {memory / mebibyte, battle::max_memory / mebibyte}},
                    std::string(input));
    }
    return {};
}

Amount max_runs_of(const battle::Simulation& simulation) {
    return static_cast<Amount>(battle::max_microseconds / simulation.microseconds());
}

Result<void> check_run_limit(const battle::Simulation& simulation, Amount wanted_runs) {
    if (const Amount limit = max_runs_of(simulation); wanted_runs > limit) {
        return fail({"ogame.battle.error.runs"_t, {limit}}, std::string(battle_input::runs.name));
    }
    return {};
}

} // namespace vzorce::ogame
