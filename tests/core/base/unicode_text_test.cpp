#include "core/base/unicode_text.h"

#include <doctest/doctest.h>

#include <array>

using namespace vzorce;

TEST_CASE("folding drops case, accents and odd spaces") {
    CHECK(fold("\ufeff  ŤAŽKÝ\u00a0\tstíhač\r\n") == "tazky stihac");
    CHECK(fold("Großer Jäger ďôľĺŕňůřě") == "grosser jager dollrnure");
    CHECK(fold("Kri\u0301z\u030cnik") == "kriznik");
}

TEST_CASE("folding knows all of Latin, Greek and Cyrillic") {
    CHECK(fold("ŁÓDŹ Đắk Nông Țară İzmir") == "lodz dak nong tara izmir");
    CHECK(fold("ΟΔΥΣΣΕΎΣ") == fold("Οδυσσευς"));
    CHECK(fold("Ёж КРЕЙСЕР") == fold("еж крейсер"));
    CHECK(fold("Крейсер") != fold("Линкор"));
}

TEST_CASE("characters survive a round trip, and broken ones are replaced") {
    std::string_view text = "až€😀";
    std::string copy;
    while (!text.empty()) {
        append_character(copy, take_character(text));
    }
    CHECK(copy == "až€😀");
    CHECK(excerpt("a\xc5") == "a\ufffd");
    CHECK(excerpt("\xe0\x80\x80") == "\ufffd");
}

TEST_CASE("trimming keeps what lies between") {
    CHECK(trim("\u202f a  ž\n") == "a  ž");
    CHECK(trim(" \t").empty());
    CHECK(trim("à\u00a0\u202f") == "à"); // Its last byte is also that of a no-break space
    CHECK(trim("a \xa0 ") == "a \xa0");
}

TEST_CASE("the nearest name") {
    constexpr std::array<std::string_view, 4> names{"to", "armor", "attack_damage", "attack_speed"};
    CHECK(nearest("armour", names) == "armor");
    CHECK(nearest("damage", names) == "attack_damage");
}
