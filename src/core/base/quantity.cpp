#include "core/base/quantity.h"

#include "core/base/rational.h"

namespace vzorce {

Message::Message() = default;
Message::Message(Text pattern) : text(pattern) {}
Message::Message(Text pattern, std::vector<Quantity> values) : text(pattern), arguments(std::move(values)) {}

Quantity::Quantity() = default;
Quantity::Quantity(Whole whole) : content(whole.value) {}
Quantity::Quantity(bool flag) : content(flag) {}
Quantity::Quantity(double number) : content(number) {}
Quantity::Quantity(Seconds duration) : content(Amount{duration.count()}), unit(Unit::Seconds) {}
Quantity::Quantity(Coordinates place) : content(place) {}
Quantity::Quantity(Text text) : content(Message(text)) {}
Quantity::Quantity(Message message) : content(std::move(message)) {}
Quantity::Quantity(std::string text) : content(std::move(text)) {}

Quantity::Quantity(const Rational& number) {
    const Amount whole = floor(number);
    content = number == whole ? Content(whole) : Content(to_double(number));
}

Quantity::Quantity(const Quantity& other) = default;
Quantity::Quantity(Quantity&& other) noexcept = default;
Quantity& Quantity::operator=(const Quantity& other) = default;
Quantity& Quantity::operator=(Quantity&& other) noexcept = default;
Quantity::~Quantity() = default;

Quantity Quantity::in(Unit new_unit) const {
    Quantity copy = *this;
    copy.unit = new_unit;
    return copy;
}

Quantity Quantity::with_tone(Tone new_tone) const {
    Quantity copy = *this;
    copy.tone = new_tone;
    return copy;
}

Quantity Quantity::to_places(int count) const {
    Quantity copy = *this;
    copy.places = static_cast<std::uint8_t>(count);
    return copy;
}

Quantity Quantity::with_colour(std::uint32_t rgb) const {
    Quantity copy = *this;
    copy.colour = rgb;
    return copy;
}

std::optional<double> Quantity::number() const {
    if (const auto* whole = std::get_if<Amount>(&content)) {
        return static_cast<double>(*whole);
    }
    if (const auto* decimal = std::get_if<double>(&content)) {
        return *decimal;
    }
    if (const auto* flag = std::get_if<bool>(&content)) {
        return *flag ? 1 : 0;
    }
    return std::nullopt;
}

Quantity as_duration(const Quantity& seconds) {
    return seconds.in(Unit::Seconds);
}

Quantity as_countdown(Seconds left) {
    Quantity countdown(left);
    countdown.runs_down = true;
    return countdown;
}

Quantity as_percent(const Quantity& percent) {
    return percent.in(Unit::Percent);
}

} // namespace vzorce
