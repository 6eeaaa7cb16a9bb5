#include "games/ogame/battle/schedule.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/fleet/moon_site.h"
#include "games/ogame/calculators/shared/budget.h"
#include "games/ogame/calculators/shared/forms.h"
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

/// "attackers.0."
std::string path_of(const Input& list, std::size_t number) {
    return std::string(list.name) + '.' + std::to_string(number) + '.';
}

/// Reads the fleets one by one, and counts their units against the limit.
class EngagementReader {
public:
    explicit EngagementReader(const Inputs& in) : in_(&in), engagement_(read_settings(in)) {}

    /// `path` leads to the fleet's own inputs.
    void add_attacker(const Inputs& own, const std::string& path) {
        Fleet fleet = read_fleet(own, path);
        fleet.distance = read_distance(own, path, fleet.account);
        engagement_.fleets[battle::Attackers].push_back(std::move(fleet));
    }

    /// Adds the defenders.
    Result<Engagement> finish() {
        std::vector<Fleet>& defenders = engagement_.fleets[battle::Defenders];
        for (const Inputs& own : (*in_)[battle_input::defenders]) {
            defenders.push_back(read_fleet(own, path_of(battle_input::defenders, defenders.size())));
        }
        if (fault_) {
            return tl::unexpected(std::move(*fault_));
        }
        return std::move(engagement_);
    }

private:
    void refuse(Error error) {
        if (!fault_) {
            fault_ = std::move(error);
        }
    }

    Fleet read_fleet(const Inputs& own, const std::string& path) {
        const Ruleset ruleset = engagement_.universe.ruleset;
        Fleet fleet{.account = read_account(own[battle_input::mine] ? *in_ : own, ruleset)};
        for (const InputOf<Counts>* map : {&common::ships, &common::defence}) {
            const std::string name = path + std::string(map->name);
            if (auto absent = find_absent(own[*map], ruleset, name)) {
                refuse(std::move(*absent));
                break;
            }
            for (const auto& [unit, count] : own[*map]) {
                if (auto excess = admit(unit, count, fleet.account)) {
                    refuse({name + '.' + std::to_string(unit), std::move(*excess)});
                }
                fleet.units.set(unit, count);
            }
        }
        return fleet;
    }

    std::optional<Message> admit(int unit, Amount count, const Account& account) {
        if (is_missile(unit)) {
            return std::nullopt;
        }
        units_ = saturating_add(units_, count);
        if (units_ > battle::max_units) {
            return Message("ogame.battle.error.units"_t, {battle::max_units});
        }
        const Strength strength = strength_of(unit, engagement_.universe.ruleset, account);
        if (std::max({strength.weapon, strength.shield, strength.hull}) > battle::greatest_strength) {
            return Message("ogame.battle.error.strength"_t, {battle::greatest_strength});
        }
        return std::nullopt;
    }

    /// An attacker flies from its own `from`, or else from the common one.
    std::optional<Amount> read_distance(const Inputs& own, const std::string& path, const Account& account) {
        const bool has_own = own.has(battle_input::from);
        const std::optional<Coordinates> from = (has_own ? own : *in_).find(battle_input::from);
        const std::optional<Coordinates> to = in_->find(battle_input::to);
        if (!from || !to) {
            return std::nullopt;
        }
        check_place(*from, (has_own ? path : "") + "from");
        check_place(*to, "to");
        if (engagement_.throttle % throttle_step(account) != 0) {
            refuse({std::string(route::throttle.name), "ogame.flight.throttle_steps"_t});
        }
        return fault_ ? std::nullopt : std::optional(distance_between(*from, *to, engagement_.universe));
    }

    void check_place(Coordinates place, std::string input) {
        const Universe& universe = engagement_.universe;
        if (place.galaxy > universe.galaxies || place.system > universe.systems) {
            refuse(
                {std::move(input), {"ogame.route.outside"_t, {place, universe.galaxies, universe.systems}}});
        }
    }

    const Inputs* in_;
    Engagement engagement_;
    Amount units_ = 0;
    std::optional<Error> fault_;
};

} // namespace

Result<Engagement> read_engagement(const Inputs& in) {
    EngagementReader reader(in);
    const std::vector<Inputs>& attackers = in[battle_input::attackers];
    for (std::size_t number = 0; number < attackers.size(); ++number) {
        reader.add_attacker(attackers[number], path_of(battle_input::attackers, number));
    }
    return reader.finish();
}

Result<Engagement> read_own_engagement(const Inputs& in) {
    EngagementReader reader(in);
    reader.add_attacker(in, "");
    return reader.finish();
}

std::optional<Error> find_excess_memory(const battle::Simulation& simulation, std::string_view input) {
    constexpr Amount mebibyte = 1 << 20;
    const Amount memory = simulation.battle().memory();
    if (memory <= battle::max_memory) {
        return std::nullopt;
    }
    return Error{std::string(input),
                 {"ogame.battle.error.memory"_t, {memory / mebibyte, battle::max_memory / mebibyte}}};
}

std::optional<Error> find_excess_runs(const battle::Simulation& simulation, Amount runs) {
    const auto most = static_cast<Amount>(battle::max_microseconds / simulation.microseconds());
    if (runs <= most) {
        return std::nullopt;
    }
    return Error{std::string(battle_input::runs.name), {"ogame.battle.error.runs"_t, {most}}};
}

} // namespace vzorce::ogame
