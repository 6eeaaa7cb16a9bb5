#include "core/base/unicode_text.h"
#include "games/ogame/reader/facts.h"
#include "games/ogame/reader/item_names.h"
#include "games/ogame/reader/readers.h"

namespace vzorce::ogame::reader {
namespace {

/// The tooltip has a row for each type of ship, and for one's own fleet also for each resource.
Json ships_in(const Element& details) {
    const Result<Html> tooltip = Html::parse(details.find("span").tooltip());
    Json units;
    for (const Element& row : tooltip ? tooltip->root().find_all("tr") : std::vector<Element>()) {
        const std::string label = row.find("td").text();
        note_item(units, find_item(trim(std::string_view(label).substr(0, label.find(':')))),
                  whole_in(row.find(".value").text()));
    }
    return member(units, "ships");
}

Json read_scanned_fleet(const Element& row) {
    Json fleet = Json::object();
    note(fleet, "arrival", raw_whole(row.attribute("data-arrival-time")));
    note(fleet, "mission", raw_whole(row.attribute("data-mission-type")));
    const std::string_view returns = row.attribute("data-return-flight");
    fleet["returns"] = returns == "true" || returns == "1";
    // The row of a joint attack has no link, but the number of its players.
    note(fleet, "from", place_in(row.find(".coordsOrigin").find("a").text()));
    note(fleet, "to", place_in(row.find(".destCoords").text()));
    fleet["from_moon"] = static_cast<bool>(row.find(".originFleet").find(".moon"));
    fleet["to_moon"] = static_cast<bool>(row.find(".destFleet").find(".moon"));
    note(fleet, "fleet_total", whole_in(row.find(".detailsFleet").text()));
    note(fleet, "ships", ships_in(row.find(".detailsFleet")));
    return fleet;
}

} // namespace

Json read_phalanx_scan(const Element& page) {
    Json fleets = Json::array();
    for (const Element& row : page.find_all(".eventFleet")) {
        // A copy can begin inside the overlay. The player's own events have this class too, but are a table.
        if (row.find("ul")) {
            fleets.push_back(read_scanned_fleet(row));
        }
    }
    if (fleets.empty() && !page.find("#phalanxEventContent")) {
        return nullptr;
    }
    return {{"kind", "phalanx"}, {"fleets", std::move(fleets)}};
}

} // namespace vzorce::ogame::reader
