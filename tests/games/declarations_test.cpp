#include "core/account/parsed_account.h"
#include "core/base/json_edit.h"
#include "core/calculator/values.h"
#include "games/each_calculator.h"
#include "support/declarations.h"

#include <map>
#include <set>

namespace vzorce::test::declarations_test {
namespace {

/// All that decides which values an input takes, and what they mean.
auto meaning_of(const Input& input) {
    return std::tuple(input.kind, input.unit, input.min, input.max, input.default_value, input.options.data(),
                      input.items, input.record);
}

TEST_CASE("names are plain, and none is reserved or taken twice") {
    const std::set<std::string_view> reserved{"sweep", "solve", "compare", "language", "follows", "changes"};
    const auto is_plain = [](std::string_view name) {
        return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
    };
    std::set<std::string_view> ids;
    for_each_calculator([&](const Tested& tested) {
        CHECK(ids.insert(tested.calculator.id.name).second);
        CHECK(std::string(tested.calculator.game()) == std::string(tested.game.id));
        for (const Declared& declared : inputs_of(tested.calculator.form)) {
            INFO(declared.path);
            CHECK_FALSE(reserved.contains(declared.input->name));
            CHECK(is_plain(declared.input->name));
            CHECK(std::ranges::all_of(declared.input->options, is_plain));
        }
        std::set<std::string_view> results;
        for (const Output* result : tested.calculator.results) {
            CHECK_MESSAGE(results.insert(result->name).second, std::string(result->name));
        }
    });
}

TEST_CASE("a calculator answers at once or starts a job") {
    for_each_calculator([](const Tested& tested) {
        CHECK((tested.calculator.answer == nullptr) != (tested.calculator.start == nullptr));
    });
}

TEST_CASE("a default lies in its range") {
    for_each_calculator([](const Tested& tested) {
        for (const auto& [path, input, field] : inputs_of(tested.calculator.form)) {
            if (input->presence == Presence::Defaulted &&
                (input->kind == Kind::Whole || input->kind == Kind::Decimal)) {
                CHECK_MESSAGE((input->min <= input->default_value && input->default_value <= input->max),
                              path);
            }
        }
    });
}

TEST_CASE("an input reads as the account's value that it is bound to, and only the account has its example") {
    for_each_calculator([](const Tested& tested) {
        const Calculator& calculator = tested.calculator;
        for (const AccountPart* part : calculator.needs) {
            const Form& home = part->subject != nullptr ? part->subject->collection->list->record()
                                                        : tested.game.account->form;
            for (const Binding& binding : part->bindings) {
                INFO(std::string(binding.input->name));
                const Input& stored = *home.inputs().at(home.slot_of(binding.stored->hash).value());
                const auto slot = calculator.form.slot_of(binding.input->hash);
                CHECK((!slot || meaning_of(*calculator.form.inputs()[*slot]) == meaning_of(stored)));
                CHECK_FALSE(parse_trusted(calculator.example).contains(binding.input->name));
            }
        }
    });
}

TEST_CASE("the demonstration accounts are valid") {
    for (const Game* game : registry().games) {
        ParsedAccount account(*game->account);
        account.update(parse_trusted(game->account->example));
        for (const Error& error : account.errors()) { // What it lacks may follow from the rest
            CHECK_MESSAGE(at(account.json(), path_of(error.input)).is_null(), error.input);
        }
    }
}

} // namespace
} // namespace vzorce::test::declarations_test
