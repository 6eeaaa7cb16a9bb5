#include "games/ogame/battle/loners.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

static_assert(Loners::capacity <= Dice::max_faces);

/// Above this many shots for each unit, drawing each unit's number of hits is faster than following the
/// shots.
constexpr std::int64_t dense = 32;

/// The effect and the generator are copies, so that they stay in registers.
Random throw_singly(const Impact impact, std::int64_t shots, std::span<Health> units, Random random) {
    const auto size = static_cast<std::uint32_t>(units.size());
    for (; shots > 0; --shots) {
        Dice dice(random);
        Health& unit = units[dice.roll(size)];
        impact.hit(unit, dice);
    }
    return random;
}

} // namespace

std::span<Health> Loners::extend(std::size_t count) {
    size_ += count;
    return std::span(units_).subspan(size_ - count, count);
}

void Loners::clear() {
    size_ = 0;
    served_ = 0;
    hits_ = 0;
}

void Loners::suffer(Volley& volley, Random& random) {
    const Impact& impact = *volley.impact;
    if (served_ == 0 && hits_ > static_cast<std::int64_t>(size_) && 2 * volley.shots > volley.targets) {
        drop_wrecks();
    }
    const std::span<Health> waiting = std::span(units_).subspan(served_, size_ - served_);
    served_ = size_;
    const auto exposed = [&](Health unit) { return unit.hull > 0 && !impact.spares(unit); };

    if (volley.shots > dense * volley.targets) {
        for (Health& unit : waiting) {
            if (exposed(unit)) {
                impact.hit_repeatedly(unit, volley.share_of(1, random), random);
                hits_ += dense;
            }
        }
    } else if (std::ranges::any_of(waiting, exposed)) {
        const std::int64_t shots = volley.share_of(std::ssize(waiting), random);
        random = throw_singly(impact, shots, waiting, random);
        hits_ += shots;
    }
}

void Loners::drop_wrecks() {
    std::size_t kept = 0;
    for (const Health unit : units()) {
        units_[kept] = unit;
        kept += unit.hull > 0 ? 1 : 0;
    }
    size_ = kept;
    hits_ = 0;
}

} // namespace vzorce::ogame::battle
