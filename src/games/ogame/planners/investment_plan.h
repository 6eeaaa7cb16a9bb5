// Plans what to build next by repeatedly choosing the option with the shortest payback time in the empire.
#pragma once

#include "core/base/duration.h"
#include "games/ogame/planners/energy_plan.h"
#include "games/ogame/rules/fleet/expedition_yield.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace vzorce::ogame {

/// One of the game's queues, with what it is building. That is paid for.
struct BusyQueue {
    Category category;
    std::optional<std::size_t> planet; ///< Empty for the account's research
    Seconds left;
    std::vector<Purchase> purchases{};
};

struct Empire {
    Player player;
    std::vector<Planet> planets;
    std::vector<BusyQueue> queues{};
};

/// Of a building or a research. The account's research ignores the planet.
Amount level_of(ItemId item, std::size_t planet, const Empire& empire);

/// The first of the planets with the highest Research Lab. There must be one.
std::size_t best_laboratory(std::span<const Planet> planets);

/// A level that the player names for an item.
struct OwnLevel {
    ItemId item;
    Amount level;
    std::optional<std::size_t> planet{}; ///< Empty for every planet. The account's research ignores it
};

struct PlanPolicy {
    TradeRate rate{};
    EnergyPolicy energy{.energy_technology = false};
    bool plasma = true;
    bool crawlers = true;
    bool lifeforms = true;
    /// The empty planet that a new colony starts as, if colonies are an option. It is built up to the
    /// empire's average mine levels.
    std::optional<Planet> colony{};
    Amount planets_with_ships = 0; ///< How many planets there are once the Colony Ships at hand have settled
    ExpeditionSettings expeditions{};
    /// Buildings and research that come first, in this order. Those already reached are skipped.
    std::vector<OwnLevel> pinned{};
    /// No other step leads with more of the item than this.
    std::vector<OwnLevel> limits{};
};

struct Investment {
    /// Empty for research of the account. One past the last planet so far for a new colony.
    std::optional<std::size_t> planet;
    /// The main purchase comes first, followed by those that it requires.
    std::vector<Purchase> purchases;
    Resources price;
    // The cost and the gain are in metal.
    double cost = 0;
    double hourly_gain = 0;
    PerResource<double> income_gain{}; ///< The part of the gain that can be spent, which found ships cannot
    bool pinned = false;

    [[nodiscard]] double payback_hours() const { return cost / hourly_gain; }
};

bool founds_colony(const Investment& step);

/// The first part of a step that founds a colony is its research and its ship. The second builds it up.
std::array<Investment, 2> split_founding(const Investment& step, Ruleset ruleset);
/// The part of a step that founds a colony which the laboratory does.
Investment research_for_founding(const Investment& step, Ruleset ruleset);

struct IncomeRaise {
    Seconds at;
    PerResource<double> hourly;
};

/// It starts from the levels that the busy queues will reach.
struct InvestmentPlan {
    double hourly_before = 0; ///< The empire's production and expeditions at those levels, in metal
    PerResource<double> income_before{}; ///< Today's
    std::vector<IncomeRaise> queued_raises{};
    std::vector<Investment> investments{};
    /// The laboratory and the shipyard that the research and the Colony Ship need, where no planet has that
    /// level. Any planet will do, so they are not among the purchases.
    Counts facilities{};
    /// Pinned lifeform items whose planets have another lifeform, or another research in that slot.
    std::vector<ItemId> misplaced_pins{};
    int colony_position = 0;
};

/// The pinned steps do not count towards `length`. The plan is shorter only if no option gains anything, or
/// if the total price exceeds max_amount.
InvestmentPlan plan_investments(const Empire& empire, const PlanPolicy& policy, std::size_t length);

} // namespace vzorce::ogame
