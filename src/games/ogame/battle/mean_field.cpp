#include "games/ogame/battle/mean_field.h"

#include "core/base/math.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace vzorce::ogame::battle {
namespace {

/// Less than this part of one unit counts as none.
constexpr double negligible_units = 1e-3;

/// A Poisson number of hits, cut down to a few cases.
class HitCases {
public:
    struct Case {
        std::int64_t more_hits = 0; ///< Than in the case before
        double chance = 0;
    };

    explicit HitCases(double mean) {
        constexpr double nearly_normal = 5;
        constexpr double rare = 0.02;
        if (mean > nearly_normal) {
            // The three points of Gauss-Hermite quadrature.
            const auto spread = static_cast<std::int64_t>(std::round(std::sqrt(3 * mean)));
            const auto whole = static_cast<std::int64_t>(mean);
            const double shift = (mean - static_cast<double>(whole)) / static_cast<double>(2 * spread);
            cases_ = {{{whole - spread, 1.0 / 6 - shift}, {spread, 2.0 / 3}, {spread, 1.0 / 6 + shift}}};
            size_ = 3;
            return;
        }
        double chance = portable::exp(-mean);
        double rest = 1 - chance;
        cases_[size_++] = {0, chance};
        const double enough = rare * rest;
        while (rest > enough && size_ < cases_.size()) {
            chance *= mean / static_cast<double>(size_);
            cases_[size_++] = {1, chance};
            rest -= chance;
        }
        cases_[size_ - 1].chance += rest;
    }

    [[nodiscard]] std::span<const Case> all() const { return std::span(cases_).first(size_); }

private:
    std::array<Case, 14> cases_{};
    std::size_t size_ = 0;
};

/// The units of one group, binned by the tenth of their hull and by whether they have any shield left. Each
/// bin keeps its mean health.
class HealthBins {
public:
    explicit HealthBins(const Group& group)
        : full_(full_health(group, 1)), tenths_per_hull_(10.0 / (full_.hull - 0.5)) {
        add(full_, static_cast<double>(group.count));
        regroup();
    }

    [[nodiscard]] double units() const {
        double units = 0;
        for (const Bin& bin : bins()) {
            units += bin.units;
        }
        return units;
    }

    void take_hits(const ShotEffect& effect, const HitCases& hits) {
        if (std::ranges::all_of(bins(),
                                [&](const Bin& bin) { return effect.has_no_effect_on(bin.health); })) {
            return;
        }
        for (Bin bin : bins()) {
            for (const auto& [more_hits, chance] : hits.all()) {
                bin.units *= effect.hit_without_rolls(bin.health, more_hits);
                if (bin.units < negligible_units) {
                    break;
                }
                add(bin.health, bin.units * chance);
            }
        }
        regroup();
    }

    void refill_shields() {
        for (const Bin& bin : bins()) {
            add({.hull = bin.health.hull, .shield = full_.shield}, bin.units);
        }
        regroup();
    }

private:
    static constexpr std::size_t max_bins = 22;

    struct Bin {
        Health health;
        double units = 0;
    };
    struct Sums {
        double units = 0;
        double hull = 0;
        double shield = 0;
    };

    [[nodiscard]] std::span<const Bin> bins() const { return std::span(bins_).first(size_); }

    void add(Health health, double units) {
        const int bin =
            2 * static_cast<int>((health.hull - 0.25) * tenths_per_hull_) + (health.shield > 0 ? 1 : 0);
        Sums& sums = sums_[static_cast<std::size_t>(bin)];
        sums.units += units;
        sums.hull += units * health.hull;
        sums.shield += units * health.shield;
        filled_ |= 1U << bin;
    }

    /// Replaces the bins with what has been added.
    void regroup() {
        for (size_ = 0; filled_ != 0; filled_ &= filled_ - 1) {
            Sums& sums = sums_[static_cast<std::size_t>(std::countr_zero(filled_))];
            if (sums.units >= negligible_units) {
                const auto mean = [share = 1 / sums.units](double sum) {
                    return static_cast<std::int32_t>(sum * share + 0.5); // NOLINT(*-incorrect-roundings)
                };
                bins_[size_++] = {.health = {mean(sums.hull), mean(sums.shield)}, .units = sums.units};
            }
            sums = {};
        }
    }

    Health full_;
    double tenths_per_hull_;
    std::array<Bin, max_bins> bins_{};
    std::size_t size_ = 0;
    std::array<Sums, max_bins> sums_{};
    std::uint32_t filled_ = 0; ///< One bit for each of the sums
};

/// The mean number of shots that one shooter lands on each enemy unit.
double hits_per_shooter(std::span<const Matchup> matchups, std::span<const double> targets) {
    double units = 0;
    double last_shots = 0;
    for (std::size_t target = 0; target < targets.size(); ++target) {
        units += targets[target];
        last_shots += targets[target] / matchups[target].rapid_fire;
    }
    // A part of a unit is the chance that one is left, and it would take all the shots.
    return units > 0 ? std::min(units, 1.0) / last_shots : 0;
}

/// There is one effect for each target.
void fire(double mean_hits, std::span<const ShotEffect> effects, std::span<HealthBins> targets) {
    if (mean_hits > 0) {
        const HitCases hits(mean_hits);
        for (std::size_t target = 0; target < targets.size(); ++target) {
            targets[target].take_hits(effects[target], hits);
        }
    }
}

} // namespace

std::array<std::vector<double>, 2> estimate_survivors(const Battle& battle, double bad_luck) {
    const Forces& forces = battle.forces();
    std::array<std::vector<HealthBins>, 2> groups;
    std::array<std::vector<double>, 2> units;
    std::array<std::vector<ShotEffect>, 2> effects; // In the finest steps, which suit mean healths
    for (const Side side : both_sides) {
        groups[side].reserve(forces.sides[side].size());
        for (const Group& group : forces.sides[side]) {
            units[side].push_back(groups[side].emplace_back(group).units());
            for (const Group& target : forces.sides[enemy_of(side)]) {
                effects[side].emplace_back(group, target, 1, forces.switches);
            }
        }
    }
    for (int round = 0; round < max_rounds; ++round) {
        for (const Side side : both_sides) {
            std::vector<HealthBins>& targets = groups[enemy_of(side)];
            for (std::size_t shooter = 0; shooter < units[side].size(); ++shooter) {
                const double mean =
                    (side == Attackers ? 1 - bad_luck : 1 + bad_luck) * units[side][shooter] *
                    hits_per_shooter(battle.matchups().of(side, shooter), units[enemy_of(side)]);
                fire(mean, std::span(effects[side]).subspan(shooter * targets.size(), targets.size()),
                     targets);
            }
        }
        for (const Side side : both_sides) {
            for (std::size_t group = 0; group < groups[side].size(); ++group) {
                groups[side][group].refill_shields();
                units[side][group] = groups[side][group].units();
            }
        }
    }
    return units;
}

} // namespace vzorce::ogame::battle
