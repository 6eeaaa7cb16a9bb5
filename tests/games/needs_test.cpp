// A calculator declares the parts of the account that it needs. If it read any other value, its page would
// silently answer with the default. So its answer must not change when it is handed the whole account.
#include "core/account/projection.h"
#include "core/base/json_edit.h"
#include "core/calculator/answer_json.h"
#include "core/calculator/values.h"
#include "games/each_calculator.h"
#include "support/audit.h"

#include <doctest/doctest.h>

namespace vzorce::test::needs_test {
namespace {

/// The demonstration account, with a value for some more of all that an account can hold.
Json varied_account(const AccountSchema& schema, Generator& generator) {
    Json account = parse_trusted(schema.example);
    const auto vary = [&generator](const Form& form, Json& values) {
        for (const Input* input : form.inputs()) {
            if (input->kind != Kind::Records && !values.contains(input->name) && generator.one_in(3)) {
                // A list of laboratories takes only whole numbers.
                values[input->name] = input->kind == Kind::Decimals ? Json(generator.below(20))
                                                                    : generator.value(*input, nullptr, {});
            }
        }
    };
    vary(schema.form, account);
    for (const Collection* collection : schema.collections) {
        for (Json& record : account[collection->list->name]) {
            vary(collection->list->record(), record);
        }
    }
    return account;
}

/// The record that a calculator means when it reads a record's input without naming a subject.
const Inputs& record_in_view(const Calculator& calculator, const ParsedAccount& account) {
    for (const AccountPart* part : calculator.needs) {
        if (part->subject != nullptr && part->list == nullptr) {
            if (const Record* record = account.selected(*part->subject, {})) {
                return record->values;
            }
        }
    }
    return account.records(*account.schema().collections.front()).front().values;
}

/// Whether the page takes the input from the account, or asks for a fleet or a target under that name.
bool is_provided_for(const Calculator& calculator, const Input& input) {
    const bool is_units = input.name == "ships" || input.name == "defence";
    return calculator.form.slot_of(input.hash) &&
           (calculator.is_bound(input.name) ||
            (is_units && calculator.form.find_field(input.name) != nullptr));
}

/// Adds all of the account that the page's inputs lack.
Inputs with_whole_account(const Form& wide, const Inputs& given, const Calculator& calculator,
                          const ParsedAccount& account) {
    Inputs all(wide);
    for (const Inputs* source : {&account.inputs(), &record_in_view(calculator, account)}) {
        for (const Input* input : source->form().inputs()) {
            if (!is_provided_for(calculator, *input)) {
                all.set_value(*input, source->value_of(*input));
            }
        }
    }
    for (const Input* input : given.form().inputs()) {
        if (given.has(*input)) {
            all.set_value(*input, given.value_of(*input));
        }
    }
    for (const AccountPart* part : calculator.needs) {
        if (part->list != nullptr) {
            std::vector<Inputs> records;
            for (const Record* record : account.records(*part->subject)) {
                records.push_back(record->values);
            }
            all.set_value(*part->list, std::move(records));
        }
    }
    return all;
}

struct Outcome {
    int compared = 0;
    std::string differing; ///< The first account that gave two answers
};

Outcome compare_answers(const Tested& tested, const Calculator& calculator) {
    const AccountSchema& schema = *tested.game.account;
    std::vector<const Input*> inputs = calculator.form.inputs();
    for (const Form* form : {&schema.form, &schema.collections.front()->list->record()}) {
        inputs.insert(inputs.end(), form->inputs().begin(), form->inputs().end());
    }
    const Form wide({}, inputs);

    Outcome outcome;
    Generator generator = tested.generator(ValueRange::Usual);
    for (int tries = 0; tries < 200 && outcome.compared < tested.cases(12); ++tries) {
        ParsedAccount account(schema);
        account.update(varied_account(schema, generator));
        Json page = parse_trusted(calculator.example);
        for (const Input* input : calculator.form.inputs()) {
            if (input->device_value == DeviceValue::Now) {
                page[input->name] = "2026-03-01T12:00:00Z";
            }
        }
        const ParsedInputs given =
            read_inputs(calculator.form, project(calculator, account, {}, page, {}).inputs, default_language);
        const auto answer =
            given.errors.empty() ? calculate_briefly({&calculator, given.inputs}) : std::nullopt;
        if (!answer || answer->error()) {
            continue;
        }
        ++outcome.compared;
        const auto whole =
            calculate_briefly({&calculator, with_whole_account(wide, given.inputs, calculator, account)});
        const Json difference =
            Json::diff(write_answer(calculator, *answer, default_language),
                       write_answer(calculator, whole.value_or(*answer), default_language));
        if (!difference.empty()) {
            outcome.differing = write_json(difference[0]) + " for " + write_json(account.json());
            break;
        }
    }
    return outcome;
}

TEST_CASE("no calculator reads a value of the account that it was not given") {
    for_each_calculator([](const Tested& tested) {
        const Outcome outcome = compare_answers(tested, tested.calculator);
        CHECK(outcome.compared > 0);
        CHECK(outcome.differing == "");
    });
}

TEST_CASE("a calculator that leaves out a part is caught") {
    Calculator forgetful = *registry().find("ogame.cost");
    std::erase_if(forgetful.needs, [](const AccountPart* part) { return part->subject == nullptr; });
    CHECK(compare_answers({*registry().find_game("ogame"), forgetful}, forgetful).differing != "");
}

} // namespace
} // namespace vzorce::test::needs_test
