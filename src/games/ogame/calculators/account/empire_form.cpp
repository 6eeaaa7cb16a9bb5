#include "games/ogame/calculators/account/empire_form.h"

#include "games/ogame/account/read_planet.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/data/units.h"

namespace vzorce::ogame {
namespace {

using namespace planet_input;
using budget_input::stock;

bool is_planet_record(const Inputs& body) {
    return !body[moon];
}

bool is_facility(ItemId building) {
    return !is_supply_building(building) && !is_lifeform(building);
}

bool stands_on(const Inputs& body, ItemId building) {
    return body[moon] ? !needs_planet(building) : !needs_moon(building);
}

bool is_of_lifeform_on(const Inputs& body, ItemId item) {
    return !body[moon] && lifeform_on(body) == lifeform_of(item);
}

/// A row for each of the map's items that pass the test, if there is one.
Field rows_of(const InputOf<Counts>& map, bool (*test)(ItemId) = nullptr) {
    std::vector<ItemId> ids;
    for (const Item& item : map.items().items()) {
        if (test == nullptr || test(item.id)) {
            ids.push_back(item.id);
        }
    }
    return items_field(map).show_only(ids);
}

Section planets_only(Section section) {
    for (Field& field : section.fields) {
        field = field.when(is_planet_record);
    }
    return section;
}

} // namespace

const Form& empire_input::body_form() {
    static const Form form({
        {.title = "ogame.game_page.supplies"_t,
         .fields = {name, coordinates, Field(max_temperature).when(is_planet_record),
                    rows_of(common::buildings, is_supply_building).filter_by_record(stands_on),
                    Field(satellites).when(is_planet_record), Field(crawlers).when(is_planet_record),
                    stock.metal, stock.crystal, stock.deuterium, Field(position).when(is_planet_record),
                    moon}},
        {.title = "ogame.game_page.facilities"_t,
         .fields = {rows_of(common::buildings, is_facility).filter_by_record(stands_on)},
         .collapsed = true},
        planets_only({.title = "ogame.section.lifeform_levels"_t,
                      .fields = {lifeform, species_level,
                                 rows_of(lifeform_buildings).filter_by_record(is_of_lifeform_on)},
                      .collapsed = true}),
        planets_only({.title = "ogame.empire.lifeform_research"_t,
                      .fields = {open_slots, rows_of(lifeform_research).filter_by_record(is_of_lifeform_on)},
                      .collapsed = true}),
        {.title = "ogame.in.ships"_t, .fields = {rows_of(common::ships, can_fly)}, .collapsed = true},
        {.title = "ogame.in.defence"_t, .fields = {rows_of(common::defence)}, .collapsed = true},
        planets_only(
            {.title = "ogame.empire.output"_t, .fields = output_section().fields, .collapsed = true}),
    });
    return form;
}

} // namespace vzorce::ogame
