#include "core/base/spacing.h"

#include "core/base/math.h"

namespace vzorce {

std::vector<double> spaced_evenly(double from, double to, std::size_t count) {
    std::vector<double> values(count, from);
    for (std::size_t index = 1; index < count; ++index) {
        const double offset = (to - from) * static_cast<double>(index) / static_cast<double>(count - 1);
        values[index] = index + 1 == count ? to : from + offset;
    }
    return values;
}

std::vector<double> spaced_logarithmically(double from, double to, std::size_t count) {
    std::vector<double> values = spaced_evenly(portable::log(from), portable::log(to), count);
    for (double& value : values) {
        value = portable::exp(value);
    }
    if (count > 0) {
        values.back() = to;
        values.front() = from;
    }
    return values;
}

} // namespace vzorce
