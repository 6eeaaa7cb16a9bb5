#include "app/jobs/answer_cache.h"

#include "app/state/json_edit.h"
#include "core/base/limits.h"
#include "core/locale/number_parsing.h"

namespace vzorce::app {
namespace {

Json with(Json scenario, const char* key, const Json& value) {
    if (value.is_null()) {
        return nullptr;
    }
    scenario[key] = value;
    return scenario;
}

Json inputs_of_pin(const Json& pin, const Json& own) {
    if (!pin.contains(follows_key)) {
        return pin.is_object() ? pin : Json::object();
    }
    Json inputs = own;
    for (const auto& [name, value] : pin.items()) {
        put(inputs, Path{name}, name == follows_key ? Json() : value);
    }
    return inputs;
}

} // namespace

AnswerCache::AnswerCache(const Registry& registry, Jobs& jobs, std::function<void(bool)> on_progress)
    : registry_(&registry), jobs_(&jobs), on_progress_(std::move(on_progress)) {}

/// A null scenario asks nothing. Returns whether the question is new.
template <typename Work>
bool AnswerCache::ask(Question<Work>& question, const Json& scenario, JobKind part, Starter<Work> start) {
    const bool changed = scenario != question.asked;
    if (changed && scenario.is_null()) {
        question = {};
    } else if (changed) {
        question = {.asked = scenario, .shown = question.shown};
        if (auto job = start(scenario, *registry_)) {
            question.job = std::move(*job);
            question.task = jobs_->start(question.job, part, scenario);
            question.task->on_progress = [this, task = question.task.get()] { on_progress_(task->done()); };
        } else {
            question.error = job.error();
        }
    }
    if (question.task && question.task->begun()) {
        question.shown = question.job;
    }
    return changed;
}

void AnswerCache::update_case(Case& each, const Json& scenario, const Json& sweep) {
    if (ask(each.question, scenario, JobKind::Answer, start_answer)) {
        ParsedInputs reading =
            read_inputs(calculator_->form, member(scenario, "inputs"), language_of(scenario));
        each.inputs = std::move(reading.inputs);
        each.errors = std::move(reading.errors);
        if (each.errors.empty() && each.question.error) {
            each.errors.push_back(*each.question.error);
        }
        each.stale = true;
        each.reported = false;
    }
    if (const auto& task = each.question.task; task && task->begun() && !each.reported) {
        Answer answer = report(*each.question.job, each.inputs);
        each.reported = task->done();
        each.stale = answer.error().has_value();
        each.errors.clear();
        if (each.stale) {
            each.errors.push_back(*answer.error());
        } else {
            each.answer = std::move(answer);
        }
    }
    ask(each.sweep, with(scenario, "sweep", sweep), JobKind::Sweep, start_sweep);
}

bool AnswerCache::counts_in_wholes(std::string_view result) const {
    const ResultValue* finding = own().answer ? own().answer->find(result) : nullptr;
    return finding != nullptr && finding->value.unit == Unit::Plain &&
           (std::holds_alternative<Amount>(finding->value.content) ||
            std::abs(finding->value.number().value_or(0)) >= 1000);
}

Json AnswerCache::with_whole_target(Json solve) const {
    for (const char* bound : {"at_least", "at_most"}) {
        const auto whole = read_whole(text_of(member(solve, bound)));
        if (whole && counts_in_wholes(text_of(member(solve, "result")))) {
            solve[bound] = *whole;
        }
    }
    return solve;
}

void AnswerCache::update(const Calculator& calculator, const Json& scenario) {
    if (std::exchange(calculator_, &calculator) != &calculator) {
        cases_.clear();
        solve_ = {};
    }
    const Json& pins = member(scenario, "compare");
    const std::size_t pin_count = pins.is_array() ? std::min(pins.size(), limits::pins) : 0;
    cases_.resize(1 + pin_count, Case(calculator.form));

    Json bare = Json::object();
    for (const char* key : {"calculator", "language", "inputs"}) {
        bare[key] = member(scenario, key);
    }
    Json sweep = member(scenario, "sweep");
    update_case(cases_.front(), bare, sweep);
    ask(solve_, with(bare, "solve", with_whole_target(member(scenario, "solve"))), JobKind::Solve,
        start_solve);

    // Pins are further lines over the same values. A heat map has no room for them.
    if (const auto& own_sweep = cases_.front().sweep.job; own_sweep && !own_sweep->y()) {
        put(sweep, Path{"from"}, own_sweep->x().values.front());
        put(sweep, Path{"to"}, own_sweep->x().values.back());
    } else {
        sweep = nullptr;
    }
    for (std::size_t i = 0; i < pin_count; ++i) {
        update_case(cases_[i + 1], with(bare, "inputs", inputs_of_pin(pins[i], bare["inputs"])), sweep);
    }
    jobs_->dispatch();
}

template <typename Self, typename Visitor>
void AnswerCache::for_each_question(Self& self, Visitor visit) {
    for (auto& each : self.cases_) {
        visit(each.question);
        visit(each.sweep);
    }
    visit(self.solve_);
}

void AnswerCache::stop() {
    for_each_question(*this, [](auto& question) {
        if (question.running()) {
            question.task.reset();
        }
    });
}

void AnswerCache::resume() {
    for_each_question(*this, [](auto& question) {
        if (question.stopped()) {
            question.asked = nullptr;
        }
    });
}

std::optional<double> AnswerCache::progress() const {
    std::optional<double> least;
    for_each_question(*this, [&](const auto& question) {
        if (question.running()) {
            least = std::min(least.value_or(1), question.task->progress());
        }
    });
    return least;
}

bool AnswerCache::stopped() const {
    bool any = false;
    for_each_question(*this, [&](const auto& question) { any = any || question.stopped(); });
    return any;
}

} // namespace vzorce::app
