#include "games/grepolis/account/account.h"

#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <map>

namespace vzorce::grepolis {

namespace {

constexpr auto player_inputs = std::to_array<const Input*>(
    {&attacker_points, &morale_active, &city_floor, &night_percent, &luck_range, &world_speed, &unit_speed,
     &has_commander, &has_captain, &has_high_priestess, &night_start, &night_end, &battle_point_villages,
     &older_heroes, &culture_points, &world_name, &player_name});

constexpr std::string_view example = R"({
    "player": "Demo", "culture_points": 950, "night_start_hour": 0, "night_end_hour": 8, "towns": {
    "1": {"name": "Korinthos", "x": 500, "y": 500, "island_type": 1, "slot": 4, "points": 9851, "plow": true,
          "units": {"slinger": 900, "horseman": 120, "light_ship": 60, "transport_boat": 49},
          "buildings": {"main": 24, "hide": 10, "place": 1, "lumber": 30, "stoner": 30, "ironer": 30, "market": 19,
                        "docks": 27, "barracks": 20, "wall": 15, "storage": 35, "farm": 42, "academy": 30,
                        "temple": 12, "thermal": 1}},
    "2": {"name": "Naxos", "x": 507, "y": 512, "island_type": 7, "slot": 11, "points": 5149, "lighthouse": true,
          "units": {"slinger": 520, "light_ship": 30, "transport_boat": 20},
          "buildings": {"main": 24, "place": 1, "lumber": 25, "stoner": 25, "ironer": 25, "market": 10, "docks": 20,
                        "barracks": 12, "wall": 10, "storage": 25, "farm": 35, "academy": 22, "temple": 5,
                        "lighthouse": 1}}}})";

Message describe_town(const Inputs& record, std::size_t number) {
    return name_or_number(record[town::name], "grepolis.in.towns.one"_t, number);
}

/// A town has the account's research, unless the player says otherwise.
void copy_research(const Inputs& account, Inputs& derived) {
    for (const InputOf<bool>* input : research_inputs) {
        if (account[*input]) {
            derived.set(*input, true);
        }
    }
}

void derive_town(const Inputs& account, const Inputs& record, Inputs& derived) {
    copy_research(account, derived);
    if (record[town::buildings][id::lighthouse] > 0) {
        derived.set(lighthouse, true);
    }
}

constexpr Collection town_collection{&towns, describe_town, derive_town};
constexpr Subject home{"town", &town_collection, "grepolis.subject.town"_t, "grepolis.in.towns.add"_t};

/// Format 1 knew one town, by its island's coordinates and its lighthouse.
Json upgrade(Json profile) {
    Json first_town = take_values(profile, std::to_array<const Input*>({&lighthouse}));
    const Json place = take_values(profile, std::to_array<const Input*>({&from_place.x, &from_place.y}));
    put(first_town, Path() / town::place.x.name, member(place, from_place.x.name));
    put(first_town, Path() / town::place.y.name, member(place, from_place.y.name));
    if (!first_town.empty()) {
        put(profile, Path() / towns.name / "1", std::move(first_town));
    }
    return profile;
}

Offers offers_for(const Input& input, const Inputs& account) {
    if (input.name == command_origin.name) {
        Offers offers{"grepolis.offers.towns"_t};
        for (std::size_t index = 0; std::string& reference : town::references(account[towns])) {
            offers.offers.push_back({town::describe(account[towns][index], index), std::move(reference)});
            ++index;
        }
        return offers;
    }
    Offers offers{"grepolis.offers.armies"_t};
    std::size_t number = 0;
    for (const Inputs& record : account[towns]) {
        ++number;
        if ((input.name == attackers.name || input.name == recruits.name) && !record[town::units].empty()) {
            offers.offers.push_back({describe_town(record, number), record[town::units]});
        }
    }
    return offers;
}

void derive_points(const AccountView& view, Inputs& derived) {
    if (const Amount sum = points_of(view.account[towns]); sum > 0) {
        derived.set(attacker_points, sum);
    }
}

void derive_home(const AccountView& view, Inputs& derived) {
    copy_research(view.account, derived);
    if (view.record == nullptr) {
        return;
    }
    const Inputs& record = *view.record;
    if (!record[town::units].empty()) {
        derived.set(attackers, record[town::units]);
        derived.set(recruits, record[town::units]);
    }
    if (const Counts& levels = record[town::buildings]; levels[id::farm] > 0) {
        const Amount left =
            population_capacity(levels, town::farm_bonuses(record)) - population_in_buildings(levels);
        derived.set(army_population, std::max<Amount>(0, left));
        derived.set(free_population,
                    std::max<Amount>(0, left - total(record[town::units], &UnitType::population)));
    }
}

template <typename Range>
std::vector<Binding> bindings_of(const Range& inputs, std::vector<Binding> others = {}) {
    for (const Input* input : inputs) {
        others.emplace_back(*input);
    }
    return others;
}

} // namespace

Section research_section(Text title) {
    Section section{.title = title, .fields = {}, .collapsed = true};
    for (const Input* input : research_inputs) {
        section.fields.emplace_back(*input);
    }
    return section;
}

const Form& town::form() {
    static const Form form({{.fields = {name, place.x, place.y, points, lighthouse, units}},
                            {.title = "grepolis.section.exact_place"_t,
                             .fields = {place.island_type, place.slot, game_id},
                             .collapsed = true},
                            {.title = "grepolis.in.buildings"_t,
                             .fields = {buildings, aphrodite, land_expansions},
                             .collapsed = true},
                            research_section("grepolis.account.town_research"_t)});
    return form;
}

Message town::describe(const Inputs& record, std::size_t index) {
    return describe_town(record, index + 1);
}

std::string town::forum_code(Amount id) {
    return "[town]" + std::to_string(id) + "[/town]";
}

std::string town::forum_code(const Inputs& record) {
    return record.has(game_id) ? forum_code(record[game_id]) : "";
}

std::vector<std::string> town::references(const std::vector<Inputs>& records) {
    std::map<std::string, int> uses;
    for (const Inputs& record : records) {
        ++uses[fold(record[name])];
    }
    std::vector<std::string> all;
    for (const Inputs& record : records) {
        const std::string folded = fold(record[name]);
        if (!folded.empty() && uses[folded] == 1) {
            all.push_back(record[name]);
        } else {
            all.push_back(record.has(game_id) ? forum_code(record) : '#' + std::to_string(all.size() + 1));
        }
    }
    return all;
}

FarmBonuses town::farm_bonuses(const Inputs& record) {
    return {
        .plow = record[has_plow], .aphrodite = record[aphrodite], .land_expansions = record[land_expansions]};
}

Amount points_of(const std::vector<Inputs>& records) {
    Amount sum = 0;
    for (const Inputs& record : records) {
        sum += record[town::points];
    }
    return sum;
}

const AccountSchema& account_schema() {
    static const AccountSchema schema{
        Form({{.fields = {towns}}, research_section("grepolis.account.research"_t)}, player_inputs),
        {&town_collection},
        example,
        upgrade,
        offers_for};
    return schema;
}

const Subject& town_subject() {
    return home;
}

const AccountPart* part::player() {
    static const AccountPart part{.bindings = bindings_of(player_inputs), .derive = derive_points};
    return &part;
}

const AccountPart* part::common_research() {
    static const AccountPart part{.bindings = bindings_of(research_inputs)};
    return &part;
}

const AccountPart* part::home_town() {
    static const AccountPart part{
        .subject = &home,
        .bindings = bindings_of(research_inputs, {{from_name, town::name},
                                                  town::game_id,
                                                  {from_place.x, town::place.x},
                                                  {from_place.y, town::place.y},
                                                  {from_place.island_type, town::place.island_type},
                                                  {from_place.slot, town::place.slot},
                                                  lighthouse,
                                                  town::units,
                                                  town::buildings,
                                                  town::aphrodite,
                                                  town::land_expansions}),
        .derive = derive_home,
        .of_record = {&attackers}};
    return &part;
}

const AccountPart* part::all_towns() {
    static const AccountPart part{.subject = &home, .list = &towns};
    return &part;
}

} // namespace vzorce::grepolis
