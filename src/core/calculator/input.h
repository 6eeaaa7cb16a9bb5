// Declares one input of a calculator:
//
//     constexpr auto throttle = input::whole("speed_percent", 5, 100).with_default(100).in_steps_of(5);
//
// Its label is the text `<calculator>.in.<name>`, or else `<game>.in.<name>`. That key with `.help` is the
// optional line below the field, and with `.<option>` the label of a choice's option.
#pragma once

#include "core/base/amount.h"
#include "core/base/coordinates.h"
#include "core/base/duration.h"
#include "core/base/quantity.h"
#include "core/calculator/items.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace vzorce {

class Form;
class Inputs;

enum class Kind : std::uint8_t {
    Flag,
    Whole,
    Decimal,
    Choice,
    Item,
    Coordinates,
    Line,     ///< Text on one line
    Lines,    ///< Pasted text
    Counts,   ///< A whole number for each item
    Percents, ///< A decimal for each item
    Decimals, ///< One decimal, or a list
    Records,  ///< A list of things that each have inputs of their own
};

/// What it means to leave an input out.
enum class Presence : std::uint8_t { Defaulted, Optional, Required };

/// What the page takes from the device when the player leaves a line empty. The core never reads either.
enum class DeviceValue : std::uint8_t {
    None,
    Now,      ///< 2026-03-29T00:30:00Z
    TimeZone, ///< Europe/Bratislava (UTC+01:00), or as core/time/zone_text.h lists offsets
};

struct Input {
    std::string_view name{};
    std::uint64_t hash = 0; ///< The hash of the name
    Kind kind = Kind::Flag;
    Unit unit = Unit::Plain;
    Presence presence = Presence::Defaulted;
    DeviceValue device_value = DeviceValue::None;
    bool in_hours = false;           ///< It is a number of hours, and may also be typed as "1d 8h"
    bool in_minutes_on_page = false; ///< A bare number is minutes in the page's field, and seconds elsewhere
    bool is_event = false; ///< A clock time that must hold still, so the page turns "+40m" into a date
    double min = 0;        ///< The range of the value, of each entry, or of the number of records
    double max = 0;
    double default_value = 0;
    double step = 1; ///< The step of the arrow keys, and of a sweep or solve over a whole input
    Coordinates max_coordinates{};
    std::span<const std::string_view> options{};
    const ItemSet& (*items)() = nullptr;
    const Form& (*record)() = nullptr;

    [[nodiscard]] constexpr bool is_map() const { return kind == Kind::Counts || kind == Kind::Percents; }
    /// is_whole and is_number are also true for a map of such numbers.
    [[nodiscard]] constexpr bool is_whole() const { return kind == Kind::Whole || kind == Kind::Counts; }
    [[nodiscard]] constexpr bool is_number() const { return is_whole() || kind == Kind::Decimal || is_map(); }
    [[nodiscard]] constexpr bool is_required() const {
        return presence == Presence::Required || (kind == Kind::Records && min > 0);
    }
};

/// An input that reads as a T.
template <typename T>
struct InputOf : Input {
    /// Sets the value used when the input is left out. Otherwise that is 0, false, the first option or empty.
    [[nodiscard]] constexpr InputOf with_default(T value) const {
        if constexpr (std::is_same_v<T, Seconds>) {
            return with(&Input::default_value, static_cast<double>(value.count()));
        } else {
            return with(&Input::default_value, static_cast<double>(value));
        }
    }
    /// The input has no default value, but may be left out; see Inputs::find.
    [[nodiscard]] constexpr InputOf optional() const { return with(&Input::presence, Presence::Optional); }
    [[nodiscard]] constexpr InputOf required() const { return with(&Input::presence, Presence::Required); }
    /// With Unit::Seconds, the input also accepts text such as 1h 30m.
    [[nodiscard]] constexpr InputOf in(Unit value) const { return with(&Input::unit, value); }
    [[nodiscard]] constexpr InputOf in_steps_of(double value) const { return with(&Input::step, value); }
    [[nodiscard]] constexpr InputOf typed_in_minutes() const {
        return with(&Input::in_minutes_on_page, true);
    }
    [[nodiscard]] constexpr InputOf of_event() const { return with(&Input::is_event, true); }
    [[nodiscard]] constexpr InputOf from_device(DeviceValue value) const {
        return with(&Input::device_value, value);
    }

    template <typename Member>
    [[nodiscard]] constexpr InputOf with(Member Input::* member, Member value) const {
        InputOf copy = *this;
        copy.*member = value;
        return copy;
    }
};

/// Computes the FNV-1a hash.
constexpr std::uint64_t hash_name(std::string_view name) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    return hash;
}

constexpr Unit unit_in_name(std::string_view name) {
    return name.ends_with("_percent") ? Unit::Percent : Unit::Plain;
}

namespace input {

template <typename T>
constexpr InputOf<T> declare(std::string_view name, Kind kind, double min = 0, double max = 0) {
    return {{.name = name,
             .hash = hash_name(name),
             .kind = kind,
             .unit = unit_in_name(name),
             .min = min,
             .max = max}};
}

constexpr auto flag(std::string_view name) {
    return declare<bool>(name, Kind::Flag).in(Unit::Plain);
}

constexpr auto whole(std::string_view name, Amount min = 0, Amount max = max_amount) {
    return declare<Amount>(name, Kind::Whole, static_cast<double>(min), static_cast<double>(max));
}

/// A duration in whole seconds, which may also be typed as "1h 30m".
constexpr auto duration(std::string_view name, Seconds min, Seconds max) {
    return declare<Seconds>(name, Kind::Whole, static_cast<double>(min.count()),
                            static_cast<double>(max.count()))
        .in(Unit::Seconds);
}

/// A whole number of hours, which may also be typed as "1d 8h".
constexpr auto hours(std::string_view name, Amount min, Amount max) {
    return whole(name, min, max).with(&Input::in_hours, true);
}

constexpr auto decimal(std::string_view name, double min, double max) {
    return declare<double>(name, Kind::Decimal, min, max);
}

/// `options` names the enumerators of Enum, in their order from 0.
template <typename Enum>
constexpr auto choice(std::string_view name, std::span<const std::string_view> options) {
    return declare<Enum>(name, Kind::Choice).with(&Input::options, options);
}

/// Reads as the item's id. It is required unless declared otherwise.
constexpr auto item(std::string_view name, const ItemSet& (*items)()) {
    return declare<ItemId>(name, Kind::Item).with(&Input::items, items).required();
}

/// Reads as the type of `max`. It is required unless declared otherwise.
template <CoordinatesLike T = Coordinates>
constexpr auto coordinates(std::string_view name, T max) {
    return declare<T>(name, Kind::Coordinates)
        .with(&Input::max_coordinates, static_cast<Coordinates>(max))
        .required();
}

constexpr auto line(std::string_view name) {
    return declare<std::string>(name, Kind::Line);
}

constexpr auto lines(std::string_view name) {
    return declare<std::string>(name, Kind::Lines);
}

constexpr auto counts(std::string_view name, const ItemSet& (*items)(), Amount max) {
    return declare<Counts>(name, Kind::Counts, 0, static_cast<double>(max)).with(&Input::items, items);
}

constexpr auto percents(std::string_view name, const ItemSet& (*items)(), double max) {
    return declare<Percents>(name, Kind::Percents, 0, max).with(&Input::items, items).in(Unit::Percent);
}

constexpr auto decimals(std::string_view name, double min, double max) {
    return declare<std::vector<double>>(name, Kind::Decimals, min, max);
}

/// Its label with `.one` names one record ("Fleet {0}"), and with `.add` the button that adds one.
constexpr auto records(std::string_view name, const Form& (*record)(), int min_count, int max_count) {
    return declare<std::vector<Inputs>>(name, Kind::Records, min_count, max_count)
        .with(&Input::record, record);
}

} // namespace input
} // namespace vzorce
