#include "core/calculator/scenario.h"
#include "core/calculator/values.h"
#include "core/locale/format.h"
#include "core/locale/number_parsing.h"
#include "support/ask.h"
#include "support/languages.h"

#include <doctest/doctest.h>

using namespace vzorce;

namespace {

/// As tests/imports/08_spellings.tsv writes its expectations.
std::string read_as(std::string_view field, const std::string& typed, Language language) {
    const auto written = [&](const Input& input) {
        const auto value = read_single(input, typed, language);
        if (!value) {
            return std::string("error");
        }
        const Json json = write_value(input, *value);
        return json.is_string() ? json.get<std::string>() : write_json(json);
    };
    if (field == "amount") {
        return written(input::whole("amount"));
    }
    if (field == "coords") {
        return written(input::coordinates("place", {9, 499, 16}));
    }
    if (field == "seconds") {
        return written(input::whole("seconds").in(Unit::Seconds));
    }
    return written(input::decimal("factor", 0, 2));
}

} // namespace

TEST_CASE("a whole number may have any exponent") {
    CHECK(read_whole("1500e-2").value() == 15);
    CHECK(read_whole("0e999").value() == 0);
    CHECK(read_whole("9,007199254740991e15").value() == max_amount);
    CHECK(read_whole("9,007199254740992e15").error().message.text == "core.error.too_large"_t);
    CHECK(read_whole("1e999").error().message.text == "core.error.too_large"_t);
    CHECK(read_whole("1e-999").error().message.text == "core.error.whole"_t);
}

TEST_CASE("the sample spellings read as expected") {
    int checked = 0;
    for (const Json& row : test::read_rows("imports/08_spellings.tsv")) {
        const std::string_view field = text_of(row["field"]);
        if (field == "paste") {
            continue;
        }
        const Language language = row["language"] == "de" ? test::german : language_of(row);
        INFO(write_json(row));
        CHECK(read_as(field, row["input"], language) == text_of(row["expected"]));
        ++checked;
    }
    CHECK(checked == 36);
}

TEST_CASE("further ordinary spellings") {
    CHECK(read_whole(" +1'000 ") == 1000);
    CHECK(read_whole("−40 °C") == -40);
    CHECK(read_whole("8.944 km") == 8944);
    CHECK(read_whole("1,234.00") == 1234);
    CHECK(read_whole("1e6") == 1'000'000);
    CHECK(read_whole("x8") == 8);
    CHECK(read_whole("9 007 199 254 740 991") == max_amount);
    CHECK(read_decimal(",5") == 0.5);
    CHECK(read_decimal("1 234,5") == 1234.5);
    CHECK(read_decimal("1.234.567") == 1'234'567);
    CHECK(read_duration("1,5 h", test::slovak) == 5400);
    CHECK(read_duration("2 týdny 3 dny", test::czech) == 17 * 86'400);
    CHECK(read_duration("1h30m", default_language) == 5400);
    CHECK(read_coordinates("( 3 : 22 : 1 )") == Coordinates{3, 22, 1});
}

TEST_CASE("a level may be a Roman numeral, and hours may have their unit") {
    const auto whole = [](const Input& input, const char* typed) {
        const auto value = read_single(input, typed, test::czech);
        return value ? std::get<Amount>(*value) : -1;
    };
    constexpr auto level = input::whole("strength", 0, 255);
    CHECK(whole(level, "II") == 2);
    CHECK(whole(level, " ix ") == 9);
    CHECK(whole(level, "x") == -1);
    CHECK(whole(level, "2h") == -1);
    CHECK(whole(input::whole("metal"), "V") == -1);
    constexpr auto hours = input::hours("hold_hours", 0, 200);
    CHECK(whole(hours, "2") == 2);
    CHECK(whole(hours, "2h") == 2);
    CHECK(whole(hours, "1d 8 hod") == 32);
    CHECK(whole(hours, "90 min") == -1);
    CHECK(whole(hours, "3600,0") == -1);
}

TEST_CASE("a Czech or Slovak keyboard without Shift gives digits") {
    CHECK(read_whole("+ěščřžýáíé") == 1'234'567'890);
    CHECK(read_whole("ľťk") == 25'000);
    CHECK(read_coordinates("š:ěě:+") == Coordinates{3, 22, 1});
}

TEST_CASE("what is ambiguous is refused") {
    for (const char* typed : {"0.500", "1234.567", "12 34", "1 234,567", "1.2345k", "1,,000", "k", "-", "1-2",
                              "9007199254740992", "1e999", "nan", "0x10"}) {
        INFO(typed);
        CHECK_FALSE(read_whole(typed).has_value());
    }
    for (const char* typed : {"1:30", "1h 30", "3m 1h", "h", "1e999d", "5 %"}) {
        INFO(typed);
        CHECK_FALSE(read_duration(typed, default_language).has_value());
    }
    CHECK_FALSE(read_coordinates("3::22:1").has_value());
    CHECK_FALSE(read_coordinates("3:22:1:4").has_value());
}

TEST_CASE("what is shown reads back") {
    for (const Language language : languages()) {
        for (Amount value = 1; value < max_amount / 7; value = value * 7 + 3) {
            CHECK(read_whole(format_whole(-value, language)) == -value);
            const auto seconds = static_cast<double>(value);
            CHECK(read_duration(format_duration(seconds, language), language) == seconds);
        }
        CHECK(read_decimal(format_decimal(1'234'567.125, language, 3)) == 1'234'567.125);
    }
}
