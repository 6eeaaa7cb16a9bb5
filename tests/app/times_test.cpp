// Times and durations on the page.
#include "app/tab.h"

namespace vzorce::test::times_test {
namespace {

TEST_CASE("the device's own offsets win, and a link takes them to another device") {
    // A Vancouver that still has winter time, against the table. It ends on 14 March 2027 at 10:00 UTC.
    MemoryStorage storage;
    Tab tab(storage);
    tab.host.zone = {"America/Vancouver", -7h, nullptr, {{Instant(1'805'018'400s), -8h}}};
    tab.host.now = "2027-03-14T08:30:00Z";
    tab.open("ogame.flight");
    REQUIRE(tab.value("out.seconds") == "40m 15s");
    CHECK(tab.input("time_zone") == "America/Vancouver [UTC-08:00; UTC-07:00 from 2027-03-14 10:00Z]");
    CHECK(tab.value("out.arrival").find("01:10:15") != std::string::npos);

    tab.press("share");
    MemoryStorage elsewhere;
    Tab stranger(elsewhere);
    stranger.session.paste(tab.host.clipboard);
    CHECK(stranger.input("time_zone") == tab.input("time_zone"));
    CHECK(stranger.result("arrival") == tab.result("arrival"));
}

TEST_CASE("a bare number under \"Give or take\" is minutes, and the field says so") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.fleet_save");
    const std::pair<const char*, int> spellings[] = {
        {"5", 300},     {"5 ", 300}, {"ř", 300},  {"1,5", 90},  {"0", 0},
        {"5 min", 300}, {"5m", 300}, {"30s", 30}, {"1h", 3600},
    };
    for (const auto& spelling : spellings) {
        CAPTURE(std::string(spelling.first));
        tab.type("in.tolerance", spelling.first);
        CHECK(tab.value("in.tolerance") == spelling.first);
        CHECK(tab.input("tolerance") == spelling.second);
    }
    tab.type("in.tolerance", "5");
    CHECK(tab.node("in.tolerance").hint == "= 5m");
    CHECK(Tab(storage, "ogame.fleet_save").input("tolerance") == 300);

    tab.type("in.tolerance", "90s");
    tab.session.step("in.tolerance", -1);
    CHECK(tab.input("tolerance") == 30);
}

TEST_CASE("a link's bare number stays seconds, and shows as such") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.paste("#ogame.fleet_save?ships.203=1&from=1:1:1&back_at=07:30&tolerance=45");
    CHECK(tab.value("in.tolerance") == "45s");
    CHECK(tab.input("tolerance") == 45);
}

TEST_CASE("a bare number in a field of seconds is said to be seconds") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.travel");
    tab.enter("distance", "");
    tab.enter("known_seconds", "4500");
    CHECK(tab.node("in.known_seconds").hint == "= 1h 15m");
}

TEST_CASE("an arrival that is typed as a delay or as tomorrow holds still") {
    for (const auto& [typed, stored] : {std::pair("+40m", "2026-03-01 13:40:00 UTC+01:00"),
                                        {"tomorrow 7:30", "2026-03-02 07:30:00"},
                                        {"7:30", "7:30"},
                                        {"+4x", "+4x"}}) {
        PlayerTab tab("grepolis.incoming", "{}");
        tab.type("in.arrival", typed);
        CHECK(tab.value("in.arrival") == typed);
        tab.host.now = "2026-03-02T05:00:00Z";
        tab.open("grepolis.incoming");
        CHECK(tab.input("arrival") == stored);
    }
}

TEST_CASE("an arrival in the hour that the clocks repeat keeps its offset") {
    PlayerTab tab("grepolis.incoming", "{}");
    tab.host.now = "2026-10-25T00:50:00Z";
    tab.open("grepolis.incoming");
    tab.type("in.arrival", "+40m");
    CHECK(tab.input("arrival") == "2026-10-25 02:30:00 UTC+01:00");
}

TEST_CASE("undo shows an arrival as it was, not as it was last typed") {
    PlayerTab tab("grepolis.incoming", "{}");
    tab.type("in.arrival", "+40m");
    tab.session.workspace().undo();
    tab.session.refresh();
    CHECK(tab.value("in.arrival").empty());
}

} // namespace
} // namespace vzorce::test::times_test
