#include "games/ogame/planners/goal_path.h"

#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/costs.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {
namespace {

/// Keeps the planet and the player as they are after the purchases so far.
class PathBuilder {
public:
    PathBuilder(Planet planet, Player player, const EnergyPolicy& policy, const TradeRate& rate)
        : planet_(std::move(planet)), player_(std::move(player)), policy_(policy), rate_(rate) {}

    GoalPath reach(ItemId item, Amount amount) {
        for (const Purchase& purchase : build_order_for(item, amount, levels())) {
            // A lifeform building's energy is what it draws, and not a condition.
            if (!is_lifeform(purchase.item)) {
                produce(energy_needed(purchase.item, purchase.to));
            }
            // The energy may have required this level already.
            if (levels()[purchase.item] < purchase.to) {
                buy(purchase);
            }
        }
        return std::move(path_);
    }

private:
    [[nodiscard]] Counts levels() const { return levels_of(planet_, player_.account); }

    void buy(const Purchase& purchase) {
        path_.purchases.push_back(purchase);
        apply_purchase(purchase, planet_, player_.account.research);
    }

    void produce(Amount energy) {
        path_.energy = std::max(path_.energy, energy);
        if (energy == 0 || path_.lacks_energy) {
            return;
        }
        const std::optional<EnergyPlan> plan =
            cheapest_energy_plan(energy, planet_, player_, all_bonuses(planet_, player_), policy_, rate_);
        if (!plan) {
            path_.lacks_energy = true;
            return;
        }
        for (const Purchase& source : plan->purchases) {
            path_.buys_energy = true;
            for (const Purchase& purchase : build_order_for(source.item, source.to, levels())) {
                buy(is_unit(purchase.item) ? source : purchase);
            }
        }
    }

    Planet planet_;
    Player player_;
    EnergyPolicy policy_;
    TradeRate rate_;
    GoalPath path_;
};

} // namespace

GoalPath path_to_goal(ItemId item, Amount amount, Planet planet, Player player, const EnergyPolicy& policy,
                      const TradeRate& rate) {
    return PathBuilder(std::move(planet), std::move(player), policy, rate).reach(item, amount);
}

} // namespace vzorce::ogame
