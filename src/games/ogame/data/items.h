// The sets of items that inputs offer, and the items' names. In each set the lifeforms' items come last.
#pragma once

#include "core/calculator/items.h"
#include "core/locale/catalogue.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/data/ruleset.h"

namespace vzorce::ogame {

const ItemSet& all_items();
/// Includes the lifeforms' buildings.
const ItemSet& building_items();
/// Includes the lifeforms' research.
const ItemSet& research_items();
const ItemSet& ordinary_building_items();
const ItemSet& ordinary_research_items();
/// Includes satellites and crawlers.
const ItemSet& ship_items();
/// Without satellites and crawlers.
const ItemSet& flying_ship_items();
/// Includes missiles.
const ItemSet& defence_items();
/// Ships, defence and missiles.
const ItemSet& unit_items();
/// Lifeform buildings and lifeform research.
const ItemSet& all_lifeform_items();
const ItemSet& lifeform_building_items();
const ItemSet& lifeform_research_items();

bool exists(ItemId item, Ruleset ruleset);

Text name_of(ItemId item, Ruleset ruleset = Ruleset::Current);
Text name_of(Resource resource);

} // namespace vzorce::ogame
