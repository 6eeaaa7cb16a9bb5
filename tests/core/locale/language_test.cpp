#include "core/locale/catalogue.h"
#include "core/locale/format.h"
#include "core/locale/plural_rule.h"
#include "support/languages.h"

#include <doctest/doctest.h>

using namespace vzorce;

TEST_CASE("a plural rule matches the samples that CLDR gives for it") {
    const auto check = [](std::string_view text, std::initializer_list<double> inside,
                          std::initializer_list<double> outside) {
        INFO(std::string(text));
        const PluralRule rule = PluralRule::parse(text).value();
        for (const double number : inside) {
            CHECK_MESSAGE(rule.matches(number), number);
        }
        for (const double number : outside) {
            CHECK_MESSAGE(!rule.matches(number), number);
        }
    };
    // Polish "few" and "many", and French "one".
    check("v = 0 and i % 10 = 2..4 and i % 100 != 12..14", {2, 4, 22, 102, 1002}, {1, 5, 12, 112, 2.5});
    check("v = 0 and i != 1 and i % 10 = 0..1 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 12..14",
          {0, 5, 11, 14, 19, 100}, {1, 2, 22, 0.5});
    check("i = 0,1", {0, 1, 1.5}, {2, 17});
}

TEST_CASE("a malformed plural rule is refused") {
    for (const char* rule : {"", "n", "n =", "x = 1", "n % 0 = 1", "n = 1 and", "n = 1.."}) {
        CHECK_MESSAGE(!PluralRule::parse(rule), rule);
    }
}

TEST_CASE("a text that a language lacks is shown in English, with English plurals") {
    add_catalogues(R"({"en": {"texts": {"test.only_english": "{0} {0|ship|ships}"}}})");
    CHECK(translate({"test.only_english"_t, {3}}, test::slovak) == "3 ships");
}

TEST_CASE("a system's tag names a language") {
    CHECK(find_language("sk_SK.UTF-8") == test::slovak);
    CHECK(find_language("CS-cz") == test::czech);
    CHECK_FALSE(find_language("de").has_value()); // German is only read
    CHECK_FALSE(find_language("").has_value());
}
