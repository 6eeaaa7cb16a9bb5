#include "core/base/unicode_text.h"
#include "core/locale/number_parsing.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/item_names.h"
#include "games/ogame/reader/readers.h"

#include <array>
#include <cctype>
#include <utility>

namespace vzorce::ogame::reader {
namespace {

constexpr std::array report_resources{"metal", "crystal", "deuterium"};
/// In the order that more probes reveal them.
constexpr std::array report_sections{"ships", "defence", "buildings", "research"};

/// Reads what follows the label of "Metal: 1,2Mn". The game cuts such a number short.
void note_shown_amount(Json& report, std::string_view key, std::string_view text) {
    const std::string_view amount = trim(text.substr(text.rfind(':') + 1));
    if (const Result<Amount> whole = read_whole(amount)) {
        report[key] = *whole;
        if (std::isdigit(static_cast<unsigned char>(amount.back())) == 0) {
            report["lower_bounds"].push_back(key);
        }
    }
}

/// Older reports give the class only in words.
Json class_in_words(const std::string& text) {
    for (const std::string_view line : split(text, '\n')) {
        const std::string words = fold(line);
        if (!words.starts_with("class:") && !words.starts_with("klasse:")) {
            continue;
        }
        for (const auto& [word, name] :
             {std::pair("no class", "none"), std::pair("keine", "none"), std::pair("collector", "collector"),
              std::pair("kollektor", "collector"), std::pair("general", "general"),
              std::pair("discoverer", "discoverer"), std::pair("entdecker", "discoverer")}) {
            if (words.find(word) != std::string::npos) {
                return name;
            }
        }
    }
    return nullptr;
}

Json player_in(const Element& part) {
    for (const Element& child : part.children()) {
        if (child.attribute("class").starts_with("status_abbr")) {
            return excerpt(child.text());
        }
        if (Json name = player_in(child); !name.is_null()) {
            return name;
        }
    }
    return nullptr;
}

void read_head(const Element& message, Json& report) {
    const Element title = message.find(".msg_title") ? message.find(".msg_title") : message.find(".msgTitle");
    const Element date = message.find(".msg_date") ? message.find(".msg_date") : message.find(".msgDate");
    note(report, "coords", place_in(title.text()));
    note(report, "planet", name_before_place(title.find("a").text()));
    note(report, "time", date ? Json(excerpt(date.text())) : Json());
    report["is_moon"] =
        title.find("figure").has_class("moon"); // A copy drops a planet's icon, and keeps a moon's
    note(report, "player", player_in(message));
    note(report, "class", class_in_words(message.text()));
    for (const std::string_view name : message.find(".alliance_class").classes()) {
        note(report, "alliance_class", alliance_class_named(name));
    }
}

Json read_resource_list(const Element& list) {
    Json amounts = Json::object();
    for (const Element& entry : list.find_all("li")) {
        for (const char* key : {"metal", "crystal", "deuterium", "energy"}) {
            note(amounts, key,
                 entry.find(".resourceIcon").has_class(key) ? whole_in(entry.tooltip()) : Json());
        }
    }
    return amounts;
}

void note_named_item(Json& report, std::optional<int> id, const std::string& name, const Json& amount) {
    id = id ? id : find_item(name);
    note_item(report, id, amount);
    if (!id || amount.is_null()) {
        report["not_used"].push_back(excerpt(name));
    }
}

void read_item_list(const Element& list, const char* section, Json& report) {
    if (!list.find(".detail_list_fail") && !report.contains(section) &&
        !member(report, "unseen").contains(section)) {
        report[section] = Json::object();
    } else if (!report.contains(section)) {
        report["unseen"][section] = true; // The lifeforms' lists come later, under the same types
    }
    for (const Element& entry : list.find_all(".detail_list_el")) {
        // With the report's pictures switched off there are no ids.
        note_named_item(report, trailing_id(entry.find("img").attribute("class")),
                        entry.find(".detail_list_txt").text(), whole_in(entry.find(".fright").text()));
    }
}

/// An opened report up to version 9.
void read_lists(const Element& message, Json& report) {
    constexpr std::array types{"ships", "defense", "buildings", "research"};
    for (const Element& list : message.find_all("[data-type]")) {
        const std::string_view type = list.attribute("data-type");
        if (type == "resources" && report.contains("metal")) {
            report["debris"] = read_resource_list(list);
        } else if (type == "resources") {
            report.update(read_resource_list(list));
        }
        for (std::size_t index = 0; index < types.size(); ++index) {
            if (type == types[index]) {
                read_item_list(list, report_sections[index], report);
            }
        }
    }
    report.erase("unseen");
    for (const Element& line : message.find_all(".detail_txt")) {
        note(report, "counter_espionage_percent", percent_in(line.text()));
    }
}

/// An entry of the list of messages.
void read_summary(const Element& message, Json& report) {
    const std::vector<Element> amounts = message.find_all(".resspan");
    if (amounts.size() < report_resources.size()) {
        return;
    }
    for (std::size_t index = 0; index < report_resources.size(); ++index) {
        note_shown_amount(report, report_resources[index], amounts[index].text());
    }
    report["summary"] = true;
    for (const Element& row : message.find_all(".compacting")) {
        const std::vector<Element> cells = row.children();
        if (cells.size() == 2 && !percent_in(cells[0].text()).is_null()) {
            note(report, "loot_percent", percent_in(cells[0].text()));
            note(report, "counter_espionage_percent", percent_in(cells[1].text()));
        } else if (row.find(".tooltipLeft")) {
            note(report, "fleet_total", whole_in(row.find(".tooltipLeft").tooltip()));
            note(report, "defence_total", whole_in(row.find(".tooltipRight").tooltip()));
        }
    }
}

/// What an opened report shows from version 11 on.
void read_shown_details(const Element& message, Json& report) {
    for (const Element& entry : message.find(".resourceLootInfo").find_all("resource-icon-container")) {
        const Element amount = entry.find(".amount");
        for (const char* key : {"metal", "crystal", "deuterium", "energy"}) {
            if (entry.find("resource-icon").has_class(key) && !report.contains(key)) {
                note_shown_amount(report, key,
                                  amount.tooltip().empty() ? amount.text() : std::string(amount.tooltip()));
            }
        }
    }
    note(report, "loot_percent", percent_in(message.find(".lootPercentage").text()));
    note(report, "counter_espionage_percent", percent_in(message.find(".counterInfo").text()));
    for (const Element& entry : message.find_all(".loot-item")) {
        note_named_item(report, {}, entry.find(".loot-name").text(),
                        whole_in(entry.find(".loot-amount").text()));
    }
    // Probes that saw a section saw those above it too.
    for (std::size_t index = report_sections.size() - 1; index > 0; --index) {
        if (report.contains(report_sections[index]) && !report.contains(report_sections[index - 1])) {
            report[report_sections[index - 1]] = Json::object();
        }
    }
}

void read_raw_section(const Element& raw, const char* items, const char* hidden, const char* section,
                      Json& report) {
    const Json amounts = parse_without(raw.attribute(items), {});
    const std::string_view flag = raw.attribute(hidden);
    report.erase(section);
    if (amounts.is_structured() && (flag.empty() || flag == "0" || flag == "false")) {
        report[section] = Json::object();
        note_items(report, amounts);
    }
}

/// From version 11 on, a hidden element has it all by id. A copy may lack it.
void read_raw_data(const Element& raw, Json& report) {
    note(report, "coords", place_in(raw.attribute("data-raw-coordinates")));
    report.erase("lower_bounds");
    for (const std::string key : report_resources) {
        note(report, key, raw_whole(raw.attribute(("data-raw-" + key).c_str())));
    }
    note(report, "loot_percent", raw_number(raw.attribute("data-raw-loot")));
    note(report, "loot_percent", percent_in(raw.attribute("data-raw-loot")));
    note(report, "counter_espionage_percent", raw_number(raw.attribute("data-raw-counterespionagechance")));
    if (raw.has_attribute("data-raw-targetplanettype")) {
        report["is_moon"] = raw.attribute("data-raw-targetplanettype") == "3";
    }
    note(report, "class",
         class_named(member(parse_without(raw.attribute("data-raw-characterclass"), {}), "id")));
    note(report, "alliance_class",
         alliance_class_named(member(parse_without(raw.attribute("data-raw-allianceclass"), {}), "id")));
    report.erase("not_used");
    read_raw_section(raw, "data-raw-fleet", "data-raw-hiddenships", "ships", report);
    read_raw_section(raw, "data-raw-defense", "data-raw-hiddendef", "defence", report);
    read_raw_section(raw, "data-raw-buildings", "data-raw-hiddenbuildings", "buildings", report);
    read_raw_section(raw, "data-raw-lfbuildings", "data-raw-hiddenbuildings", "lifeform_buildings", report);
    read_raw_section(raw, "data-raw-research", "data-raw-hiddenresearch", "research", report);
    read_raw_section(raw, "data-raw-lfresearch", "data-raw-hiddenresearch", "lifeform_research", report);
}

} // namespace

Json read_espionage_report(const Element& message) {
    constexpr std::string_view espionage_type = "10";
    const Element raw = message.find(".rawMessageData");
    for (const std::string_view type :
         {message.attribute("data-message-type"), raw.attribute("data-raw-messagetype")}) {
        if (!type.empty() && type != espionage_type) {
            return nullptr;
        }
    }
    Json report{{"kind", "report"}};
    read_head(message, report);
    read_shown_details(message, report);
    read_lists(message, report);
    read_summary(message, report);
    if (raw.has_attribute("data-raw-metal")) {
        read_raw_data(raw, report);
    }
    if (report.contains("not_used")) {
        report["unread_units"] = true;
    }
    return report.contains("coords") && report.contains("metal") ? report : Json();
}

} // namespace vzorce::ogame::reader
