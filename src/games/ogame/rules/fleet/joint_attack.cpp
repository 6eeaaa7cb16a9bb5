#include "games/ogame/rules/fleet/joint_attack.h"

namespace vzorce::ogame {

std::vector<Settlement> split_profit(std::span<const Stake> stakes) {
    double profit = 0;
    double weights = 0;
    for (const Stake& stake : stakes) {
        profit += stake.collected - stake.expenses;
        weights += stake.weight;
    }
    std::vector<Settlement> settlements;
    for (const Stake& stake : stakes) {
        const double share =
            weights > 0 ? profit * stake.weight / weights : profit / static_cast<double>(stakes.size());
        settlements.push_back({.profit = share, .transfer = share + stake.expenses - stake.collected});
    }
    return settlements;
}

} // namespace vzorce::ogame
