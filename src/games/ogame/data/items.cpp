#include "games/ogame/data/items.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/lifeforms.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <array>
#include <string>

namespace vzorce::ogame {
namespace {

using enum Category;

ItemSet items_of(std::initializer_list<Category> categories) {
    std::vector<Item> items;
    const auto consider = [&](ItemId item) {
        if (std::ranges::find(categories, category_of(item)) != categories.end()) {
            items.push_back({.id = item, .key = item_key(item)});
        }
    };
    std::ranges::for_each(structures(), consider, &Structure::id);
    std::ranges::for_each(unit_types(), consider, &UnitType::id);
    std::ranges::for_each(lifeform_items(), consider, &LifeformItem::id);
    return {"ogame.item", std::move(items)};
}

} // namespace

const ItemSet& all_items() {
    static const ItemSet items =
        items_of({Building, Research, Ship, Defence, LifeformBuilding, LifeformResearch});
    return items;
}

const ItemSet& building_items() {
    static const ItemSet items = items_of({Building, LifeformBuilding});
    return items;
}

const ItemSet& research_items() {
    static const ItemSet items = items_of({Research, LifeformResearch});
    return items;
}

const ItemSet& ordinary_building_items() {
    static const ItemSet items = items_of({Building});
    return items;
}

const ItemSet& ordinary_research_items() {
    static const ItemSet items = items_of({Research});
    return items;
}

const ItemSet& ship_items() {
    static const ItemSet items = items_of({Ship});
    return items;
}

const ItemSet& flying_ship_items() {
    static const ItemSet flying_ships = [] {
        std::vector<Item> items = ship_items().items();
        std::erase_if(items, [](const Item& item) { return !can_fly(item.id); });
        return ItemSet("ogame.item", std::move(items));
    }();
    return flying_ships;
}

const ItemSet& defence_items() {
    static const ItemSet items = items_of({Defence});
    return items;
}

const ItemSet& unit_items() {
    static const ItemSet items = items_of({Ship, Defence});
    return items;
}

const ItemSet& all_lifeform_items() {
    static const ItemSet items = items_of({LifeformBuilding, LifeformResearch});
    return items;
}

const ItemSet& lifeform_building_items() {
    static const ItemSet items = items_of({LifeformBuilding});
    return items;
}

const ItemSet& lifeform_research_items() {
    static const ItemSet items = items_of({LifeformResearch});
    return items;
}

bool exists(ItemId item, Ruleset ruleset) {
    constexpr std::array newer{id::space_dock, id::crawler, id::reaper, id::pathfinder};
    return ruleset == Ruleset::Current ||
           (!is_lifeform(item) && std::ranges::find(newer, item) == newer.end());
}

Text name_of(ItemId item, Ruleset ruleset) {
    if (item == id::astrophysics && ruleset == Ruleset::Classic) {
        return "ogame.expedition_technology"_t;
    }
    return all_items().find(item)->name;
}

Text name_of(Resource resource) {
    return PerResource<Text>{"ogame.metal"_t, "ogame.crystal"_t, "ogame.deuterium"_t}[resource];
}

} // namespace vzorce::ogame
