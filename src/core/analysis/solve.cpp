#include "core/analysis/solve.h"

#include "core/analysis/request_reader.h"
#include "core/base/json.h"
#include "core/base/spacing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace vzorce {
namespace {

enum class Find : std::uint8_t { Smallest, Largest };
constexpr std::array<std::string_view, 2> find_options{"smallest", "largest"};
constexpr auto find_input = input::choice<Find>("find", find_options);

/// Of each of the scan's four spacings.
constexpr std::size_t max_scan_points = 8'192;
/// Where a decimal's logarithmic scan begins.
constexpr double min_decimal = 1e-6;
/// More would keep more hands busy, but waste more work past the first success.
constexpr std::size_t max_slices_in_stage = 8;

Result<SolveTarget> read_target(const RequestReader& request, const Output& result) {
    constexpr auto largest = static_cast<double>(max_amount);
    const auto target_input = input::decimal("target", -largest, largest).in(result.unit);
    const auto at_least = request.number("at_least", target_input);
    const auto at_most = request.number("at_most", target_input);
    if (!at_least || !at_most) {
        return tl::unexpected(at_least ? at_most.error() : at_least.error());
    }
    if (at_least->has_value() == at_most->has_value()) {
        return request.refuse("at_least", "solve.one_target"_t);
    }
    return SolveTarget{at_most->value_or(at_least->value_or(0)), at_most->has_value()};
}

/// The gap between the values that a whole input may take. One that starts half a step up, as a throttle of
/// 5 % does, has the half steps too, and its calculator refuses those that do not apply.
double grain_of(const Input& input) {
    return static_cast<double>(std::gcd(static_cast<Amount>(input.step), static_cast<Amount>(input.min)));
}

void append(std::vector<double>& values, const std::vector<double>& more, double factor = 1) {
    for (const double value : more) {
        values.push_back(factor * value);
    }
}

} // namespace

bool SolveTarget::is_met_by(double result) const {
    const double shortfall = at_most ? result - value : value - result;
    const double slack = 4 * std::numeric_limits<double>::epsilon() * std::abs(value);
    return shortfall <= (result == std::floor(result) ? 0 : slack);
}

Result<std::unique_ptr<Solve>> Solve::start(const Scenario& scenario, const Json& request) {
    const RequestReader reader(request, "solve", scenario);
    auto variable =
        reader.check_keys({"input", "result", "at_least", "at_most", "find", "from", "to"}).and_then([&] {
            return reader.variable();
        });
    auto function = reader.result_function();
    if (!variable || !function) {
        return tl::unexpected(variable ? function.error() : variable.error());
    }
    const auto target = read_target(reader, *function->result);
    const auto bounds = reader.bounds(*variable);
    if (!target || !bounds) {
        return tl::unexpected(target ? bounds.error() : target.error());
    }
    const auto find = reader.number("find", find_input);
    if (!find) {
        return fail(find.error());
    }

    const Input& input = variable->input();
    double first = bounds->from.value_or(input.min);
    double last = bounds->to.value_or(input.max);
    if (variable->whole()) {
        const double grain = grain_of(input);
        first = std::ceil(first / grain) * grain;
        last = std::floor(last / grain) * grain;
    }
    if (first > last) {
        return reader.refuse("to", "solve.empty_range"_t);
    }
    if (*find == static_cast<double>(Find::Largest)) {
        std::swap(first, last);
    }
    return std::make_unique<Solve>(std::move(*function), std::move(*variable), *target, first, last);
}

Solve::Solve(ResultFunction function, Variable variable, SolveTarget target, double first, double last)
    : function_(std::move(function)),
      variable_(std::move(variable)),
      target_(target),
      first_(first),
      last_(last),
      slice_size_(function_.answers_per_slice()),
      budget_(function_.max_answers()) {}

Json Solve::write() const {
    Json json = Json::object();
    json["value"] = found_ ? json_number(found_->x) : Json();
    json["result"] = found_ ? json_number(found_->y) : Json();
    json["exhaustive"] = exhaustive_;
    return json;
}

Stage Solve::plan() {
    while (position_ == pass_.size() && phase_ != Phase::Done) {
        next_pass();
    }
    // Stages start narrow, as many answers lie near the wanted end.
    const std::size_t width = std::min(1 + position_ / slice_size_ / 2, max_slices_in_stage);
    const std::size_t count = std::min(width * slice_size_, pass_.size() - position_);
    const auto values = std::span(pass_).subspan(position_, count);
    budget_ -= count;
    return {static_cast<int>((count + slice_size_ - 1) / slice_size_), {values.begin(), values.end()}};
}

Numbers Solve::work(const Numbers& stage_input, int slice) const {
    Evaluator evaluator(function_, *this);
    Numbers results;
    for (std::size_t index = slice * slice_size_; index < stage_input.size() && results.size() < slice_size_;
         ++index) {
        evaluator.set(variable_, stage_input[index]);
        results.push_back(evaluator.evaluate());
        if (target_.is_met_by(results.back())) {
            break;
        }
    }
    return results;
}

void Solve::merge(int /*slice*/, const Numbers& outcome) {
    for (const double result : outcome) {
        if (position_ == pass_.size()) {
            return;
        }
        const Point point{pass_[position_], result};
        if (target_.is_met_by(result)) {
            found_ = point;
            pass_.resize(position_);
            return;
        }
        ++position_;
        const double sign = target_.at_most ? -1 : 1;
        if (nearest_miss_ ? sign * result > sign * nearest_miss_->y : !std::isnan(result)) {
            nearest_miss_ = point;
        }
    }
}

double Solve::progress() const {
    const double share =
        pass_.empty() ? 0 : static_cast<double>(position_) / static_cast<double>(pass_.size());
    switch (phase_) {
    case Phase::Start: return 0;
    case Phase::Scan: return share / 2;
    case Phase::CloseIn: return 0.5;
    case Phase::TryAll: return tried_.empty() ? share : (1 + share) / 2;
    default: return 1;
    }
}

void Solve::next_pass() {
    std::vector<double> finished = std::exchange(pass_, {});
    position_ = 0;
    if (phase_ == Phase::TryAll) {
        exhaustive_ = true;
        phase_ = Phase::Done;
        return;
    }
    append(finished, tried_);
    tried_ = in_order(std::move(finished));

    if (phase_ != Phase::Start) {
        phase_ = Phase::CloseIn;
        pass_ = close_in();
        if (!pass_.empty()) {
            return;
        }
    }
    if (auto rest = all_untried()) {
        phase_ = Phase::TryAll;
        pass_ = std::move(*rest);
    } else if (phase_ == Phase::Start) {
        phase_ = Phase::Scan;
        pass_ = scan();
    } else {
        exhaustive_ = first_ == last_ || (found_ && found_->x == first_);
        phase_ = Phase::Done;
    }
}

/// Step by step from the wanted end, evenly over the range, and logarithmically to both sides of 0.
std::vector<double> Solve::scan() const {
    const auto [low, high] = std::minmax(first_, last_);
    const std::size_t count = std::clamp<std::size_t>(budget_ / 8, 2, max_scan_points);
    const double stride = (first_ <= last_ ? 1 : -1) * variable_.input().step;
    const double least = variable_.whole() ? variable_.input().step : min_decimal;
    const std::size_t each_side = low < -least && high > least ? count : 2 * count;

    std::vector<double> values = spaced_evenly(first_, last_, count);
    append(values, spaced_evenly(first_, first_ + stride * static_cast<double>(count - 1), count));
    if (high > least) {
        append(values, spaced_logarithmically(std::max(low, least), high, each_side));
    }
    if (low < -least) {
        append(values, spaced_logarithmically(std::max(-high, least), -low, each_side), -1);
    }
    values.push_back(0);
    for (double& value : values) {
        value = variable_.snap(value);
    }
    values.push_back(first_);
    values.push_back(last_);
    return untried(std::move(values), first_, last_);
}

/// The gap before the best success; once that is closed, the two gaps beside the nearest miss, which may hide
/// a peak.
std::vector<double> Solve::close_in() const {
    const auto place_of = [&](const Point& point) {
        return std::ranges::partition_point(tried_, [&](double value) { return before(value, point.x); });
    };
    const auto between = [&](double from, double to) {
        std::vector<double> values =
            spaced_evenly(from, to, std::clamp<std::size_t>(slice_size_ / 4, 4, 256) + 1);
        for (double& value : values) {
            value = variable_.snap(value);
        }
        return untried(std::move(values), from, to);
    };

    if (found_ && place_of(*found_) != tried_.begin()) {
        if (auto values = between(*(place_of(*found_) - 1), found_->x); !values.empty()) {
            return values;
        }
    }
    if (!nearest_miss_) {
        return {};
    }
    const auto miss = place_of(*nearest_miss_);
    return between(*(miss == tried_.begin() ? miss : miss - 1),
                   *(miss + 1 == tried_.end() ? miss : miss + 1));
}

/// Every value that could still be a better answer, unless there are too many.
std::optional<std::vector<double>> Solve::all_untried() const {
    if (!variable_.whole()) {
        return std::nullopt;
    }
    const double end = found_ ? found_->x : last_;
    const double stride = (first_ <= last_ ? 1 : -1) * grain_of(variable_.input());
    const double count = (end - first_) / stride + 1;
    if (count > static_cast<double>(budget_)) {
        return std::nullopt;
    }
    std::vector<double> values(static_cast<std::size_t>(count));
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = first_ + stride * static_cast<double>(index);
    }
    return untried(std::move(values), first_, end);
}

/// Those from `from` to `to` that are new and would beat the answer so far: best first, within the budget.
std::vector<double> Solve::untried(std::vector<double> values, double from, double to) const {
    std::erase_if(values, [&](double value) {
        return before(value, from) || before(to, value) || (found_ && !before(value, found_->x)) ||
               std::ranges::binary_search(tried_, value, [&](double a, double b) { return before(a, b); });
    });
    values = in_order(std::move(values));
    values.resize(std::min(values.size(), budget_));
    return values;
}

/// Best first, each once.
std::vector<double> Solve::in_order(std::vector<double> values) const {
    const auto better = [&](double a, double b) { return before(a, b); };
    if (!std::ranges::is_sorted(values, better)) {
        std::ranges::stable_sort(values, better);
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

} // namespace vzorce
