#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/calculator/link.h"

#include <doctest/doctest.h>

namespace vzorce::link_test {
namespace {

Json json(std::string_view text) {
    return parse_json(text).value();
}

std::string link_to(std::string_view inputs) {
    return write_link({{"calculator", "a.b"}, {"inputs", json(inputs)}});
}

std::string repeated(std::string_view piece, std::size_t times) {
    std::string text;
    while (times-- > 0) {
        text += piece;
    }
    return text;
}

TEST_CASE("a link writes a scenario readably, and reads back as text") {
    const std::string link = "#ogame.flight?from=3:22:1&ships.203=120&attackers~0.ships.204=5&language=sk"
                             "&sweep.input=research.115&sweep.log=true&compare~0.speed_percent=50";
    CHECK(write_link(json(R"({"calculator": "ogame.flight", "note": "dropped", "language": "sk",
        "inputs": {"from": "3:22:1", "ships": {"203": 120}, "attackers": [{"ships": {"204": 5}}]},
        "sweep": {"input": "research.115", "log": true}, "compare": [{"speed_percent": 50}]})")) == link);
    CHECK(read_link(link).value() == json(R"({"calculator": "ogame.flight",
        "inputs": {"from": "3:22:1", "ships": {"203": "120"}, "attackers": [{"ships": {"204": "5"}}]},
        "language": "sk", "sweep": {"input": "research.115", "log": "true"}, "compare": [{"speed_percent": "50"}]})"));
}

TEST_CASE("a link writes numbers as a player would type them") {
    CHECK(link_to(R"({"a": 1000.0, "b": -1.5e-7, "c": 2.5e21, "d": 0.1, "e": null})") ==
          "#a.b?a=1000&b=-0.00000015&c=2500000000000000000000&d=0.1&e=");
}

TEST_CASE("a link keeps the exponent of a number that would otherwise not fit a field") {
    CHECK(link_to(R"({"a": 1e-300})") == "#a.b?a=1e-300");
}

TEST_CASE("a link's reserved key is reserved however it is escaped") {
    CHECK(write_json(read_link("#a.b?%73weep.points=2").value()) ==
          R"({"calculator":"a.b","inputs":{},"sweep":{"points":"2"}})");
}

TEST_CASE("a link keeps empty records, maps and lists") {
    const std::string_view inputs = R"({"fleets": [{}, {"ships": {}}, {}], "cuts": []})";
    CHECK(link_to(inputs) == "#a.b?fleets~0&fleets~1.ships&fleets~2&cuts~=");
    CHECK(read_link(link_to(inputs)).value()["inputs"] == json(inputs));
}

TEST_CASE("a link keeps any text whole, and holds nothing that a chat would break on") {
    CHECK(link_to(R"({"name": "[b]Žabí tůň_*(1)* & co."})") ==
          "#a.b?name=%5Bb%5D%C5%BDab%C3%AD%20t%C5%AF%C5%88%5F%2A%281%29%2A%20%26%20co%2E");
    std::string every_byte;
    for (int byte = 0; byte < 256; ++byte) {
        every_byte += static_cast<char>(byte);
    }
    const Json scenario{{"calculator", "a.b"}, {"inputs", {{every_byte, {{"a.b~", every_byte}}}}}};
    CHECK(read_link(write_link(scenario)).value() == scenario);
}

TEST_CASE("a link is read from any address, and tolerates changes by forums and by hand") {
    const Json expected = json(R"({"calculator": "a.b", "inputs": {"x": "20 %", "y": "1+1"}})");
    for (const auto* link :
         {"a.b?x=20%20%&y=1+1", " https://example.org/v/?utm=1#a.b?x=20%20%25&amp;y=1+1&\r\n",
          "file:///C:/My%20files/vzorce.html#a.b?x=5&&x=20 %&y=1%2b1"}) {
        CHECK(read_link(link).value() == expected);
    }
    CHECK(read_link("#a.b").value() == json(R"({"calculator": "a.b", "inputs": {}})"));
    CHECK(read_link("#a.b?l~1=b&l~0=a").value()["inputs"]["l"] == Json{"a", "b"});
}

TEST_CASE("a damaged link is refused") {
    for (const auto* link : {"", "#", "https://example.org/", "#?x=1", "#a.b?x=1&x.y=2", "#a.b?x.y=1&x=2",
                             "#a.b?x~0=1&x.y=2", "#a.b?x~a=1", "#a.b?x~-1=1", "#a.b?=1", "#a.b?x..y=1"}) {
        CAPTURE(link);
        CHECK_FALSE(read_link(link).has_value());
    }
}

TEST_CASE("a link beyond the limits is refused") {
    CHECK(read_link("#a.b?x~999=1").has_value());
    CHECK_FALSE(read_link("#a.b?x~1000=1").has_value());
    CHECK_FALSE(read_link("#a.b?x~18446744073709551615=1").has_value());
    CHECK(read_link("#a.b?compare~3").has_value());
    CHECK_FALSE(read_link("#a.b?compare~4").has_value());
    CHECK_FALSE(read_link("#a.b?x" + repeated(".x", limits::nesting)).has_value());
    CHECK_FALSE(read_link("#a.b?x=" + std::string(limits::link_bytes, 'a')).has_value());

    std::string gaps = "#a.b?";
    for (int list = 0; list < 100; ++list) {
        gaps += "x~" + std::to_string(list) + "~999&";
    }
    CHECK_FALSE(read_link(gaps).has_value());
}

TEST_CASE("an export is a JSON object with our key") {
    CHECK(is_export("\xEF\xBB\xBF {\"profiles\": {}, \"vzorce\": 1}\r\n"));
    CHECK_FALSE(is_export(R"({"inner": {"vzorce": 1}})"));
    CHECK_FALSE(is_export(R"(["vzorce"])"));
    CHECK_FALSE(is_export(R"({"vzorce": 1)"));
}

TEST_CASE("a calculator's name may be escaped, or end a sentence") {
    CHECK(read_link("#toy%2Earmy_%5F").value()["calculator"] == "toy.army__");
    CHECK(read_link("#toy.army.").value()["calculator"] == "toy.army");
    CHECK_FALSE(read_link("#...").has_value());
}

Json long_scenario() {
    Json planets = Json::array();
    for (int planet = 0; planet < 8; ++planet) {
        Json buildings = Json::object();
        for (int building = 1; building <= 15; ++building) {
            buildings[std::to_string(building)] = std::to_string(planet * building % 37);
        }
        planets.push_back({{"name", "Žabí tůň " + std::to_string(planet)}, {"buildings", buildings}});
    }
    return {{"calculator", "a.b"}, {"inputs", {{"planets", planets}}}};
}

TEST_CASE("only a long link is packed, and it reads back the same") {
    CHECK(write_short_link(json(R"({"calculator": "a.b", "inputs": {"x": 1}})")) == "#a.b?x=1");

    const std::string link = write_short_link(long_scenario());
    CHECK(link.starts_with("#a.b?~"));
    CHECK(link.size() * 3 < write_link(long_scenario()).size());
    CHECK(link.find_first_of("_*()[]&% ") == std::string::npos);
    for (const std::string& form : {link, "https://example.org/" + link + ").", "#a.b?%7E" + link.substr(6),
                                    write_link(long_scenario())}) {
        CHECK(read_link(form).value() == long_scenario());
    }
}

TEST_CASE("a link that zlib itself has packed opens") {
    // Made with Python's zlib and base64 modules.
    const Json scenario =
        read_link("#a.b?~eNptzUEKgCAURdHdNJTeV5v9xRRFCCKCNW3tORI.vPGBe2vey.W0b3XHm.KZyt0cFFgqAV"
                  "EIBa.wFIIiDIB9CAWZU7APnuqPOEDsw1OQOSX2wVP9sf3FxGi3")
            .value();
    CHECK(scenario["inputs"]["planets"].size() == 3);
    CHECK(scenario["inputs"]["planets"][2]["buildings"]["4"] == "16");
}

TEST_CASE("a packed link that is cut short or changed never opens with other values") {
    const Json whole = long_scenario();
    const std::string link = write_short_link(whole);
    for (std::size_t place = 6; place + 2 < link.size(); ++place) {
        CAPTURE(place);
        const auto cut = read_link(link.substr(0, place));
        CHECK((!cut && cut.error().message.text == "link.cut_short"_t));
        std::string changed = link;
        changed[place] = changed[place] == 'q' ? 'Z' : 'q';
        CHECK(read_link(changed).value_or(whole) == whole);
    }
}

TEST_CASE("a packed link holds a text of any repetition, up to the limit on links") {
    const auto of_length = [](std::size_t bytes) {
        return Json{{"calculator", "a.b"}, {"inputs", {{"x", std::string(bytes, 'a')}}}};
    };
    CHECK(read_link(write_short_link(of_length(100'000))).value() == of_length(100'000));
    CHECK_FALSE(read_link(write_short_link(of_length(limits::link_bytes))).has_value());
}

} // namespace
} // namespace vzorce::link_test
