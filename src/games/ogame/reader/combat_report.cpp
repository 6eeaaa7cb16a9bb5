#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/readers.h"

namespace vzorce::ogame::reader {
namespace {

Json counts_of(const Json& units) {
    Json counts = Json::object();
    for (auto unit = units.begin(); units.is_object() && unit != units.end(); ++unit) {
        note(counts, unit.key(), raw_whole(unit->is_object() ? member(*unit, "count") : *unit));
    }
    return counts;
}

/// A side's fleets are a list, or an object by their ids. `survivors` has the same shape.
Json read_side(const Json& fleets, const Json& survivors) {
    Json side = Json::array();
    for (const auto& [key, given] : fleets.items()) {
        Json fleet{{"player", excerpt(text_of(member(given, "ownerName")))}};
        note(fleet, "coords", place_in(text_of(member(given, "ownerCoordinates"))));
        note(fleet, "class", class_named(member(given, "ownerCharacterClassId")));
        note(fleet, "weapons_percent", raw_number(member(given, "weaponPercentage")));
        note(fleet, "shields_percent", raw_number(member(given, "shieldPercentage")));
        note(fleet, "armour_percent", raw_number(member(given, "armorPercentage")));
        fleet["units"] = counts_of(member(given, "shipDetails"));
        fleet["survivors"] = counts_of(at(survivors, {key}));
        side.push_back(std::move(fleet));
    }
    return side;
}

Json resources_of(const Json& given) {
    Json amounts = Json::object();
    for (const std::string key : {"metal", "crystal", "deuterium"}) {
        note(amounts, key, raw_whole(member(given, key)));
        note(amounts, key, raw_whole(member(given, key + "Total"))); // With what Reapers took at once
    }
    return amounts;
}

} // namespace

Json read_combat_report(const Element& page) {
    const Json battle = find_in_scripts(page, "var combatData");
    const Json& rounds = member(battle, "combatRounds");
    if (!rounds.is_array() || rounds.empty()) {
        return nullptr;
    }
    Json report{{"kind", "combat"}};
    note(report, "coords", place_of(member(battle, "coordinates")));
    report["winner"] = excerpt(text_of(member(battle, "result")));
    report["rounds"] = rounds.size() - 1; // The first entry is the line-up
    report["attackers"] = read_side(member(battle, "attacker"), member(rounds.back(), "attackerShips"));
    report["defenders"] = read_side(member(battle, "defender"), member(rounds.back(), "defenderShips"));
    report["loot"] = resources_of(member(battle, "loot"));
    report["debris"] = resources_of(member(battle, "debris"));
    note(report, "loot_percent", raw_number(member(battle, "lootPercentage")));
    return report;
}

} // namespace vzorce::ogame::reader
