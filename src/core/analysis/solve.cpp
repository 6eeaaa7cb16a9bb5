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

constexpr std::array<std::string_view, 3> find_options{"smallest", "largest", "auto"};
constexpr auto find_input = input::choice<Find>("find", find_options);

/// The most points in each of the scan's four spacings.
constexpr std::size_t max_scan_points = 8'192;
constexpr std::size_t max_survey_points = 16;
/// The logarithmic scan of a decimal input starts here.
constexpr double min_decimal = 1e-6;
/// More slices would keep more workers busy, but waste more work after the first success.
constexpr std::size_t max_slices_in_stage = 8;

Result<SolveTarget> read_target(const RequestReader& request, const Output& result) {
    constexpr auto largest = static_cast<double>(max_amount);
    const auto target_input = input::decimal("target", -largest, largest).in(result.unit);
    const auto at_least = request.number("at_least", target_input);
    const auto at_most = request.number("at_most", target_input);
    if (!at_least || !at_most) {
        return fail(at_least ? at_most.error() : at_least.error());
    }
    if (at_least->has_value() == at_most->has_value()) {
        return request.refuse("at_least", "solve.one_target"_t);
    }
    return SolveTarget{at_most->value_or(at_least->value_or(0)), at_most->has_value()};
}

/// Returns the gap between the values that a whole input may take. If its minimum is half a step, as with a
/// throttle of 5 %, the half steps count too, and the calculator refuses those that do not apply.
double granularity_of(const Input& input) {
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
        return fail(variable ? function.error() : variable.error());
    }
    const auto target = read_target(reader, *function->result);
    const auto bounds = reader.bounds(*variable);
    if (!target || !bounds) {
        return fail(target ? bounds.error() : target.error());
    }
    const auto find = reader.number("find", find_input);
    if (!find) {
        return fail(find.error());
    }

    const Input& input = variable->input();
    double low = bounds->from.value_or(input.min);
    double high = bounds->to.value_or(input.max);
    if (variable->whole()) {
        const double granularity = granularity_of(input);
        low = std::ceil(low / granularity) * granularity;
        high = std::floor(high / granularity) * granularity;
    }
    if (low > high) {
        return reader.refuse("to", "solve.empty_range"_t);
    }
    return std::make_unique<Solve>(std::move(*function), std::move(*variable), *target, low, high,
                                   static_cast<Find>(static_cast<int>(find->value_or(0))));
}

Solve::Solve(ResultFunction function, Variable variable, SolveTarget target, double low, double high,
             Find find)
    : function_(std::move(function)),
      variable_(std::move(variable)),
      target_(target),
      low_(low),
      high_(high),
      find_(find),
      slice_size_(function_.answers_per_slice()),
      budget_(function_.max_answers()) {}

std::optional<Point> Solve::rounded() const {
    if (!found_ || variable_.whole() || function_.is_slow()) {
        return found_;
    }
    const double exact = found_->x;
    Evaluator evaluator(function_, *this);
    for (const double scale : {1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}) {
        if (std::round(exact * scale) / scale == exact) {
            break;
        }
        // Away from the preferred end, as the values on that side miss the target.
        const double value = direction() * std::ceil(direction() * exact * scale) / scale;
        if (std::abs(value - exact) <= std::abs(exact) / 1000 && !before(last(), value)) {
            evaluator.set(variable_, value);
            if (const double result = evaluator.evaluate(); target_.is_met_by(result)) {
                return Point{value, result};
            }
        }
    }
    return found_;
}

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
    // The first stages are small, because many answers lie near the preferred end.
    const std::size_t width = phase_ == Phase::Survey
                                  ? pass_.size()
                                  : std::min(1 + position_ / slice_size_ / 2, max_slices_in_stage);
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
    }
    return results;
}

void Solve::merge(int /*slice*/, const Numbers& outcome) {
    for (const double result : outcome) {
        if (position_ == pass_.size()) {
            return;
        }
        const Point point{pass_[position_], result};
        if (phase_ == Phase::Survey) {
            surveyed_.push_back(point);
        } else if (record(point)) {
            pass_.resize(position_);
            return;
        }
        ++position_;
    }
}

/// Returns whether the point meets the target.
bool Solve::record(Point point) {
    if (target_.is_met_by(point.y)) {
        found_ = point;
        return true;
    }
    if (nearest_miss_ ? target_.prefers(point.y, nearest_miss_->y) : !std::isnan(point.y)) {
        nearest_miss_ = point;
    }
    return false;
}

double Solve::progress() const {
    const double share =
        pass_.empty() ? 0 : static_cast<double>(position_) / static_cast<double>(pass_.size());
    switch (phase_) {
    case Phase::Scan: return share / 2;
    case Phase::Refine: return 0.5;
    case Phase::TryAll: return scanned_ ? (1 + share) / 2 : share;
    case Phase::Done: return 1;
    default: return 0;
    }
}

/// Returns whether the pass has anything to try.
bool Solve::begin(Phase phase, std::vector<double> values) {
    phase_ = phase;
    pass_ = std::move(values);
    return !pass_.empty();
}

void Solve::next_pass() {
    std::vector<double> missed = std::exchange(pass_, {});
    position_ = 0;
    if (phase_ == Phase::Start) {
        begin(Phase::Survey, survey());
        return;
    }
    if (phase_ == Phase::TryAll) {
        finish(true);
        return;
    }
    if (phase_ == Phase::Survey) {
        conclude_survey();
    } else {
        append(missed, tried_);
        tried_ = sorted_unique(std::move(missed));
    }

    if (begin(scanned_ ? Phase::Refine : Phase::Narrow, before_found())) {
        return;
    }
    if (found_) {
        narrowed_to_ = found_->x;
    }
    if (settled()) {
        finish(true);
    } else if (scanned_ && begin(Phase::Refine, around_nearest_miss())) {
        return;
    } else if (auto rest = all_untried()) {
        begin(Phase::TryAll, std::move(*rest));
    } else if (!std::exchange(scanned_, true)) {
        begin(Phase::Scan, scan(std::clamp<std::size_t>(budget_ / 8, 2, max_scan_points)));
    } else {
        finish(false);
    }
}

void Solve::finish(bool exhaustive) {
    phase_ = Phase::Done;
    exhaustive_ = exhaustive;
}

/// Decides which end is preferred, and takes the survey's points as a pass from that end would have.
void Solve::conclude_survey() {
    if (find_ == Find::Auto) {
        const auto lowest = std::ranges::find_if(surveyed_, [](Point point) { return !std::isnan(point.y); });
        const bool worsens =
            lowest != surveyed_.end() && target_.is_met_by(lowest->y) &&
            std::ranges::any_of(surveyed_, [&](Point point) { return target_.prefers(lowest->y, point.y); });
        find_ = worsens ? Find::Largest : Find::Smallest;
        if (worsens) {
            std::ranges::reverse(surveyed_);
        }
    }
    for (const Point point : surveyed_) {
        if (record(point)) {
            break;
        }
        tried_.push_back(point.x);
    }
}

/// Whether the answer so far is final. Call it when nothing is left to narrow down.
bool Solve::settled() const {
    if (found_ ? found_->x == first() : low_ == high_ && !tried_.empty()) {
        return true;
    }
    const std::vector<const Input*>& monotonic = function_.scenario.calculator->monotonic_in;
    if (surveyed_.empty() || budget_ == 0 ||
        std::ranges::find(monotonic, variable_.path(), &Input::name) == monotonic.end()) {
        return false;
    }
    // Without a success, the target may still be met just before the values that have no result.
    return found_ || (!std::isnan(surveyed_.front().y) && !std::isnan(surveyed_.back().y));
}

/// A slow calculator may take minutes at the top of the range. It is surveyed only to learn its trend, and
/// only near the input's own value.
std::vector<double> Solve::survey() const {
    if (!function_.is_slow()) {
        return scan(std::clamp<std::size_t>(budget_ / 32, 2, max_survey_points));
    }
    if (find_ != Find::Auto) {
        return {};
    }
    const double own = std::max(variable_.get(function_.scenario.inputs), variable_.input().step);
    return untried({low_, variable_.snap(own), std::min(variable_.snap(10 * own), high_)}, low_, high_);
}

/// Samples step by step from the preferred end, evenly over the range, and logarithmically on both sides of
/// 0.
std::vector<double> Solve::scan(std::size_t count) const {
    const double stride = direction() * variable_.input().step;
    const double min_magnitude = variable_.whole() ? variable_.input().step : min_decimal;
    const std::size_t each_side = low_ < -min_magnitude && high_ > min_magnitude ? count : 2 * count;

    std::vector<double> values = spaced_evenly(first(), last(), count);
    append(values, spaced_evenly(first(), first() + stride * static_cast<double>(count - 1), count));
    if (high_ > min_magnitude) {
        append(values, spaced_logarithmically(std::max(low_, min_magnitude), high_, each_side));
    }
    if (low_ < -min_magnitude) {
        append(values, spaced_logarithmically(std::max(-high_, min_magnitude), -low_, each_side), -1);
    }
    values.push_back(0);
    for (double& value : values) {
        value = variable_.snap(value);
    }
    values.push_back(first());
    values.push_back(last());
    return untried(std::move(values), first(), last());
}

/// Subdivides the gap before the best success.
std::vector<double> Solve::before_found() const {
    if (!found_ || place_among_tried(found_->x) == tried_.begin()) {
        return {};
    }
    return between(*(place_among_tried(found_->x) - 1), found_->x);
}

/// Subdivides the two gaps beside the nearest miss, which may hide a peak.
std::vector<double> Solve::around_nearest_miss() const {
    if (!nearest_miss_) {
        return {};
    }
    const auto miss = place_among_tried(nearest_miss_->x);
    return between(*(miss == tried_.begin() ? miss : miss - 1),
                   *(miss + 1 == tried_.end() ? miss : miss + 1));
}

std::vector<double> Solve::between(double from, double to) const {
    std::vector<double> values =
        spaced_evenly(from, to, std::clamp<std::size_t>(slice_size_ / 4, 4, 256) + 1);
    for (double& value : values) {
        value = variable_.snap(value);
    }
    return untried(std::move(values), from, to);
}

std::vector<double>::const_iterator Solve::place_among_tried(double value) const {
    return std::ranges::partition_point(tried_, [&](double each) { return before(each, value); });
}

/// Returns every value that could still be a better answer, or nothing if there are too many.
std::optional<std::vector<double>> Solve::all_untried() const {
    if (!variable_.whole()) {
        return std::nullopt;
    }
    const double end = found_ ? found_->x : last();
    const double stride = direction() * granularity_of(variable_.input());
    const double count = (end - first()) / stride + 1;
    const auto known = static_cast<double>(place_among_tried(end) - tried_.begin() + (found_ ? 1 : 0));
    if (count - known > static_cast<double>(budget_)) {
        return std::nullopt;
    }
    std::vector<double> values(static_cast<std::size_t>(count));
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = first() + stride * static_cast<double>(index);
    }
    return untried(std::move(values), first(), end);
}

/// Keeps the untried values from `from` to `to` that would beat the answer so far, best first and within the
/// budget.
std::vector<double> Solve::untried(std::vector<double> values, double from, double to) const {
    std::erase_if(values, [&](double value) {
        return before(value, from) || before(to, value) || (found_ && !before(value, found_->x)) ||
               std::ranges::binary_search(tried_, value, [&](double a, double b) { return before(a, b); });
    });
    values = sorted_unique(std::move(values));
    values.resize(std::min(values.size(), budget_));
    return values;
}

/// Sorts the values best first, and removes duplicates.
std::vector<double> Solve::sorted_unique(std::vector<double> values) const {
    const auto better = [&](double a, double b) { return before(a, b); };
    if (!std::ranges::is_sorted(values, better)) {
        std::ranges::stable_sort(values, better);
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

} // namespace vzorce
