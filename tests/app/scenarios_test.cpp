// Pins and named scenarios: nothing is dropped or done twice, and what is confirmed has happened.
#include "app/tab.h"

namespace vzorce::test::scenarios_test {
namespace {

void save_as(Tab& tab, std::string_view name) {
    tab.press("more");
    tab.press("menu.save");
    tab.enter_name(name);
}

void double_click(Tab& tab, std::string_view first, std::string_view second) {
    tab.press(first);
    REQUIRE(tab.has(second));
    tab.session.act(second);
}

TEST_CASE("a fifth pin, or the same one again, is refused with a word") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    for (const char* armor : {"1", "2", "3", "4"}) {
        tab.type("in.armor", armor);
        tab.press("pin");
    }
    tab.press("pin");
    CHECK(has_text(tab.toast(), "Pin 4"));
    tab.type("in.armor", "5");
    tab.press("pin");
    CHECK(tab.toast().starts_with("Not pinned"));
    CHECK(tab.node("compare.row.0").children.at(2).label == "1");

    double_click(tab, "compare.remove.0", "compare.remove.0");
    CHECK(tab.session.answers().pins().size() == 3);
}

TEST_CASE("saving under a name that is taken asks first") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    tab.type("in.armor", "1");
    save_as(tab, "Duel");
    tab.type("in.armor", "2");
    tab.press("more");
    tab.press("menu.save");
    tab.type("dialog.text", " Duel ");
    tab.session.submit("dialog.text");
    CHECK_FALSE(tab.has("saved.Duel 2"));

    const bool replace = GENERATE(true, false);
    tab.press(replace ? "dialog.replace" : "dialog.keep_both");
    CHECK(tab.has("saved.Duel 2") != replace);
    tab.press("saved.Duel");
    CHECK(tab.input("armor") == (replace ? 2 : 1));
}

TEST_CASE("an open scenario can be updated and renamed") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    save_as(tab, "Other");
    save_as(tab, "Duel");
    tab.press("saved.Duel");
    tab.type("in.armor", "7");
    tab.press("more");
    tab.press("menu.update");
    tab.press("more");
    tab.press("menu.rename");
    tab.type("dialog.text", "Other");
    CHECK_FALSE(static_cast<bool>(tab.node("dialog.confirm").act));
    tab.enter_name("Final");
    CHECK(tab.node("saved.Final").on);

    Tab later(storage);
    CHECK_FALSE(later.has("saved.Duel"));
    later.press("saved.Final");
    CHECK(later.input("armor") == 7);
    later.press("share");
    CHECK_FALSE(has_text(later.host.clipboard, "Final"));
}

TEST_CASE("a double click on a cross removes one scenario, and a later click the next") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    save_as(tab, "A");
    save_as(tab, "B");
    double_click(tab, "remove.saved.A", "remove.saved.B");
    CHECK(tab.has("saved.B"));
    tab.host.work(tab.session);
    tab.session.act("remove.saved.B");
    CHECK_FALSE(tab.has("saved.B"));
}

TEST_CASE("a double click marks one step as built") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.next");
    const std::string second = tab.node("figure.0.row.1").children.at(4).label;
    double_click(tab, "action.0", "action.0");
    CHECK(tab.node("figure.0.row.0").children.at(4).label == second);
}

TEST_CASE("only what was stored is called saved or imported") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    constexpr std::string_view exported =
        R"({"vzorce": 2, "documents": {"scenario/1": {"name": "Theirs", "scenario": {"calculator": "hexstats.hit"}}}})";
    storage.full = GENERATE(false, true);
    save_as(tab, "Mine");
    CHECK(tab.toast().starts_with(storage.full ? "Not saved" : "Saved."));
    tab.session.paste(exported);
    CHECK(tab.toast().starts_with(storage.full ? "Not saved" : "Imported."));
    CHECK(Tab(storage).has("saved.Theirs") != storage.full);

    storage.full = false;
    tab.session.paste(exported);
    CHECK(has_text(tab.toast(), "nothing that you do not have"));
}

TEST_CASE("what would make the saved data too large is called neither saved nor imported") {
    const auto export_of = [](const std::string& name, std::size_t bytes) {
        const Json scenario{{"calculator", "grepolis.targets"},
                            {"inputs", {{"targets", std::string(bytes, 'x')}}}};
        return write_json(
            {{"vzorce", 2}, {"documents", {{"scenario/1", {{"name", name}, {"scenario", scenario}}}}}});
    };
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    tab.session.paste(export_of("First", 3'990'000));
    REQUIRE(tab.has("saved.First"));
    tab.host.work(tab.session);

    tab.session.paste(export_of("Second", 20'000));
    CHECK(tab.toast().empty());
    CHECK(has_text(tab.node("complaint").label, "too large"));
    CHECK_FALSE(tab.has("saved.Second"));

    tab.session.open_link("#grepolis.targets?attacker_points=1&targets=" + std::string(20'000, 'x'));
    save_as(tab, "Third");
    CHECK(has_text(tab.toast(), "too large"));
    CHECK_FALSE(tab.has("saved.Third"));
}

TEST_CASE("the menu lists the latest saved scenarios, and a dialog or the search the others") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    for (const char* name : {"First", "B", "C", "D", "E", "F"}) {
        tab.session.workspace().save_scenario(name);
    }
    tab.session.refresh();
    CHECK(tab.has("saved.F"));
    CHECK_FALSE(tab.has("saved.First"));
    tab.type("search", "firs");
    CHECK(tab.has("saved.First"));
    tab.type("search", "");
    tab.press("saved_all");
    tab.press("saved_all.1");
    CHECK(tab.session.workspace().visited_name() == "First");
}

} // namespace
} // namespace vzorce::test::scenarios_test
