#include "core/account/shared_inputs.h"

#include "core/base/json_edit.h"
#include "core/calculator/answer_json.h"
#include "core/calculator/values.h"

namespace vzorce {

namespace {

/// Each try reads a pasted text again, so beyond this size it takes too long.
constexpr std::size_t max_bytes_to_try = 50'000;

class Pruner {
public:
    Pruner(const Calculator& calculator, SharedDataset dataset, Json inputs)
        : calculator_(&calculator),
          dataset_(std::move(dataset)),
          inputs_(std::move(inputs)),
          answer_(answer_to(inputs_)) {}

    /// Tries to do without the input, and else without each of its entries or of its records' values.
    void prune(const Input& input, bool by_entry) {
        const std::string name(input.name);
        const Json value = member(inputs_, name);
        if (try_without([&](Json& inputs) { inputs.erase(name); }) || !by_entry) {
            return;
        }
        if (input.is_map()) {
            for (const auto& entry : value.items()) {
                try_without([&](Json& inputs) { inputs[name].erase(entry.key()); });
            }
        } else if (input.kind == Kind::Records) {
            prune_records(name, value);
        }
    }

    Json take() { return std::move(inputs_); }

private:
    /// A value leaves all records or none, which keeps the number of tries small.
    void prune_records(const std::string& list, const Json& records) {
        Json all_values = Json::object();
        for (const Json& record : records) {
            put_all(all_values, record);
        }
        const auto try_column = [&](const Path& path) {
            return try_without([&](Json& inputs) {
                for (Json& record : inputs[list]) {
                    put(record, path, nullptr);
                }
            });
        };
        for (const auto& [name, value] : all_values.items()) {
            if (!try_column({name}) && value.is_object() &&
                calculator_->max_answers > min_answers_for_entries) {
                for (const auto& entry : value.items()) {
                    try_column({name, entry.key()});
                }
            }
        }
    }

    template <typename Removal>
    bool try_without(Removal remove) {
        Json fewer = inputs_;
        remove(fewer);
        const bool same = answer_to(fewer) == answer_;
        if (same) {
            inputs_ = std::move(fewer);
        }
        return same;
    }

    /// Null for a slow calculator, whose form shows all that matters.
    [[nodiscard]] Json answer_to(const Json& inputs) const {
        const ParsedInputs parsed = read_inputs(calculator_->form, inputs, default_language);
        if (!parsed.errors.empty()) {
            return write_error(parsed.errors.front(), default_language);
        }
        return calculator_->start != nullptr
                   ? Json()
                   : write_answer(*calculator_, calculate(*calculator_, parsed.inputs, dataset_),
                                  default_language);
    }

    static constexpr int min_answers_for_entries = 1000;

    const Calculator* calculator_;
    SharedDataset dataset_;
    Json inputs_;
    Json answer_;
};

} // namespace

Json inputs_to_share(const Calculator& calculator, const Inputs& inputs, const Json& own, bool varied,
                     const SharedDataset& dataset) {
    const Json all = write_inputs(inputs);
    const bool thorough =
        !varied && calculator.start == nullptr && write_json(all).size() <= max_bytes_to_try;
    Pruner pruner(calculator, dataset, all);
    for (const Input* input : calculator.form.inputs()) {
        const bool shown = calculator.form.find_field(input->name) != nullptr;
        if (all.contains(input->name) && !own.contains(input->name) && (thorough || !shown)) {
            pruner.prune(*input, thorough);
        }
    }
    return pruner.take();
}

} // namespace vzorce
