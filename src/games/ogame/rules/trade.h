#pragma once

#include "core/base/rational.h"
#include "games/ogame/data/resources.h"

namespace vzorce::ogame {

/// Amounts that are worth the same, as in 3 : 2 : 1.
struct TradeRate {
    PerResource<double> parts{3, 2, 1};

    /// What the resources buy of one resource.
    [[nodiscard]] Rational convert(const Resources& given, Resource into) const {
        Rational lots;
        for (const Resource resource : all_resources) {
            lots += given[resource] / exact(parts[resource]);
        }
        return lots * exact(parts[into]);
    }

    /// The worth in metal, quickly, for comparing.
    template <typename T>
    [[nodiscard]] double worth(const PerResource<T>& amounts) const {
        return static_cast<double>(amounts.metal) +
               static_cast<double>(amounts.crystal) * (parts.metal / parts.crystal) +
               static_cast<double>(amounts.deuterium) * (parts.metal / parts.deuterium);
    }
};

} // namespace vzorce::ogame
