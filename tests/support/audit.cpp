#include "support/audit.h"

#include "core/base/digits.h"
#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/calculator/values.h"
#include "core/locale/catalogue.h"
#include "core/locale/format.h"

#include <cmath>
#include <limits>

namespace vzorce::test {
namespace {

bool names_an_input(const Inputs& inputs, std::span<const std::string_view> path) {
    const auto slot = inputs.form().slot_of(hash_name(path.front()));
    if (!slot || path.size() == 1) {
        return slot.has_value();
    }
    const Input& input = *inputs.form().inputs()[*slot];
    if (input.is_map()) {
        return path.size() == 2 && input.items().read(path[1], default_language);
    }
    const auto index = read_digits(path[1]);
    if (const auto* records = std::get_if<std::vector<Inputs>>(&inputs.at(*slot))) {
        return index && std::cmp_less(*index, records->size()) &&
               (path.size() == 2 || names_an_input((*records)[*index], path.subspan(2)));
    }
    return input.kind == Kind::Decimals && index;
}

double units_in(const Inputs& inputs) {
    double units = 0;
    for (std::size_t slot = 0; slot < inputs.form().inputs().size(); ++slot) {
        if (const auto* counts = std::get_if<Counts>(&inputs.at(slot))) {
            for (const auto& entry : *counts) {
                units += static_cast<double>(entry.value);
            }
        } else if (const auto* records = std::get_if<std::vector<Inputs>>(&inputs.at(slot))) {
            for (const Inputs& record : *records) {
                units += units_in(record);
            }
        }
    }
    return units;
}

class Auditor {
public:
    Auditor(const Registry* registry, const Scenario& scenario) : registry_(registry), scenario_(&scenario) {}

    std::string take_problems() { return std::move(problems_); }

    void operator()(const Error& error) {
        expect(names_an_input(scenario_->inputs, split(error.input, '.')), error.message.text.key,
               "names no input: " + error.input);
        (*this)(error.message);
    }

    void operator()(const Answer& answer) {
        each(answer.results());
        each(answer.recorded_steps());
        check_last_step(answer);
        for (const Figure& figure : answer.figures()) {
            std::visit(*this, figure);
        }
        each(answer.warnings());
        each(answer.notes());
        each(answer.actions());
    }

    void operator()(const ResultValue& result) {
        const std::string_view name = result.output->name;
        expect(scenario_->calculator->find_result(name) == result.output, name, "is not declared");
        expect(std::abs(result.value.number().value_or(0)) <= static_cast<double>(max_amount), name,
               "is too large");
        check(result.value, name);
        if (result.remark) {
            (*this)(*result.remark);
        }
    }

    void operator()(const Step& step) {
        (*this)(step.formula);
        check(step.value, step.formula.text.key);
        if (const Text note = find_text(std::string(step.formula.text.key) + ".note"); !note.empty()) {
            (*this)(Message(note, step.formula.arguments));
        }
    }

    void operator()(const Message& message) {
        const std::string_view key = message.text.key;
        const std::string_view pattern = pattern_of(message.text, scenario_->language);
        expect(!pattern.empty(), key, "is no text");
        for (const Placeholder& placeholder : placeholders_in(pattern)) {
            const int index = placeholder.argument.value_or(0);
            const bool filled = std::cmp_less(index, message.arguments.size());
            expect(filled, key, "lacks an argument");
            if (filled) {
                check(message.arguments[index], key);
            }
        }
    }

    void operator()(const Table& table) {
        (*this)(table.title);
        each(table.columns);
        each(table.actions);
        for (const Row& row : table.rows) {
            expect(row.cells.size() == table.columns.size(), table.title.text.key, "has a ragged row");
            for (const Quantity& cell : row.cells) {
                check(cell, table.title.text.key);
            }
            if (row.action) {
                (*this)(*row.action);
            }
            each(row.menu);
        }
    }

    void operator()(const Chart& chart) {
        const std::string_view key = chart.title.text.key;
        const auto drawable = [](Point point) { return std::isfinite(point.x) && !std::isinf(point.y); };
        each(std::array{chart.title, chart.x.label, chart.y.label});
        for (const Series& series : chart.series) {
            (*this)(series.name);
            expect(std::ranges::all_of(series.points, drawable), key, "has a point that is not finite");
            expect(std::ranges::is_sorted(series.points, {}, &Point::x), key, "has points out of order");
        }
        for (const Marker& marker : chart.markers) {
            (*this)(marker.label);
            expect(drawable(marker.point), key, "has a marker that is not finite");
        }
    }

    void operator()(const LaneChart& chart) {
        const std::string_view key = chart.title.text.key;
        each(std::array{chart.title, chart.x.label});
        each(chart.legend);
        expect(!chart.lanes.empty(), key, "has no lanes");
        for (const Lane& lane : chart.lanes) {
            (*this)(lane.name);
            for (const Span& span : lane.spans) {
                (*this)(span.label);
                expect(std::isfinite(span.to - span.from) && span.from <= span.to, key,
                       "has a span that cannot be drawn");
                expect(span.kind < chart.legend.size(), key, "has a span that its legend lacks");
            }
        }
    }

    void operator()(const DotMap& map) {
        constexpr std::size_t sampled_dots = 8;
        const std::string_view key = map.title.text.key;
        each(std::array{map.title, map.description});
        expect(map.legend.size() <= DotMap::max_kinds, key, "has too many kinds");
        for (const DotKind& kind : map.legend) {
            (*this)(kind.name);
        }
        expect(
            std::ranges::all_of(*map.dots, [&](const MapDot& dot) { return dot.kind < map.legend.size(); }),
            key, "has a dot that its legend lacks");
        expect(map.span > 0 && std::isfinite(map.span + map.centre.x + map.centre.y), key, "has no view");
        expect(std::ranges::is_sorted(map.rings, {}, &Ring::radius), key, "has rings out of order");
        const std::size_t count = map.dots->size();
        for (std::size_t from_end = 0; from_end < count; from_end += count / sampled_dots + 1) {
            for (const Quantity& line : map.describe(count - 1 - from_end)) {
                check(line, key);
            }
            each(map.menu(count - 1 - from_end));
        }
    }

    void operator()(const RangeMap& map) {
        each(std::array{map.title, map.place});
        const auto on_the_map = [&](int place) { return place >= 1 && place <= std::ssize(map.reach); };
        expect(on_the_map(map.origin) && on_the_map(map.target.value_or(1)), map.title.text.key,
               "marks a place outside it");
        expect(std::ranges::all_of(map.reach, [](float reach) { return reach <= 1; }), map.title.text.key,
               "reaches beyond its limit");
    }

    /// An extreme answer may set an input out of range, which its field then reports. An import must not.
    void operator()(const Action& action) {
        const std::string_view key = action.label.text.key;
        (*this)(action.label);
        const Calculator* target =
            action.calculator ? registry_->find(action.calculator->name) : scenario_->calculator;
        expect(target != nullptr, key, "opens no calculator");
        const bool imports = action.intent == Intent::Import;
        for (const Change& change : action.changes) {
            const Form* form = change.record ? &change.record->list->record() : nullptr;
            if (change.spend && change.record &&
                target != nullptr) { // It is the account's record that must have the input
                const auto part = std::ranges::find_if(target->needs, [&change](const AccountPart* each) {
                    return each->list != nullptr && each->list->name == change.record->list->name;
                });
                form = part != target->needs.end() ? &(*part)->subject->collection->list->record() : form;
            }
            check(change, form != nullptr || target == nullptr ? form : &target->form, imports, key);
        }
        for (const RecordUpdate& update : action.records) {
            const Form& form = update.subject->collection->list->record();
            check(update.key, &form, imports, key);
            for (const Change& change : update.changes) {
                check(change, &form, imports, key);
            }
        }
    }

private:
    template <typename Range>
    void each(const Range& range) {
        for (const auto& element : range) {
            (*this)(element);
        }
    }

    void expect(bool holds, std::string_view subject, std::string_view otherwise) {
        if (!holds) {
            problems_.append(subject).append(" ").append(otherwise).append("\n");
        }
    }

    void check(const Quantity& quantity, std::string_view owner) {
        expect(std::isfinite(quantity.number().value_or(0)), owner, "shows a number that is not finite");
        if (const auto* message = std::get_if<Message>(&quantity.content)) {
            (*this)(*message);
        }
    }

    void check_last_step(const Answer& answer) {
        if (answer.recorded_steps().empty()) {
            return;
        }
        const Step& last = answer.recorded_steps().back();
        const auto is_its_value = [&](const ResultValue& result) {
            return last.value.number() ? result.value.number() == last.value.number()
                                       : format_value(result.value, scenario_->language) ==
                                             format_value(last.value, scenario_->language);
        };
        expect(std::ranges::any_of(answer.results(), is_its_value), last.formula.text.key,
               "is the last step, but gives none of the results");
    }

    /// Reads the value by the target's own declaration of the input.
    void check(const Change& change, const Form* target, bool in_range, std::string_view action) {
        const auto slot = target != nullptr ? target->slot_of(change.input->hash) : std::nullopt;
        expect(slot.has_value(), action, "sets the unknown " + std::string(change.input->name));
        if (!slot || std::holds_alternative<std::monostate>(change.value)) {
            return;
        }
        const Form form({{.fields = {*target->inputs()[*slot]}}});
        const Json given{{change.input->name, write_value(*change.input, change.value)}};
        for (const Error& error : read_inputs(form, given, scenario_->language).errors) {
            expect(error.message.text == "core.error.range"_t && !in_range, action,
                   "sets a bad " + error.input + ": " + write_json(given));
        }
    }

    const Registry* registry_;
    const Scenario* scenario_;
    std::string problems_;
};

} // namespace

std::string audit(const Registry& registry, const Scenario& scenario, const Answer& answer) {
    if (answer.error()) {
        return audit(scenario, *answer.error());
    }
    Auditor auditor(&registry, scenario);
    auditor(answer);
    return auditor.take_problems();
}

std::string audit(const Scenario& scenario, const Error& error) {
    Auditor auditor(nullptr, scenario);
    auditor(error);
    return auditor.take_problems();
}

bool has_short_slices(const Scenario& scenario) {
    constexpr double few_units = 20'000;
    return scenario.calculator->start == nullptr || units_in(scenario.inputs) <= few_units;
}

bool run_briefly(Job& job, int slices) {
    SliceQueue queue(job);
    while (!queue.done() && queue.total_merged() < slices) {
        const Slice slice = queue.take().value();
        queue.deliver(slice.number, job.work(*slice.stage_input, slice.number));
    }
    return queue.done();
}

std::optional<Answer> calculate_briefly(const Scenario& scenario) {
    constexpr int slices = 3;
    const Calculator& calculator = *scenario.calculator;
    if (calculator.start == nullptr) {
        return calculate(calculator, scenario.inputs);
    }
    const auto job = calculator.start(scenario.inputs);
    if (!job) {
        Answer refusal;
        refusal.refuse(job.error());
        return refusal;
    }
    if (!has_short_slices(scenario)) {
        return std::nullopt;
    }
    run_briefly(**job, slices);
    return report(**job, scenario.inputs);
}

double number_in(const Answer& answer, const Output& result) {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    const ResultValue* found = answer.error() ? nullptr : answer.find(result.name);
    return found != nullptr ? found->value.number().value_or(none) : none;
}

std::vector<Placeholder> placeholders_in(std::string_view pattern) {
    std::vector<Placeholder> placeholders;
    for (std::size_t open = 0; (open = pattern.find('{', open)) != std::string_view::npos; ++open) {
        const std::size_t close = pattern.find('}', open);
        const std::string_view inside = pattern.substr(open + 1, close - open - 1);
        const auto argument = read_digits(inside.substr(0, inside.find_first_of(":|")));
        placeholders.push_back({close != std::string_view::npos ? argument : std::nullopt,
                                static_cast<std::size_t>(std::ranges::count(inside, '|'))});
    }
    return placeholders;
}

} // namespace vzorce::test
