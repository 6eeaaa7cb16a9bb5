// A Grepolis world from its files to the account and the other pages.
#include "app/tab.h"
#include "support/generated_world.h"

namespace vzorce::test::app_world_test {
namespace {

// Ann has Athens and Naxos. Sparta is Bob's, on Athens's island.
const std::vector<DroppedFile> first_day{
    {"a",
     "1,7,Athens,500,500,4,9000\n2,7,Naxos,507,512,11,3000\n3,8,Sparta,500,500,5,1200\n4,,Ruins,507,512,0,400\n"},
    {"b", "7,Ann,,12100,1,2\n8,Bob,5,1200,2,1\n"},
    {"c", "1,500,500,1,0,iron,wood\n2,507,512,7,0,iron,wood\n"},
    {"d", "5,Guard,1200,1,1,1\n"}};

// Ann has lost Naxos to Bob and taken the ruins, and has renamed Athens.
const std::vector<DroppedFile> second_day{
    {"a",
     "1,7,Ateny,500,500,4,9500\n2,8,Naxos,507,512,11,3000\n3,8,Sparta,500,500,5,1200\n4,7,Ruins,507,512,0,400\n"},
    {"b", "7,Ann,,9900,1,2\n8,Bob,5,4200,2,2\n"}};

void pick_name(Tab& tab, const char* field, const char* typed) {
    tab.type(field, typed);
    tab.press("suggestion.0");
}

struct AnnsTab : OwnStorage, Tab {
    AnnsTab() : Tab(storage, "grepolis.world") {
        session.drop(first_day);
        pick_name(*this, "in.player", "an");
    }

    Json differences_from(std::string_view account) {
        return Json::diff(parse_trusted(account), session.workspace().account().json());
    }
};

TEST_CASE("a world's name gives the links to its files, and nothing else does") {
    PlayerTab tab("grepolis.world", "{}");
    for (const char* typed : {"EN 123", "https://en123.grepolis.com/game/index?login=1"}) {
        tab.type("in.world", typed);
        CHECK(tab.node("download.0").as<app::Hyperlink>().url ==
              "https://en123.grepolis.com/data/towns.txt.gz");
    }
    for (const char* typed : {"Athens", "example.org/en1", "en1@x"}) {
        tab.type("in.world", typed);
        CHECK_FALSE(tab.has("download.0"));
    }
}

TEST_CASE("dropped files leave the example, and picking my name fills an account that has nothing else") {
    AnnsTab tab;
    CHECK_FALSE(tab.has("example"));
    CHECK(tab.differences_from(R"({"player": "Ann", "attacker_points": 12100, "towns": {
        "1": {"town_id": 1, "name": "Athens", "x": 500, "y": 500, "island_type": 1, "slot": 4, "points": 9000},
        "2": {"town_id": 2, "name": "Naxos", "x": 507, "y": 512, "island_type": 7, "slot": 11, "points": 3000}}})") ==
          Json::array());
    CHECK_FALSE(has_text(write_json(tab.session.workspace().store().documents()), "Sparta"));

    Tab later(tab.storage, "grepolis.map");
    CHECK(later.value("out.targets") == "2");
}

TEST_CASE("newer files change the account only when asked, keep what I typed, and can be undone") {
    AnnsTab tab;
    tab.session.workspace().set_in_account({"towns", "1", "units"}, {{"slinger", 900}});
    tab.session.workspace().set_in_account({"towns", "3"}, {{"name", "ruins"}, {"lighthouse", true}});
    tab.session.workspace().set_in_account({"towns", "4"}, {{"name", "Planned"}});
    const Json before = tab.session.workspace().account().json();
    tab.session.drop(second_day);
    CHECK(tab.session.workspace().account().json() == before);

    tab.press_labelled("Update my account");
    CHECK(tab.differences_from(R"({"player": "Ann", "next_ids": {"towns": "5"}, "towns": {
        "1": {"town_id": 1, "name": "Ateny", "x": 500, "y": 500, "island_type": 1, "slot": 4, "points": 9500, "units": {"slinger": 900}},
        "3": {"town_id": 4, "name": "Ruins", "x": 507, "y": 512, "island_type": 7, "slot": 0, "points": 400, "lighthouse": true},
        "4": {"name": "Planned"}}})") == Json::array());
    CHECK(find_labelled(tab.session.page(), "Update my account") == nullptr);
    tab.session.undo();
    CHECK(tab.session.workspace().account().json() == before);
}

TEST_CASE("a name that is picked by mistake removes no town with units") {
    AnnsTab tab;
    tab.session.workspace().set_in_account({"towns", "1", "units"}, {{"slinger", 900}});
    pick_name(tab, "in.player", "bo");
    pick_name(tab, "in.player", "an");
    const Json& towns = tab.session.workspace().account().json()["towns"];
    CHECK(towns.size() == 2);
    CHECK(towns["1"]["units"]["slinger"] == 900);
}

TEST_CASE("two tabs that each take a file keep both") {
    PlayerTab first("grepolis.world", "{}");
    Tab second(first.storage, "grepolis.world");
    first.session.drop({first_day[0]});
    second.session.drop({first_day[1]});
    CHECK(second.value("out.world_towns") == "4");
}

TEST_CASE("another target does not inherit the last one's defence") {
    AnnsTab tab;
    tab.open("grepolis.attack");
    tab.enter("attackers.slinger", "100");
    tab.enter("wall", "20");
    pick_name(tab, "in.to_town", "Sparta");
    CHECK(tab.input("wall") == 20);
    pick_name(tab, "in.to_town", "Ruins");
    CHECK(tab.input("wall").is_null());
    CHECK(tab.node("verdict").label == "Enter the defenders to see who wins.");

    tab.press("action.1");
    CHECK(tab.address() == "grepolis.operation");
    CHECK(tab.input("to_town_id") == 4);
    CHECK(tab.input("commands").size() == 1);
    CHECK(tab.input("commands.0.attackers.slinger") == 100);
}

TEST_CASE("a wrong file changes nothing, not even the good ones that came with it") {
    AnnsTab tab;
    const auto blobs = tab.storage.blobs;
    for (const DroppedFile& wrong :
         {DroppedFile{"cat.png", "\x89PNG"}, DroppedFile{"list.txt", "Ann; 5000; 3"},
          DroppedFile{"empty", ""}, DroppedFile{"cut.gz", gzipped(first_day[0].content).substr(0, 30)}}) {
        tab.session.drop({second_day[0], second_day[1], wrong});
        CHECK(has_text(tab.node("complaint").label, wrong.name));
        CHECK(tab.address() == "grepolis.world");
        CHECK(tab.storage.blobs == blobs);
    }
}

TEST_CASE("each account has its own world, which goes with it") {
    AnnsTab tab;
    tab.session.workspace().add_account("Other");
    tab.open("grepolis.map");
    CHECK(tab.value("out.targets") == "0");
    tab.session.drop(GeneratedWorld(1, 64).files());
    tab.open("grepolis.map");
    CHECK(tab.value("out.targets") == "64");

    tab.press("account");
    tab.press("account.remove");
    CHECK(tab.value("out.targets") == "2");
    tab.session.workspace().add_account("Third");
    tab.session.refresh();
    CHECK(tab.value("out.targets") == "0");
}

TEST_CASE("a world that the device cannot keep still works, and says so") {
    PlayerTab tab("grepolis.world", "{}");
    tab.storage.full = true;
    tab.session.drop(first_day);
    CHECK(has_text(tab.node("complaint").label, "could not keep"));
    CHECK(tab.value("out.world_towns") == "4");
}

TEST_CASE(
    "a target opens the attack with its owner's points and my nearest town, and the next leaves nothing over") {
    AnnsTab tab;
    const auto attack = [&tab](const char* town) {
        tab.open("grepolis.map");
        tab.press_labelled(town);
        tab.press("row.0");
        tab.enter("attackers.slinger", "100");
    };
    attack("Sparta");
    CHECK(tab.value("subject.town") == "Athens");
    CHECK(tab.input("to_slot") == 5);
    CHECK(tab.value("out.morale_percent") == "59.75%"); // 300 × 1,200 / 12,100 + 30
    attack("Ruins");
    CHECK(tab.value("subject.town") == "Naxos");
    CHECK(tab.input("to_player").is_null());
    CHECK(tab.value("out.morale_percent") == "100%");
}

TEST_CASE("town and player fields complete names, and their links need no world") {
    AnnsTab tab;
    tab.open("grepolis.morale");
    pick_name(tab, "in.to_player", "BO");
    CHECK(tab.value("in.defender_points") == "1200");
    CHECK_FALSE(tab.has("suggestions"));

    tab.open("grepolis.travel");

    tab.enter("attackers.bireme", "1");
    for (const char* typed : {"spa", "[town]3[/town]", "Bob"}) {
        pick_name(tab, "in.to_town", typed);
        CHECK(tab.value("in.to_town") == "Sparta");
    }
    MemoryStorage elsewhere;
    Tab visitor(elsewhere);
    visitor.session.visit(tab.session.portable_scenario());
    // Slots 4 and 5 of the first type are 19 and 79 pixels apart, which makes 81: 50 × 81 / 15 + 900.
    CHECK(visitor.result("seconds") == "19m 30s");

    tab.open("grepolis.account");
    tab.press("add.in.towns");
    pick_name(tab, "in.towns.2.name", "ruin");
    CHECK(tab.input("towns.2.island_type") == 7);
    CHECK(tab.input("towns.2.town_id") == 4);
}

} // namespace
} // namespace vzorce::test::app_world_test
