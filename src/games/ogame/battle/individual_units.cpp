#include "games/ogame/battle/individual_units.h"

#include "games/ogame/battle/compaction.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

static_assert(IndividualUnits::capacity <= Dice::max_faces);

/// Above this many shots for each unit, drawing each unit's number of hits is faster than following the
/// shots.
constexpr std::int64_t dense = 32;

/// Aims two shots with each random word for as long as few of them need a roll, and returns the shots that
/// are left.
template <bool Pierces>
std::int64_t fire_light_shots(const ShotEffect& effect, std::int64_t shots, std::span<Health> units,
                              Random& random) {
    constexpr std::int64_t shots_per_roll = 16; // A roll is a mispredicted branch, which undoes so many gains
    const auto size = static_cast<std::uint32_t>(units.size());
    std::int64_t break_even = shots + 2 * shots_per_roll;
    while (shots > 1) {
        const Dice dice(random);
        shots -= 2;
        const bool rolled_first = effect.hit_lightly<Pierces>(units[dice.first(size)], random);
        const bool rolled_second = effect.hit_lightly<Pierces>(units[dice.second(size)], random);
        if (rolled_first || rolled_second) [[unlikely]] {
            break_even -= shots_per_roll;
            if (shots >= break_even) {
                break;
            }
        }
    }
    return shots;
}

} // namespace

void fire_one_by_one(const ShotEffect& shared_effect, std::int64_t shots, std::span<Health> units,
                     Random& shared_random) {
    // Copies stay in registers.
    const ShotEffect effect = shared_effect;
    Random random = shared_random;
    const auto size = static_cast<std::uint32_t>(units.size());
    if (effect.is_light()) {
        shots = effect.pierces() ? fire_light_shots<true>(effect, shots, units, random)
                                 : fire_light_shots<false>(effect, shots, units, random);
    }
    if (effect.destroys()) {
        for (; shots > 1; shots -= 2) {
            const Dice dice(random);
            units[dice.first(size)].hull = 0;
            units[dice.second(size)].hull = 0;
        }
    } else if (effect.pierces()) {
        for (; shots > 0; --shots) {
            const Dice dice(random);
            Health& unit = units[dice.first(size)];
            effect.pierce(unit, dice);
        }
    }
    for (; shots > 0; --shots) {
        const Dice dice(random);
        Health& unit = units[dice.first(size)];
        effect.hit(unit, dice);
    }
    shared_random = random;
}

std::span<Health> IndividualUnits::extend(std::size_t count) {
    size_ += count;
    return std::span(units_).subspan(size_ - count, count);
}

void IndividualUnits::clear() {
    size_ = 0;
    processed_ = 0;
    hits_ = 0;
}

void IndividualUnits::take_shots(Volley& volley, Random& random) {
    const ShotEffect& effect = *volley.effect;
    if (processed_ == 0 && hits_ > 2 * static_cast<std::int64_t>(size_) &&
        2 * volley.shots > volley.targets) {
        drop_destroyed();
    }
    const std::span<Health> waiting = std::span(units_).subspan(processed_, size_ - processed_);
    processed_ = size_;
    const auto exposed = [&](Health unit) { return unit.hull > 0 && !effect.has_no_effect_on(unit); };

    if (volley.shots > dense * volley.targets) {
        for (Health& unit : waiting) {
            if (exposed(unit)) {
                effect.hit_repeatedly(unit, volley.share_of(1, random), random);
                hits_ += dense;
            }
        }
    } else if (std::ranges::any_of(waiting, exposed)) {
        const std::int64_t shots = volley.share_of(std::ssize(waiting), random);
        fire_one_by_one(effect, shots, waiting, random);
        hits_ += effect.destroys() ? 4 * shots : shots;
    }
}

void IndividualUnits::drop_destroyed() {
    size_ = keep_survivors(units(), [all = units_.data()](std::size_t at, Health unit) { all[at] = unit; });
    hits_ = 0;
}

} // namespace vzorce::ogame::battle
