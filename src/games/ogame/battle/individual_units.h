// Units of one group that are simulated one by one, because few others have the same health.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/aiming.h"
#include "games/ogame/battle/damage.h"

#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// Fires each shot at a uniformly drawn one of the units, which may number up to Dice::max_faces.
void fire_one_by_one(const ShotEffect& effect, std::int64_t shots, std::span<Health> units, Random& random);

/// A batch is small enough to stay in the processor's cache.
class IndividualUnits {
public:
    static constexpr std::size_t capacity = 4096;

    /// Includes destroyed units.
    [[nodiscard]] std::span<const Health> units() const { return std::span(units_).first(size_); }
    [[nodiscard]] std::size_t room() const { return capacity - size_; }

    /// Makes room for units, which the caller fills in.
    std::span<Health> extend(std::size_t count);
    void clear();

    void drop_destroyed();

    /// Marks every unit as not yet hit by the current volley.
    void next_volley() { processed_ = 0; }
    /// Applies their share of the current volley to the units that have not had it yet.
    void take_shots(Volley& volley, Random& random);

private:
    std::vector<Health> units_ = std::vector<Health>(capacity);
    std::size_t size_ = 0;
    std::size_t processed_ = 0;
    std::int64_t hits_ = 0; ///< Since destroyed units were last removed. Those that always destroy count more
};

} // namespace vzorce::ogame::battle
