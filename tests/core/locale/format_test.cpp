#include "core/locale/format.h"
#include "support/languages.h"

#include <doctest/doctest.h>

using namespace vzorce;

TEST_CASE("each language has its own marks") {
    CHECK(format_whole(-1'234'567, default_language) == "−1,234,567");
    CHECK(format_decimal(1234.5, test::slovak) == "1\u00a0234,5");
    CHECK(format_value(as_percent(20), default_language) == "20%");
    CHECK(format_value(as_percent(20.5), test::czech) == "20,5\u00a0%");
    CHECK(format_short(2'500'000, test::czech) == "2,5M");
}

TEST_CASE("decimals round on their written value, and a small one does not show as 0") {
    CHECK(format_decimal(2.675, default_language) == "2.68");
    CHECK(format_decimal(0.999, default_language) == "1");
    CHECK(format_decimal(0.000123, default_language) == "0.00012");
    CHECK(format_decimal(-1e-15, default_language) == "0");
    CHECK(format_decimal(1e300, default_language) == "—");
}

TEST_CASE("durations leave out what is 0") {
    CHECK(format_duration(4966, default_language) == "1h 22m 46s");
    CHECK(format_duration(86'404, test::slovak) == "1d 4s");
    CHECK(format_duration(82.5, test::czech) == "1min 22,5s");
    CHECK(format_duration(59.9999, default_language) == "1m");
    CHECK(format_duration(0, default_language) == "0s");
}

TEST_CASE("a player's text is never read as a pattern") {
    CHECK(translate({"core.error.input"_t, {std::string("{1}"), std::string("x")}}, default_language) ==
          "There is no input “{1}”. Did you mean “x”?");
}

TEST_CASE("plurals follow each language") {
    const auto levels = [](const Quantity& count, Language language) {
        const std::string sentence = translate({"core.error.nesting"_t, {count}}, language);
        return sentence.substr(sentence.rfind(' ') + 1);
    };
    CHECK(levels(1, default_language) == "level.");
    CHECK(levels(2, default_language) == "levels.");
    CHECK(levels(1, test::slovak) == "úroveň.");
    CHECK(levels(4, test::slovak) == "úrovne.");
    CHECK(levels(0, test::czech) == "úrovní.");
    CHECK(levels(22, test::czech) == "úrovní.");
}
