// The catalogue against the sources and the declarations.
#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/catalogue.h"
#include "games/each_calculator.h"
#include "support/audit.h"
#include "support/declarations.h"
#include "support/files.h"
#include "support/languages.h"

#include <set>

namespace vzorce::test::texts_test {
namespace {

using Keys = std::set<std::string, std::less<>>;

/// Each "key"_t outside comments.
Keys written_keys() {
    Keys keys;
    for (const std::string& path : list_source_files("src", {".cpp", ".h"})) {
        const std::string source = read_source_file(path);
        for (std::size_t end = 0; (end = source.find("\"_t", end)) != std::string::npos; ++end) {
            const std::size_t start = source.rfind('"', end - 1) + 1;
            const std::size_t line = source.rfind('\n', end) + 1;
            if (start < end && source.substr(line, start - line).find("//") == std::string::npos) {
                keys.insert(source.substr(start, end - start));
            }
        }
    }
    return keys;
}

/// The texts that the declarations imply, each of which must exist.
class Implied {
public:
    Implied() {
        for_each_calculator([this](const Tested& tested) { add(tested.game, tested.calculator); });
    }

    Keys keys;
    Keys names; ///< Those that a player may type in any language

private:
    void need(Text text, const std::string& what) {
        if (text.empty()) {
            FAIL_CHECK("no text for ", what);
        }
        keys.emplace(text.key);
    }

    void add(const Game& game, const Calculator& calculator) {
        need(title_of(game), "the game's title");
        need(description_of_game(game.id), "the line about the game");
        need(help_for(game.id), "the overview's help");
        need(help_for(calculator.id.name), "the help");
        need(title_of(calculator), "the title");
        names.emplace(title_of(calculator).key);
        need(description_of(calculator), "the line about it");
        need(keywords_of(calculator), "the words to search by");
        names.emplace(keywords_of(calculator).key);
        for (const Output* result : calculator.results) {
            need(label_of(calculator, *result), "the result " + std::string(result->name));
        }
        for (const Declared& declared : inputs_of(calculator.form)) {
            add(calculator, *declared.input);
        }
    }

    void add(const Calculator& calculator, const Input& input) {
        const std::string name(input.name);
        need(label_of(calculator, input), name);
        keys.emplace(label_of(calculator, input, "help").key);
        std::vector<std::string_view> suffixes(input.options.begin(), input.options.end());
        if (input.kind == Kind::Records) {
            suffixes = {"one", "add"};
        }
        for (const std::string_view suffix : suffixes) {
            need(label_of(calculator, input, suffix), name + '.' + std::string(suffix));
        }
        if (input.items != nullptr && item_sets_.insert(&input.items()).second) {
            for (const Item& item : input.items().items()) {
                need(item.name, name + '.' + item.key);
                names.emplace(item.name.key);
            }
        }
    }

    std::set<const ItemSet*> item_sets_;
};

std::set<int> arguments_shown(std::string_view pattern) {
    std::set<int> arguments;
    for (const Placeholder& placeholder : placeholders_in(pattern)) {
        if (placeholder.plural_forms == 0) {
            arguments.insert(placeholder.argument.value_or(-1));
        }
    }
    return arguments;
}

TEST_CASE("every text in use exists, and every text is in use") {
    Keys used = written_keys();
    CHECK(used.size() > 500);
    for (const std::string& key : used) {
        CHECK_MESSAGE(!find_text(key).empty(), key, " is missing");
    }
    used.merge(Implied().keys);
    const std::string html = read_source_file("index.html");
    for (const auto [key] : all_texts()) {
        const std::string_view step = key.ends_with(".note") ? key.substr(0, key.rfind('.')) : key;
        const bool in_html = html.find('{' + std::string(key) + '}') != std::string::npos;
        CHECK_MESSAGE((used.contains(key) || used.contains(step) || in_html), std::string(key), " is unused");
    }
}

TEST_CASE("every entry of a catalogue is a text, and none repeats a key") {
    for (const Language language : read_languages()) {
        const std::string file = read_source_file("locales/" + std::string(code_of(language)) + ".json");
        Keys keys;
        const auto check_entry = [&](int depth, Json::parse_event_t event, const Json& parsed) {
            if (event == Json::parse_event_t::key && depth == 1) {
                CHECK((parsed == "names" || parsed == "texts"));
            } else if (event == Json::parse_event_t::key) {
                CHECK_MESSAGE(keys.emplace(text_of(parsed)).second, write_json(parsed), " is repeated");
            } else if (event == Json::parse_event_t::value) {
                CHECK((depth == 2 && parsed.is_string()));
            }
            return true;
        };
        const Json catalogue = Json::parse(file, check_entry);
        CHECK_FALSE(keys.empty());
    }
}

TEST_CASE("what a player may type in any language is among the names, which the page always loads") {
    const Keys typed = Implied().names;
    for (const Language language : read_languages()) {
        const Json catalogue =
            Json::parse(read_source_file("locales/" + std::string(code_of(language)) + ".json"));
        for (const auto& [key, pattern] : member(catalogue, "texts").items()) {
            CHECK_MESSAGE(!(typed.contains(key) || key.ends_with(".aliases")), key, " belongs under names");
        }
    }
}

TEST_CASE("every text has the same arguments in every language, and the right number of plural forms") {
    for (const Text text : all_texts()) {
        const std::string_view english = pattern_of(text, default_language);
        for (const Language language : languages()) {
            const std::string_view pattern = pattern_of(text, language);
            INFO(std::string(text.key), " in ", std::string(code_of(language)));
            if (pattern.empty()) {
                // Only the three languages that Vzorce promises must be complete.
                CHECK_FALSE((language == default_language || language == slovak || language == czech));
                continue;
            }
            // A date comes in two spellings, of which each language takes one.
            CHECK((arguments_shown(pattern) == arguments_shown(english) || text == "clock.dated"_t));
            for (const auto [argument, forms] : placeholders_in(pattern)) {
                CHECK(argument.has_value());
                // A text that only ever counts whole things may leave out the last form, for fractions.
                const std::size_t all_forms = locale_of(language).plurals.size() + 1;
                CHECK((forms == 0 || forms == all_forms || (all_forms > 2 && forms == all_forms - 1)));
            }
        }
    }
}

} // namespace
} // namespace vzorce::test::texts_test
