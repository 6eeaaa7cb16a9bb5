#include "games/grepolis/rules/pace.h"

#include "games/grepolis/data/heroes.h"
#include "games/grepolis/rules/bisection.h"

#include <algorithm>
#include <optional>

namespace vzorce::grepolis {
namespace {

/// More add no speed.
constexpr Amount max_sirens = 50;

/// The bits of a set of unusual bonuses.
namespace unusual {
constexpr unsigned boost = 1;
constexpr unsigned atalanta = 2;
constexpr unsigned helmet = 4;
constexpr unsigned sirens = 8;
} // namespace unusual

/// Every such set, the smallest first.
constexpr std::array<unsigned, 16> unusual_sets{0, 1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15};

/// Every combination of the research and the Lighthouse that act on the unit. The last has them all.
std::vector<SpeedModifiers> usual_bonuses(ItemId unit, const SpeedModifiers& world) {
    std::vector<SpeedModifiers> sets{world};
    const auto add = [&sets](bool SpeedModifiers::* bonus) {
        for (SpeedModifiers set : std::vector(sets)) {
            set.*bonus = true;
            sets.push_back(std::move(set));
        }
    };
    if (unit_type(unit).ship()) {
        add(&SpeedModifiers::cartography);
        add(&SpeedModifiers::lighthouse);
    } else {
        add(&SpeedModifiers::meteorology);
    }
    if (unit == id::colony_ship) {
        add(&SpeedModifiers::set_sail);
    }
    return sets;
}

class PaceSearch {
public:
    explicit PaceSearch(const Sighting& sighting)
        : sighting_(&sighting), nearest_(sighting.distance.pixels), farthest_(sighting.distance.pixels) {
        if (sighting.distance.estimated) {
            nearest_ = std::max<Amount>(0, floor(nearest_) - max_estimate_error);
            farthest_ = ceil(farthest_) + max_estimate_error;
        }
    }

    [[nodiscard]] std::optional<Pace> explain(ItemId unit) const {
        const std::vector<SpeedModifiers> usual = usual_bonuses(unit, sighting_->world);
        if (is_too_quick({unit, usual.front()})) {
            return std::nullopt;
        }
        for (const unsigned set : unusual_sets) {
            const bool sirens = (set & unusual::sirens) != 0;
            if (sirens ? !unit_type(unit).ship() : unit == id::siren) {
                continue;
            }
            for (const SpeedModifiers& modifiers : usual) {
                if (auto pace = with_unusual({unit, modifiers}, set)) {
                    return pace;
                }
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] static Rational visible_part(const Pace& pace, Seconds time) {
        return time.count() * percent(pace.helmet ? 90 : 100);
    }

    // The game shows whole seconds, which is why the two tests round outwards.

    [[nodiscard]] bool is_too_slow(const Pace& pace) const {
        const Seconds time = travel_time(pace.unit, nearest_, pace.modifiers) - sighting_->shift;
        return floor(visible_part(pace, time)) > sighting_->longest.count();
    }

    [[nodiscard]] bool is_too_quick(const Pace& pace) const {
        const Seconds time = travel_time(pace.unit, farthest_, pace.modifiers) + sighting_->shift;
        return ceil(visible_part(pace, time)) < sighting_->shortest.count();
    }

    /// Finds the lowest level of Atalanta, and then the fewest Sirens, that fit.
    [[nodiscard]] std::optional<Pace> with_unusual(Pace pace, unsigned set) const {
        const Amount last_level = (set & unusual::atalanta) != 0 ? max_hero_level : 0;
        const Amount most_sirens = (set & unusual::sirens) != 0 ? max_sirens : 0;
        pace.helmet = (set & unusual::helmet) != 0;
        pace.modifiers.movement_boost = (set & unusual::boost) != 0;
        const auto is_quick_enough = [&](Amount level, Amount sirens) {
            pace.modifiers.atalanta_level = level;
            pace.modifiers.sirens = sirens;
            return !is_too_slow(pace);
        };
        if (!is_quick_enough(last_level, most_sirens)) {
            return std::nullopt;
        }
        for (Amount level = std::min<Amount>(1, last_level); level <= last_level; ++level) {
            const Amount sirens =
                first_where(0, most_sirens, [&](Amount count) { return is_quick_enough(level, count); });
            if (is_quick_enough(level, sirens) && !is_too_quick(pace)) {
                return pace;
            }
        }
        return std::nullopt;
    }

    const Sighting* sighting_;
    Rational nearest_;
    Rational farthest_;
};

} // namespace

std::vector<Pace> possible_paces(const Sighting& sighting) {
    const PaceSearch search(sighting);
    std::vector<Pace> paces;
    for (const Item& unit : attacking_units().items()) {
        if (auto pace = can_reach(unit.id, sighting.destination) ? search.explain(unit.id) : std::nullopt) {
            paces.push_back(std::move(*pace));
        }
    }
    std::ranges::stable_sort(paces, {}, &Pace::is_unusual);
    return paces;
}

} // namespace vzorce::grepolis
