#include "games/ogame/rules/economy/storage.h"

#include "games/ogame/data/items.h"
#include "games/ogame/rules/economy/growth.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

constexpr Amount traders_storage_percent = 10;

/// e^(20/33) to 18 decimals, which is enough to round down correctly for every capacity up to max_amount.
Rational storage_factor() {
    return {1'833'195'476'415'512'701, 1'000'000'000'000'000'000};
}

} // namespace

Amount storage_capacity(Resource resource, Amount level, const Player& player, Steps steps) {
    const Text name = steps ? name_of(storage_of[resource]) : Text();
    if (player.universe.classic()) {
        const Amount added = saturating_multiply(50'000, round_up({1, {8, 5}, level}) - 1);
        return steps.record("ogame.production.step.classic_storage"_t, saturating_add(100'000, added), name,
                            level);
    }
    const Amount capacity = saturating_multiply(5000, round_down({{5, 2}, storage_factor(), level}));
    steps.record("ogame.production.step.storage"_t, capacity, name, level);
    const Rational traders =
        player.account.alliance_class == AllianceClass::Traders ? percent(traders_storage_percent) : 0;
    const Rational lifeforms = share(player.account.lifeform.storage);
    if (traders + lifeforms == 0) {
        return capacity;
    }
    return steps.record("ogame.production.step.storage_bonuses"_t,
                        floor(capacity * (1 + traders + lifeforms)), capacity, traders, lifeforms);
}

std::optional<Seconds> time_to_produce(Amount missing, const Rational& hourly) {
    if (missing <= 0) {
        return 0s;
    }
    const Seconds seconds{hourly > 0 ? ceil(Rational(missing) * seconds_per_hour / hourly) : saturated};
    return fits(seconds) ? std::optional(seconds) : std::nullopt;
}

Resources missing_for(const Resources& price, const Budget& budget) {
    return each_resource(
        [&](Resource resource) { return std::max<Amount>(0, price[resource] - budget.stock[resource]); });
}

std::optional<Seconds> time_to_afford(const Resources& price, const Budget& budget, Steps steps) {
    const Resources missing = missing_for(price, budget);
    Seconds longest = 0s;
    Resource slowest = Resource::Metal;
    for (const Resource resource : all_resources) {
        const std::optional<Seconds> wait = time_to_produce(missing[resource], budget.hourly[resource]);
        if (!wait) {
            return std::nullopt;
        }
        if (*wait > longest) {
            longest = *wait;
            slowest = resource;
        }
    }
    if (longest > 0s) {
        steps.record("ogame.step.wait"_t, longest, name_of(slowest), price[slowest], budget.stock[slowest],
                     budget.hourly[slowest]);
    }
    return longest;
}

} // namespace vzorce::ogame
