#include "games/ogame/account/schema.h"

#include "core/calculator/clock_inputs.h"
#include "games/ogame/account/derived.h"
#include "games/ogame/account/example.h"
#include "games/ogame/account/expedition_inputs.h"
#include "games/ogame/account/own_destination.h"
#include "games/ogame/account/pin_inputs.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/account/upgrade.h"
#include "games/ogame/data/units.h"

namespace vzorce::ogame {

namespace {

bool is_planet_body(const Inputs& body) {
    return !is_moon_body(body);
}

Message describe_body(const Inputs& body, std::size_t number) {
    Message name =
        name_or_number(body[planet_input::name],
                       is_moon_body(body) ? "ogame.in.moons.one"_t : "ogame.in.planets.one"_t, number);
    if (!body.has(planet_input::coordinates)) {
        return name;
    }
    return {"ogame.body_at"_t, {std::move(name), body[planet_input::coordinates]}};
}

Message describe_fleet(const Inputs& fleet, std::size_t number) {
    return name_or_number(fleet[planet_input::name], "ogame.in.fleets.one"_t, number);
}

void derive_body(const Inputs& account, const Inputs& body, Inputs& derived) {
    if (const auto place = body.find(planet_input::coordinates)) {
        derived.set(planet_input::position, place->position);
    }
    if (const auto species = lifeform_on(body)) {
        if (const auto level =
                account.find(planet_input::lifeform_levels[static_cast<std::size_t>(*species)])) {
            derived.set(planet_input::species_level, *level);
        }
    }
}

constexpr std::array growing_stock{
    Growing{&budget_input::stock.metal, &budget_input::stock_seen.metal},
    Growing{&budget_input::stock.crystal, &budget_input::stock_seen.crystal},
    Growing{&budget_input::stock.deuterium, &budget_input::stock_seen.deuterium}};

constexpr Collection all_bodies{&account_input::bodies, describe_body,  derive_body,
                                growing_stock,          catch_up_stock, &planet_input::coordinates,
                                &planet_input::moon};
constexpr Collection all_fleets{&account_input::fleets, describe_fleet};

void offer_bodies(const Input& input, std::span<const Inputs> bodies, Offers& offers) {
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const auto* ships = std::get_if<Counts>(&bodies[index].value_of(input));
        if (bodies[index].has(input) && (ships == nullptr || !ships->empty())) {
            offers.offers.push_back({name_of_body(bodies, index), bodies[index].value_of(input)});
        }
    }
}

Offers offers_for(const Input& input, const Inputs& account) {
    const std::vector<Inputs>& bodies = account[account_input::bodies];
    Offers offers;
    if (input.name == "from" || &input == &account_input::own_destination) {
        offers.title = "ogame.offers.places"_t;
        offer_bodies(planet_input::coordinates, bodies, offers);
    } else if (input.name == common::ships.name) {
        offers.title = "ogame.offers.fleets"_t;
        for (std::size_t number = 0; const Inputs& fleet : account[account_input::fleets]) {
            if (++number; !fleet[common::ships].empty()) {
                offers.offers.push_back({describe_fleet(fleet, number), fleet.value_of(common::ships)});
            }
        }
        offer_bodies(common::ships, bodies, offers);
    } else if (input.name == planet_input::reference.name) {
        offers.title = "ogame.in.planets"_t;
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            if (std::string reference = reference_to(bodies[index]);
                !reference.empty() && is_planet_body(bodies[index])) {
                offers.offers.push_back({name_of_body(bodies, index), std::move(reference)});
            }
        }
    }
    return offers;
}

Form account_form() {
    std::vector<const Input*> inputs = account_input::player_inputs();
    inputs.insert(inputs.end(), {&account_input::bodies, &account_input::fleets, &plan_input::pinned,
                                 &plan_input::left_out});
    return Form({}, inputs);
}

} // namespace

Message name_of_body(std::span<const Inputs> bodies, std::size_t index) {
    const auto number =
        std::ranges::count(bodies.first(index + 1), is_moon_body(bodies[index]), is_moon_body);
    return describe_body(bodies[index], static_cast<std::size_t>(number));
}

bool is_moon_body(const Inputs& body) {
    return body[planet_input::moon];
}

bool is_flying(const Inputs& in, ItemId ship) {
    return can_fly(ship) && exists(ship, in[common::ruleset]);
}

const InputOf<Place> account_input::own_destination =
    input::coordinates("to", Place{max_galaxies, max_systems, deep_space}).optional();

const Subject subject::planet{"planet", &all_bodies, "ogame.section.planet"_t, "ogame.in.planets.add"_t,
                              is_planet_body};
const Subject subject::body{"planet", &all_bodies, "ogame.subject.body"_t, "ogame.in.planets.add"_t};
const Subject subject::moon{"moon",       &all_bodies,        "ogame.in.moon"_t, "ogame.in.moons.add"_t,
                            is_moon_body, R"({"moon": true})"};
const Subject subject::strike_base{.name = "strike_base",
                                   .collection = &all_bodies,
                                   .label = "ogame.subject.body"_t,
                                   .add_label = "ogame.in.planets.add"_t,
                                   .starts_as = "planet"};
const Subject subject::fleet{"fleet", &all_fleets, "ogame.in.fleets"_t, "ogame.in.fleets.add"_t};

const Form& account_input::body_form() {
    using namespace planet_input;
    using budget_input::stock;
    using budget_input::stock_seen;
    static const Form form = [] {
        std::vector<const Input*> others(economy_inputs.begin(), economy_inputs.end());
        others.insert(others.end(), import_input::of_body.begin(), import_input::of_body.end());
        others.insert(others.end(), {&saves_fleet, &followed_order, &followed_goal});
        std::ranges::copy(queue_input::planet_inputs(), std::back_inserter(others));
        return Form(
            {{.fields = {name, coordinates, moon, planet_diameter, stated_fields, lifeform, open_slots,
                         common::buildings, common::ships, common::defence, stock.metal, stock.crystal,
                         stock.deuterium, stock_seen.metal, stock_seen.crystal, stock_seen.deuterium}}},
            others);
    }();
    return form;
}

const Form& account_input::fleet_form() {
    static const Form form(
        {{.fields = {planet_input::name, Field(common::ships).filter_items(is_flying).as_grid()}}});
    return form;
}

std::vector<const Input*> account_input::player_inputs() {
    std::vector inputs(common::all().begin(), common::all().end());
    std::erase_if(inputs, [](const Input* input) { return body_form().slot_of(input->hash).has_value(); });
    for (const Resource resource : all_resources) {
        inputs.insert(inputs.end(), {&budget_input::trade[resource], &budget_input::hourly[resource]});
    }
    for (const Input& level : planet_input::lifeform_levels) {
        inputs.push_back(&level);
    }
    inputs.insert(inputs.end(),
                  {&planet_input::other_labs, &budget_input::own_income_only, &energy_input::use_solar_plant,
                   &energy_input::use_fusion_reactor, &energy_input::use_satellites, &energy_input::fuel_days,
                   &raid_input::cargo_ship, &clock_input::time_zone, queue_input::research.levels,
                   &queue_input::research.left, &queue_input::research.seen});
    inputs.insert(inputs.end(), expedition_input::habits.begin(), expedition_input::habits.end());
    inputs.insert(inputs.end(), expedition_input::odds.begin(), expedition_input::odds.end());
    inputs.insert(inputs.end(), import_input::of_player.begin(), import_input::of_player.end());
    return inputs;
}

const AccountSchema& account_schema() {
    static const AccountSchema schema{
        account_form(), {&all_bodies, &all_fleets}, example_account, upgrade_profile, offers_for};
    return schema;
}

} // namespace vzorce::ogame
