#pragma once

#include "core/base/rational.h"
#include "games/ogame/data/resources.h"

namespace vzorce::ogame {

/// Amounts that are worth the same, as in 3 : 2 : 1.
struct TradeRate {
    PerResource<double> parts{3, 2, 1};

    /// The value of the given resources in one resource.
    [[nodiscard]] Rational convert(const Resources& given, Resource into) const {
        Rational lots;
        for (const Resource resource : all_resources) {
            lots += given[resource] / exact(parts[resource]);
        }
        return lots * exact(parts[into]);
    }

    /// The value in metal as a double, which is fast and precise enough for comparisons.
    template <typename T>
    [[nodiscard]] double worth(const PerResource<T>& amounts) const {
        return static_cast<double>(amounts.metal) +
               static_cast<double>(amounts.crystal) * (parts.metal / parts.crystal) +
               static_cast<double>(amounts.deuterium) * (parts.metal / parts.deuterium);
    }
};

} // namespace vzorce::ogame
