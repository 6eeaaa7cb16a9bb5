// Takes a typed date and time apart. Clock::read gives the parts their meaning.
#pragma once

#include "core/base/duration.h"
#include "core/base/error.h"

#include <optional>
#include <string_view>

namespace vzorce {

struct TypedDate {
    std::optional<int> year;
    int month = 0;
    int day = 0;
};

/// Either `delay` or `time_of_day` is set. The date is not checked against the calendar.
struct TypedTime {
    std::optional<Seconds> delay{}; ///< +8h
    bool from_now = false;          ///< now, or now + 8h
    std::optional<TypedDate> date{};
    std::optional<int> days_from_today{}; ///< tomorrow
    std::optional<Seconds> time_of_day{};
    std::optional<Seconds> utc_offset{};
};

/// In any of the languages. A date whose day and month could be swapped, such as 3/4/2026, is refused.
Result<TypedTime> read_typed_time(std::string_view text);

} // namespace vzorce
