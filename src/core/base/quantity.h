// Values and messages that are independent of the language until they are shown.
#pragma once

#include "core/base/amount.h"
#include "core/base/coordinates.h"
#include "core/base/duration.h"
#include "core/base/text.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace vzorce {

class Quantity;
class Rational;

enum class Unit : std::uint8_t { Plain, Percent, Seconds };

enum class Tone : std::uint8_t { Plain, Good, Bad, Muted, Strong };

/// A text with its arguments.
struct Message {
    Text text;
    std::vector<Quantity> arguments;

    Message();
    Message(Text pattern); // NOLINT(*-explicit-*): a text is a message without arguments
    Message(Text pattern, std::vector<Quantity> values);
};

/// One result, table cell or argument. A string is a player's own text: never translated or read as markup.
class Quantity {
public:
    using Content = std::variant<std::monostate, bool, Amount, double, Coordinates, Message, std::string>;

    // NOLINTBEGIN(*-explicit-*): rows and arguments are written as plain lists of values
    Quantity();
    template <std::integral T>
    Quantity(T whole) : Quantity(Whole{static_cast<Amount>(whole)}) {}
    Quantity(bool flag);
    Quantity(double number);
    Quantity(const Rational& number);
    /// Shows as a duration, such as 1h 30m.
    Quantity(Seconds duration);
    Quantity(Coordinates place);
    template <CoordinatesLike T>
    Quantity(T place) : Quantity(static_cast<Coordinates>(place)) {}
    Quantity(Text text);
    Quantity(Message message);
    Quantity(std::string text);
    Quantity(const char*) = delete;
    // NOLINTEND(*-explicit-*)

    // These are defined out of line, because inlining them in hundreds of callers would grow the download.
    Quantity(const Quantity& other);
    Quantity(Quantity&& other) noexcept;
    Quantity& operator=(const Quantity& other);
    Quantity& operator=(Quantity&& other) noexcept;
    ~Quantity();

    [[nodiscard]] Quantity in(Unit new_unit) const;
    [[nodiscard]] Quantity with_tone(Tone new_tone) const;
    /// Shows up to this many decimals.
    [[nodiscard]] Quantity to_places(int count) const;
    /// Shows the value in a colour that the game itself uses, as 0xRRGGBB.
    [[nodiscard]] Quantity with_colour(std::uint32_t rgb) const;

    /// Returns the value of a whole number, a decimal or a flag, and is empty for any other content.
    [[nodiscard]] std::optional<double> number() const;

    Content content;
    Unit unit = Unit::Plain;
    Tone tone = Tone::Plain;
    bool runs_down = false; ///< See as_countdown
    std::optional<std::uint8_t> places;
    std::optional<std::uint32_t> colour;

private:
    struct Whole {
        Amount value;
    };
    explicit Quantity(Whole whole);
};

/// For fractional seconds. A Seconds shows as a duration by itself.
Quantity as_duration(const Quantity& seconds);
/// The time from the scenario's `now` to a fixed instant. The page lets it run down.
Quantity as_countdown(Seconds left);
/// as_percent(20) shows as 20 %.
Quantity as_percent(const Quantity& percent);

} // namespace vzorce
