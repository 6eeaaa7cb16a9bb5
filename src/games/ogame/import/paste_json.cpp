#include "core/base/json.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/import/paste.h"

#include <array>

namespace vzorce::ogame {
namespace {

constexpr PerResource<std::string_view> resource_keys{"metal", "crystal", "deuterium"};
constexpr std::array<std::string_view, 4> section_keys{"ships", "defence", "buildings", "research"};

Json write(Place place) {
    return Json::array({place.galaxy, place.system, place.position});
}

Json write(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json write(double number) {
    return json_number(number);
}

Json write(ReportedAmount reported) {
    return reported.amount;
}

Json write(PlayerClass player_class) {
    return common::class_names[static_cast<std::size_t>(player_class)];
}

Json write(AllianceClass alliance_class) {
    return common::alliance_names[static_cast<std::size_t>(alliance_class)];
}

template <typename T>
Json write(const ItemMap<T>& map) {
    Json json = Json::object();
    for (const auto& [item, value] : map) {
        json[item_key(item)] = json_number(static_cast<double>(value));
    }
    return json;
}

template <typename T>
Json write(const std::optional<T>& value) {
    return value ? write(*value) : Json();
}

Json write_entry(const Report& report) {
    Json json = Json::object();
    json["kind"] = "report";
    json["planet"] = write(report.planet);
    json["coords"] = write(report.place);
    json["player"] = write(report.player);
    json["time"] = write(report.time);
    Json lower_bounds = Json::array();
    const auto put = [&](std::string_view key, const std::optional<ReportedAmount>& reported) {
        json[key] = write(reported);
        if (reported && reported->at_least) {
            lower_bounds.push_back(key);
        }
    };
    for (const Resource resource : all_resources) {
        put(resource_keys[resource], report.resources[resource]);
    }
    put("energy", report.energy);
    json["lower_bounds"] = std::move(lower_bounds);
    json["loot_percent"] = write(report.loot_percent);
    json["counter_espionage_percent"] = write(report.counter_espionage_percent);
    for (std::size_t depth = 0; depth < section_keys.size(); ++depth) {
        json[section_keys[depth]] = write(report.sections[depth]);
    }
    if (!report.lifeform_research.empty()) {
        json["lifeform_research"] = write(report.lifeform_research);
    }
    if (report.summary) {
        json["fleet_total"] = write(report.fleet_total);
        json["defence_total"] = write(report.defence_total);
    }
    for (const std::string& text : report.not_used) {
        json["not_used"].push_back(text);
    }
    return json;
}

Json write_entry(const FleetExport& fleet) {
    Json json = Json::object();
    json["kind"] = fleet.older ? "older_export" : "api2";
    json["coords"] = write(fleet.place);
    json["player_class"] = write(fleet.player_class);
    json["alliance_class"] = write(fleet.alliance_class);
    json["research"] = write(fleet.research);
    json["flying_ships"] = write(fleet.flying_ships);
    json["stationary_ships"] = write(fleet.stationary_ships);
    json["defence"] = write(fleet.defence);
    json["missiles"] = write(fleet.missiles);
    const auto& lifeform = fleet.lifeform;
    json["cargo_bonus_percent"] = lifeform ? write(lifeform->cargo) : Json();
    json["speed_bonus_percent"] = lifeform ? write(lifeform->speed) : Json();
    json["fuel_saving_percent"] = lifeform ? write(lifeform->fuel) : Json();
    json["class_booster_percent"] = lifeform ? write(lifeform->player_class) : Json();
    return json;
}

Json write_entry(const ReportKey& key) {
    Json json = Json::object();
    json["kind"] = "report_key";
    json["key"] = key.key;
    return json;
}

Json write_entry(const Document& document) {
    Json json = Json::object();
    json["kind"] = document.calculator.empty() ? "export" : "link";
    if (!document.calculator.empty()) {
        json["calculator"] = document.calculator;
    }
    return json;
}

} // namespace

Json write_entries(const std::vector<PasteEntry>& entries) {
    Json list = Json::array();
    for (const PasteEntry& entry : entries) {
        list.push_back(std::visit([](const auto& each) { return write_entry(each); }, entry));
    }
    return list;
}

} // namespace vzorce::ogame
