#include "games/ogame/rules/fleet/wreck_field.h"

#include "games/ogame/data/ids.h"

#include <array>

namespace vzorce::ogame {

bool WreckFieldRules::forms(Amount lost, Amount fleet) const {
    return lost > 0 && lost >= min_loss &&
           100 * static_cast<double>(lost) >= min_loss_percent * static_cast<double>(fleet);
}

Amount WreckFieldRules::repairable(ItemId ship, Amount lost, Amount space_dock,
                                   const Universe& universe) const {
    if (!with_probes && (ship == id::espionage_probe || ship == id::solar_satellite)) {
        return 0;
    }
    constexpr std::array<Amount, max_space_dock> percent_by_level{45, 48, 49, 50, 51, 52, 53, 53,
                                                                  54, 54, 55, 55, 55, 56, 56};
    const Amount percent = percent_by_level[static_cast<std::size_t>(space_dock - 1)];
    return static_cast<Amount>(static_cast<double>(lost * percent) * (100 - universe.debris_percent) /
                               10'000);
}

} // namespace vzorce::ogame
