// Whole accounts, as the add-ons Origin Exporter and OGame Tracker export them.
#include "core/base/digits.h"
#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
#include "core/time/clock.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/readers.h"

#include <array>

namespace vzorce::ogame::reader {
namespace {

/// In the order of the game's numbers, from 1.
constexpr std::array species_names{"humans", "rocktal", "mechas", "kaelesh"};
/// The game's own export numbers them from here.
constexpr int first_species_id = 701;

/// Both exports keep the levels that a planet has from an earlier lifeform or choice, which have no effect.
template <typename IsActive>
void note_active_items(Json& body, const char* key, const Json& levels, IsActive is_active) {
    if (levels.is_object()) {
        body[key] = Json::object();
        for (const auto& [name, level] : levels.items()) {
            const auto id = read_digits(name);
            note_item(body, id && is_active(*id) ? id : std::nullopt, raw_whole(level));
        }
    }
}

bool lists(const Json& ids, int id) {
    return std::ranges::any_of(ids, [id](const Json& each) { return raw_whole(each) == id; });
}

Json start_body(const Json& given, const Json& place, bool is_moon) {
    Json body{{"is_moon", is_moon}};
    note(body, "coords", place_of(place));
    note(body, "name", name_before_place(text_of(member(given, "name"))));
    for (const char* key : {"buildings", "ships", "defenses"}) {
        note_items(body, member(given, key));
    }
    return body;
}

Json start_account(const Json& given, const Json& officers) {
    Json facts{{"kind", "page"}, {"lists_all_planets", true}};
    note(facts, "player", name_before_place(text_of(member(given, "playerName"))));
    note(facts, "officers", officers.is_object() ? officers : Json());
    return facts;
}

Json read_origin_body(const Json& given, bool is_moon) {
    Json body = start_body(given, given, is_moon);
    note(body, "diameter", raw_whole(member(given, "diameter")));
    note(body, "fields", raw_whole(at(given, {"fields", "total"})));
    note(body, "max_temperature", raw_whole(at(given, {"temperature", "max"})));
    for (const char* key : {"metal", "crystal", "deuterium"}) {
        note(body, key, raw_whole(at(given, {"resources", key})));
        note(body["hourly"], key, raw_whole(at(given, {"production", key})));
    }
    for (std::size_t index = 0; index < species_names.size(); ++index) {
        note(body, "lifeform",
             raw_whole(member(given, "selectedSpeciesId")) == first_species_id + index
                 ? Json(species_names[index])
                 : Json());
    }
    const auto is_active = [&given](int id) {
        return lists(member(given, "selectedSpeciesTechnologyIds"), id);
    };
    note_active_items(body, "lifeform_buildings", member(given, "speciesBuildings"), is_active);
    note_active_items(body, "lifeform_research", member(given, "speciesResearches"), is_active);
    return body;
}

Json read_origin(const Json& exported) {
    Json facts = start_account(exported, member(exported, "officers"));
    note(facts, "class", class_named(member(exported, "characterClassId")));
    note(facts, "alliance_class", alliance_class_named(member(exported, "allianceClassId")));
    note_items(facts, member(exported, "researches"));
    const std::string_view time = text_of(member(exported, "exportedAt"));
    if (const auto read = Clock().read(std::string(time.substr(0, time.find_first_of(".Z"))) + 'Z')) {
        facts["timestamp"] = read->instant.time_since_epoch().count();
    }
    for (std::size_t index = 0; index < species_names.size(); ++index) {
        if (const Json level = raw_whole(
                at(exported, {"species", "values", std::to_string(first_species_id + index), "level"}));
            !level.is_null()) {
            facts["species_levels"][std::to_string(index + 1)] = level;
        }
    }
    for (const Json& planet : member(exported, "planets")) {
        facts["planets"].push_back(read_origin_body(planet, false));
    }
    for (const Json& moon : member(exported, "moons")) {
        facts["moons"].push_back(read_origin_body(moon, true));
    }
    return facts;
}

Json read_tracker_body(const Json& given, bool is_moon) {
    Json body = start_body(given, member(given, "coordinates"), is_moon);
    note(body, "max_temperature", raw_whole(member(given, "maxTemperature")));
    note(body, "output_percent", member(given, "productionSettings"));
    const auto species =
        std::ranges::find(species_names, text_of(member(given, "activeLifeform"))) - species_names.begin();
    note(body, "lifeform", species < std::ssize(species_names) ? Json(species_names[species]) : Json());
    constexpr int ids_per_species = 1000;
    note_active_items(body, "lifeform_buildings", member(given, "lifeformBuildings"), [species](int item) {
        return (item - to_int(id::first_lifeform)) / ids_per_species == species;
    });
    note_active_items(body, "lifeform_research", member(given, "lifeformTechnologies"), [&given](int item) {
        return lists(member(given, "activeLifeformTechnologies"), item);
    });
    return body;
}

Json read_tracker_account(const Json& account, const Json& servers) {
    const Json& empire = member(account, "empire");
    Json facts = start_account(account, member(empire, "officers"));
    facts["server"] = 's' + write_json(raw_whole(member(account, "serverId"))) + '-' +
                      excerpt(text_of(member(account, "language"))) + ".ogame.gameforge.com";
    for (const Json& server : servers) {
        if (member(server, "serverId") == member(account, "serverId") &&
            member(server, "language") == member(account, "language")) {
            note(facts, "universe", read_universe_settings(member(server, "serverSettings")));
        }
    }
    note(facts, "class", class_named(member(empire, "playerClass")));
    note(facts, "alliance_class", alliance_class_named(member(empire, "allianceClass")));
    note_items(facts, member(empire, "research"));
    for (std::size_t index = 0; index < species_names.size(); ++index) {
        if (const Json experience = raw_whole(at(empire, {"lifeformExperience", species_names[index]}));
            !experience.is_null()) {
            facts["species_experience"][std::to_string(index + 1)] = experience;
        }
    }
    for (const Json& planet : member(empire, "planets")) {
        facts["planets"].push_back(read_tracker_body(planet, false));
    }
    for (const Json& moon : member(empire, "moons")) {
        facts["moons"].push_back(read_tracker_body(moon, true));
    }
    return facts;
}

} // namespace

Json read_account_export(const Json& exported) {
    if (exported.contains("planets") && exported.contains("researches")) {
        return Json::array({read_origin(exported)});
    }
    Json accounts;
    for (const Json& account : member(exported, "accounts")) {
        if (account.contains("empire")) {
            accounts.push_back(read_tracker_account(account, member(exported, "servers")));
        }
    }
    return accounts;
}

} // namespace vzorce::ogame::reader
