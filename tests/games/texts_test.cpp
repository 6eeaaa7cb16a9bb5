// The catalogue against the sources, the declarations and the font.
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/catalogue.h"
#include "games/each_calculator.h"
#include "support/audit.h"
#include "support/declarations.h"
#include "support/files.h"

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
        for_each_calculator([this](const Subject& subject) { add(subject.game, subject.calculator); });
    }

    Keys keys;

private:
    void need(Text text, const std::string& what) {
        if (text.empty()) {
            FAIL_CHECK("no text for ", what);
        }
        keys.emplace(text.key);
    }

    void add(const Game& game, const Calculator& calculator) {
        need(title_of(game), "the game's title");
        need(title_of(calculator), "the title");
        need(description_of(calculator), "the line about it");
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

/// The symbols that tools/subset_font.py adds to the Latin alphabets.
std::u32string font_symbols() {
    constexpr std::string_view start = "SYMBOLS = \"";
    const std::string script = read_source_file("tools/subset_font.py");
    std::string_view rest = std::string_view(script).substr(script.find(start) + start.size());
    std::u32string symbols;
    while (!rest.starts_with('"')) {
        if (rest.starts_with("\\u")) {
            symbols += static_cast<char32_t>(std::stoi(std::string(rest.substr(2, 4)), nullptr, 16));
            rest.remove_prefix(6);
        } else {
            symbols += take_character(rest);
        }
    }
    return symbols;
}

TEST_CASE("every text in use exists, and every text is in use") {
    Keys used = written_keys();
    CHECK(used.size() > 500);
    for (const std::string& key : used) {
        CHECK_MESSAGE(!find_text(key).empty(), key, " is missing");
    }
    used.merge(Implied().keys);
    for (const auto [key] : all_texts()) {
        const std::string_view step = key.ends_with(".note") ? key.substr(0, key.rfind('.')) : key;
        CHECK_MESSAGE((used.contains(key) || used.contains(step)), std::string(key), " is unused");
    }
}

TEST_CASE("every line of the catalogue is understood, and none repeats a key or a language") {
    Keys keys;
    for (const std::string& path : list_source_files("src", {".ini"})) {
        const std::string source = read_source_file(path);
        Keys unspent;
        for (const std::string_view line : split(source, '\n')) {
            if (line.starts_with('[') && line.ends_with(']')) {
                CHECK_MESSAGE(keys.emplace(line).second, path, " repeats ", std::string(line));
                unspent = {"en", "sk", "cs", "de", "also"};
            } else if (!line.empty() && !line.starts_with(';') && !line.starts_with('#') &&
                       unspent.erase(std::string(line.substr(0, line.find(" = ")))) == 0) {
                FAIL_CHECK(path, " has the stray line ", std::string(line));
            }
        }
    }
    CHECK(keys.size() == all_texts().size());
}

TEST_CASE("every text has the same arguments in every language, and the right number of plural forms") {
    for (const Text text : all_texts()) {
        const std::string_view english = pattern_of(text, default_language);
        for (const Language language : languages) {
            const std::string_view pattern = pattern_of(text, language);
            INFO(std::string(text.key), " in ", std::string(code_of(language)));
            CHECK_FALSE(pattern.empty());
            // A date comes in two spellings, of which each language takes one.
            CHECK((arguments_shown(pattern) == arguments_shown(english) || text == "clock.dated"_t));
            for (const auto [argument, forms] : placeholders_in(pattern)) {
                CHECK(argument.has_value());
                CHECK((forms == 0 || (language == default_language ? forms == 2 : forms == 3 || forms == 4)));
            }
        }
    }
}

TEST_CASE("the font has every character of every text") {
    const std::u32string symbols = font_symbols();
    const auto is_drawn = [&](char32_t character) {
        const bool lacking = character == U'\u00ad' || character == U'ŉ';
        const bool latin =
            (character >= ' ' && character <= '~') || (character >= U'\u00a0' && character <= U'ſ');
        return (latin && !lacking) || symbols.find(character) != std::u32string::npos;
    };
    for (const Text text : all_texts()) {
        std::string undrawn;
        for (const Language language : languages) {
            for (std::string_view rest = pattern_of(text, language); !rest.empty();) {
                if (const char32_t character = take_character(rest); !is_drawn(character)) {
                    append_character(undrawn, character);
                }
            }
        }
        CHECK_MESSAGE(undrawn.empty(), std::string(text.key), " has ", undrawn);
    }
}

} // namespace
} // namespace vzorce::test::texts_test
