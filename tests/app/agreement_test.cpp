// A seeded walk through the pages. After each step, all calculators must agree about the account.
#include "app/tab.h"
#include "core/base/random.h"
#include "core/locale/format.h"

#include <doctest/doctest.h>

#include <array>

namespace vzorce::test::agreement_test {
namespace {

/// The account's values, regardless of the order of their keys.
nlohmann::json stored_account(const MemoryStorage& storage) {
    return member(parse_trusted(storage.texts.at("account/ogame/1")), "values");
}

/// What a page would give its calculator once its trial is dropped.
Inputs inputs_of(Tab& observer, const Calculator& calculator) {
    app::Workspace& workspace = observer.session.workspace();
    workspace.open(calculator);
    workspace.drop_trial();
    return read_inputs(calculator.form, member(workspace.page().scenario, "inputs"), default_language).inputs;
}

/// The walk never enters these, and the demonstration account or its pages have them all.
void check_nothing_of_the_example(const Json& inputs) {
    for (const char* path :
         {"economy_speed", "fleet_speed", "class", "top_score", "research.115", "stock_metal", "ships",
          "defence", "spare_energy", "defenders.0.defence", "to", "text", "buildings.15"}) {
        CHECK_MESSAGE(at(inputs, path_of(path)).empty(), std::string(path));
    }
    CHECK(write_json(inputs).find("Terra") == std::string::npos);
}

/// Works on a copy of the storage, as a player would in another tab.
void check_agreement(MemoryStorage storage, std::size_t planet) {
    Tab observer(storage, "ogame.empire");
    observer.show_totals();
    const Json research = observer.input("research");
    const Json planets = observer.input("planets");
    const std::string empire_metal = observer.value("out.metal");
    const std::string planet_metal =
        observer.node("figure.0.row." + std::to_string(planet)).children.at(1).label;
    observer.press("figure.0.row." + std::to_string(planet));
    CHECK(observer.value("out.metal") == planet_metal);

    int about_the_planet = 0;
    for (const Calculator& calculator : observer.session.workspace().game().calculators) {
        INFO(std::string(calculator.id.name));
        const Json inputs = write_inputs(inputs_of(observer, calculator));
        CHECK(member(inputs, "research") == research);
        if (calculator.is_bound("planets")) {
            CHECK(member(inputs, "planets") == planets);
        }
        if (calculator.is_bound("buildings")) {
            ++about_the_planet;
            for (const char* name : {"buildings", "satellites", "lifeform_research", "position"}) {
                CHECK((member(inputs, name) == member(planets[planet], name) ||
                       !calculator.form.slot_of(hash_name(name))));
            }
        }
        if (inputs.contains("hourly_metal")) {
            CHECK(format_whole(inputs["hourly_metal"].get<Amount>(), default_language) == empire_metal);
        }
        check_nothing_of_the_example(inputs);
    }
    CHECK(about_the_planet >= 6);
}

class Walk {
public:
    explicit Walk(std::uint64_t seed) : random_(seed) {
        tab_.type("in.planets.0.buildings.1", "33"); // In the example
        tab_.press("example.leave");
        tab_.press("error.add");
        tab_.type("in.planets.0.buildings.1", "5");
        tab_.type("in.planets.0.buildings.4", "5");
    }

    void step() {
        constexpr std::array moves{&Walk::edit_empire, &Walk::edit_planet,  &Walk::edit_research,
                                   &Walk::add_planet,  &Walk::mark_built,   &Walk::hand_over,
                                   &Walk::try_value,   &Walk::edit_and_undo};
        (this->*moves[random_.below(moves.size())])();
        check_agreement(storage_, any_planet());
    }

private:
    std::string any_level() { return std::to_string(1 + random_.below(20)); }

    std::size_t any_planet() {
        return random_.below(static_cast<std::uint32_t>(stored_account(storage_)["planets"].size()));
    }

    std::string any_building() { return std::to_string(1 + random_.below(4)); }

    void edit_empire() {
        tab_.open("ogame.empire");
        const std::size_t planet = any_planet();
        const std::string building = any_building();
        const std::string level = any_level();
        tab_.type("in.planets." + std::to_string(planet) + ".buildings." + building, level);
        CHECK(stored_account(storage_)["planets"][std::to_string(planet + 1)]["buildings"][building] ==
              level);
    }

    void edit_planet() {
        constexpr std::array pages{"ogame.production", "ogame.energy", "ogame.planet", "ogame.cost",
                                   "ogame.goal"};
        tab_.open(pages[random_.below(pages.size())]);
        if (tab_.has("trial")) {
            tab_.press("trial.drop");
        }
        const std::string planet = std::to_string(any_planet() + 1);
        const std::string path =
            random_.below(3) == 0 ? "lifeform_research.12207" : "buildings." + any_building();
        const std::string level = any_level();
        tab_.pick("planet", planet);
        tab_.enter(path, level);
        CHECK(at(Json(stored_account(storage_)), path_of("planets." + planet + '.' + path)) == level);
    }

    void edit_research() {
        constexpr std::array pages{"ogame.account", "ogame.next", "ogame.flight", "ogame.points"};
        tab_.open(pages[random_.below(pages.size())]);
        const std::string level = any_level();
        tab_.enter("research.122", level);
        CHECK(stored_account(storage_)["research"]["122"] == level);
    }

    void add_planet() {
        const std::size_t before = stored_account(storage_)["planets"].size();
        tab_.open("ogame.empire");
        tab_.press("add.in.planets");
        CHECK(stored_account(storage_)["planets"].size() == before + 1);
    }

    void mark_built() {
        const auto before = stored_account(storage_);
        const bool energy = random_.below(2) == 0;
        tab_.open(energy ? "ogame.energy" : "ogame.next");
        if (tab_.has("trial")) {
            tab_.press("trial.drop");
        }
        if (!energy || tab_.has("action.0")) {
            tab_.press_labelled("Mark");
            CHECK(stored_account(storage_) != before);
        }
    }

    void hand_over() {
        const auto before = stored_account(storage_);
        tab_.open("ogame.next");
        tab_.press("figure.0.row." + std::to_string(random_.below(20)));
        tab_.press("row.0");
        CHECK(tab_.address() == "ogame.cost");
        CHECK(stored_account(storage_) == before);
    }

    void try_value() {
        const auto before = stored_account(storage_);
        tab_.open("ogame.production");
        tab_.session.workspace().set_all({{path_of("inputs.satellites"), 1000 + random_.below(1000)}},
                                         Intent::Try);
        tab_.session.refresh();
        CHECK(stored_account(storage_) == before);
        if (random_.below(2) == 0) {
            tab_.press("trial.keep");
            CHECK(stored_account(storage_) != before);
        }
    }

    void edit_and_undo() {
        const auto before = stored_account(storage_);
        random_.below(2) == 0 ? edit_empire() : mark_built();
        const auto after = stored_account(storage_);
        if (after == before) {
            return;
        }
        tab_.press("undo");
        CHECK(stored_account(storage_) == before);
        if (random_.below(3) == 0) {
            tab_.press("redo");
            CHECK(stored_account(storage_) == after);
        }
    }

    Random random_;
    MemoryStorage storage_;
    Tab tab_{storage_, "ogame.empire"};
};

TEST_CASE("through random edits, marks, hand-overs and undos, all calculators agree about the account") {
    for (const std::uint64_t seed : {1, 2}) {
        Walk walk(seed);
        for (int step = 0; step < 40; ++step) {
            INFO("seed ", seed, ", step ", step);
            walk.step();
        }
    }
}

} // namespace
} // namespace vzorce::test::agreement_test
