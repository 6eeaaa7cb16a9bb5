#include "core/analysis/evaluation.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/calculator/answer_json.h"
#include "core/calculator/values.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vzorce {
namespace {

/// Wraps a quick calculator as a job without slices. It computes the answer in `report`.
class QuickJob final : public AnswerJob {
public:
    explicit QuickJob(Scenario scenario) : scenario_(std::move(scenario)) {}

    Stage plan() override { return {}; }
    [[nodiscard]] Numbers work(const Numbers& /*stage_input*/, int /*slice*/) const override { return {}; }
    void merge(int /*slice*/, const Numbers& /*outcome*/) override {}
    [[nodiscard]] double progress() const override { return 1; }
    void report(Answer& answer) const override { scenario_.calculator->answer(scenario_.inputs, answer); }

private:
    Scenario scenario_;
};

/// A scenario that is valid, except that it may lack required inputs.
struct PartialScenario {
    Scenario scenario;
    std::vector<Error> missing;
};

bool is_missing_input(const Error& error) {
    return error.message.text == "core.error.required"_t;
}

Result<PartialScenario> read_partial_scenario(const Json& json, const Registry& registry) {
    auto scenario = read_scenario(json, registry);
    if (scenario) {
        return PartialScenario{std::move(*scenario), {}};
    }
    const Calculator* calculator = registry.find(trim(text_of(member(json, "calculator"))));
    if (calculator == nullptr || !is_missing_input(scenario.error())) {
        return fail(scenario.error());
    }
    const Language language = language_of(json);
    auto [inputs, errors] = read_inputs(calculator->form, member(json, "inputs"), language);
    if (const auto fault = std::ranges::find_if_not(errors, is_missing_input); fault != errors.end()) {
        return fail(*fault);
    }
    return PartialScenario{{calculator, std::move(inputs), language}, std::move(errors)};
}

bool varies(const Variable& variable, const std::string& input) {
    return (variable.path() + ".").starts_with(input + ".");
}

bool varies(const Sweep& sweep, const std::string& input) {
    return varies(sweep.x().variable, input) || (sweep.y() && varies(sweep.y()->variable, input));
}

bool varies(const Solve& solve, const std::string& input) {
    return varies(solve.variable(), input);
}

template <typename Analysis>
Result<std::unique_ptr<Analysis>> start_analysis(const Json& json, std::string_view key,
                                                 const Registry& registry) {
    const auto partial = read_partial_scenario(json, registry);
    if (!partial) {
        return fail(partial.error());
    }
    auto analysis = Analysis::start(partial->scenario, member(json, key));
    for (const Error& missing : partial->missing) {
        if (analysis && !varies(**analysis, missing.input)) {
            return fail(missing);
        }
    }
    return analysis;
}

/// Leaves `analysis` null if the scenario does not ask for one.
template <typename Analysis>
Result<void> start_if_requested(const Json& json, std::string_view key, const Registry& registry,
                                std::unique_ptr<Analysis>& analysis) {
    if (member(json, key).is_null()) {
        return {};
    }
    return start_analysis<Analysis>(json, key, registry).map([&](auto started) {
        analysis = std::move(started);
    });
}

Result<void> check_answerable(const Scenario& scenario) {
    if (scenario.calculator->start != nullptr) {
        return start_answer(scenario).map([](const auto& /*job*/) {});
    }
    const Answer answer = calculate(*scenario.calculator, scenario.inputs);
    return answer.error() ? fail(*answer.error()) : Result<void>();
}

} // namespace

Result<std::unique_ptr<AnswerJob>> start_answer(const Scenario& scenario) {
    if (scenario.calculator->start != nullptr) {
        return scenario.calculator->start(scenario.inputs);
    }
    return std::make_unique<QuickJob>(scenario);
}

Result<std::unique_ptr<AnswerJob>> start_answer(const Json& scenario, const Registry& registry) {
    const auto read = read_scenario(scenario, registry);
    return read ? start_answer(*read) : fail(read.error());
}

Result<std::unique_ptr<Sweep>> start_sweep(const Json& scenario, const Registry& registry) {
    return start_analysis<Sweep>(scenario, "sweep", registry);
}

Result<std::unique_ptr<Solve>> start_solve(const Json& scenario, const Registry& registry) {
    return start_analysis<Solve>(scenario, "solve", registry);
}

Result<std::unique_ptr<Job>> start_job(JobKind kind, const Json& scenario, const Registry& registry) {
    switch (kind) {
    case JobKind::Answer: return start_answer(scenario, registry);
    case JobKind::Sweep: return start_sweep(scenario, registry);
    case JobKind::Solve: return start_solve(scenario, registry);
    default: return std::make_unique<Evaluation>(scenario, registry);
    }
}

Evaluation::Evaluation(const Json& scenario, const Registry& registry) : language_(language_of(scenario)) {
    if (auto started = start(scenario, registry); !started) {
        error_ = std::move(started.error());
        return;
    }
    parts_ = {plain_ ? plain_->get() : nullptr, sweep_.get(), solve_.get()};
    std::erase(parts_, nullptr);
}

Result<void> Evaluation::start(const Json& scenario, const Registry& registry) {
    auto partial = read_partial_scenario(scenario, registry);
    if (!partial) {
        return fail(partial.error());
    }
    scenario_ = std::move(partial->scenario);
    plain_ = partial->missing.empty() ? start_answer(*scenario_) : fail(partial->missing.front());
    return start_if_requested(scenario, "sweep", registry, sweep_).and_then([&] {
        return start_if_requested(scenario, "solve", registry, solve_);
    });
}

Json Evaluation::answer() const {
    if (error_) {
        return write_error(*error_, language_);
    }
    Answer plain;
    if (plain_) {
        plain = report(**plain_, scenario_->inputs);
    } else {
        plain.refuse(plain_.error());
    }
    if (plain.error() && (sweep_ || solve_)) {
        if (const auto checked = check_some_point_answered(); !checked) {
            return write_error(checked.error(), language_);
        }
        const Error reason = *plain.error();
        plain = Answer();
        plain.warn({"evaluation.no_plain_answer"_t, {reason.input, reason.message}});
    }

    Json json = write_answer(*scenario_->calculator, plain, language_);
    if (sweep_) {
        json["sweep"] = sweep_->write();
    }
    if (solve_) {
        json["solve"] = solve_->write();
    }
    return json;
}

/// If no value of the varied input gave a result, another input is at fault. Evaluating one value in detail
/// shows which.
Result<void> Evaluation::check_some_point_answered() const {
    if ((sweep_ && !std::ranges::all_of(sweep_->values(), [](double value) { return std::isnan(value); })) ||
        (solve_ && (solve_->found() || solve_->nearest_miss()))) {
        return {};
    }
    Scenario sample = *scenario_;
    if (solve_) {
        const Variable& variable = solve_->variable();
        variable.set(sample.inputs, variable.snap(solve_->low() + variable.input().step));
    }
    if (sweep_) {
        sweep_->x().variable.set(sample.inputs, sweep_->x().values.back());
    }
    if (sweep_ && sweep_->y()) {
        sweep_->y()->variable.set(sample.inputs, sweep_->y()->values.back());
    }
    return check_answerable(sample);
}

Stage Evaluation::plan() {
    for (; current_ < parts_.size(); ++current_) {
        if (Stage stage = parts_[current_]->plan(); stage.slices > 0) {
            stage.stage_input.push_back(static_cast<double>(current_));
            return stage;
        }
    }
    return {};
}

Numbers Evaluation::work(const Numbers& stage_input, int slice) const {
    return parts_[static_cast<std::size_t>(stage_input.back())]->work(
        {stage_input.begin(), stage_input.end() - 1}, slice);
}

void Evaluation::merge(int slice, const Numbers& outcome) {
    parts_[current_]->merge(slice, outcome);
}

double Evaluation::progress() const {
    if (current_ == parts_.size()) {
        return 1;
    }
    return (static_cast<double>(current_) + parts_[current_]->progress()) /
           static_cast<double>(parts_.size());
}

} // namespace vzorce
