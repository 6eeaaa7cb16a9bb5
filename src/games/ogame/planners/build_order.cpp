#include "games/ogame/planners/build_order.h"

#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/fleet/missiles.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vzorce::ogame {
namespace {

/// Adds the unmet requirements of `item` to `wanted`, recursively.
void require(ItemId item, Amount count, const Counts& levels, Counts& wanted) {
    for (const Requirement& requirement : unmet_requirements(item, levels, count)) {
        if (wanted[requirement.required_item] < requirement.level) {
            wanted.set(requirement.required_item, requirement.level);
            require(requirement.required_item, 1, levels, wanted);
        }
    }
}

/// The next item to build. Empty when nothing is left.
std::optional<ItemId> next_item(const Counts& wanted, const Counts& levels) {
    const auto due = [&](ItemId item) {
        return levels[item] < wanted[item] && unmet_requirements(item, levels).empty();
    };
    // The Lunar Base comes first, because it provides the fields for everything else on a moon.
    for (const ItemId item : {id::lunar_base, id::nanite_factory, id::robotics_factory, id::research_lab}) {
        if (due(item)) {
            return item;
        }
    }
    const auto found = std::ranges::find_if(wanted, due, &Counts::Entry::id);
    return found == wanted.end() ? std::nullopt : std::optional(found->id);
}

/// The levels from `levels` up to `wanted`, one by one.
std::vector<Purchase> path_between(Counts levels, const Counts& wanted) {
    std::vector<Purchase> path;
    while (const std::optional<ItemId> next = next_item(wanted, levels)) {
        path.push_back({*next, levels[*next], levels[*next] + 1});
        levels.add(*next, 1);
    }
    return path;
}

} // namespace

Counts levels_of(const Planet& planet, const Account& account) {
    Counts levels = account.research;
    for (const Counts* more : {&planet.buildings, &planet.lifeform_research}) {
        for (const auto& [item, level] : *more) {
            levels.set(item, level);
        }
    }
    return levels;
}

std::vector<Requirement> unmet_requirements(ItemId item, const Counts& levels, Amount count) {
    std::vector<Requirement> unmet;
    for (Requirement requirement : requirements_of(item)) {
        if (is_missile(item) && requirement.required_item == id::missile_silo) {
            requirement.level = static_cast<int>(
                std::clamp<Amount>(silo_for_missiles(item, count), requirement.level, max_level));
        }
        if (levels[requirement.required_item] < requirement.level) {
            unmet.push_back(requirement);
        }
    }
    return unmet;
}

std::vector<Purchase> prerequisites_for(ItemId item, const Counts& levels) {
    Counts wanted;
    require(item, 1, levels, wanted);
    return wanted.empty() ? std::vector<Purchase>() : path_between(levels, wanted);
}

std::vector<Purchase> build_order_for(ItemId item, Amount amount, Counts levels) {
    if (levels[item] >= amount) {
        return {};
    }
    Counts wanted;
    require(item, amount, levels, wanted);
    if (!is_unit(item)) {
        wanted.set(item, amount);
    }
    std::vector<Purchase> path = path_between(std::move(levels), wanted);
    if (is_unit(item)) {
        path.push_back({item, 0, amount});
    }
    return path;
}

std::vector<ScheduledPurchase> schedule_purchases(const std::vector<Purchase>& path, Planet planet,
                                                  Player player, const Budget& budget) {
    std::vector<ScheduledPurchase> scheduled;
    Resources spent;
    std::optional<Seconds> done = 0s;
    for (const Purchase& purchase : path) {
        const Resources price = price_of(purchase, planet.buildings, player);
        const Seconds seconds = build_time_of(purchase, planet.buildings, player);
        spent += price;
        const std::optional<Seconds> paid = time_to_afford(spent, budget);
        done = done && paid ? std::optional(saturating_add(std::max(*done, *paid), seconds)) : std::nullopt;
        scheduled.push_back({purchase, price, seconds, done});
        apply_purchase(purchase, planet, player.account.research);
    }
    return scheduled;
}

} // namespace vzorce::ogame
