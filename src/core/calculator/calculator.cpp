#include "core/calculator/calculator.h"

#include <algorithm>

namespace vzorce {
namespace {

struct LargestInput {
    std::string path;
    double size = -1;

    void consider(std::string candidate, double number) {
        if (std::abs(number) > size) {
            path = std::move(candidate);
            size = std::abs(number);
        }
    }
};

void find_largest(const Inputs& inputs, const std::string& prefix, LargestInput& largest) {
    const auto& declared = inputs.form().inputs();
    for (std::size_t slot = 0; slot < declared.size(); ++slot) {
        const Input& input = *declared[slot];
        const Value& value = inputs.at(slot);
        const std::string path = prefix + std::string(input.name);
        if (const auto* whole = std::get_if<Amount>(&value); whole != nullptr && input.kind == Kind::Whole) {
            largest.consider(path, static_cast<double>(*whole));
        } else if (const auto* decimal = std::get_if<double>(&value)) {
            largest.consider(path, *decimal);
        } else if (const auto* counts = std::get_if<Counts>(&value)) {
            for (const auto& [id, count] : *counts) {
                largest.consider(path + '.' + input.items().find(id)->key, static_cast<double>(count));
            }
        } else if (const auto* records = std::get_if<std::vector<Inputs>>(&value)) {
            for (std::size_t i = 0; i < records->size(); ++i) {
                find_largest((*records)[i], path + '.' + std::to_string(i) + '.', largest);
            }
        }
    }
}

Answer refused_answer(Error error) {
    Answer answer;
    answer.refuse(std::move(error));
    return answer;
}

/// Every error must name an input, so one that names none is attributed to the largest number given.
Answer with_error_input(Answer answer, const Inputs& inputs) {
    const auto& error = answer.error();
    if (!error || !error->input.empty()) {
        return answer;
    }
    LargestInput largest;
    find_largest(inputs, {}, largest);
    return refused_answer({largest.path, error->message});
}

} // namespace

const AccountPart* Calculator::part_placed_by(std::string_view input) const {
    const auto found = std::ranges::find_if(
        needs, [input](const AccountPart* part) { return part->place && part->place->input->name == input; });
    return found != needs.end() ? *found : nullptr;
}

bool Calculator::is_bound(std::string_view input) const {
    const auto binds = [input](const Binding& binding) { return binding.input->name == input; };
    return std::ranges::any_of(needs, [&](const AccountPart* part) {
        return (part->list != nullptr && part->list->name == input) ||
               std::ranges::any_of(part->bindings, binds);
    });
}

const Output* Calculator::find_result(std::string_view name) const {
    const auto result = std::ranges::find(results, name, &Output::name);
    return result != results.end() ? *result : nullptr;
}

void Game::add(std::vector<Calculator> more) {
    std::ranges::move(more, std::back_inserter(calculators));
}

bool Game::wants_low(const Calculator& calculator, const Output& result) const {
    const std::string own =
        std::string(calculator.id.name.substr(id.size() + 1)).append(".").append(result.name);
    return result.unit == Unit::Seconds || std::ranges::any_of(wanted_low, [&](std::string_view name) {
               return name == result.name || name == own;
           });
}

const Calculator* Registry::find(std::string_view id) const {
    const auto all = calculators();
    const auto calculator = std::ranges::find(all, CalculatorId(id), &Calculator::id);
    return calculator != all.end() ? *calculator : nullptr;
}

const Game* Registry::find_game(std::string_view id) const {
    const auto game = std::ranges::find(games, id, &Game::id);
    return game != games.end() ? *game : nullptr;
}

std::vector<const Calculator*> Registry::calculators() const {
    std::vector<const Calculator*> all;
    for (const Game* game : games) {
        for (const Calculator& calculator : game->calculators) {
            all.push_back(&calculator);
        }
    }
    return all;
}

Answer calculate(const Calculator& calculator, const Inputs& inputs, const SharedDataset& dataset) {
    if (calculator.start == nullptr) {
        Answer answer;
        if (dataset && calculator.answer_from != nullptr) {
            calculator.answer_from(dataset, inputs, answer);
        } else {
            calculator.answer(inputs, answer);
        }
        return with_error_input(std::move(answer), inputs);
    }
    const auto job = calculator.start(inputs);
    if (!job) {
        return refused_answer(job.error());
    }
    run_to_end(**job);
    return report(**job, inputs);
}

Answer report(const AnswerJob& job, const Inputs& inputs) {
    Answer answer;
    job.report(answer);
    return with_error_input(std::move(answer), inputs);
}

} // namespace vzorce
