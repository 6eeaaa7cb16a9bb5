// No control covers another, and nothing is cut or runs off the screen.
#include "support/generator.h"
#include "support/languages.h"
#include "ui/misfits.h"

#include <doctest/doctest.h>

#include <array>
#include <set>

using namespace vzorce;
using namespace vzorce::test;

namespace {

/// As long as a name may be.
constexpr std::string_view long_name = "Najvzdialenejšia kolónia WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

struct Device {
    const char* name;
    ImVec2 size;
    int text_percent;
};

constexpr Device small_phone{"a small phone with the largest text", {360, 640}, 135};
constexpr std::array all_devices{
    small_phone,
    Device{"the smallest phone, with a text size from an edited export", {320, 568}, 200},
    Device{"a phone", {390, 664}, 100},
    Device{"a phone on its side", {844, 340}, 100},
    Device{"a tablet", {1180, 820}, 100},
};

void collect_ids(const app::Node& node, bool (*wanted)(const app::Node&), std::vector<std::string>& ids) {
    if (wanted(node)) {
        ids.push_back(node.id);
    }
    for (const app::Node& child : node.children) {
        collect_ids(child, wanted, ids);
    }
}

/// Goes through pages, looks at each on all of the devices, and fails with each misfit once.
class Tour {
public:
    explicit Tour(Language language = slovak, std::span<const Device> devices = {&small_phone, 1})
        : page(devices.front().size, 2), devices_(devices) {
        page.host.language = language;
        page.host.storage_retention = app::Retention::Expiring;
    }

    app::Session& session() { return page.session; }

    void open(const Calculator& calculator) {
        session().open(calculator);
        session().refresh();
    }

    void inspect() {
        for (const Device& device : devices_) {
            page.size = device.size;
            if (std::exchange(text_percent_, device.text_percent) != device.text_percent) {
                session().set_setting(app::setting::text_percent, device.text_percent);
                session().refresh();
            }
            for (const std::string& misfit : find_misfits(page)) {
                const bool is_new = reported_.insert(misfit).second;
                CHECK_MESSAGE(!is_new, std::string(device.name), ", ",
                              session().page().as<app::Identity>().address, ": ", misfit);
            }
        }
    }

    /// Inspects the page as it opens, and then with every fold open and its long work begun.
    void inspect_unfolded() {
        inspect();
        const auto is_closed = [](const app::Node& node) { return node.role == app::Role::Fold && !node.on; };
        for (const std::string& id : ids_of(is_closed)) {
            session().act(id);
        }
        page.host.work(session(), 6);
        session().refresh();
        inspect();
    }

    void inspect_dialog(std::initializer_list<std::string_view> presses) {
        for (const std::string_view id : presses) {
            session().act(id);
        }
        REQUIRE(session().page().find("dialog") != nullptr);
        inspect();
        session().close_dialog();
    }

    void give_long_name(std::string_view opener, std::string_view button) {
        session().act(opener);
        session().act(button);
        session().act("dialog.text", long_name);
        session().act("dialog.confirm");
        session().close_dialog();
    }

    std::vector<std::string> ids_of(bool (*wanted)(const app::Node&)) {
        std::vector<std::string> ids;
        collect_ids(session().page(), wanted, ids);
        return ids;
    }

    HeadlessPage page;

private:
    std::span<const Device> devices_;
    int text_percent_ = 0;
    std::set<std::string> reported_;
};

bool is_sheet_tab(const app::Node& node) {
    return node.id.starts_with("sheet.tabs.");
}

bool is_picker(const app::Node& node) {
    return node.role == app::Role::Picker;
}

} // namespace

TEST_CASE("every page fits as it opens") {
    const auto inspect_all = [](Language language, std::span<const Device> devices) {
        Tour tour(language, devices);
        for (const Calculator* calculator : registry().calculators()) {
            tour.open(*calculator);
            tour.inspect_unfolded();
            for (const std::string& id : tour.ids_of(is_sheet_tab)) {
                tour.session().act(id);
                tour.inspect();
            }
        }
        for (const char* page : {"", "ogame", "grepolis", "hexstats"}) {
            tour.session().open(page);
            tour.session().refresh();
            tour.inspect();
        }
    };
    inspect_all(slovak, all_devices);
    inspect_all(czech, {&small_phone, 1});
}

TEST_CASE("every page fits with huge numbers, beside a pin") {
    Tour tour;
    Generator generator(13, ValueRange::Extreme);
    for (const Game* game : registry().games) {
        for (const Calculator& calculator : game->calculators) {
            // A single slice of long work could take minutes with such numbers.
            for (int turn = 0; turn < 3; ++turn) {
                Json scenario = generator.scenario(*game, calculator);
                scenario.erase("language");
                scenario["compare"] = Json::array({example_of(*game, calculator)["inputs"]});
                tour.session().visit(scenario);
                tour.session().refresh();
                tour.inspect();
            }
        }
    }
}

TEST_CASE("every page and its dialogs fit with long names") {
    Tour tour;
    for (const Game* game : registry().games) {
        tour.open(game->calculators.front());
        tour.page.frame();
        tour.give_long_name("account", "account.new");
        tour.give_long_name("more", "menu.save");
        REQUIRE(tour.session().page().find("complaint") == nullptr);
        for (const Calculator& calculator : game->calculators) {
            tour.open(calculator);
            for (const std::string& id : tour.ids_of(is_picker)) {
                if (id.starts_with("subject.")) {
                    tour.give_long_name(id, "subject.rename");
                    tour.give_long_name(id, "subject.add");
                }
                tour.inspect_dialog({id});
            }
            tour.inspect_dialog({"more"});
            tour.inspect_unfolded();
        }
        tour.inspect_dialog({"menu"});
    }
    tour.inspect_dialog({"menu", "settings"});
    tour.page.host.clipboard_refuses = true;
    tour.inspect_dialog({"share"});
}

TEST_CASE("a sweep and a solve fit") {
    Tour tour;
    for (const char* link : {"#ogame.cost?item=1&level=50&sweep.input=level&sweep.result=metal",
                             "#ogame.moon_destruction?diameter=8000&deathstars=1&solve.input=deathstars"
                             "&solve.result=moon_percent&solve.at_least=50"}) {
        tour.session().open_link(link);
        tour.page.host.work(tour.session());
        REQUIRE(tour.session().page().find("complaint") == nullptr);
        tour.inspect_unfolded();
    }
}

TEST_CASE("a very tall window takes more vertices than 16 bits can count") {
    HeadlessPage page({1280, 30'000}, 1);
    std::string targets;
    for (int number = 1; number <= 500; ++number) {
        targets += "A player with a rather long name, number " + std::to_string(number) + "; 30000; 4\n";
    }
    page.session.visit({{"calculator", "grepolis.targets"},
                        {"inputs", {{"attacker_points", 300'000}, {"targets", targets}}}});
    page.session.refresh();
    page.session.act("figure.0.all");
    CHECK(page.frame().TotalVtxCount > 65'536);
}
