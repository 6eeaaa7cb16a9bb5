#include "games/ogame/import/seen_account.h"

#include "core/base/digits.h"
#include "core/base/json_edit.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/import/paste_json.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

/// Room for a few more than an account holds, so that too many are refused and not cut off.
constexpr std::size_t max_seen_bodies = 200;

/// The page's own time, or else when it was pasted.
const Json& time_of(const Json& page) {
    return member(page, read_instant(member(page, "timestamp")) ? "timestamp" : "pasted");
}

void set_if_seen(Json& values, const Input& input, const Json& value) {
    if (!value.is_null()) {
        values[input.name] = value;
    }
}

void set_each(Json& values, const Json& seen) {
    if (seen.is_object()) {
        put_all(values, seen);
    }
}

void see_units(const Json& facts, Json& values) {
    for (const Input* input : {&common::buildings, &common::ships, &common::defence}) {
        if (const Json& items = member(facts, input->name); items.is_object()) {
            put_all(values, {{input->name, items}});
        }
    }
    for (const auto& [item, input] : {std::pair(id::solar_satellite, &planet_input::satellites),
                                      std::pair(id::crawler, &planet_input::crawlers)}) {
        const Path path = Path{"ships"} / item_key(item);
        set_if_seen(values, *input, at(facts, path));
        if (values.contains("ships")) {
            put(values, path, nullptr);
        }
    }
}

/// A page shows all that is active, so these replace what was there.
void see_lifeform(const Json& facts, const Json& time, Json& values) {
    for (const auto& [input, seen] :
         {std::pair(&planet_input::lifeform_buildings, &import_input::lifeform_buildings_seen),
          std::pair(&planet_input::lifeform_research, &import_input::lifeform_research_seen)}) {
        if (const Json& levels = member(facts, input->name); levels.is_object()) {
            values[input->name] = levels;
            set_if_seen(values, *seen, time);
        }
    }
}

void see_output(const Json& percents, Json& values) {
    using namespace planet_input;
    for (const auto& [item, input] : {std::pair(id::metal_mine, &mine_output_percent.metal),
                                      std::pair(id::crystal_mine, &mine_output_percent.crystal),
                                      std::pair(id::deuterium_synthesizer, &mine_output_percent.deuterium),
                                      std::pair(id::solar_plant, &solar_output_percent),
                                      std::pair(id::fusion_reactor, &fusion_output_percent),
                                      std::pair(id::solar_satellite, &satellite_output_percent),
                                      std::pair(id::crawler, &crawler_output_percent)}) {
        set_if_seen(values, *input, member(percents, item_key(item)));
    }
}

/// The facts name a queue as its inputs begin. What a page shows of it replaces what was there.
void see_queue(const queue_input::Queue& queue, const Json& facts, const Json& time, Json& values) {
    const Json& seen =
        member(member(facts, "queues"), queue.left.name.substr(0, queue.left.name.find("_queue")));
    const auto now = read_instant(time);
    if (!seen.is_object() || !now) {
        return;
    }
    const auto ends = read_instant(member(seen, "ends"));
    values[queue.left.name] = ends ? Json(std::max(*ends - *now, 0s).count()) : Json();
    values[queue.seen.name] = ends ? time : Json();
    if (queue.levels != nullptr) {
        values[queue.levels->name] = member(seen, "levels");
    }
}

/// Each of these items is on one page of the game only, besides those that show everything.
void note_pages_seen(const Json& facts, const Json& time, Json& values) {
    using namespace import_input;
    for (const auto& [map, item, seen] : {std::tuple("buildings", id::metal_mine, &supplies_seen),
                                          std::tuple("buildings", id::shipyard, &facilities_seen),
                                          std::tuple("ships", id::light_fighter, &ships_seen),
                                          std::tuple("defence", id::rocket_launcher, &defence_seen)}) {
        if (member(facts, map).contains(item_key(item))) {
            set_if_seen(values, *seen, time);
        }
    }
}

void see_body(const Json& facts, const Json& time, SeenBody& body) {
    Json& values = body.values;
    set_if_seen(values, planet_input::name, member(facts, "name"));
    set_if_seen(values, planet_input::planet_diameter, member(facts, "diameter"));
    set_if_seen(values, planet_input::stated_fields, member(facts, "fields"));
    set_if_seen(values, planet_input::max_temperature, member(facts, "max_temperature"));
    set_if_seen(values, planet_input::lifeform, member(facts, "lifeform"));
    for (const Resource resource : all_resources) {
        if (const Json& stock = member(facts, resource_keys[resource]); !stock.is_null()) {
            values[budget_input::stock[resource].name] = stock;
            values[budget_input::stock_seen[resource].name] = time;
        }
    }
    see_units(facts, values);
    see_lifeform(facts, time, values);
    see_output(member(facts, "output_percent"), values);
    for (const queue_input::Queue& queue : queue_input::of_planet) {
        see_queue(queue, facts, time, values);
    }
    note_pages_seen(facts, time, values);
    if (!member(facts, "hourly").empty()) {
        body.hourly = member(facts, "hourly");
    }
}

/// Returns the body's index, unless the facts have no place.
std::optional<std::size_t> add_body(const Json& facts, const Json& time, std::vector<SeenBody>& bodies) {
    const auto place = read_place(member(facts, "coords"));
    if (!place || bodies.size() == max_seen_bodies) {
        return std::nullopt;
    }
    const bool is_moon = member(facts, "is_moon") == true;
    auto body = std::ranges::find_if(
        bodies, [&](const SeenBody& each) { return each.place == *place && each.is_moon == is_moon; });
    if (body == bodies.end()) {
        body = bodies.insert(body, {*place, is_moon});
    }
    see_body(facts, time, *body);
    return body - bodies.begin();
}

/// Level n takes 450 × n × (n + 1) experience.
Amount species_level_for(Amount experience) {
    constexpr Amount factor = 450;
    Amount level = 0;
    while (static_cast<double>(level) < planet_input::species_level.max &&
           factor * (level + 1) * (level + 2) <= experience) {
        ++level;
    }
    return level;
}

void see_player(const Json& facts, const Json& time, Json& values) {
    for (const char* group : {"universe", "officers"}) {
        set_each(values, member(facts, group));
    }
    for (auto bonus = member(facts, "bonuses").begin();
         member(facts, "bonuses").is_object() && bonus != member(facts, "bonuses").end(); ++bonus) {
        values[bonus.key()] = *bonus;
    }
    set_if_seen(values, common::player_class, member(facts, "class"));
    set_if_seen(values, common::alliance_class, member(facts, "alliance_class"));
    if (facts.contains("class")) {
        values[common::ruleset.name] = "current";
    }
    if (const Json& research = member(facts, "research"); research.is_object()) {
        put_all(values, {{"research", research}});
    }
    see_queue(queue_input::research, facts, time, values);
    // The fleet page has only the research that ships need.
    if (member(facts, "research").contains(item_key(id::energy_technology))) {
        set_if_seen(values, import_input::research_seen, time);
    }
    if (member(facts, "universe").contains(common::economy_speed.name)) {
        set_if_seen(values, import_input::universe_seen, time);
    }
    for (std::size_t index = 0; index < planet_input::lifeform_levels.size(); ++index) {
        const std::string number = std::to_string(index + 1);
        const auto experience = read_amount(at(facts, {"species_experience", number}));
        set_if_seen(values, planet_input::lifeform_levels[index],
                    experience ? Json(species_level_for(*experience))
                               : at(facts, {"species_levels", number}));
    }
}

void see_page(const GamePage& page, SeenAccount& account) {
    const Json& facts = page.facts;
    const Json& time = time_of(facts);
    const bool lists_all = member(facts, "lists_all_planets") == true;
    see_player(facts, time, account.values);
    if (lists_all) {
        account.listed.clear();
    }
    for (const char* list : {"planets", "moons"}) {
        for (const Json& body : member(facts, list)) {
            if (const auto index = add_body(body, time, account.bodies); index && lists_all) {
                account.listed.push_back({account.bodies[*index].place, account.bodies[*index].is_moon});
            }
        }
    }
    if (const auto index = add_body(facts, time, account.bodies)) {
        account.open_body = index;
    }
    for (const Json& words : member(facts, "not_used")) {
        account.not_used.emplace_back(text_of(words));
    }
    account.pages.push_back(&page);
}

} // namespace

bool differ(const std::string& a, const std::string& b) {
    return !a.empty() && !b.empty() && a != b;
}

std::vector<SeenAccount> see_accounts(std::vector<const GamePage*> pages) {
    std::ranges::stable_sort(pages, {},
                             [](const GamePage* page) { return read_instant(time_of(page->facts)); });
    std::vector<SeenAccount> accounts;
    for (const GamePage* page : pages) {
        const std::string server(text_of(member(page->facts, "server")));
        const std::string player(text_of(member(page->facts, "player")));
        auto account = std::ranges::find_if(accounts, [&](const SeenAccount& each) {
            return !differ(each.server, server) && !differ(each.player, player);
        });
        if (account == accounts.end()) {
            account = accounts.emplace(account);
        }
        if (!server.empty()) {
            account->values[import_input::server.name] = account->server = server;
        }
        if (!player.empty()) {
            account->values[import_input::player_name.name] = account->player = player;
        }
        see_page(*page, *account);
    }
    return accounts;
}

} // namespace vzorce::ogame
