#include "core/calculator/scenario.h"
#include "core/calculator/values.h"
#include "core/locale/format.h"
#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/planners/plan_schedule.h"

namespace vzorce::ogame::kept_plan_test {
namespace {

using test::economy::refusal;
using test::economy::results;

Answer answer_to(const Json& inputs) {
    const Registry registry{{&game()}};
    const Scenario scenario =
        read_scenario({{"calculator", "ogame.next"}, {"inputs", inputs}}, registry).value();
    return calculate(*scenario.calculator, scenario.inputs);
}

Table table_of(const Json& inputs, std::size_t index = 0) {
    return std::get<Table>(answer_to(inputs).figures().at(index));
}

/// Three planets that are alike, with energy to spare.
Json triplets() {
    const Json planet = Json::parse(R"({"buildings": {"1": 10, "2": 12, "3": 12, "4": 25}})");
    return {{"planets", {planet, planet, planet}}, {"length", 6}, {"use_colonies", false}};
}

/// Makes the changes of a row's action, as the page would.
Json clicked(Json inputs, const char* click, std::size_t row) {
    const std::vector<Action> menu = table_of(inputs).rows.at(row).menu;
    const auto found = std::ranges::find_if(
        menu, [click](const Action& each) { return each.label.text.key.ends_with(click); });
    REQUIRE(found != menu.end());
    const Action& action = *found;
    for (const Change& change : action.changes) {
        if (change.spend) {
            continue;
        }
        Json& record = change.record ? inputs[change.record->list->name][change.record->index] : inputs;
        const Json value = write_value(*change.input, change.value);
        if (change.merge) {
            record[change.input->name].update(value);
        } else {
            record[change.input->name] = value;
        }
    }
    return inputs;
}

TEST_CASE("kept plan: steps wait for their resources and their queue, and raise the income when done") {
    // Under the classic rules the Metal Mine's levels take 108 s and 161 s.
    const Empire empire{{.universe = {.ruleset = Ruleset::Classic}}, {Planet(), Planet()}};
    const auto mine = [](std::size_t planet, Amount level, Amount metal) {
        return Investment{.planet = planet,
                          .purchases = {{id::metal_mine, level - 1, level}},
                          .price = {metal, 0, 0},
                          .income_gain = {3600, 0, 0}};
    };
    const InvestmentPlan plan{
        .income_before = {3600, 0, 0},
        .investments = {mine(0, 1, 100), mine(0, 2, 10), mine(1, 1, 10), mine(1, 2, 1000)}};
    const std::vector<StepTimes> times = schedule_plan(plan, empire, {.stock = {60, 0, 0}});
    REQUIRE(times.size() == 4);
    CHECK(times[0].start == 40s);
    CHECK(times[1].start == 148s);
    CHECK(times[2].start == 60s);
    // From 60 s on: 88 at 1 a second, 40 at 2, and 423 at 3 until 309 s. The other 449 come at 4.
    CHECK(times[3].start == 309s + 113s);

    const InvestmentPlan no_metal{.income_before = {0, 3600, 0}, .investments = {mine(0, 1, 150)}};
    CHECK(schedule_plan(no_metal, empire, {}).empty());
    CHECK(schedule_plan(no_metal, empire, {.trade = TradeRate()}).at(0).start == 100s);
}

TEST_CASE("kept plan: a step that is started keeps the shipyard busy only for its satellites") {
    const Empire empire{.planets = {Planet{.buildings = {{id::shipyard, 1}}}}};
    const Investment step{.planet = 0, .purchases = {{id::metal_mine, 10, 11}, {id::solar_satellite, 0, 2}}};
    const QueueTimes times = time_if_started({&step, 1}, empire).at(0);
    CHECK(times[static_cast<std::size_t>(Category::Building)] == 6225s); // (3,459 + 864) / 2,500 hours
    CHECK(times[static_cast<std::size_t>(Category::Ship)] == 2880s);     // 2 × 2,000 / 5,000 hours
}

TEST_CASE("kept plan: a colony waits for the research under way only if it needs it") {
    const auto start_with = [](Purchase queued, int position, Purchase ship) {
        const Empire empire{.planets = {Planet{.buildings = {{id::shipyard, 4}}}},
                            .queues = {{Category::Research, std::nullopt, 10h, {queued}}}};
        const InvestmentPlan plan{.investments = {{.planet = 1, .purchases = {ship, {id::metal_mine, 0, 1}}}},
                                  .colony_position = position};
        return schedule_plan(plan, empire, {}).at(0).start;
    };
    CHECK(start_with({id::astrophysics, 0, 1}, 8, owned_colony_ship) == 10h);
    CHECK(start_with({id::astrophysics, 7, 8}, 8, owned_colony_ship) == 0h);
    CHECK(start_with({id::astrophysics, 7, 8}, 1, owned_colony_ship) == 10h);
    CHECK(start_with({id::impulse_drive, 2, 3}, 8, {id::colony_ship, 0, 1}) == 10h);
    CHECK(start_with({id::impulse_drive, 3, 4}, 8, {id::colony_ship, 0, 1}) == 0h);
}

TEST_CASE("kept plan: the list and a goal get a date") {
    // Metal Mine 1 costs 60 metal, which is two hours of the base income, and takes 30 s.
    const Json next =
        results("next", R"({"planets": [{"buildings": {"4": 5}}], "length": 1, "empire_crystal": 15,
        "now": "2026-05-01T10:00:00Z"})");
    CHECK(next["done_seconds"] == 7230);
    CHECK(text_of(next["done_at"]).find("2026-05-01 12:00:30") != std::string::npos);
    const Json goal = results(
        "goal", R"({"item": 1, "hourly_metal": 30, "hourly_crystal": 15, "now": "2026-05-01T10:00:00Z"})");
    CHECK(goal["done_at"] == next["done_at"]);
}

TEST_CASE("kept plan: repeats share a row, and ticking it builds them all") {
    Json inputs = triplets();
    CHECK(table_of(inputs).rows.size() == 6);
    CHECK(clicked(inputs, "tick", 1)["planets"][1]["buildings"]["1"] == 11);
    CHECK(clicked(inputs, "tick", 1)["planets"][0]["buildings"]["1"] == 10);
    inputs["group_repeats"] = true;
    CHECK(table_of(inputs).rows.size() == 2);
    const Json ticked = clicked(inputs, "tick", 1);
    for (const Json& planet : ticked["planets"]) {
        CHECK(planet["buildings"]["1"] == 12);
    }
}

TEST_CASE("kept plan: ticking a later row adds only its own satellites") {
    // Levels 21 and 22 draw 209 and 236 more, and a satellite gives 30. The 45 leave 5 to spare.
    const Json inputs = Json::parse(R"({"planets": [{"buildings": {"1": 20}, "satellites": 45}], "length": 2,
        "use_solar_plant": false, "use_colonies": false, "use_plasma": false, "left_out": [{"item": 2}, {"item": 3}]})");
    CHECK(clicked(inputs, "tick", 0)["planets"][0]["satellites"] == 45 + 7);
    CHECK(clicked(inputs, "tick", 1)["planets"][0]["satellites"] == 45 + 8);
}

TEST_CASE("kept plan: a pinned step comes first with what it requires, until it is built") {
    Json inputs = triplets();
    inputs["planets"][1]["coordinates"] = "1:2:5";
    inputs["pinned"] = Json::parse(R"([{"item": 21, "level": 1, "planet": "[1:2:5]"}])");
    CHECK(results("next", inputs)["first"] == "Shipyard 1, Robotics Factory 1–2");
    CHECK(results("next", inputs)["where"] == "Planet 2");
    CHECK(!results("next", inputs).contains("payback_seconds"));
    CHECK(results("next", clicked(inputs, "tick", 0)) == results("next", [] {
              Json built = triplets();
              built["planets"][1]["buildings"].update({{"14", 2}, {"21", 1}});
              return built;
          }()));

    inputs["pinned"] = Json::parse(R"([{"item": 14, "level": 3}])");
    CHECK(table_of(inputs).rows.size() == 6 + 3);
    CHECK(results("next", clicked(triplets(), "pin", 5))["first"] == "Metal Mine 11–12");

    inputs["pinned"] = Json::parse(R"([{"item": 202, "level": 3}])");
    CHECK(refusal("next", inputs.dump()) == "pinned.0.item");
}

TEST_CASE("kept plan: a pin stays with its planet when another is removed, and goes with its own") {
    const auto pinned_planet = [](const Json& inputs) {
        const Row row = table_of(inputs).rows.front();
        return row.cells[0].tone == Tone::Strong ? format_value(row.cells[1], default_language) : "none";
    };
    for (const auto& [identities, name] :
         {std::pair(R"([{"name": "A"}, {"name": "B"}, {"name": "C"}])", "B"),
          std::pair(R"([{"name": "A"}, {"name": "A", "coordinates": "1:2:5"}, {"name": "A"}])", "A [1:2:5]"),
          std::pair(R"([{"name": "A"}, {"name": "a"}, {"name": "A"}])", "a #2"),
          std::pair("[{}, {}, {}]", "#2")}) {
        const std::string planets = identities;
        INFO(planets);
        Json inputs = triplets();
        for (std::size_t index = 0; index < 3; ++index) {
            inputs["planets"][index].update(Json::parse(identities)[index]);
        }
        inputs = clicked(inputs, "pin", 1);
        CHECK(table_of(inputs).rows.size() == 6 + 1);
        inputs["planets"].erase(0);
        CHECK(pinned_planet(inputs) == name);
        inputs["planets"].erase(0);
        CHECK(pinned_planet(inputs) == "none");
        CHECK(answer_to(inputs).warnings().at(0).text == "ogame.next.unknown_planet"_t);
    }
}

TEST_CASE("kept plan: it goes on from what is being built, once the queue is free") {
    // Metal Mine 2 costs 90 metal and 22 crystal. Until level 1 stands, the planet makes 30 metal an hour,
    // and then 63.
    Json inputs = Json::parse(
        R"({"planets": [{"buildings": {"4": 5}, "building_queue": {"1": 1}, "building_queue_seconds": "1h"}],
        "length": 1, "empire_crystal": 22, "left_out": [{"item": 2}, {"item": 3}], "use_colonies": false, "now": "2026-05-01T10:00:00Z"})");
    const auto starts_at = [&inputs](std::string_view time) {
        return text_of(results("next", inputs)["first_at"]).find(time) != std::string::npos;
    };
    CHECK(results("next", inputs)["first"] == "Metal Mine 2");
    CHECK(results("next", inputs)["metal"] == 90);
    CHECK(starts_at("11:57:09")); // The other 60 take 3,429 s

    inputs["empire_metal"] = 90;
    CHECK(starts_at("11:00:00"));
    inputs["planets"][0]["building_queue_seen"] = 1777628400; // At 09:40
    CHECK(starts_at("10:40:00"));
    inputs["planets"][0]["building_queue_seen"] = 1777600000;
    CHECK(starts_at("now"));

    // Once the account has the level, the entry adds nothing.
    inputs["planets"][0]["buildings"]["1"] = 1;
    CHECK(results("next", inputs)["first"] == "Metal Mine 2");
    CHECK(table_of(inputs, 1).title.text == "ogame.next.bill"_t);
}

TEST_CASE("kept plan: research waits for the account's queue, and a planet's other queues hold up no mine") {
    Json inputs = Json::parse(
        R"({"planets": [{"buildings": {"4": 5, "31": 1}, "shipyard_queue_seconds": "5h"}], "length": 1,
        "empire_metal": 1e6, "empire_crystal": 1e6, "empire_deuterium": 1e6, "research_queue": {"113": 2},
        "research": {"113": 1}, "research_queue_seconds": "2h", "now": "2026-05-01T10:00:00Z"})");
    CHECK(results("next", inputs)["first_at"] == "now");
    inputs["pinned"] = Json::parse(R"([{"item": 113, "level": 3}])");
    CHECK(results("next", inputs)["first"] == "Energy Technology 3");
    CHECK(text_of(results("next", inputs)["first_at"]).find("12:00:00") != std::string::npos);
    CHECK(table_of(inputs, 1).rows.size() == 2);

    inputs["research_queue"]["113"] = 200;
    CHECK(refusal("next", inputs.dump()) == "research_queue.113");
}

TEST_CASE("kept plan: the steps are the same whether a level is being built or stands") {
    Json built = Json::parse(
        R"({"research": {"122": 9}, "planets": [{"buildings": {"1": 25, "2": 22, "3": 20, "4": 35},
        "lifeform_buildings": {"11106": 3}, "lifeform_research": {"11202": 4}}, {"buildings": {"1": 24, "4": 35}}]})");
    Json queued = built;
    queued["research_queue"] = built["research"] = {{"122", 10}};
    for (const auto& [queue, map, item, level] :
         {std::tuple("building_queue", "buildings", "1", 26),
          std::tuple("lifeform_building_queue", "lifeform_buildings", "11106", 4),
          std::tuple("lifeform_research_queue", "lifeform_research", "11202", 5)}) {
        queued["planets"][0][queue][item] = built["planets"][0][map][item] = level;
    }
    for (const char* result : {"first", "payback_seconds", "metal", "crystal", "deuterium"}) {
        CHECK(results("next", queued)[result] == results("next", built)[result]);
    }
}

TEST_CASE("kept plan: a pinned step is built after what it requires") {
    Json inputs = Json::parse(R"({"length": 1, "research": {"108": 10}, "planets": [{"buildings": {"14": 9}}],
        "empire_metal": 1e7, "empire_crystal": 1e7, "empire_deuterium": 1e7, "pinned": [{"item": 15, "level": 1}]})");
    // Robotics Factory 10 takes 266,240 / (2,500 × 10) hours, and the Nanite Factory 1,500,000 / (2,500 ×
    // 11).
    CHECK(results("next", inputs)["done_seconds"].get<double>() ==
          doctest::Approx(38'338 + 196'363).epsilon(0.001));
}

TEST_CASE("kept plan: a pin skips the planets of another lifeform, and a slot that is taken") {
    Json inputs = Json::parse(R"({"length": 1, "planets": [
        {"name": "Kaelesh", "lifeform_buildings": {"14101": 5}, "lifeform_research": {"14202": 1}},
        {"name": "Rock'tal", "lifeform_buildings": {"12101": 1}}], "pinned": [{"item": 12101, "level": 2}]})");
    CHECK(results("next", inputs)["where"] == "Rock'tal");
    inputs["pinned"] = Json::parse(R"([{"item": 11202, "level": 1, "planet": "Kaelesh"}])");
    CHECK(results("next", inputs)["first"] == "Metal Mine 1, Solar Plant 1");
}

TEST_CASE("kept plan: pinning the best step changes neither its gain nor the rest") {
    Json inputs = triplets();
    inputs["planets"][0]["name"] = "Home";
    Json pinned = clicked(inputs, "pin", 0);
    pinned["length"] = 5;
    CHECK(results("next", pinned) == results("next", inputs));
}

TEST_CASE("kept plan: what is left out stays out") {
    CHECK(results("next", clicked(triplets(), "leave_out", 0))["where"] == "Planet 2");
    Json inputs = triplets();
    inputs["left_out"] = Json::parse(R"([{"item": 1, "level": 10}])");
    CHECK(!text_of(results("next", inputs)["first"]).starts_with("Metal"));
}

TEST_CASE("kept plan: the bill") {
    // Levels 11 and 12 cost 3,459 and 5,189 metal, and 864 and 1,297 crystal.
    const Json next = results("next", triplets());
    CHECK(next["metal"] == 3 * 8648);
    CHECK(next["small_cargoes"] == 7); // 32,427 in holds of 5,000
    const Table bill = table_of(triplets(), 1);
    REQUIRE(bill.rows.size() == 3);
    CHECK(bill.rows[2].cells[2].number() == 2161);
}

} // namespace
} // namespace vzorce::ogame::kept_plan_test
