#include "core/format.h"

#include <doctest/doctest.h>

using namespace vzorce;

TEST_CASE("each language has its own marks") {
    CHECK(format_whole(-1'234'567, Language::English) == "−1,234,567");
    CHECK(format_decimal(1234.5, Language::Slovak) == "1\u00a0234,5");
    CHECK(show(as_percent(20), Language::English) == "20%");
    CHECK(show(as_percent(20.5), Language::Czech) == "20,5\u00a0%");
    CHECK(format_short(2'500'000, Language::Czech) == "2,5M");
}

TEST_CASE("decimals round on their written value, and a small one does not show as 0") {
    CHECK(format_decimal(2.675, Language::English) == "2.68");
    CHECK(format_decimal(0.999, Language::English) == "1");
    CHECK(format_decimal(0.000123, Language::English) == "0.00012");
    CHECK(format_decimal(-1e-15, Language::English) == "0");
    CHECK(format_decimal(1e300, Language::English) == "—");
}

TEST_CASE("durations leave out what is 0") {
    CHECK(format_duration(4966, Language::English) == "1h 22m 46s");
    CHECK(format_duration(86'404, Language::Slovak) == "1d 4s");
    CHECK(format_duration(82.5, Language::Czech) == "1min 22,5s");
    CHECK(format_duration(59.9999, Language::English) == "1m");
    CHECK(format_duration(0, Language::English) == "0s");
}

TEST_CASE("a player's text is never read as a pattern") {
    CHECK(say({"core.error.input"_t, {std::string("{1}"), std::string("x")}}, Language::English) ==
          "There is no input “{1}”. Did you mean “x”?");
}

TEST_CASE("plurals follow each language") {
    const auto levels = [](const Quantity& count, Language language) {
        const std::string sentence = say({"core.error.nesting"_t, {count}}, language);
        return sentence.substr(sentence.rfind(' ') + 1);
    };
    CHECK(levels(1, Language::English) == "level.");
    CHECK(levels(2, Language::English) == "levels.");
    CHECK(levels(1, Language::Slovak) == "úroveň.");
    CHECK(levels(4, Language::Slovak) == "úrovne.");
    CHECK(levels(0, Language::Czech) == "úrovní.");
    CHECK(levels(22, Language::Czech) == "úrovní.");
}
