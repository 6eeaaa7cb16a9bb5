#include "games/ogame/battle/schedule.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/calculators/battle_inputs.h"
#include "games/ogame/calculators/budget.h"
#include "games/ogame/calculators/forms.h"
#include "games/ogame/calculators/moon_site.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/distance.h"
#include "games/ogame/rules/plunder.h"
#include "games/ogame/rules/strength.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {
namespace {

using battle::Engagement;
using battle::Fleet;

/// Reads fleet after fleet, and keeps count of their units.
class FleetReader {
public:
    FleetReader(const Inputs& in, const Universe& universe) : in_(&in), universe_(&universe) {}

    /// `path` leads to the fleet's inputs, as "attackers.0." does.
    Result<Fleet> read(const Inputs& inputs, const std::string& path) {
        Fleet fleet{.account = read_account(inputs[battle_input::mine] ? *in_ : inputs, universe_->ruleset)};
        for (const InputOf<Counts>* map : {&common::ships, &common::defence}) {
            const std::string name = path + std::string(map->name);
            if (auto error = find_absent(inputs[*map], universe_->ruleset, name)) {
                return tl::unexpected(std::move(*error));
            }
            for (const auto& [unit, count] : inputs[*map]) {
                if (auto excess = admit(unit, count, fleet.account)) {
                    return fail(std::move(*excess), name + '.' + std::to_string(unit));
                }
                fleet.units.set(unit, count);
            }
        }
        return fleet;
    }

private:
    std::optional<Message> admit(int unit, Amount count, const Account& account) {
        if (is_missile(unit)) {
            return std::nullopt;
        }
        units_ += count;
        if (units_ > battle::most_units) {
            return Message("ogame.battle.error.units"_t, {battle::most_units});
        }
        const Strength strength = strength_of(unit, universe_->ruleset, account);
        if (std::max({strength.weapon, strength.shield, strength.hull}) > battle::greatest_strength) {
            return Message("ogame.battle.error.strength"_t, {battle::greatest_strength});
        }
        return std::nullopt;
    }

    const Inputs* in_;
    const Universe* universe_;
    Amount units_ = 0;
};

Engagement read_settings(const Inputs& in) {
    Engagement engagement{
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
        engagement.moon_site = {.supra_refractor = in[battle_input::supra_refractor],
                                .cap_percent = in[moon_input::cap_percent]};
    }
    if (in[battle_input::by_trade_rate]) {
        const PerResource<double> parts = read_trade_rate(in).parts;
        engagement.worth = {1, parts.metal / parts.crystal, parts.metal / parts.deuterium};
    }
    return engagement;
}

/// An attacker flies from its own `from`, or else from the common one.
Result<Fleet> with_distance(Fleet fleet, const Inputs& own, const std::string& path, const Inputs& in,
                            const Universe& universe) {
    const bool has_own = own.has(battle_input::from);
    const std::optional<Coordinates> from = (has_own ? own : in).find(battle_input::from);
    const std::optional<Coordinates> to = in.find(battle_input::to);
    if (!from || !to) {
        return fleet;
    }
    for (const auto& [place, name] :
         {std::pair(*from, (has_own ? path : "") + "from"), std::pair(*to, std::string("to"))}) {
        if (place.galaxy > universe.galaxies || place.system > universe.systems) {
            return fail({"ogame.route.outside"_t, {place, universe.galaxies, universe.systems}}, name);
        }
    }
    if (in[route::throttle] % throttle_step(fleet.account) != 0) {
        return fail("ogame.flight.throttle_steps"_t, std::string(route::throttle.name));
    }
    fleet.distance = distance_between(*from, *to, universe);
    return fleet;
}

} // namespace

Result<Engagement> read_engagement(const Inputs& in, bool own_ships) {
    Engagement engagement = read_settings(in);
    FleetReader reader(in, engagement.universe);
    for (const battle::Side side : battle::both_sides) {
        const bool attacking = side == battle::Attackers;
        const auto& list = attacking ? battle_input::attackers : battle_input::defenders;
        const bool alone = attacking && own_ships;
        const std::span<const Inputs> records = alone ? std::span(&in, 1) : std::span(in[list]);
        for (std::size_t number = 0; number < records.size(); ++number) {
            const std::string path = alone ? "" : std::string(list.name) + '.' + std::to_string(number) + '.';
            Result<Fleet> fleet = reader.read(records[number], path);
            if (fleet && attacking) {
                fleet = with_distance(std::move(*fleet), records[number], path, in, engagement.universe);
            }
            if (!fleet) {
                return tl::unexpected(std::move(fleet.error()));
            }
            engagement.fleets[side].push_back(std::move(*fleet));
        }
    }
    return engagement;
}

std::optional<Error> find_excess_memory(const battle::Simulation& simulation, std::string_view input) {
    if (simulation.battle().memory() <= battle::most_memory) {
        return std::nullopt;
    }
    return Error{
        std::string(input),
        {"ogame.battle.error.memory"_t, {simulation.battle().memory() >> 20, battle::most_memory >> 20}}};
}

std::optional<Error> find_excess_runs(const battle::Simulation& simulation, Amount runs) {
    const auto most = static_cast<Amount>(battle::most_microseconds / simulation.microseconds());
    if (runs <= most) {
        return std::nullopt;
    }
    return Error{std::string(battle_input::runs.name), {"ogame.battle.error.runs"_t, {most}}};
}

} // namespace vzorce::ogame
