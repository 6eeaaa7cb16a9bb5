// Sweeps and solves take a calculator's fast path. These tests compare them with its full answers.
#include "core/analysis/evaluation.h"
#include "games/each_calculator.h"
#include "support/audit.h"

#include <cmath>
#include <numeric>

namespace vzorce::test::analysis_test {
namespace {

bool same(double a, double b) {
    return a == b || (std::isnan(a) && std::isnan(b));
}

/// The full answers at a few values of one variable, near the scenario's own.
struct Samples {
    Samples(Scenario sampled, Variable varied) : scenario(std::move(sampled)), variable(std::move(varied)) {
        const int count = scenario.calculator->start != nullptr ? 2 : 6;
        const Input& input = variable.input();
        // A throttle steps by 10 % but starts at 5 %, so it takes the values in between too.
        const double step =
            variable.whole()
                ? static_cast<double>(std::gcd(std::llround(input.step), std::llround(input.min)))
                : input.step;
        const double first = variable.snap(variable.get(scenario.inputs) - input.step);
        for (int index = 0; index < count && first + step * index <= input.max; ++index) {
            values.push_back(first + step * index);
            answers.push_back(answer_at(values.back()));
        }
    }

    [[nodiscard]] Answer answer_at(double value) const {
        Inputs inputs = scenario.inputs;
        variable.set(inputs, value);
        return calculate(*scenario.calculator, inputs);
    }

    /// Returns the results that the variable changes, or else all numeric results.
    [[nodiscard]] std::vector<const Output*> results_to_check() const {
        std::vector<const Output*> numbers;
        std::vector<const Output*> moving;
        for (const Output* result : scenario.calculator->results) {
            const double last = number_in(answers.back(), *result);
            if (!std::isnan(last)) {
                (last == number_in(answers.front(), *result) ? numbers : moving).push_back(result);
            }
        }
        return moving.empty() ? numbers : moving;
    }

    Scenario scenario;
    Variable variable;
    std::vector<double> values;
    std::vector<Answer> answers;
};

/// For a whole input, the solve must find the first value that meets the target. For a decimal, it must find
/// a value that meets it and is no worse than the run of such values at the far end.
void check_solve(const Samples& samples, const Output& result, SolveTarget target, bool largest) {
    Calculator limited = *samples.scenario.calculator;
    limited.max_answers = std::min(limited.max_answers, 32);
    const Json request{{"input", samples.variable.path()},
                       {"result", result.name},
                       {target.at_most ? "at_most" : "at_least", target.value},
                       {"find", largest ? "largest" : "smallest"},
                       {"from", samples.values.front()},
                       {"to", samples.values.back()}};
    INFO(write_json(request));
    const auto solve = Solve::start({&limited, samples.scenario.inputs}, request).value();
    run_to_end(*solve);

    std::optional<double> best;
    for (std::size_t rank = samples.values.size(); rank-- > 0;) {
        const std::size_t index = largest ? samples.values.size() - 1 - rank : rank;
        if (target.is_met_by(number_in(samples.answers[index], result))) {
            best = samples.values[index];
        } else if (!samples.variable.whole()) {
            break;
        }
    }
    const auto& found = solve->found();
    if (samples.variable.whole()) {
        CHECK(solve->exhaustive());
        CHECK(same(found ? found->x : NAN, best.value_or(NAN)));
    } else if (best) {
        REQUIRE(found.has_value());
        CHECK(target.is_met_by(number_in(samples.answer_at(found->x), result)));
        const double slack = samples.variable.input().step;
        CHECK((largest ? found->x >= *best - slack : found->x <= *best + slack));
    }
}

void check_sweep(const Samples& samples, const Output& result) {
    Sweep sweep({samples.scenario, &result}, {samples.variable, samples.values}, std::nullopt);
    run_to_end(sweep);
    for (std::size_t index = 0; index < samples.values.size(); ++index) {
        CHECK(same(sweep.values()[index], number_in(samples.answers[index], result)));
    }
}

/// Solving for a decimal takes many answers, which is too slow if each is a job.
std::vector<Variable> variables_of(const Scenario& scenario) {
    std::vector<Variable> variables = Variable::shown(scenario.inputs);
    std::erase_if(variables, [&](const Variable& variable) {
        return scenario.calculator->start != nullptr && !variable.whole();
    });
    return variables;
}

/// After these errors, a sweep may still get the other results: a result that is too large, or an invalid
/// clock time.
bool spares_other_results(const Error& error, const Form& form) {
    const Field* field = form.find_field(error.input);
    return error.message.text == "core.error.result_too_large"_t ||
           (field != nullptr && field->input->kind == Kind::Line);
}

TEST_CASE("sweep and solve agree with brute force") {
    for_each_calculator([](const Tested& tested) {
        Generator generator = tested.generator(ValueRange::Usual);
        const int wanted = tested.cases(3);
        int checked = 0;
        for (int attempt = 0; checked < wanted && attempt < 20 * wanted; ++attempt) {
            const Json json = generator.scenario(tested.game, tested.calculator);
            INFO(write_json(json));
            const Scenario scenario = must_read(json);
            const Samples samples(scenario, generator.pick(variables_of(scenario)));
            INFO(samples.variable.path());
            if (const auto results = samples.results_to_check(); !results.empty()) {
                const Output& result = *generator.pick(results);
                INFO(std::string(result.name));
                check_sweep(samples, result);
                const double sampled_result = number_in(generator.pick(samples.answers), result);
                const SolveTarget target{(std::isnan(sampled_result) ? 0 : sampled_result) +
                                             (generator.one_in(4) ? 0.5 : 0),
                                         generator.one_in(2)};
                check_solve(samples, result, target, generator.one_in(2));
                ++checked;
            }
        }
        CHECK(checked == wanted);
    });
}

TEST_CASE("each result alone is what the full answer has, or is refused with it") {
    for_each_calculator([](const Tested& tested) {
        if (tested.calculator.start != nullptr) {
            return; // A job does the same work either way
        }
        for (const ValueRange value_range : {ValueRange::Usual, ValueRange::Extreme}) {
            Generator generator = tested.generator(value_range);
            for (int left = tested.cases(4); left > 0; --left) {
                const Json json = generator.scenario(tested.game, tested.calculator);
                const Inputs inputs = must_read(json).inputs;
                const Answer full = calculate(tested.calculator, inputs);
                if (full.error() && spares_other_results(*full.error(), tested.calculator.form)) {
                    continue;
                }
                for (const Output* result : tested.calculator.results) {
                    Answer alone(*result);
                    tested.calculator.answer(inputs, alone);
                    const double number = alone.take_number();
                    CHECK_MESSAGE(same(number, number_in(full, *result)), std::string(result->name),
                                  " alone is ", number, " in ", write_json(json));
                }
            }
        }
    });
}

/// Whether the result only rises or only falls over these values, with no gap between those that have one.
bool is_monotonic(const std::vector<Answer>& answers, const Output& result) {
    std::vector<double> numbers;
    bool ended = false;
    for (const Answer& answer : answers) {
        const double number = number_in(answer, result);
        if (std::isnan(number)) {
            ended = !numbers.empty();
        } else if (ended) {
            return false;
        } else {
            numbers.push_back(number);
        }
    }
    return std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater());
}

TEST_CASE("every result is monotonic in the inputs that a calculator declares so") {
    for_each_calculator([](const Tested& tested) {
        Generator generator = tested.generator(ValueRange::Usual);
        for (const Input* input : tested.calculator.monotonic_in) {
            for (int left = tested.cases(6); left > 0; --left) {
                const Json json = generator.scenario(tested.game, tested.calculator);
                INFO(write_json(json), " by ", std::string(input->name));
                Inputs inputs = must_read(json).inputs;
                const Variable variable = Variable::find(inputs, input->name, default_language).value();
                std::vector<Answer> answers;
                for (auto value = static_cast<Amount>(input->min); value <= static_cast<Amount>(input->max);
                     value += 1 + value / 4) {
                    variable.set(inputs, static_cast<double>(value));
                    answers.push_back(calculate(tested.calculator, inputs));
                }
                for (const Output* result : tested.calculator.results) {
                    CHECK_MESSAGE(is_monotonic(answers, *result), std::string(result->name));
                }
            }
        }
    });
}

TEST_CASE("a solve for a monotonic input is certain after few answers") {
    const Scenario scenario = must_read(
        parse_json(
            R"({"calculator": "grepolis.morale", "inputs": {"attacker_points": 1, "defender_points": 56000}})")
            .value());
    const Json request{
        {"input", "attacker_points"}, {"result", "morale_percent"}, {"at_least", 100}, {"find", "auto"}};
    const auto solve = Solve::start(scenario, request).value();
    std::size_t answers = 0;
    for (Stage stage = solve->plan(); stage.slices > 0; stage = solve->plan()) {
        answers += stage.stage_input.size();
        for (int slice = 0; slice < stage.slices; ++slice) {
            solve->merge(slice, solve->work(stage.stage_input, slice));
        }
    }
    CHECK(solve->found().value().x == 240'000); // 3 × 56,000 / 240,000 + 0.3 = 1
    CHECK(solve->exhaustive());
    CHECK(answers < 2'000);
}

TEST_CASE("each result that a game wants low exists") {
    for (const Game* game : registry().games) {
        for (const std::string_view name : game->wanted_low) {
            const auto has_it = [&](const Calculator& calculator) {
                const std::string prefix = std::string(calculator.id.name.substr(game->id.size() + 1)) + '.';
                return calculator.find_result(name.starts_with(prefix) ? name.substr(prefix.size()) : name) !=
                       nullptr;
            };
            CHECK_MESSAGE(std::ranges::any_of(game->calculators, has_it), std::string(name));
        }
    }
}

} // namespace
} // namespace vzorce::test::analysis_test
