#include "core/analysis/sweep.h"

#include "core/analysis/request_reader.h"
#include "core/base/json.h"
#include "core/base/spacing.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace vzorce {
namespace {

constexpr auto points_input = input::whole("points", 1, 100'000);
constexpr auto log_input = input::flag("log");

constexpr double usual_points = 101;

struct Range {
    double low;
    double high;
};

/// A short range whole; else from 0 to twice the value, and at least ten steps to either side.
Range linear_range_round(double value, const Input& input) {
    const double steps = (input.max - input.min) / input.step;
    if (steps <= 20 || (input.unit == Unit::Percent && input.min >= -100 && input.max <= 100)) {
        return {input.min, input.max};
    }
    // A value of 0 tells nothing of the scale, but the width of the range does.
    const double min_steps = value == 0 && steps >= 1'000 ? 100 : 10;
    const double reach = std::max(std::abs(value), min_steps * input.step);
    return {value - reach, value + reach};
}

/// A factor of 100 to either side.
Range logarithmic_range_round(double value, const Variable& variable) {
    constexpr double factor = 100;
    const double step = variable.input().step;
    const double centre = std::max(value, step);
    return {variable.whole() ? std::max(centre / factor, step) : centre / factor, centre * factor};
}

Range range_round(double value, const Variable& variable, bool logarithmic) {
    const double centre = std::clamp(value, variable.input().min, variable.input().max);
    const Range range = logarithmic ? logarithmic_range_round(centre, variable)
                                    : linear_range_round(centre, variable.input());
    return {variable.snap(range.low), variable.snap(range.high)};
}

/// Fills in the ends that were left out.
Range choose_ends(Bounds given, double current, const Variable& variable, bool logarithmic) {
    const Range usual = range_round(current, variable, logarithmic);
    Range ends{given.from.value_or(usual.low), given.to.value_or(usual.high)};
    if (ends.low >= ends.high && !given.to) {
        ends.high = range_round(ends.low, variable, logarithmic).high;
    } else if (ends.low >= ends.high && !given.from) {
        ends.low = range_round(ends.high, variable, logarithmic).low;
    }
    return ends;
}

/// Points that were asked for exactly stand, also between the input's steps or with endless decimals. They
/// only lose the error of their spacing, so that 0.1 + 0.2 is 0.3.
void settle_asked(std::vector<double>& values, const Variable& variable) {
    const bool fractional =
        std::ranges::any_of(values, [](double value) { return value != std::floor(value); });
    const double error = 1e-14 * std::max(std::abs(values.front()), std::abs(values.back()));
    for (double& value : values) {
        const double snapped = variable.snap(value);
        const bool moves = variable.whole() ? fractional : std::abs(snapped - value) <= error;
        value = moves ? snapped : value;
    }
}

Result<SweepAxis> read_axis(const RequestReader& request, const Inputs& inputs, double default_points) {
    auto variable = request.variable();
    if (!variable) {
        return fail(variable.error());
    }
    const auto bounds = request.bounds(*variable);
    if (!bounds) {
        return fail(bounds.error());
    }
    const auto points = request.number("points", points_input);
    const auto log = request.number("log", log_input);
    if (!points || !log) {
        return tl::unexpected(points ? log.error() : points.error());
    }

    const bool logarithmic = log->value_or(0) != 0;
    const auto [from, to] = choose_ends(*bounds, variable->get(inputs), *variable, logarithmic);
    if (logarithmic && std::min(from, to) <= 0) {
        return request.refuse(from <= 0 ? "from" : "to", "sweep.log_needs_positive"_t);
    }
    const auto count = static_cast<std::size_t>(points->value_or(default_points));
    auto values = logarithmic ? spaced_logarithmically(from, to, count) : spaced_evenly(from, to, count);
    if (bounds->from && bounds->to && *points) {
        settle_asked(values, *variable);
    } else {
        for (double& value : values) {
            value = variable->snap(value);
        }
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return SweepAxis{std::move(*variable), std::move(values), logarithmic};
}

/// 0, 4, 2, 6, 1, 3, 5, 7: each index comes after the one that lacks its lowest bit.
std::vector<std::size_t> coarse_to_fine(std::size_t count) {
    std::vector<std::size_t> order{0};
    for (std::size_t stride = std::bit_floor(count); stride > 0; stride /= 2) {
        for (std::size_t index = stride; index < count; index += 2 * stride) {
            order.push_back(index);
        }
    }
    return order;
}

Json write_numbers(std::span<const double> numbers) {
    Json list = Json::array();
    for (const double number : numbers) {
        list.push_back(json_number(number));
    }
    return list;
}

} // namespace

Result<std::unique_ptr<Sweep>> Sweep::start(const Scenario& scenario, const Json& request) {
    const RequestReader first(request, "sweep", scenario);
    auto function =
        first.check_keys({"input", "from", "to", "points", "log", "log_result", "result", "against"})
            .and_then([&] { return first.result_function(); });
    if (!function) {
        return fail(function.error());
    }
    const Json& against = member(request, "against");
    const int most = function->max_answers();
    const double default_points = std::min<double>(usual_points, against.is_null() ? most : std::sqrt(most));

    auto x = read_axis(first, scenario.inputs, default_points);
    if (!x) {
        return fail(x.error());
    }
    std::optional<SweepAxis> y;
    if (!against.is_null()) {
        const RequestReader second(against, "sweep.against", scenario);
        auto axis = second.check_keys({"input", "from", "to", "points", "log"}).and_then([&] {
            return read_axis(second, scenario.inputs, default_points);
        });
        if (!axis) {
            return fail(axis.error());
        }
        if (axis->variable.path() == x->variable.path()) {
            return second.refuse("input", "sweep.same_input"_t);
        }
        y = std::move(*axis);
    }

    const Amount points =
        static_cast<Amount>(x->values.size()) * static_cast<Amount>(y ? y->values.size() : 1);
    if (points > most) {
        return first.refuse("points", {"sweep.too_many_points"_t, {points, most}});
    }
    return std::make_unique<Sweep>(std::move(*function), std::move(*x), std::move(y));
}

Sweep::Sweep(ResultFunction function, SweepAxis x, std::optional<SweepAxis> y)
    : function_(std::move(function)),
      x_(std::move(x)),
      y_(std::move(y)),
      column_order_(coarse_to_fine(columns())),
      row_order_(coarse_to_fine(rows())),
      slice_size_(function_.answers_per_slice()),
      values_(columns() * rows(), std::numeric_limits<double>::quiet_NaN()),
      known_(values_.size()) {}

bool Sweep::known(std::size_t column, std::size_t row) const {
    return known_[row * columns() + column];
}

double Sweep::preview(std::size_t column, std::size_t row) const {
    while (row > 0 && !known(0, row)) {
        row &= row - 1;
    }
    while (column > 0 && !known(column, row)) {
        column &= column - 1;
    }
    return values_[row * columns() + column];
}

Json Sweep::write() const {
    Json json = Json::object();
    json["x"] = write_numbers(x_.values);
    json["y"] = write_numbers(y_ ? y_->values : values_);
    for (std::size_t row = 0; y_ && row < rows(); ++row) {
        json["z"].push_back(write_numbers(values().subspan(row * columns(), columns())));
    }
    return json;
}

Stage Sweep::plan() {
    return {static_cast<int>((values_.size() - merged_ + slice_size_ - 1) / slice_size_)};
}

Numbers Sweep::work(const Numbers& /*brief*/, int slice) const {
    const std::size_t begin = slice * slice_size_;
    const std::size_t end = std::min(begin + slice_size_, columns() * rows());
    Evaluator evaluator(function_, *this);
    Numbers outcome;
    outcome.reserve(slice_size_);
    for (std::size_t turn = begin; turn < end; ++turn) {
        const std::size_t column = turn % columns();
        if (y_ && (column == 0 || turn == begin)) {
            evaluator.set(y_->variable, y_->values[row_order_[turn / columns()]]);
        }
        evaluator.set(x_.variable, x_.values[column_order_[column]]);
        outcome.push_back(evaluator.evaluate());
    }
    return outcome;
}

void Sweep::merge(int /*slice*/, const Numbers& outcome) {
    for (const double value : outcome) {
        const std::size_t cell =
            row_order_[merged_ / columns()] * columns() + column_order_[merged_ % columns()];
        values_[cell] = value;
        known_[cell] = true;
        ++merged_;
    }
}

double Sweep::progress() const {
    return static_cast<double>(merged_) / static_cast<double>(values_.size());
}

std::vector<Point> crossings(std::span<const double> x, std::span<const double> a,
                             std::span<const double> b) {
    std::vector<Point> found;
    std::optional<std::size_t> apart; // The last point where they differed, with no gap since
    for (std::size_t index = 0; index < std::min({x.size(), a.size(), b.size()}); ++index) {
        const double lead = a[index] - b[index];
        if (std::isnan(lead)) {
            apart.reset();
        } else if (lead != 0) {
            if (apart && (lead > 0) != (a[*apart] > b[*apart])) {
                const std::size_t last = *apart;
                const std::size_t next = last + 1;
                const double share = (a[last] - b[last]) / ((a[last] - b[last]) - (a[next] - b[next]));
                found.push_back({std::lerp(x[last], x[next], share), std::lerp(a[last], a[next], share)});
            }
            apart = index;
        }
    }
    return found;
}

} // namespace vzorce
