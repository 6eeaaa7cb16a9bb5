#include "games/ogame/import/paste_json.h"

#include "core/base/digits.h"
#include "core/base/json.h"
#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/data/ids.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

constexpr std::array<std::string_view, 4> section_keys{"ships", "defence", "buildings", "research"};

Json write(Place place) {
    return write_place(place);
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

/// These are left out when unknown.
void put_details(const Report& report, Json& json) {
    put(json, Path{"is_moon"}, report.is_moon ? Json(*report.is_moon) : Json());
    put(json, Path{"class"}, write(report.player_class));
    put(json, Path{"alliance_class"},
        report.alliance_class != AllianceClass::None ? write(report.alliance_class) : Json());
    put(json, Path{"lifeform_buildings"}, write(report.lifeform_buildings));
    put(json, Path{"lifeform_research"}, write(report.lifeform_research));
    for (const Resource resource : all_resources) {
        put(json, Path{"debris"} / resource_keys[resource],
            report.debris ? Json((*report.debris)[resource]) : Json());
    }
}

Json write_entry(const Report& report) {
    Json json = Json::object();
    json["kind"] = "report";
    json["planet"] = write(report.planet);
    json["coords"] = write(report.place);
    json["player"] = write(report.player);
    json["time"] = write(report.time);
    Json lower_bounds = Json::array();
    const auto add = [&](std::string_view key, const std::optional<ReportedAmount>& reported) {
        json[key] = write(reported);
        if (reported && reported->at_least) {
            lower_bounds.push_back(key);
        }
    };
    for (const Resource resource : all_resources) {
        add(resource_keys[resource], report.resources[resource]);
    }
    add("energy", report.energy);
    json["lower_bounds"] = std::move(lower_bounds);
    json["loot_percent"] = write(report.loot_percent);
    json["counter_espionage_percent"] = write(report.counter_espionage_percent);
    for (std::size_t depth = 0; depth < section_keys.size(); ++depth) {
        json[section_keys[depth]] = write(report.sections[depth]);
    }

    if (report.summary) {
        json["fleet_total"] = write(report.fleet_total);
        json["defence_total"] = write(report.defence_total);
    }
    put_details(report, json);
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

template <typename Entry>
    requires requires(Entry entry) { entry.facts; }
Json write_entry(const Entry& entry) {
    return entry.facts;
}

Json write_fact(const Report& report) {
    const Json entry = write_entry(report);
    Json fact = Json::object();
    for (const auto& [key, value] : entry.items()) {
        if (!value.is_null() && value != Json::array() && key != "not_used") {
            fact[key] = value;
        }
    }
    for (const auto& [key, flag] :
         {std::pair("summary", report.summary), std::pair("unread_units", report.unread_units)}) {
        put(fact, Path{key}, flag ? Json(true) : Json());
    }
    for (const auto& [key, time] : {std::pair("pasted", report.pasted), std::pair("sent", report.sent)}) {
        put(fact, Path{key}, time ? Json(time->time_since_epoch().count()) : Json());
    }
    return fact;
}

Json write_fact(const FleetExport& fleet) {
    return {{"kind", "quoted"}, {"source", fleet.source}};
}
Json write_fact(const Document& document) {
    return {{"kind", "quoted"}, {"source", document.text}};
}
Json write_fact(const ReportKey& /*key*/) {
    return nullptr;
}

template <typename Entry>
Json write_fact(const Entry& entry) {
    return entry.facts;
}

std::optional<ReportedAmount> read_reported(const Json& facts, std::string_view key) {
    const Json& json = member(facts, key);
    const Json& lower_bounds = member(facts, "lower_bounds");
    const bool at_least =
        std::ranges::any_of(lower_bounds, [key](const Json& each) { return text_of(each) == key; });
    const bool is_shortage = key == "energy" && json.is_number_integer() && json < 0 && json >= -max_amount;
    const auto amount = is_shortage ? json.get<Amount>() : read_amount(json);
    return amount ? std::optional(ReportedAmount{*amount, at_least}) : std::nullopt;
}

std::optional<double> read_percent(const Json& json) {
    return json.is_number() && json >= 0 && json <= 100 ? std::optional(json.get<double>()) : std::nullopt;
}

template <typename Choice>
std::optional<Choice> read_choice(const Json& json, const InputOf<Choice>& input) {
    const auto option = std::ranges::find(input.options, text_of(json));
    return option != input.options.end() ? std::optional(static_cast<Choice>(option - input.options.begin()))
                                         : std::nullopt;
}

void read_sections(const Json& facts, Report& report) {
    constexpr std::array inputs{&common::ships, &common::defence, &common::buildings, &common::research};
    static constexpr auto summed_levels =
        input::counts("lifeform_research", lifeform_research_items, planet_input::max_summed_level);
    for (std::size_t depth = 0; depth < section_keys.size(); ++depth) {
        if (const Json& section = member(facts, section_keys[depth]); section.is_object()) {
            const std::size_t rejected = report.not_used.size();
            report.sections[depth] = read_counts(section, *inputs[depth], report.not_used);
            report.unread_units |= report.not_used.size() > rejected &&
                                   depth <= static_cast<std::size_t>(ReportSection::Defence);
        }
    }
    for (const auto& [input, levels] :
         {std::pair(&planet_input::lifeform_buildings, &report.lifeform_buildings),
          std::pair(&summed_levels, &report.lifeform_research)}) {
        if (const Json& section = member(facts, input->name); section.is_object()) {
            *levels = read_counts(section, *input, report.not_used);
        }
    }
}

} // namespace

std::optional<Amount> read_amount(const Json& json, Amount max) {
    return json.is_number_integer() && json >= 0 && json.get<double>() <= static_cast<double>(max)
               ? std::optional(json.get<Amount>())
               : std::nullopt;
}

std::optional<Instant> read_instant(const Json& json) {
    constexpr Amount year_2200 = 7'258'118'400;
    const auto seconds = read_amount(json, year_2200);
    return seconds ? std::optional(Instant(Seconds(*seconds))) : std::nullopt;
}

Json write_place(Place place) {
    return Json::array({place.galaxy, place.system, place.position});
}

std::optional<Place> read_place(const Json& json) {
    constexpr Amount max_part = 1'000'000;
    const auto is_part = [](const Json& part) { return read_amount(part, max_part) > 0; };
    if (!json.is_array() || json.size() != 3 || !std::ranges::all_of(json, is_part)) {
        return std::nullopt;
    }
    return Place{json[0].get<int>(), json[1].get<int>(), json[2].get<int>()};
}

Counts read_counts(const Json& json, const Input& input, std::vector<std::string>& rejected) {
    Counts counts;
    for (auto entry = json.begin(); json.is_object() && entry != json.end(); ++entry) {
        const ItemId item{read_digits(entry.key()).value_or(0)};
        if (const auto count = read_amount(*entry, static_cast<Amount>(input.max));
            count && input.items().find(item) != nullptr) {
            counts.set(item, *count);
        } else if (*entry != 0) {
            rejected.push_back(excerpt(entry.key() + ": " + write_json(*entry)));
        }
    }
    return counts;
}

std::optional<Report> read_report(const Json& facts) {
    const auto place = read_place(member(facts, "coords"));
    if (!place) {
        return std::nullopt;
    }
    const auto text = [&facts](std::string_view key) { return std::string(text_of(member(facts, key))); };
    Report report{.place = *place, .planet = text("planet"), .player = text("player"), .time = text("time")};
    if (const Json& is_moon = member(facts, "is_moon"); is_moon.is_boolean()) {
        report.is_moon = is_moon.get<bool>();
    }
    report.player_class = read_choice(member(facts, "class"), common::player_class);
    report.alliance_class =
        read_choice(member(facts, "alliance_class"), common::alliance_class).value_or(AllianceClass::None);
    report.resources =
        each_resource([&](Resource resource) { return read_reported(facts, resource_keys[resource]); });
    report.energy = read_reported(facts, "energy");
    report.loot_percent = read_percent(member(facts, "loot_percent"));
    report.counter_espionage_percent = read_percent(member(facts, "counter_espionage_percent"));
    report.summary = member(facts, "summary") == true;
    report.fleet_total = read_reported(facts, "fleet_total");
    report.defence_total = read_reported(facts, "defence_total");
    if (const Json& debris = member(facts, "debris"); debris.is_object()) {
        report.debris = each_resource([&](Resource resource) {
            return read_amount(member(debris, resource_keys[resource])).value_or(0);
        });
    }
    report.pasted = read_instant(member(facts, "pasted"));
    report.sent = read_instant(member(facts, "sent"));
    report.unread_units = member(facts, "unread_units") == true;
    for (const Json& words : member(facts, "not_used")) {
        report.not_used.emplace_back(text_of(words));
    }
    read_sections(facts, report);
    return report;
}

std::string write_facts(const std::vector<PasteEntry>& entries) {
    std::string lines;
    for (const PasteEntry& entry : entries) {
        if (const Json fact = std::visit([](const auto& each) { return write_fact(each); }, entry);
            !fact.is_null()) {
            lines += write_json(fact) + '\n';
        }
    }
    return lines;
}

Json write_entries(const std::vector<PasteEntry>& entries) {
    Json list = Json::array();
    for (const PasteEntry& entry : entries) {
        list.push_back(std::visit([](const auto& each) { return write_entry(each); }, entry));
    }
    return list;
}

} // namespace vzorce::ogame
