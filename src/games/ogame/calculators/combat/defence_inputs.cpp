#include "games/ogame/calculators/combat/defence_inputs.h"

#include "games/ogame/account/derived.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/battle/defence/raider.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/economy/points.h"
#include "games/ogame/rules/economy/storage.h"
#include "games/ogame/rules/fleet/missiles.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {
namespace {

using namespace battle;
using namespace defence_input;

constexpr PerResource<InputOf<Amount>> stock{battle_input::metal, battle_input::crystal,
                                             battle_input::deuterium};

/// Keeps a battle with the added defence within the engine's memory.
constexpr Amount max_guns = 10'000'000;

const Form& home_form() {
    static const Form form({{.fields = battle_input::strength_fields({common::engineer})},
                            {.fields = {items_field(common::ships), items_field(common::defence)}}},
                           battle_input::defender_form().inputs());
    return form;
}

constexpr auto homes = input::records("defenders", home_form, 0, battle_input::max_fleets);

bool has_no_ships(const Inputs& in) {
    return in[common::ships].empty();
}

/// Without the defence, and to two digits: otherwise each fix would make the raider stronger, and the
/// smallest edit would start another search.
Amount points_of(const Inputs& account) {
    const Ruleset ruleset = account[common::ruleset];
    InvestedResources invested;
    invested.add(account[common::research], ruleset);
    for (const Inputs& body : account[account_input::bodies]) {
        for (const InputOf<Counts>* items : {&common::buildings, &common::ships}) {
            invested.add(body[*items], ruleset);
        }
    }
    const Amount points = std::min(floor(points_for(invested.all())), static_cast<Amount>(raider_points.max));
    Amount step = 1;
    while (points / step >= 100) {
        step *= 10;
    }
    return points / step * step;
}

/// The player's research, classes and bonuses.
Inputs player_as_defender(const AccountView& view) {
    Inputs totals(home_form());
    derive_lifeform_totals(view, totals);
    Inputs home(home_form());
    for (const Input* input : battle_input::account_inputs()) {
        home.set_value(*input, (view.account.has(*input) ? view.account : totals).value_of(*input));
    }
    return home;
}

void derive_production(const AccountView& view, Inputs& derived) {
    const Inputs& body = *view.record;
    const Player player = player_of(view.account);
    const Resources present = present_stock(body, player, view.now);
    const Resources hourly = hourly_production(view.account, body);
    for (const Resource resource : all_resources) {
        const Amount capacity =
            storage_capacity(resource, body[common::buildings][storage_of[resource]], player);
        derived.set(growth[resource], std::max<Amount>(0, hourly[resource]));
        derived.set(storage[resource], std::min(capacity, max_amount));
        if (body.has(budget_input::stock_seen[resource])) {
            derived.set(stock[resource], present[resource]);
        }
    }
}

Amount largest_silo(const Inputs& account) {
    Amount largest = 0;
    for (const Inputs& body : account[account_input::bodies]) {
        largest = std::max(largest, body[common::buildings][id::missile_silo]);
    }
    return largest;
}

/// Until the player says otherwise, the raider has the player's own points, research and class, and the
/// player's largest silo full of missiles.
void derive_from_account(const AccountView& view, Inputs& derived) {
    Inputs home = player_as_defender(view);
    battle_input::copy_account(home, derived);
    if (const Amount points = points_of(view.account); points > 0) {
        derived.set(raider_points, points);
    }
    if (const Amount missiles = room_for_missiles(largest_silo(view.account)); missiles > 0) {
        derived.set(battle_input::missiles, missiles);
    }
    const auto has_place = [](const Inputs& body) { return body.has(planet_input::coordinates); };
    if (std::ranges::count_if(view.account[account_input::bodies], has_place) > 1) {
        derived.set(has_other_places, true);
    }
    if (!home[common::research].empty()) {
        derived.set(only_researched, true);
    }
    derived.set(homes, {std::move(home)});
}

void derive_from_body(const AccountView& view, Inputs& derived) {
    if (view.record == nullptr) {
        return;
    }
    const Inputs& body = *view.record;
    derived.set(silo, body[common::buildings][id::missile_silo]);
    derived.set_value(battle_input::to, body.value_of(planet_input::coordinates));
    if (!body[planet_input::moon]) {
        derive_production(view, derived);
    }
}

/// Satellites and crawlers may be entered as ships, or among the planet's producers.
Counts units_at_home(const Inputs& in) {
    Counts units;
    for (const InputOf<Counts>* items : {&home_ships, &home_defence}) {
        for (const auto& [unit, count] : in[*items]) {
            units.set(unit, count);
        }
    }
    units.set(id::solar_satellite, std::max(units[id::solar_satellite], in[planet_input::satellites]));
    units.set(id::crawler, is_current(in) ? std::max(units[id::crawler], in[planet_input::crawlers]) : 0);
    return units;
}

/// The defenders, of whom the first has the planet's name and units too.
std::vector<Inputs> defenders_at_home(const Inputs& in) {
    std::vector<Inputs> defenders = in[homes];
    Inputs& home = defenders.empty() ? defenders.emplace_back(home_form()) : defenders.front();
    for (const auto& [unit, count] : units_at_home(in)) {
        const InputOf<Counts>& kind = category_of(unit) == Category::Ship ? common::ships : common::defence;
        Counts units = home[kind];
        units.set(unit, std::min(units[unit] + count, max_units));
        home.set(kind, std::move(units));
    }
    if (in.has(planet_input::name)) {
        home.set(planet_input::name, in[planet_input::name]);
    }
    return defenders;
}

/// An error about the first defender's units belongs to the field that they were entered in.
Error at_own_field(Error error, const Inputs& in) {
    for (const auto& [unit, count] : units_at_home(in)) {
        const bool is_ship = category_of(unit) == Category::Ship;
        const InputOf<Counts>& own = is_ship ? home_ships : home_defence;
        if (error.input !=
            std::string(is_ship ? "defenders.0.ships." : "defenders.0.defence.") + item_key(unit)) {
            continue;
        }
        const Input& producers = unit == id::crawler ? planet_input::crawlers : planet_input::satellites;
        error.input = in[own][unit] == count ? std::string(own.name) + '.' + item_key(unit)
                                             : std::string(producers.name);
    }
    return error;
}

Amount room_for(ItemId unit, const Inputs& in, const Fleet& home) {
    if (is_shield_dome(unit)) {
        return 1 - home.units[unit];
    }
    if (unit != id::anti_ballistic_missile) {
        return is_missile(unit) ? 0 : max_guns;
    }
    const Amount useful = in[battle_input::missiles] - home.units[unit];
    return in.has(silo) ? std::min(useful, room_for_interceptors(in[silo], home.units)) : useful;
}

Counts room_for_defence(const Inputs& in, const Fleet& home) {
    Counts room;
    for (const UnitType& type : unit_types()) {
        if (category_of(type.id) == Category::Defence &&
            (!in[only_researched] || is_researched(type.id, home.account.research))) {
            room.set(type.id, std::max<Amount>(0, room_for(type.id, in, home)));
        }
    }
    return room;
}

} // namespace

Form defence_plan_form() {
    using namespace battle_input;
    std::vector<Section> sections{
        {.title = "ogame.defence_plan.section.planet"_t,
         .fields = {away_hours, planet_input::saves_fleet, metal, crystal, deuterium,
                    items_field(home_defence).as_grid(), Field(home_ships).filter_items(is_flying).as_grid()},
         .beside_next = true},
        {.title = "ogame.defence_plan.section.raider"_t,
         .fields = {Field(raider_points).when(has_no_ships), Field(fleet_percent).when(has_no_ships),
                    flying_ships_field(), missiles, from}},
        {.title = "ogame.defence_plan.section.raider_strength"_t,
         .fields = strength_fields({loot_percent, route::throttle, empty_systems_field(), missile_target}),
         .collapsed = true},
        {.title = "ogame.defence_plan.section.strength"_t,
         .fields = {Field(homes).as_tabs()},
         .collapsed = true},
        {.title = "ogame.defence_plan.section.production"_t,
         .fields = {planet_input::satellites, Field(planet_input::crawlers).when(is_current), growth.metal,
                    growth.crystal, growth.deuterium, storage.metal, storage.crystal, storage.deuterium, silo,
                    only_researched, to},
         .collapsed = true},
        aftermath_section(),
        {.title = "ogame.battle.section.simulation"_t,
         .fields = {seed, explode_at_70_percent, bounce_at_1_percent, whole_percent_shields},
         .collapsed = true},
        battle_universe_section(),
        clock_section()};
    return make_form(std::move(sections),
                     std::to_array<const Input*>(
                         {&goal, &confidence, &battle_input::runs, &planet_input::name, &has_other_places}));
}

std::vector<const AccountPart*> defence_plan_needs() {
    static const AccountPart universe = [] {
        AccountPart part = *part::player();
        std::erase_if(part.bindings, [](const Binding& binding) {
            return std::ranges::count(battle_input::account_inputs(), binding.input->name, &Input::name) > 0;
        });
        part.derive = derive_from_account;
        return part;
    }();
    static const AccountPart planet = [] {
        AccountPart part{.subject = &subject::body,
                         .bindings = {planet_input::name,
                                      planet_input::saves_fleet,
                                      planet_input::satellites,
                                      planet_input::crawlers,
                                      {home_ships, common::ships},
                                      {home_defence, common::defence}},
                         .derive = derive_from_body,
                         .of_record = {&silo, &battle_input::to}};
        for (const Resource resource : all_resources) {
            part.of_record.insert(part.of_record.end(), {&growth[resource], &storage[resource]});
            part.bindings.push_back(Binding(stock[resource], budget_input::stock[resource])
                                        .seen_at(budget_input::stock_seen[resource]));
        }
        return part;
    }();
    return {&universe, &planet};
}

Result<SafetyRequest> read_safety_request(const Inputs& in) {
    Inputs with_raider = in;
    with_raider.set(homes, defenders_at_home(in));
    if (has_no_ships(in)) {
        const double resources = static_cast<double>(in[raider_points]) * 10 * in[fleet_percent];
        with_raider.set(common::ships, typical_raider(resources, in[common::research], in[common::ruleset]));
    }
    const Counts ships = battle_input::flying(with_raider[common::ships]);
    if (ships.empty()) {
        return fail("ogame.defence_plan.error.no_raider"_t, std::string(common::ships.name));
    }
    Result<BattleSetup> setup = read_search_setup(with_raider);
    if (!setup) {
        return fail(at_own_field(std::move(setup.error()), in));
    }
    setup->fleets[Attackers].front().units = ships;

    Counts room = room_for_defence(in, setup->fleets[Defenders].front());
    SafetyRequest request{.exposure = {.setup = std::move(*setup),
                                       .stock = read_each(in, stock),
                                       .hourly = read_each(in, growth),
                                       .storage = each_resource([&in](Resource resource) {
                                           return in.find(storage[resource]).value_or(max_amount);
                                       }),
                                       .loot_percent = in[battle_input::loot_percent]},
                          .away = std::chrono::hours(in[away_hours]),
                          .room = std::move(room),
                          .seed = in[battle_input::seed]};
    if (in[planet_input::saves_fleet]) {
        request.exposure = request.exposure.with_fleet_saved();
    }
    return request;
}

} // namespace vzorce::ogame
