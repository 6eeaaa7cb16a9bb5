#include "core/time/zone_table.h"

#include "core/base/unicode_text.h"

#include <algorithm>
#include <span>

namespace vzorce {
namespace {

/// The zones whose clocks agree.
struct ZoneGroup {
    int standard_minutes;
    const SummerTime* summer;
    std::span<const OffsetPeriod> periods;
    std::string_view names; ///< Separated by spaces
};

#include "core/time/zone_table.inc"

bool is_typed_as(std::string_view name, std::string_view folded) {
    return std::ranges::equal(name, folded, [](char own, char typed) {
        return own == typed ||
               fold(static_cast<char32_t>(own == '_' ? ' ' : own)) == static_cast<char32_t>(typed);
    });
}

} // namespace

std::optional<TimeZone> find_zone(std::string_view name) {
    const std::string folded = fold(name);
    for (const ZoneGroup& group : groups) {
        for (const std::string_view known : split(group.names, ' ')) {
            if (is_typed_as(known, folded) || is_typed_as(known.substr(known.rfind('/') + 1), folded)) {
                return TimeZone{std::string(known),
                                std::chrono::minutes(group.standard_minutes),
                                group.summer,
                                {group.periods.begin(), group.periods.end()}};
            }
        }
    }
    return std::nullopt;
}

} // namespace vzorce
