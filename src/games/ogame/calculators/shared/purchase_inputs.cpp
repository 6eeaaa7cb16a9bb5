#include "games/ogame/calculators/shared/purchase_inputs.h"

#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/fields.h"

#include <algorithm>

namespace vzorce::ogame {

using namespace purchase_input;

bool item_has_levels(const Inputs& in) {
    return !item_is_unit(in);
}

bool item_is_unit(const Inputs& in) {
    return is_unit(in[item]);
}

const InputOf<Amount>& amount_input(ItemId ordered) {
    return is_unit(ordered) ? count : level;
}

Amount requested_amount(const Inputs& in, const MainPlanet& main_planet) {
    if (item_is_unit(in) || in.has(level)) {
        return in[amount_input(in[item])];
    }
    return std::min(max_level, levels_of(main_planet.planet, main_planet.player.account)[in[item]] + 1);
}

void warn_of_conditions(std::span<const Purchase> path, const MainPlanet& main_planet, Answer& out) {
    const ItemId ordered = path.back().item;
    const Account& account = main_planet.player.account;
    const auto warn_unless_class = [&](ItemId ship, PlayerClass builder, Text class_name) {
        if (ordered == ship && account.player_class != builder) {
            out.warn({"ogame.class_only"_t, {class_name}});
        }
    };
    warn_unless_class(id::crawler, PlayerClass::Collector, "ogame.in.class.collector"_t);
    warn_unless_class(id::reaper, PlayerClass::General, "ogame.in.class.general"_t);
    warn_unless_class(id::pathfinder, PlayerClass::Discoverer, "ogame.in.class.discoverer"_t);
    if (needs_moon(ordered)) {
        out.note("ogame.on_moon"_t);
    }
    const auto misplaced = std::ranges::find_if(path, needs_planet, &Purchase::item);
    if (misplaced != path.end() && is_moon(main_planet.planet.buildings)) {
        out.warn({"ogame.not_on_moon"_t, {name_of(misplaced->item)}});
    }
    if (is_lifeform(ordered)) {
        out.note("ogame.needs_population"_t);
    }
}

Message describe(const Purchase& purchase, Ruleset ruleset) {
    const Text title = name_of(purchase.item, ruleset);
    if (purchase == owned_colony_ship) {
        return {"ogame.purchase.send"_t, {title}};
    }
    if (is_unit(purchase.item)) {
        return {"ogame.purchase.units"_t, {title, purchase.to - purchase.from}};
    }
    if (purchase.to == purchase.from + 1) {
        return {"ogame.purchase.level"_t, {title, purchase.to}};
    }
    return {"ogame.purchase.levels"_t, {title, purchase.from + 1, purchase.to}};
}

Quantity describe(std::span<const Purchase> purchases, Ruleset ruleset) {
    if (purchases.empty()) {
        return {};
    }
    Message first = describe(purchases.front(), ruleset);
    if (purchases.size() == 1) {
        return first;
    }
    return Message("ogame.purchase.list"_t, {std::move(first), describe(purchases.subspan(1), ruleset)});
}

Action open_cost(const Purchase& purchase) {
    Action action{.label = "ogame.open_cost"_t,
                  .changes = {Change(item, purchase.item)},
                  .calculator = calculator_id::cost};
    if (is_unit(purchase.item)) {
        action.changes.emplace_back(count, purchase.to - purchase.from);
    } else {
        action.changes.emplace_back(level, purchase.to);
        action.changes.push_back(purchase.to == purchase.from + 1 ? Change(from_level)
                                                                  : Change(from_level, purchase.from));
    }
    return action;
}

Table start_levels_table(Text last_column) {
    return {.title = "ogame.cost.levels"_t, .columns = resource_columns("ogame.in.level"_t, {last_column})};
}

} // namespace vzorce::ogame
