#include "ui/plots/scale.h"

#include "core/locale/format.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace vzorce::ui {
namespace {

/// Returns the smallest step of 1, 2 or 5 times a power of ten that is at least `min_step`.
double round_step(double min_step) {
    const double decade = std::pow(10, std::floor(std::log10(min_step)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= min_step) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

double round_duration_step(double min_step) {
    constexpr double day = 86'400;
    constexpr std::array steps{15.,   30.,   60.,   120.,    300.,    600.,   900.,
                               1800., 3600., 7200., 10'800., 21'600., 43'200.};
    const auto step = std::ranges::lower_bound(steps, min_step);
    if (min_step <= 10) {
        return round_step(min_step);
    }
    return step != steps.end() ? *step : day * round_step(std::max(1.0, min_step / day));
}

} // namespace

bool Scale::can_show(double value) const {
    return fits(value) && (!logarithmic_ || value > 0);
}

void Scale::include(double value) {
    include_margin(value);
    whole_ = whole_ && (!can_show(value) || value == std::floor(value));
}

void Scale::include_margin(double value) {
    if (can_show(value)) {
        low_ = std::min(low_, value);
        high_ = std::max(high_, value);
    }
}

double Scale::margin() const {
    return middle() == 0 ? 1 : std::abs(middle()) / 2;
}

void Scale::round_ends(int max_ticks) {
    if (logarithmic_) {
        return;
    }
    if (low_ > 0 && low_ < high_ / 2) {
        low_ = 0;
    }
    const double step = tick_step(max_ticks);
    const double top = std::ceil(high() / step - 1e-9) * step;
    low_ = std::floor(low() / step + 1e-9) * step;
    high_ = top;
}

float Scale::position_of(double value) const {
    return static_cast<float>(logarithmic_ ? std::log(value / low()) / std::log(high() / low())
                                           : (value - low()) / (high() - low()));
}

double Scale::tick_step(int max_ticks) const {
    // A step must not be finer than a double can resolve or a label can show.
    const double finest = std::max(whole_ ? 1 : 1e-9, std::abs(high()) * 1e-12);
    const double min_step = std::max((high() - low()) / std::max(max_ticks, 1), finest);
    return unit_ == Unit::Seconds ? round_duration_step(min_step) : round_step(min_step);
}

std::vector<double> Scale::ticks(int max_ticks) const {
    std::vector<double> values;
    const double decades = logarithmic_ ? std::log10(high() / low()) : 0;
    if (decades < 1) {
        const double step = tick_step(max_ticks);
        const double first = std::ceil(low() / step - 1e-9);
        for (int i = 0; (first + i) * step <= high() + step * 1e-9; ++i) {
            values.push_back((first + i) * step);
        }
        return values;
    }
    const int stride = static_cast<int>(std::ceil(decades / std::max(max_ticks, 1)));
    for (auto exponent = static_cast<int>(std::floor(std::log10(low()))); std::pow(10, exponent) <= high();
         exponent += stride) {
        for (const double factor : {1, 2, 5}) {
            const double value = factor * std::pow(10, exponent);
            if (value >= low() && value <= high() && (factor == 1 || 3 * decades <= max_ticks + 1)) {
                values.push_back(value);
            }
        }
    }
    return values;
}

std::string Scale::label(double value, Language language) const {
    if (unit_ != Unit::Plain) {
        return format_value(Quantity(value).in(unit_), language, 3);
    }
    // Short forms would make the ticks of a narrow range read alike.
    const bool narrow = !logarithmic_ && high() - low() < std::abs(value) / 10;
    return narrow ? format_decimal(value, language, 6) : format_short(value, language);
}

} // namespace vzorce::ui
