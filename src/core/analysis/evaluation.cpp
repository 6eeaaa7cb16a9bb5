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

/// The answer of a quick calculator, which it gives only when asked for a report.
class QuickJob final : public AnswerJob {
public:
    explicit QuickJob(Scenario scenario) : scenario_(std::move(scenario)) {}

    Stage plan() override { return {}; }
    [[nodiscard]] Numbers work(const Numbers& /*brief*/, int /*slice*/) const override { return {}; }
    void merge(int /*slice*/, const Numbers& /*outcome*/) override {}
    [[nodiscard]] double progress() const override { return 1; }
    void report(Answer& answer) const override { scenario_.calculator->answer(scenario_.inputs, answer); }

private:
    Scenario scenario_;
};

Result<std::unique_ptr<AnswerJob>> start_answer(const Scenario& scenario) {
    if (scenario.calculator->start != nullptr) {
        return scenario.calculator->start(scenario.inputs);
    }
    return std::make_unique<QuickJob>(scenario);
}

/// A scenario that has no fault, except that it may lack required inputs.
struct Draft {
    Scenario scenario;
    std::vector<Error> lacking;
};

bool is_lacking(const Error& error) {
    return error.message.text == "core.error.required"_t;
}

Result<Draft> read_draft(const Json& json, const Registry& registry) {
    auto scenario = read_scenario(json, registry);
    if (scenario) {
        return Draft{std::move(*scenario), {}};
    }
    const Calculator* calculator = registry.find(trim(text_of(member(json, "calculator"))));
    if (calculator == nullptr || !is_lacking(scenario.error())) {
        return fail(scenario.error());
    }
    const Language language = language_of(json);
    auto [inputs, errors] = read_inputs(calculator->form, member(json, "inputs"), language);
    if (const auto fault = std::ranges::find_if_not(errors, is_lacking); fault != errors.end()) {
        return tl::unexpected(*fault);
    }
    return Draft{{calculator, std::move(inputs), language}, std::move(errors)};
}

bool supplies(const Variable& variable, const std::string& input) {
    return (variable.path() + ".").starts_with(input + ".");
}

bool supplies(const Sweep& sweep, const std::string& input) {
    return supplies(sweep.x().variable, input) || (sweep.y() && supplies(sweep.y()->variable, input));
}

bool supplies(const Solve& solve, const std::string& input) {
    return supplies(solve.variable(), input);
}

template <typename Search>
Result<std::unique_ptr<Search>> start_search(const Json& json, std::string_view key,
                                             const Registry& registry) {
    const auto draft = read_draft(json, registry);
    if (!draft) {
        return fail(draft.error());
    }
    auto search = Search::start(draft->scenario, member(json, key));
    for (const Error& lacking : draft->lacking) {
        if (search && !supplies(**search, lacking.input)) {
            return tl::unexpected(lacking);
        }
    }
    return search;
}

/// Leaves `search` null if the scenario does not ask for one.
template <typename Search>
Result<void> start_if_asked(const Json& json, std::string_view key, const Registry& registry,
                            std::unique_ptr<Search>& search) {
    if (member(json, key).is_null()) {
        return {};
    }
    return start_search<Search>(json, key, registry).map([&](auto started) { search = std::move(started); });
}

std::optional<Error> refusal_of(const Scenario& scenario) {
    if (scenario.calculator->start == nullptr) {
        return calculate(*scenario.calculator, scenario.inputs).error();
    }
    const auto job = start_answer(scenario);
    return job ? std::nullopt : std::optional(job.error());
}

} // namespace

Result<std::unique_ptr<AnswerJob>> start_answer(const Json& scenario, const Registry& registry) {
    const auto read = read_scenario(scenario, registry);
    return read ? start_answer(*read) : fail(read.error());
}

Result<std::unique_ptr<Sweep>> start_sweep(const Json& scenario, const Registry& registry) {
    return start_search<Sweep>(scenario, "sweep", registry);
}

Result<std::unique_ptr<Solve>> start_solve(const Json& scenario, const Registry& registry) {
    return start_search<Solve>(scenario, "solve", registry);
}

Result<std::unique_ptr<Job>> start_job(JobKind part, const Json& scenario, const Registry& registry) {
    switch (part) {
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
    auto draft = read_draft(scenario, registry);
    if (!draft) {
        return fail(draft.error());
    }
    scenario_ = std::move(draft->scenario);
    plain_ = draft->lacking.empty() ? start_answer(*scenario_) : tl::unexpected(draft->lacking.front());
    return start_if_asked(scenario, "sweep", registry, sweep_).and_then([&] {
        return start_if_asked(scenario, "solve", registry, solve_);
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
        if (const auto refusal = refusal_of_every_point()) {
            return write_error(*refusal, language_);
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

/// Where no value of the varied input gave a result, the fault lies elsewhere: one of them shows where.
std::optional<Error> Evaluation::refusal_of_every_point() const {
    if ((sweep_ && !std::ranges::all_of(sweep_->values(), [](double value) { return std::isnan(value); })) ||
        (solve_ && (solve_->found() || solve_->nearest_miss()))) {
        return std::nullopt;
    }
    Scenario sample = *scenario_;
    if (solve_) {
        const Variable& variable = solve_->variable();
        variable.set(sample.inputs,
                     variable.snap(std::min(solve_->first(), solve_->last()) + variable.input().step));
    }
    if (sweep_) {
        sweep_->x().variable.set(sample.inputs, sweep_->x().values.back());
    }
    if (sweep_ && sweep_->y()) {
        sweep_->y()->variable.set(sample.inputs, sweep_->y()->values.back());
    }
    return refusal_of(sample);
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
