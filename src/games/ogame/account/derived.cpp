#include "games/ogame/account/derived.h"

#include "games/ogame/account/read_planet.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"
#include "games/ogame/rules/economy/production.h"
#include "games/ogame/rules/economy/storage.h"

namespace vzorce::ogame {

namespace {

std::vector<Planet> planets_of(const Inputs& account) {
    std::vector<Planet> planets;
    for (const Inputs& body : account[account_input::bodies]) {
        if (!body[planet_input::moon]) {
            planets.push_back(read_planet(body, account[common::ruleset]));
        }
    }
    return planets;
}

Player player_of(const Inputs& account, std::span<const Planet> planets) {
    Player player{read_universe(account), read_account(account)};
    add_lifeform_research_totals(planets, player.account);
    return player;
}

/// The whole minutes for which each stock has grown since it was typed. A moon's does not grow.
PerResource<Seconds> age_of_stock(const Inputs& body, Instant now) {
    return each_resource([&](Resource resource) -> Seconds {
        const auto seen = body.find(budget_input::stock_seen[resource]);
        return seen && body.has(budget_input::stock[resource]) && !body[planet_input::moon]
                   ? std::max(0min, std::chrono::floor<std::chrono::minutes>(now - Instant(Seconds(*seen))))
                   : 0min;
    });
}

/// Within the first minute the field keeps its text, which the player may still be typing.
void count_down(const queue_input::Queue& queue, const Inputs& values, Instant now, Inputs& derived) {
    const Instant seen{Seconds(values[queue.seen])};
    const auto elapsed = std::chrono::floor<std::chrono::minutes>(now - seen);
    if (values.has(queue.left) && values.has(queue.seen) && elapsed > 0min) {
        derived.set(queue.left, time_left_at(seen + elapsed, queue, values));
    }
}

bool has_mine(const Planet& planet) {
    return std::ranges::any_of(all_resources,
                               [&](Resource resource) { return planet.mine_level(resource) > 0; });
}

} // namespace

Resources stock_after(const Resources& stock, const PerResource<Seconds>& elapsed, const Planet& planet,
                      const Player& player) {
    const Production production = calculate_production(planet, player);
    return each_resource([&](Resource resource) {
        const Amount capacity = storage_capacity(resource, planet.buildings[storage_of[resource]], player);
        const Amount produced =
            floor(production.net[resource] * Rational(elapsed[resource].count(), seconds_per_hour));
        return std::clamp<Amount>(saturating_add(stock[resource], produced), 0,
                                  std::min(std::max(stock[resource], capacity), max_amount));
    });
}

Player player_of(const Inputs& account) {
    return player_of(account, planets_of(account));
}

Resources present_stock(const Inputs& body, const Player& player, Instant now) {
    const Resources typed = read_each(body, budget_input::stock);
    const PerResource<Seconds> elapsed = age_of_stock(body, now);
    return elapsed == PerResource<Seconds>()
               ? typed
               : stock_after(typed, elapsed, read_planet(body, player.universe.ruleset), player);
}

std::vector<Inputs> catch_up_stock(const Inputs& account, std::span<const Inputs> bodies, Instant now) {
    std::vector<Inputs> all;
    std::optional<Player> player; // It takes all planets to find, and mostly nothing has grown
    for (const Inputs& body : bodies) {
        Inputs& grown = all.emplace_back(body.form());
        const PerResource<Seconds> elapsed = age_of_stock(body, now);
        if (elapsed == PerResource<Seconds>()) {
            continue;
        }
        const Resources present =
            present_stock(body, player ? *player : player.emplace(player_of(account)), now);
        for (const Resource resource : all_resources) {
            if (const auto& seen = budget_input::stock_seen[resource]; elapsed[resource] > 0s) {
                grown.set(budget_input::stock[resource], present[resource]);
                grown.set(seen, body[seen] + elapsed[resource].count());
            }
        }
    }
    return all;
}

Resources hourly_production(const Inputs& account, const Inputs& body) {
    const Player player = player_of(account);
    const Production production = calculate_production(read_planet(body, player.universe.ruleset), player);
    return each_resource([&](Resource resource) {
        return std::clamp(floor(production.net[resource]), -max_amount, max_amount);
    });
}

void derive_lifeform_totals(const AccountView& view, Inputs& derived) {
    Account account{.player_class = read_account(view.account).player_class};
    add_lifeform_research_totals(planets_of(view.account), account);
    const LifeformBonuses& totals = account.lifeform;

    const auto set = [&derived](const InputOf<double>& input, double total) {
        if (total > 0) {
            derived.set(input, std::min(total, input.max));
        }
    };
    set(common::lifeform_metal_percent, totals.production.metal);
    set(common::lifeform_crystal_percent, totals.production.crystal);
    set(common::lifeform_deuterium_percent, totals.production.deuterium);
    set(common::lifeform_energy_percent, totals.energy);
    set(common::lifeform_storage_percent, totals.storage);
    set(common::lifeform_class_percent, totals.player_class);
    set(common::lifeform_crawler_percent, totals.crawler);
    set(common::lifeform_crawler_energy_percent, totals.crawler_energy);
    set(common::lifeform_research_time_percent, totals.research_time);
    set(common::lifeform_phalanx_percent, totals.phalanx);
    set(common::lifeform_expedition_resources_percent, totals.expedition_resources);
    set(common::lifeform_expedition_ships_percent, totals.expedition_ships);
    set(common::lifeform_expedition_dark_matter_percent, totals.expedition_dark_matter);
    set(common::lifeform_expedition_speed_percent, totals.expedition_speed);

    set_within_range(common::lifeform_weapon_percent, totals.weapon, derived);
    set_within_range(common::lifeform_shield_percent, totals.shield, derived);
    set_within_range(common::lifeform_hull_percent, totals.hull, derived);
    set_within_range(common::lifeform_cargo_percent, totals.cargo, derived);
    set_within_range(common::lifeform_speed_percent, totals.speed, derived);
    set_within_range(common::lifeform_fuel_percent, totals.fuel, derived);
    set_within_range(common::lifeform_cost_percent, totals.cost, derived);
    set_within_range(common::lifeform_time_percent, totals.time, derived);
}

void derive_other_labs(const AccountView& view, Inputs& derived) {
    std::vector<double> labs;
    for (const Inputs& body : view.account[account_input::bodies]) {
        if (const Amount level = body[common::buildings][id::research_lab]; level > 0) {
            labs.push_back(static_cast<double>(level));
        }
    }
    const Amount own = view.record != nullptr ? (*view.record)[common::buildings][id::research_lab] : 0;
    if (own > 0) {
        labs.erase(std::ranges::find(labs, static_cast<double>(own)));
    }
    if (!labs.empty()) {
        derived.set(planet_input::other_labs, std::move(labs));
    }
}

void derive_income(const AccountView& view, Inputs& derived) {
    std::vector<Planet> planets = planets_of(view.account);
    const Player player = player_of(view.account, planets);
    if (view.account[budget_input::own_income_only] && view.record != nullptr) {
        planets = {read_planet(*view.record, player.universe.ruleset)};
    }
    if (std::ranges::none_of(planets, has_mine)) {
        return;
    }
    PerResource<Rational> net;
    for (const Planet& planet : planets) {
        const Production production = calculate_production(planet, player);
        net = each_resource([&](Resource resource) { return net[resource] + production.net[resource]; });
    }
    for (const Resource resource : all_resources) {
        derived.set(budget_input::hourly[resource], std::clamp<Amount>(floor(net[resource]), 0, max_amount));
    }
}

void derive_bonus_fields(const AccountView& view, Inputs& derived) {
    if (view.record == nullptr || view.account.has(common::bonus_fields)) {
        return;
    }
    const Inputs& body = *view.record;
    if (const auto diameter = body.find(planet_input::planet_diameter);
        diameter && !body[planet_input::moon]) {
        const Amount bonus = body[planet_input::stated_fields] -
                             planet_fields(*diameter, body[common::buildings], read_universe(view.account));
        if (bonus > 0) {
            derived.set(common::bonus_fields, std::min(bonus, static_cast<Amount>(common::bonus_fields.max)));
        }
    }
}

void derive_stock(const AccountView& view, Inputs& derived) {
    if (view.record == nullptr) {
        return;
    }
    const Inputs& body = *view.record;
    const PerResource<Seconds> elapsed = age_of_stock(body, view.now);
    if (std::max({elapsed.metal, elapsed.crystal, elapsed.deuterium}) <= 0s) {
        return;
    }

    const Resources grown = present_stock(body, player_of(view.account), view.now);
    for (const Resource resource : all_resources) {
        if (elapsed[resource] > 0s) {
            derived.set(budget_input::stock[resource], grown[resource]);
        }
    }
}

void derive_research_queue(const AccountView& view, Inputs& derived) {
    count_down(queue_input::research, view.account, view.now, derived);
}

void derive_planet_queues(const AccountView& view, Inputs& derived) {
    if (view.record == nullptr) {
        return;
    }
    for (const queue_input::Queue& queue : queue_input::of_planet) {
        count_down(queue, *view.record, view.now, derived);
    }
}

void derive_empire_stock(const AccountView& view, Inputs& derived) {
    const Player player = player_of(view.account);
    Resources sum;
    for (const Inputs& body : view.account[account_input::bodies]) {
        sum += present_stock(body, player, view.now);
    }
    for (const Resource resource : all_resources) {
        if (sum[resource] > 0) {
            derived.set(budget_input::empire_stock[resource], std::min(sum[resource], max_amount));
        }
    }
}

Counts ships_at_hand(const AccountView& view) {
    if (view.record != nullptr && !(*view.record)[common::ships].empty()) {
        return (*view.record)[common::ships];
    }
    const std::vector<Inputs>& fleets = view.account[account_input::fleets];
    return fleets.empty() ? Counts() : fleets.front()[common::ships];
}

} // namespace vzorce::ogame
