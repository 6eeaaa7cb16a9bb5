#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/planners/order/order_search.h"

#include <algorithm>

namespace vzorce::ogame::build_order_test {
namespace {

using namespace order;
using test::economy::refusal;
using test::economy::results;
using test::economy::says;

class Search : public OrderSearch {
public:
    using OrderSearch::OrderSearch;
    void report(Answer& /*answer*/) const override {}
};

Timeline searched(const Request& request) {
    Search search(request, 0, 1);
    run_to_end(search);
    return search.best().value();
}

std::vector<Purchase> one_by_one(const Request& request, const std::vector<ItemId>& items) {
    Counts built;
    std::vector<Purchase> purchases;
    for (const ItemId item : items) {
        const Amount from = request.owned(item) + built[item];
        purchases.push_back({item, from, from + 1});
        built.add(item, 1);
    }
    return purchases;
}

std::optional<Timeline> played(const Request& request, const std::vector<ItemId>& items) {
    return replay(request, one_by_one(request, items));
}

Request rich_planet() {
    return {.planet = {.buildings = {{id::robotics_factory, 2}, {id::shipyard, 1}, {id::research_lab, 1}}},
            .player = {.universe = {.ruleset = Ruleset::Classic}},
            .stock = {90'000, 90'000, 90'000}};
}

TEST_CASE("build order: a wait lasts until the income has paid, at the energy that there is") {
    // The mine takes 75 × 3600 / 2500 s, in which 0.6 metal comes in. Without energy it adds nothing to the
    // 20 an hour, so the plant's 75 metal take 13,500 s in all. Then the mine's 33 come on top.
    const Request request{.player = {.universe = {.ruleset = Ruleset::Classic}},
                          .stock = {60, 100, 0},
                          .goal = {{id::solar_plant, 1}}};
    const Timeline timeline = played(request, {id::metal_mine, id::solar_plant, id::metal_mine}).value();
    CHECK(timeline.bars[0].end == 108s);
    CHECK(timeline.bars[1].start == 13'500s);
    CHECK(std::get<Resource>(timeline.bars[1].cause) == Resource::Metal);
    CHECK(timeline.finish == 13'651s);
    CHECK(timeline.bars[2].start == 13'651s + Seconds(divide_up(90 * 3600 - 20 * 151, 53)));
}

TEST_CASE("build order: the queues work side by side, except that a laboratory or a shipyard locks its own") {
    const auto second_waits = [](ItemId first, ItemId second) {
        const std::vector<Bar> bars = played(rich_planet(), {first, second}).value().bars;
        CHECK((bars[1].start == 0s || bars[1].start == bars[0].end));
        return bars[1].start > 0s && std::get<Purchase>(bars[1].cause) == bars[0].purchase;
    };
    CHECK(second_waits(id::metal_mine, id::solar_plant));
    for (const auto& [building, other] :
         {std::pair(id::research_lab, id::energy_technology), std::pair(id::shipyard, id::rocket_launcher)}) {
        CHECK(second_waits(building, other));
        CHECK(second_waits(other, building));
        CHECK(!second_waits(id::robotics_factory, other));
    }
    CHECK(!second_waits(id::research_lab, id::rocket_launcher));
}

TEST_CASE("build order: nothing starts without its requirements, storage, energy or a field") {
    CHECK(!played(rich_planet(), {id::small_cargo}));

    Request request{.planet = {.buildings = {{id::metal_mine, 13}}}, .stock = {0, 5000, 0}};
    CHECK(!played(request, {id::metal_mine})); // 11,677 metal, and the store holds 10,000
    CHECK(played(request, {id::metal_storage, id::metal_mine}));
    request.diameter = 3800; // 14 fields
    CHECK(!played(request, {id::metal_storage, id::metal_mine}));

    const Request dock{.planet = {.buildings = {{id::shipyard, 2}}}, .stock = {5000, 5000, 5000}};
    CHECK(!played(dock, {id::solar_satellite, id::space_dock})); // It requires 50, and a satellite gives 30
    const std::vector<Bar> bars =
        played(dock, {id::solar_satellite, id::solar_satellite, id::space_dock})->bars;
    CHECK(bars[2].start == bars[1].end);
}

TEST_CASE("build order: the model times random orders as the exact rules do") {
    Random random(16);
    int compared = 0;
    for (int variant = 0; variant < 24; ++variant) {
        CAPTURE(variant);
        const bool classic = variant % 3 == 0;
        const Request request{
            .planet = {.position = 1 + variant % 15,
                       .buildings = {{id::metal_mine, 9},
                                     {id::crystal_mine, 7},
                                     {id::deuterium_synthesizer, 8},
                                     {id::solar_plant, 9}}},
            .player = {.universe = {.ruleset = classic ? Ruleset::Classic : Ruleset::Current,
                                    .economy_speed = 1.0 + variant % 4,
                                    .research_speed = 4},
                       .account = {.player_class = classic ? PlayerClass::None : PlayerClass::Discoverer,
                                   .officers = {.geologist = variant % 2 == 0}}},
            .stock = {20'000, 3000, 500},
            .goal = {{id::small_cargo, 2}, {id::space_dock, classic ? 0 : 1}},
            .sleep = {.bedtime = 5000, .length = variant % 2 * 8.0 * seconds_per_hour}};
        const Model model(request);
        Order entries;
        while (entries.size() < 12) {
            const Index item = model.aids[random.below(static_cast<std::uint32_t>(model.aids.size()))];
            if (item != NaniteFactory) {
                entries.push_back({item});
            }
        }
        Order repaired;
        const double seconds = Simulation(model).finish(entries, never, repaired);
        if (seconds < never) {
            CHECK(replay(request, model.purchases_of(repaired)).value().finish.count() == seconds);
            ++compared;
        }
    }
    CHECK(compared >= 20);
}

/// Tries every order of `items` on the exact rules, unless its beginning is already too slow.
void try_all(const Request& request, const std::vector<ItemId>& items, std::vector<ItemId>& order,
             std::size_t longest, Seconds& best) {
    const std::optional<Timeline> timeline = played(request, order);
    if (!timeline || (!order.empty() && timeline->bars.back().start >= best)) {
        return;
    }
    std::size_t missing = 0;
    for (const auto& [item, level] : request.goal) {
        missing += static_cast<std::size_t>(
            std::max<Amount>(0, level - request.owned(item) - std::ranges::count(order, item)));
    }
    if (missing == 0) {
        best = std::min(best, timeline->finish);
    } else if (order.size() + missing <= longest) {
        for (const ItemId item : items) {
            order.push_back(item);
            try_all(request, items, order, longest, best);
            order.pop_back();
        }
    }
}

TEST_CASE("build order: small cases agree with exhaustive search") {
    const auto check = [](const Request& request, const std::vector<ItemId>& items) {
        const Timeline found = searched(request);
        std::vector<ItemId> order;
        Seconds best = horizon;
        try_all(request, items, order, found.bars.size() + 1, best);
        CHECK(found.finish == best);
        return found.bars.size();
    };
    // In each of these, something pays that the goal does not name.
    CHECK(check({.stock = {200, 100, 0}, .goal = {{id::solar_plant, 3}}},
                {id::metal_mine, id::crystal_mine, id::solar_plant}) > 3);
    Request queues = rich_planet();
    queues.goal = {{id::energy_technology, 3}};
    CHECK(check(queues, {id::research_lab, id::energy_technology, id::robotics_factory}) > 3);
}

TEST_CASE("build order: a first Small Cargo takes the best time known") {
    // Another search, with other code, found 163,179 s.
    const Json found = results(
        "build_order", R"({"position": 8, "stock_metal": 500, "stock_crystal": 500, "goal": {"202": 1}})");
    CHECK(found["seconds"] == 163'179);
    CHECK(found["order"].back() == 202);
    CHECK(found["saved_percent"] > 15);
}

TEST_CASE("build order: nothing starts while the player sleeps") {
    // It is 22:30 in Bratislava. The second level takes 161 s, and is paid for at 23:30.
    const Json inputs =
        Json::parse(R"({"ruleset": "classic", "goal": {"1": 2}, "stock_metal": 130, "stock_crystal": 99,
        "use_solar_plant": false, "now": "2026-01-10T21:30:00Z", "time_zone": "Europe/Bratislava"})");
    CHECK(results("build_order", inputs)["seconds"] == 3600 + 161);
    Json asleep = inputs;
    asleep["sleep_hours"] = 8;
    const Json found = results("build_order", asleep);
    CHECK(found["seconds"] == 8 * 3600 + 1800 + 161);
    CHECK(text_of(found["done_at"]).find("07:02:41") != std::string::npos);
}

TEST_CASE("build order: Graviton Technology gets its satellites, within the limit") {
    Json inputs = Json::parse(R"({"goal": {"199": 1}, "buildings": {"21": 12, "31": 12, "15": 6},
        "stock_crystal": 21000000, "stock_deuterium": 6000000, "use_solar_plant": false, "use_fusion_reactor": false})");
    const Json order = results("build_order", inputs)["order"];
    CHECK(std::count(order.begin(), order.end(), 212) == 10'000); // 300,000 energy at 30 each
    inputs["max_satellites"] = 9999;
    CHECK(refusal("build_order", inputs.dump()) == "max_satellites");
}

TEST_CASE("build order: a goal that is reached or cannot be") {
    const char* reached = R"({"goal": {"202": 3, "1": 2}, "ships": {"202": 3}, "buildings": {"1": 4}})";
    CHECK(results("build_order", reached)["seconds"] == 0);
    CHECK(results("build_order", reached)["goal_reached"] == true);
    CHECK(refusal("build_order", R"({"goal": {"41": 1}})") == "goal.41");
    CHECK(refusal("build_order", R"({"goal": {"407": 2}})") == "goal.407");
    CHECK(refusal("build_order", R"({"goal": {"219": 1}, "ruleset": "classic"})") == "goal.219");
    CHECK(refusal("build_order", R"({"goal": {"401": 60000, "402": 60000}})") == "goal.402");
    CHECK(refusal("build_order", R"({"goal": {"113": 150}})") == "goal");
    CHECK(refusal("build_order", R"({"goal": {"1": 5}, "planet_diameter": 2000})") == "planet_diameter");
    CHECK(refusal("build_order", R"({"goal": {"1": 5}, "sleep_hours": 8})") == "now");
}

} // namespace
} // namespace vzorce::ogame::build_order_test
