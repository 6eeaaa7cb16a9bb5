#include "app/jobs/answer_cache.h"

#include "app/state/pins.h"
#include "core/base/json_edit.h"
#include "core/base/limits.h"
#include "core/locale/number_parsing.h"

namespace vzorce::app {
namespace {

Json with_member(const Json& scenario, const char* key, const Json& value) {
    if (value.is_null()) {
        return nullptr;
    }
    Json with = scenario;
    with[key] = value;
    return with;
}

/// Leaves the inputs and their errors in the entry, so that they are read only once.
Result<std::unique_ptr<AnswerJob>> read_and_start(const Json& scenario, const Registry& /*registry*/,
                                                  const Calculator& calculator, CachedAnswer& entry) {
    ParsedInputs parsed = read_inputs(calculator.form, member(scenario, "inputs"), language_of(scenario));
    entry.inputs = std::move(parsed.inputs);
    entry.errors = std::move(parsed.errors);
    if (!entry.errors.empty()) {
        return fail(entry.errors.front());
    }
    return start_answer(Scenario{&calculator, entry.inputs, language_of(scenario)});
}

} // namespace

AnswerCache::AnswerCache(const Registry& registry, Jobs& jobs, std::function<void(bool)> on_progress)
    : registry_(&registry), jobs_(&jobs), on_progress_(std::move(on_progress)) {}

/// Restarts the job if its scenario has changed, and returns whether it has. A null scenario clears the job.
template <auto Start, typename Work, typename... More>
bool AnswerCache::update_job(CachedJob<Work>& cached, const Json& scenario, JobKind kind, More&... more) {
    const bool changed = scenario != cached.scenario;
    if (changed && scenario.is_null()) {
        cached = {};
    } else if (changed) {
        cached = {.scenario = std::move(cached.scenario), .shown = cached.shown};
        copy_changes(scenario, cached.scenario);
        if (auto job = Start(scenario, *registry_, more...)) {
            cached.job = std::move(*job);
            cached.task = jobs_->start(cached.job, kind, scenario);
            cached.task->on_progress = [this, task = cached.task.get()] { on_progress_(task->done()); };
        } else {
            cached.error = job.error();
        }
    }
    if (cached.task && cached.task->has_output()) {
        cached.shown = cached.job;
    }
    return changed;
}

void AnswerCache::update_answer(CachedAnswer& entry, const Json& scenario) {
    if (update_job<read_and_start>(entry.calculation, scenario, JobKind::Answer, *calculator_, entry)) {
        if (entry.errors.empty() && entry.calculation.error) {
            entry.errors.push_back(*entry.calculation.error);
        }
        entry.stale = true;
        entry.complete = false;
    }
    if (const auto& task = entry.calculation.task; task && task->has_output() && !entry.complete) {
        Answer answer = dataset_ ? calculate(*calculator_, entry.inputs, dataset_)
                                 : report(*entry.calculation.job, entry.inputs);
        entry.complete = task->done();
        entry.stale = answer.error().has_value();
        entry.errors.clear();
        if (entry.stale) {
            entry.errors.push_back(*answer.error());
        } else {
            entry.answer = std::move(answer);
        }
    }
}

/// Each pin adds a line to the sweep's chart, over the same range. A heat map does not show pins.
Json AnswerCache::sweep_for(const CachedAnswer& pin, Json sweep) const {
    const Sweep* open = current().sweep.job.get();
    if (open == nullptr || open->y()) {
        return nullptr;
    }
    sweep["input"] = open->x().variable.path_among(pin.inputs, current().inputs);
    sweep["from"] = open->x().values.front();
    sweep["to"] = open->x().values.back();
    return sweep;
}

bool AnswerCache::takes_whole_target(std::string_view result) const {
    const ResultValue* result_value = current().answer ? current().answer->find(result) : nullptr;
    return result_value != nullptr && result_value->value.unit == Unit::Plain &&
           (std::holds_alternative<Amount>(result_value->value.content) ||
            std::abs(result_value->value.number().value_or(0)) >= 1000);
}

Json AnswerCache::with_whole_target(Json solve) const {
    for (const char* bound : {"at_least", "at_most"}) {
        const auto whole = read_whole(text_of(member(solve, bound)));
        if (whole && takes_whole_target(text_of(member(solve, "result")))) {
            solve[bound] = *whole;
        }
    }
    return solve;
}

void AnswerCache::update(const Calculator& calculator, const Json& scenario) {
    if (std::exchange(calculator_, &calculator) != &calculator) {
        answers_.clear();
        solve_ = {};
    }
    const Json& pins = member(scenario, "compare");
    const std::size_t pin_count = pins.is_array() ? std::min(pins.size(), limits::pins) : 0;
    answers_.resize(1 + pin_count, CachedAnswer(calculator.form));

    for (const char* key : {"calculator", "language", "inputs"}) {
        copy_changes(member(scenario, key), base_[key]);
    }
    const Json& sweep = member(scenario, "sweep");
    update_answer(answers_.front(), base_);
    update_job<start_sweep>(answers_.front().sweep, with_member(base_, "sweep", sweep), JobKind::Sweep);
    update_job<start_solve>(solve_, with_member(base_, "solve", with_whole_target(member(scenario, "solve"))),
                            JobKind::Solve);

    for (std::size_t i = 0; i < pin_count; ++i) {
        CachedAnswer& pin = answers_[i + 1];
        const Json pinned = with_member(base_, "inputs", inputs_of_pin(pins[i], base_["inputs"]));
        update_answer(pin, pinned);
        update_job<start_sweep>(pin.sweep, with_member(pinned, "sweep", sweep_for(pin, sweep)),
                                JobKind::Sweep);
    }
    jobs_->dispatch();
}

template <typename Self, typename Visitor>
void AnswerCache::for_each_job(Self& self, Visitor visit) {
    for (auto& entry : self.answers_) {
        visit(entry.calculation);
        visit(entry.sweep);
    }
    visit(self.solve_);
}

void AnswerCache::use(const SharedDataset& dataset) {
    if (std::exchange(dataset_, dataset) != dataset) {
        invalidate();
    }
}

void AnswerCache::stop() {
    for_each_job(*this, [](auto& cached) {
        if (cached.running()) {
            cached.task.reset();
        }
    });
}

void AnswerCache::resume() {
    for_each_job(*this, [](auto& cached) {
        if (cached.stopped()) {
            cached.scenario = nullptr;
        }
    });
}

std::optional<double> AnswerCache::progress() const {
    std::optional<double> slowest;
    for_each_job(*this, [&](const auto& cached) {
        if (cached.running()) {
            slowest = std::min(slowest.value_or(1), cached.task->progress());
        }
    });
    return slowest;
}

bool AnswerCache::stopped() const {
    bool any = false;
    for_each_job(*this, [&](const auto& cached) { any = any || cached.stopped(); });
    return any;
}

} // namespace vzorce::app
