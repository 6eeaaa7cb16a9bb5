#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/readers.h"

#include <array>
#include <map>
#include <tuple>
#include <utility>

namespace vzorce::ogame::reader {
namespace {

/// The tiles of the buildings, the research, the shipyard, the defence and the fleet.
void read_tiles(const Element& page, Json& facts) {
    for (const Element& tile : page.find_all("[data-technology]")) {
        const Element level = tile.find(".level");
        note_item(facts, read_digits(tile.attribute("data-technology")),
                  raw_whole((level ? level : tile.find(".amount")).attribute("data-value")));
    }
}

/// A box that says "idle" shows a free queue, and the tile that is being built a busy one.
void read_queues(const Element& page, Json& facts) {
    constexpr auto queues = std::to_array<std::tuple<Category, const char*, const char*>>({
        {Category::Building, "building", "#productionboxbuildingcomponent"},
        {Category::Research, "research", "#productionboxresearchcomponent"},
        {Category::Ship, "shipyard", "#productionboxshipyardcomponent"},
        {Category::Defence, "shipyard", "#productionboxshipyardcomponent"},
        {Category::LifeformBuilding, "lifeform_building", "#productionboxlfbuildingcomponent"},
        {Category::LifeformResearch, "lifeform_research", "#productionboxlfresearchcomponent"},
    });
    const std::vector<Element> tiles = page.find_all("[data-technology]");
    for (const auto& [category, name, box] : queues) {
        if (page.find(box).find(".idle")) {
            facts["queues"][name] = Json::object();
        }
        for (const Element& tile : tiles) {
            const auto id = read_digits(tile.attribute("data-technology"));
            if (!id || category_of(ItemId{*id}) != category || tile.attribute("data-status") != "active") {
                continue;
            }
            facts["in_progress"].push_back(*id);
            if (const Json ends = raw_whole(tile.attribute("data-end")); !ends.is_null()) {
                Json& queue = facts["queues"][name] = {{"ends", ends}};
                if (const Json level = raw_whole(tile.find(".targetlevel").attribute("data-value"));
                    !level.is_null()) {
                    queue["levels"][std::to_string(*id)] = level;
                }
            }
        }
    }
}

Json chosen_option(const Element& select) {
    return raw_whole(select.find("[selected]").attribute("value"));
}

void read_resource_settings(const Element& table, Json& facts) {
    for (const Element& row : table.find_all("tr")) {
        for (const std::string_view name : row.classes()) {
            // Rows from 1000 on are items, officers and classes.
            if (const auto id = read_digits(name); id && ItemId{*id} <= id::crawler) {
                note_item(facts, id, whole_in(row.find(".label").text()));
                if (const Json output = chosen_option(row.find("select"));
                    !output.is_null() && ItemId{*id} != id::plasma_technology) {
                    facts["output_percent"][name] = output;
                }
            }
        }
    }
    const std::vector<Element> totals = table.find(".summary").find_all("span");
    if (totals.size() >= 3) {
        facts["hourly"] = {{"metal", whole_in(totals[0].text())},
                           {"crystal", whole_in(totals[1].text())},
                           {"deuterium", whole_in(totals[2].text())}};
    }
}

void read_fleet_script(std::string_view script, Json& facts) {
    const Json exported = json_after(script, "var apiDataJson");
    note_items(facts, member(exported, "researches"));
    note_items(facts, member(exported, "defenses"));
    note(facts, "alliance_class", alliance_class_named(member(exported, "allianceClassId")));
    for (const Json& pair : json_after(script, "var apiTechData")) {
        if (pair.is_array() && pair.size() == 2) {
            note_item(facts, read_digits(write_json(pair[0])), raw_whole(pair[1]));
        }
    }
    for (const auto& [key, variable] :
         {std::pair("fuel_factor", "var FLEET_DEUTERIUM_SAVE_FACTOR"),
          std::pair("galaxies", "var MAX_GALAXY"), std::pair("systems", "var MAX_SYSTEM")}) {
        constexpr std::size_t max_statement = 60;
        const std::size_t start = script.find(variable);
        const auto numerals =
            numerals_in(start != std::string_view::npos ? script.substr(start, max_statement) : "");
        if (!numerals.empty()) {
            note(facts["universe"], key, raw_number(numerals.front()));
        }
    }
}

/// The cells of a bonus by item, in the order of these inputs. A dash is no bonus.
void read_bonus_cells(const Element& heading, std::initializer_list<const char*> inputs, Json& bonuses) {
    const auto id = trailing_id(heading.attribute("data-toggable"));
    const std::vector<Element> cells = heading.find_all("bonus-item");
    for (std::size_t index = 0; id && index < std::min(cells.size(), inputs.size()); ++index) {
        const std::string text = cells[index].text();
        const Json percent =
            percent_in(text.substr(0, text.find('\n'))); // The cap follows on a line of its own
        bonuses[std::data(inputs)[index]][std::to_string(*id)] = percent.is_null() ? Json(0) : percent;
    }
}

/// The totals go under the names of the account's inputs.
void read_lifeform_bonuses(const Element& page, Json& facts) {
    const std::map<std::string_view, std::string_view> totals({
        {"subcategoryResources0", "lifeform_metal_percent"},
        {"subcategoryResources1", "lifeform_crystal_percent"},
        {"subcategoryResources2", "lifeform_deuterium_percent"},
        {"subcategoryResourcesExpeditionShipsFound", "lifeform_expedition_ships_percent"},
    });
    Json bonuses;
    for (const Element& heading : page.find_all("inner-bonus-item-heading")) {
        const std::string_view name = heading.attribute("data-toggable");
        if (const auto total = totals.find(name); total != totals.end()) {
            note(bonuses, total->second, percent_in(heading.find(".subCategoryBonus").text()));
        } else if (name.starts_with("subcategoryShips") || name.starts_with("subcategoryDefen")) {
            read_bonus_cells(heading,
                             {"lifeform_hull_percent", "lifeform_shield_percent", "lifeform_weapon_percent",
                              "lifeform_speed_percent", "lifeform_cargo_percent", "lifeform_fuel_percent"},
                             bonuses);
        } else if (name.starts_with("subcategoryCostAndTime")) {
            read_bonus_cells(heading, {"lifeform_cost_percent", "lifeform_time_percent"}, bonuses);
        } else if (name.starts_with("subcategory")) {
            facts["not_used"].push_back(excerpt(heading.find(".subCategoryTitle").text()));
        }
    }
    note(facts, "bonuses", std::move(bonuses));

    for (const Element& species : page.find_all("lifeform-item")) {
        const Json level = whole_in(species.find(".currentlevel").text());
        for (const std::string_view name : species.find(".lifeform-item-icon").classes()) {
            if (const auto number = trailing_id(name); number && !level.is_null()) {
                facts["species_levels"][std::to_string(*number)] = level;
            }
        }
    }
}

} // namespace

void read_contents(const Element& page, Json& facts) {
    read_tiles(page, facts);
    read_queues(page, facts);
    read_resource_settings(page.find(".listOfResourceSettingsPerPlanet"), facts);
    for (const Element& script : page.find_all("script")) {
        read_fleet_script(script.source(), facts);
    }
    read_lifeform_bonuses(page, facts);
}

} // namespace vzorce::ogame::reader
