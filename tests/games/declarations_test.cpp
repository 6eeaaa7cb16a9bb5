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
    const std::set<std::string_view> reserved{"sweep", "solve", "compare", "language", "follows"};
    const auto is_plain = [](std::string_view name) {
        return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
    };
    std::set<std::string_view> ids;
    for_each_calculator([&](const Subject& subject) {
        CHECK(ids.insert(subject.calculator.id.name).second);
        CHECK(std::string(subject.calculator.game()) == std::string(subject.game.id));
        for (const Declared& declared : inputs_of(subject.calculator.form)) {
            INFO(declared.path);
            CHECK_FALSE(reserved.contains(declared.input->name));
            CHECK(is_plain(declared.input->name));
            CHECK(std::ranges::all_of(declared.input->options, is_plain));
        }
        std::set<std::string_view> results;
        for (const Output* result : subject.calculator.results) {
            CHECK_MESSAGE(results.insert(result->name).second, std::string(result->name));
        }
    });
}

TEST_CASE("a calculator answers at once or starts a job") {
    for_each_calculator([](const Subject& subject) {
        CHECK((subject.calculator.answer == nullptr) != (subject.calculator.start == nullptr));
    });
}

TEST_CASE("a default lies in its range") {
    for_each_calculator([](const Subject& subject) {
        for (const auto& [path, input, field] : inputs_of(subject.calculator.form)) {
            if (input->presence == Presence::Defaulted &&
                (input->kind == Kind::Whole || input->kind == Kind::Decimal)) {
                CHECK_MESSAGE((input->min <= input->default_value && input->default_value <= input->max),
                              path);
            }
        }
    });
}

TEST_CASE("a name in a game's profile means one thing, and only the profile has its example") {
    for (const Game* game : registry().games) {
        std::map<std::string, const Input*> profile;
        for (const Calculator& calculator : game->calculators) {
            const Json example = parse_json(calculator.example).value();
            for (const auto& [path, input, field] : inputs_of(calculator.form)) {
                if (field != nullptr && field->profile && path == input->name) {
                    const std::string where = std::string(calculator.id.name) + ' ' + path;
                    const Input* first = profile.emplace(path, input).first->second;
                    CHECK_MESSAGE((meaning_of(*input) == meaning_of(*first)), where);
                    CHECK_MESSAGE(!example.contains(path), where);
                }
            }
        }
        const Json example = parse_json(game->example_profile).value();
        for (const auto& entry : example.items()) {
            CHECK_MESSAGE(profile.contains(entry.key()), entry.key());
        }
    }
}

} // namespace
} // namespace vzorce::test::declarations_test
