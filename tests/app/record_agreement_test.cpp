// A seeded walk through the pages that are about one planet, town or loadout. After each step, every page
// must have what a plain table of the player's edits says.
#include "app/tab.h"
#include "core/base/random.h"

#include <doctest/doctest.h>

#include <map>

namespace vzorce::test::record_agreement_test {
namespace {

/// An input of a page that shows a value of the picked record.
struct View {
    const char* page;
    const char* input;
    const char* subject;
    const char* fact;
    bool edits = true; ///< Otherwise the input only starts as that value
};

struct Player {
    const char* list_page;
    const char* list;
    const char* account;
    std::map<std::string, std::vector<std::string>> records; ///< The ids that each subject accepts
    std::vector<View> views;
};

class Walk {
public:
    Walk(const Player& player, std::uint64_t seed)
        : player_(&player), random_(seed), tab_(player.list_page, player.account) {
        for (const View& view : player.views) {
            picked_[view.subject] = player.records.at(view.subject).front();
            for (const std::string& id : player.records.at(view.subject)) {
                edit_in_list(id, view.fact);
            }
        }
    }

    void step() {
        const View& view = player_->views[random_.below(static_cast<std::uint32_t>(player_->views.size()))];
        const std::vector<std::string>& ids = player_->records.at(view.subject);
        const std::string& id = ids[random_.below(static_cast<std::uint32_t>(ids.size()))];
        if (random_.below(4) == 0) {
            edit_in_list(id, view.fact);
        } else {
            tab_.open(view.page);
            tab_.pick(view.subject, id);
            picked_[view.subject] = id;
            if (view.edits) {
                change(view, facts_[{id, view.fact}]);
            }
        }
        check();
    }

private:
    int any_amount() { return 21 + static_cast<int>(random_.below(9)); }

    static std::string index_of(const std::string& id) { return std::to_string(std::stoi(id) - 1); }

    void edit_in_list(const std::string& id, const std::string& fact) {
        facts_[{id, fact}] = any_amount();
        tab_.open(player_->list_page);
        tab_.enter(player_->list + ('.' + index_of(id)) + '.' + fact, std::to_string(facts_[{id, fact}]));
    }

    /// Types a value, or types and undoes it, or tries it and then keeps or drops it.
    void change(const View& view, int& fact) {
        const int amount = fact == 30 ? 31 : 30;
        const bool stays = random_.below(2) == 0;
        if (random_.below(2) == 0) {
            tab_.enter(view.input, std::to_string(amount));
            if (!stays) {
                tab_.press("undo");
            }
        } else {
            tab_.session.workspace().set_all({{path_of(std::string("inputs.") + view.input), amount}},
                                             Intent::Try);
            tab_.session.refresh();
            tab_.press(stays ? "trial.keep" : "trial.drop");
        }
        fact = stays ? amount : fact;
    }

    void check() {
        for (const View& view : player_->views) {
            INFO(std::string(view.page), ": ", std::string(view.input));
            tab_.open(view.page);
            CHECK(tab_.input(view.input) == facts_.at({picked_.at(view.subject), view.fact}));
        }
        tab_.open(player_->list_page);
        for (const auto& [key, amount] : facts_) {
            CHECK(tab_.input(player_->list + ('.' + index_of(key.first)) + '.' + key.second) == amount);
        }
    }

    const Player* player_;
    Random random_;
    PlayerTab tab_;
    std::map<std::pair<std::string, std::string>, int> facts_; ///< By a record's id and the fact's path
    std::map<std::string, std::string> picked_;
};

void walk(const Player& player) {
    Walk walk(player, 1);
    for (int step = 0; step < 60; ++step) {
        INFO("step ", step);
        walk.step();
    }
}

TEST_CASE(
    "through random edits, trials and undos, OGame's pages agree about each planet's ships and defence") {
    walk({"ogame.empire",
          "planets",
          R"({"planets": {"1": {"coordinates": "1:1:1"}, "2": {"coordinates": "1:9:4"},
                          "3": {"coordinates": "1:9:4", "moon": true}}})",
          {{"planet", {"1", "2", "3"}}},
          {{"ogame.planet", "ships.206", "planet", "ships.206"},
           {"ogame.planet", "defence.401", "planet", "defence.401"},
           {"ogame.defence_plan", "home_ships.206", "planet", "ships.206"},
           {"ogame.defence_plan", "home_defence.401", "planet", "defence.401"},
           {"ogame.flight", "ships.206", "planet", "ships.206", false},
           {"ogame.fleet_save", "ships.206", "planet", "ships.206", false},
           {"ogame.fleet_search", "ships.206", "planet", "ships.206", false},
           {"ogame.battle", "attackers.0.ships.206", "planet", "ships.206", false}}});
}

TEST_CASE("through random edits, trials and undos, Grepolis's pages agree about each town") {
    walk({"grepolis.account",
          "towns",
          R"({"towns": {"1": {"name": "A"}, "2": {"name": "B"}, "3": {"name": "C"}}})",
          {{"town", {"1", "2", "3"}}},
          {{"grepolis.travel", "from_x", "town", "x"},
           {"grepolis.attack", "from_x", "town", "x"},
           {"grepolis.incoming", "from_x", "town", "x"},
           {"grepolis.city", "buildings.farm", "town", "buildings.farm"},
           {"grepolis.city", "units.slinger", "town", "units.slinger"},
           {"grepolis.travel", "attackers.slinger", "town", "units.slinger", false},
           {"grepolis.attack", "attackers.slinger", "town", "units.slinger", false}}});
}

TEST_CASE("through random edits, trials and undos, Hexstats's pages agree about each loadout") {
    walk({"hexstats.loadouts",
          "loadouts",
          R"({"loadouts": {"1": {"name": "A"}, "2": {"name": "B"}, "3": {"name": "C", "opponent": true},
                           "4": {"name": "D", "opponent": true}}})",
          {{"me", {"1", "2"}}, {"opponent", {"3", "4"}}},
          {{"hexstats.hit", "attack_damage", "me", "attack_damage"},
           {"hexstats.duel", "attack_damage", "me", "attack_damage"},
           {"hexstats.duel", "armor", "me", "armor"},
           {"hexstats.defence", "armor", "me", "armor"},
           {"hexstats.hazard", "armor", "me", "armor"},
           {"hexstats.hit", "armor", "opponent", "armor"},
           {"hexstats.duel", "opponent_armor", "opponent", "armor"},
           {"hexstats.weapons", "opponent_armor", "opponent", "armor"},
           {"hexstats.armour", "opponent_attack_damage", "opponent", "attack_damage"},
           {"hexstats.duel", "opponent_attack_damage", "opponent", "attack_damage"}}});
}

} // namespace
} // namespace vzorce::test::record_agreement_test
