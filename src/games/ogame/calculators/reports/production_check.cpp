#include "games/ogame/calculators/reports/production_check.h"

#include "core/calculator/values.h"
#include "games/ogame/account/derived.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/import/paste_json.h"

#include <algorithm>
#include <cstdlib>

namespace vzorce::ogame {
namespace {

/// The game rounds each line of its sum, and the resource bar has the figure for a second.
constexpr Amount rounding = 3;

Json buildings_of(const Inputs& body) {
    return write_value(common::buildings, body.value_of(common::buildings));
}

} // namespace

std::optional<StatedProduction> stated_production(const SeenAccount& seen, const AccountImport& import) {
    Json planets = Json::array();
    for (std::size_t index = 0; index < seen.bodies.size(); ++index) {
        const SeenBody& body = seen.bodies[index];
        const Inputs& after = import.bodies[index].after;
        if (!body.is_moon && body.hourly.is_object() && after.has(import_input::supplies_seen)) {
            planets.push_back({{"coords", write_place(body.place)},
                               {"hourly", body.hourly},
                               {"buildings", buildings_of(after)}});
        }
    }
    return planets.empty()
               ? std::nullopt
               : std::optional(StatedProduction{{{"kind", "production"}, {"planets", std::move(planets)}}});
}

void check_production(const StatedProduction& stated, const Inputs& account, Answer& out) {
    Table table{.title = "ogame.paste.production"_t,
                .columns = {"ogame.paste.planet"_t, "ogame.paste.what"_t, "ogame.paste.in_game"_t,
                            "ogame.paste.ours"_t}};
    bool any_checked = false;
    for (std::size_t index = 0; const Inputs& body : account[account_input::bodies]) {
        const Json& planets = member(stated.facts, "planets");
        const auto planet = std::ranges::find_if(planets, [&body](const Json& each) {
            return read_place(member(each, "coords")) == body.find(planet_input::coordinates) &&
                   member(each, "buildings") == buildings_of(body);
        });
        const Message name = name_of_body(account[account_input::bodies], index++);
        if (planet == planets.end() || body[planet_input::moon]) {
            continue;
        }
        const Resources ours = hourly_production(account, body);
        for (const Resource resource : all_resources) {
            const auto theirs = read_amount(member(member(*planet, "hourly"), resource_keys[resource]));
            any_checked = any_checked || theirs;
            if (theirs && std::abs(*theirs - ours[resource]) > rounding) {
                table.rows.push_back(
                    {{name, name_of(resource), *theirs, Quantity(ours[resource]).with_tone(Tone::Bad)}});
            }
        }
    }
    if (!table.rows.empty()) {
        out.warn("ogame.paste.production_differs"_t);
        out.add(std::move(table));
    } else if (any_checked) {
        out.note("ogame.paste.production_agrees"_t);
    }
}

} // namespace vzorce::ogame
