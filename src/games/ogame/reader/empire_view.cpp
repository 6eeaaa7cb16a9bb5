#include "core/base/digits.h"
#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/readers.h"

#include <array>

namespace vzorce::ogame::reader {
namespace {

constexpr std::array resource_keys{"metal", "crystal", "deuterium"};

/// The research is the player's, although the view repeats it for each planet.
void add_body(Json body, Json& facts) {
    if (body.contains("coords")) {
        note(facts, "research", member(body, "research"));
        body.erase("research");
        facts["planets"].push_back(std::move(body));
    }
}

/// The rows of the production table have the icons of the two classes.
Json class_icon(const Json& body, const char* row) {
    const std::string_view icon = text_of(at(body, {"production", "production", row, "image"}));
    return icon.empty() ? Json() : Json(split(icon, ' ').back());
}

void read_scripted_body(const Json& given, Json& facts) {
    constexpr int moon_type = 3;
    Json body{{"is_moon", raw_whole(member(given, "type")) == moon_type}};
    note(body, "coords", place_in(text_of(member(given, "coordinates"))));
    note(body, "name", name_before_place(text_of(member(given, "name"))));
    note(body, "diameter", whole_in(text_of(member(given, "diameter"))));
    note(body, "fields", raw_whole(member(given, "fieldMax")));
    note(body, "max_temperature", max_temperature_in(text_of(member(given, "temperature"))));
    for (std::size_t index = 0; index < resource_keys.size(); ++index) {
        note(body, resource_keys[index], raw_whole(member(given, resource_keys[index])));
        note(body["hourly"], resource_keys[index],
             raw_whole(at(given, {"production", "hourly", std::to_string(index)})));
    }
    note_items(body, given);
    add_body(std::move(body), facts);
    note(facts, "class", class_named(class_icon(given, "1004")));
    note(facts, "alliance_class", alliance_class_named(class_icon(given, "1005")));
}

/// Each cell has its item's id as a class.
void read_drawn_body(const Element& column, Json& facts) {
    Json body = Json::object();
    note(body, "coords", place_in(column.find(".coords").text()));
    const Element name = column.find(".planetname");
    note(body, "name", name_before_place(name.tooltip().empty() ? name.text() : std::string(name.tooltip())));
    note(body, "max_temperature", max_temperature_in(column.find(".planetDataBottom").text()));
    for (const Element& group : column.find_all(".values")) {
        for (const Element& cell : group.children()) {
            for (const std::string_view kind : cell.classes()) {
                note_item(body, read_digits(kind), whole_in(cell.text()));
                note(body, kind,
                     std::ranges::count(resource_keys, kind) > 0 ? whole_in(cell.text()) : Json());
            }
        }
    }
    body["is_moon"] = member(body, "buildings").contains(item_key(id::lunar_base));
    add_body(std::move(body), facts);
}

} // namespace

void read_empire_view(const Element& page, Json& facts) {
    const Json scripted = find_in_scripts(page, "createImperiumHtml(");
    for (const Json& body : member(scripted, "planets")) {
        read_scripted_body(body, facts);
    }
    if (!facts.contains("planets")) {
        for (const Element& column : page.find_all(".planet")) {
            read_drawn_body(column, facts);
        }
    }
}

} // namespace vzorce::ogame::reader
