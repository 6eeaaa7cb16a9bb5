#include "core/base/unicode_text.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/readers.h"

#include <array>
#include <utility>

namespace vzorce::ogame::reader {
namespace {

constexpr std::array stock_keys{"metal", "crystal", "deuterium"};

/// A copy has no meta tags.
void read_meta_tags(const Element& page, Json& facts) {
    Json tags = Json::object();
    for (const Element& tag : page.find_all("meta")) {
        if (const std::string_view name = tag.attribute("name"); name.starts_with("ogame-")) {
            tags[name.substr(name.find('-') + 1)] = tag.attribute("content");
        }
    }
    Json universe;
    for (const auto& [key, tag] :
         {std::pair("economy_speed", "universe-speed"), std::pair("fleet_speed", "universe-speed-fleet"),
          std::pair("peaceful_fleet_speed", "universe-speed-fleet-peaceful"),
          std::pair("war_fleet_speed", "universe-speed-fleet-war"),
          std::pair("holding_fleet_speed", "universe-speed-fleet-holding")}) {
        note(universe, key, raw_number(member(tags, tag)));
    }
    for (const auto& [key, tag] :
         {std::pair("circular_galaxies", "donut-galaxy"), std::pair("circular_systems", "donut-system")}) {
        note(universe, key, tags.contains(tag) ? Json(tags[tag] == "1") : Json());
    }
    note(facts, "universe", std::move(universe));
    note(facts, "server", member(tags, "universe"));
    note(facts, "player", member(tags, "player-name"));
    note(facts, "timestamp", raw_whole(member(tags, "timestamp")));
    note(facts, "coords", place_in(text_of(member(tags, "planet-coordinates"))));
    note(facts, "is_moon", tags.contains("planet-type") ? Json(tags["planet-type"] == "moon") : Json());
}

Json lifeform_in(std::string_view text) {
    const std::string folded = fold(text);
    for (const auto& [stem, lifeform] : {std::pair("human", "humans"), std::pair("rock", "rocktal"),
                                         std::pair("mecha", "mechas"), std::pair("kaelesh", "kaelesh")}) {
        if (folded.find(stem) != std::string::npos) {
            return lifeform;
        }
    }
    return nullptr;
}

/// The tooltip's lines are the name with the place, any lifeform, the diameter with the fields, and a
/// planet's temperatures.
Json read_listed_body(const Element& link, bool is_moon) {
    const std::string tooltip = text_of_html(link.tooltip());
    std::vector<std::string_view> lines = split(tooltip, '\n');
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
    if (lines.empty() || place_in(lines.front()).is_null()) {
        return nullptr;
    }

    Json body{{"coords", place_in(lines.front())}, {"is_moon", is_moon}};
    note(body, "name", name_before_place(lines.front()));
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const auto numerals = numerals_in(lines[index]);
        if (numerals.size() != 3 || lines[index].find('/') == std::string_view::npos) {
            note(body, "lifeform", lifeform_in(lines[index]));
            continue;
        }
        note(body, "diameter", whole_in(numerals[0]));
        note(body, "fields", whole_in(numerals[2]));
        note(body, "max_temperature",
             !is_moon && index + 1 < lines.size() ? max_temperature_in(lines[index + 1]) : Json());
        break;
    }
    return body;
}

Json host_of(std::string_view address) {
    const auto parts = split(address, '/');
    return parts.size() > 2 && parts[2].find(".ogame.") != std::string_view::npos ? Json(parts[2]) : Json();
}

void read_planet_list(const Element& list, Json& facts) {
    Json active;
    for (const Element& entry : list.find_all(".smallplanet")) {
        const Element planet_link = entry.find(".planetlink");
        const Element moon_link = entry.find(".moonlink");
        Json planet = read_listed_body(planet_link, false);
        const Json moon = read_listed_body(moon_link, true);
        if (planet.is_null()) {
            continue;
        }
        planet["has_moon"] = !moon.is_null();
        if (!moon.is_null()) {
            facts["moons"].push_back(moon);
        }
        if (moon_link.has_class("active") || entry.has_class("hightlightMoon")) {
            active = moon;
        } else if (planet_link.has_class("active") || entry.has_class("hightlightPlanet")) {
            active = planet;
        }
        facts["planets"].push_back(std::move(planet));
    }
    // The game marks nothing in a list of one.
    if (active.is_null() && member(facts, "planets").size() == 1 && !facts.contains("moons")) {
        active = facts["planets"][0];
    }
    note(facts, "coords", member(active, "coords"));
    note(facts, "is_moon", member(active, "is_moon"));
    note(facts, "server", host_of(list.find(".planetlink").attribute("href")));
    note(facts, "lists_all_planets", facts.contains("planets") ? Json(true) : Json());
}

void read_player(const Element& page, Json& facts) {
    if (const std::string name = page.find("#playerName").find(".textBeefy").text(); !name.empty()) {
        facts["player"] = excerpt(name);
    }
    for (const std::string_view name : page.find("#characterclass").find(".characterclass").classes()) {
        note(facts, "class", class_named(name));
    }
    const Element officers = page.find("#officers");
    for (const std::string name : {"commander", "admiral", "engineer", "geologist", "technocrat"}) {
        if (const Element officer = officers.find('.' + name)) {
            facts["officers"][name] = officer.has_class("on");
        }
    }
}

/// The bar's own text is not used, as it can carry a fraction that looks like thousands.
void read_stock(const Element& page, Json& facts) {
    constexpr double seconds_per_hour = 3600;
    const Json reloaded = find_in_scripts(page, "reloadResources(");
    const Json& exact = reloaded.contains("resources") ? reloaded["resources"] : reloaded;
    for (const std::string key : stock_keys) {
        note(facts, key, whole_in(text_of_html(page.find('#' + key + "_box").tooltip())));
        note(facts, key, raw_whole(page.find("#resources_" + key).attribute("data-raw")));
        note(facts, key, raw_whole(member(member(exact, key), "amountRaw")));
        note(facts, key, raw_whole(member(member(exact, key), "amount")));
        // It is 0 while the store is full.
        if (const Json rate = raw_number(member(member(exact, key), "production"));
            rate.is_number() && rate > 0) {
            facts["hourly"][key] = raw_whole(rate.get<double>() * seconds_per_hour);
        }
    }
}

} // namespace

Json find_in_scripts(const Element& page, std::string_view marker) {
    for (const Element& script : page.find_all("script")) {
        if (Json json = json_after(script.source(), marker); !json.is_null()) {
            return json;
        }
    }
    return nullptr;
}

Json read_frame(const Element& page) {
    Json facts;
    read_meta_tags(page, facts);
    read_planet_list(page.find("#planetList"), facts);
    if (!facts.is_null()) {
        read_player(page, facts);
        read_stock(page, facts);
    }
    return facts;
}

} // namespace vzorce::ogame::reader
