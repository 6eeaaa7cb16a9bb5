#include "core/base/limits.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/readers.h"

#include <pugixml.hpp>

#include <array>
#include <cmath>

namespace vzorce::ogame::reader {
namespace {

enum class SettingKind : std::uint8_t { Number, Whole, Fraction, Flag };

struct Setting {
    std::string_view theirs;
    std::string_view ours;
    SettingKind kind;
};

constexpr auto known_settings = std::to_array<Setting>({
    {"speed", "economy_speed", SettingKind::Number},
    {"speedFleet", "fleet_speed", SettingKind::Number},
    {"speedFleetPeaceful", "peaceful_fleet_speed", SettingKind::Number},
    {"speedFleetWar", "war_fleet_speed", SettingKind::Number},
    {"speedFleetHolding", "holding_fleet_speed", SettingKind::Number},
    {"galaxies", "galaxies", SettingKind::Whole},
    {"systems", "systems", SettingKind::Whole},
    {"donutGalaxy", "circular_galaxies", SettingKind::Flag},
    {"donutSystem", "circular_systems", SettingKind::Flag},
    {"rapidFire", "rapid_fire", SettingKind::Flag},
    {"debrisFactor", "debris_percent", SettingKind::Fraction},
    {"debrisFactorDef", "defence_debris_percent", SettingKind::Fraction},
    {"repairFactor", "repair_percent", SettingKind::Fraction},
    {"deuteriumInDebris", "deuterium_in_debris", SettingKind::Flag},
    {"bonusFields", "bonus_fields", SettingKind::Whole},
    {"topScore", "top_score", SettingKind::Whole},
    {"globalDeuteriumSaveFactor", "fuel_factor", SettingKind::Number},
    {"probeCargo", "probe_storage", SettingKind::Flag},
    {"cargoHyperspaceTechMultiplier", "hyperspace_cargo_percent", SettingKind::Number},
    {"minerBonusResourceProduction", "collector_production_percent", SettingKind::Fraction},
    {"minerBonusEnergy", "collector_energy_percent", SettingKind::Fraction},
    {"minerBonusAdditionalCrawler", "collector_crawler_percent", SettingKind::Fraction},
    {"minerBonusFasterTradingShips", "collector_speed_percent", SettingKind::Fraction},
    {"minerBonusIncreasedCargoCapacityForTradingShips", "collector_cargo_percent", SettingKind::Fraction},
    {"warriorBonusFasterCombatShips", "general_speed_percent", SettingKind::Fraction},
    {"warriorBonusFuelConsumption", "general_fuel_percent", SettingKind::Fraction},
    {"warriorBonusRecyclerCargoCapacity", "general_cargo_percent", SettingKind::Fraction},
    {"explorerBonusIncreasedResearchSpeed", "discoverer_research_percent", SettingKind::Fraction},
    {"explorerBonusPhalanxRange", "discoverer_phalanx_percent", SettingKind::Fraction},
    {"explorerBonusIncreasedExpeditionOutcome", "discoverer_expedition_percent", SettingKind::Fraction},
});

Json convert(const Json& number, SettingKind kind) {
    constexpr double precision = 1e6; // 0.3 × 100 is not quite 30
    switch (kind) {
    case SettingKind::Whole: return raw_whole(number);
    case SettingKind::Fraction:
        return json_number(std::round(number.get<double>() * 100 * precision) / precision);
    case SettingKind::Flag: return number != 0;
    default: return number;
    }
}

} // namespace

Json read_universe_settings(const Json& settings) {
    Json universe;
    const auto number = [&settings](std::string_view name) { return raw_number(member(settings, name)); };
    for (const auto& [theirs, ours, kind] : known_settings) {
        note(universe, ours, number(theirs).is_null() ? Json() : convert(number(theirs), kind));
    }
    if (!number("speed").is_null() && !number("researchDurationDivisor").is_null()) {
        note(universe, "research_speed",
             json_number(number("speed").get<double>() * number("researchDurationDivisor").get<double>()));
    }
    if (!number("fleetIgnoreEmptySystems").is_null()) {
        universe["skips_systems"] =
            number("fleetIgnoreEmptySystems") == 1 || number("fleetIgnoreInactiveSystems") == 1;
    }
    return universe;
}

Json read_server_data(std::string_view xml) {
    pugi::xml_document document;
    if (!document.load_buffer(xml.data(), xml.size(),
                              pugi::parse_default | pugi::parse_trim_pcdata | pugi::parse_fragment)) {
        return nullptr;
    }
    const pugi::xml_node server = document.child("serverData");
    Json settings = Json::object();
    for (const pugi::xml_node setting : server.children()) {
        if (settings.size() < limits::entries) {
            settings[setting.name()] = setting.child_value();
        }
    }
    Json facts;
    note(facts, "universe", read_universe_settings(settings));
    note(facts, "server", facts.is_null() ? Json() : member(settings, "domain"));
    return facts;
}

} // namespace vzorce::ogame::reader
