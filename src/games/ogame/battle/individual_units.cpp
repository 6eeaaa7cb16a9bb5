#include "games/ogame/battle/individual_units.h"

#include "games/ogame/battle/compaction.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

static_assert(IndividualUnits::capacity <= Dice::max_faces);

/// Above this many shots for each unit, drawing each unit's number of hits is faster than following the
/// shots.
constexpr std::int64_t dense = 32;

/// The effect and the generator are copies, so that they stay in registers.
Random fire_one_by_one(const ShotEffect effect, std::int64_t shots, std::span<Health> units, Random random) {
    const auto size = static_cast<std::uint32_t>(units.size());
    if (effect.destroys()) {
        for (; shots > 1; shots -= 2) {
            const Dice dice(random);
            units[dice.first(size)].hull = 0;
            units[dice.second(size)].hull = 0;
        }
    } else if (effect.pierces()) {
#pragma GCC unroll 2
        for (; shots > 0; --shots) {
            const Dice dice(random);
            Health& unit = units[dice.first(size)];
            effect.pierce(unit, dice);
        }
    }
#pragma GCC unroll 2
    for (; shots > 0; --shots) {
        const Dice dice(random);
        Health& unit = units[dice.first(size)];
        effect.hit(unit, dice);
    }
    return random;
}

} // namespace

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
    if (processed_ == 0 && hits_ > static_cast<std::int64_t>(size_) && 2 * volley.shots > volley.targets) {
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
        random = fire_one_by_one(effect, shots, waiting, random);
        hits_ += effect.destroys() ? 4 * shots : shots;
    }
}

void IndividualUnits::drop_destroyed() {
    size_ = keep_survivors(units(), [all = units_.data()](std::size_t at, Health unit) { all[at] = unit; });
    hits_ = 0;
}

} // namespace vzorce::ogame::battle
