// The world's towns on a map, and the nearest of those that the player is looking for.
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/calculators/world/suggestions.h"
#include "games/grepolis/calculators/world/town_changes.h"
#include "games/grepolis/calculators/world/world_map.h"

namespace vzorce::grepolis::map_calculator {
namespace {

constexpr Output target_count{"targets", Prominence::Headline};
constexpr Output at_full_morale{"targets_at_full_morale", Prominence::Headline};
constexpr Output nearest_town{"nearest_town", Prominence::Hidden};
constexpr Output nearest_seconds{"nearest_seconds", Prominence::Hidden, Unit::Seconds};
constexpr Output town_count{"world_towns", Prominence::Hidden};

Row target_row(const TargetFinder& finder, const FoundTown& found) {
    const auto& [town, trip] = found;
    const std::optional<Rational> morale = finder.morale_against(*town);
    Row row{.cells = {finder.world().name_of(*town),
                      trip ? Quantity(finder.time_of(*trip, *town)) : Quantity(),
                      morale ? as_morale(*morale).with_tone(*morale == full_morale ? Tone::Good : Tone::Plain)
                             : Quantity(),
                      town->points,
                      describe_owner(finder.world(), *town)
                          .with_tone(town->owner != nullptr ? Tone::Plain : Tone::Muted)},
            .menu = finder.menu_for(*town, trip)};
    if (finder.has_many_origins()) {
        row.cells.emplace_back(finder.origin_name(*trip));
    }
    row.cells.emplace_back(std::to_string(town->x) + ':' + std::to_string(town->y));
    return row;
}

Table targets_table(const TargetFinder& finder) {
    Table table{.title = finder.home() != nullptr ? "grepolis.map.nearest"_t : "grepolis.map.largest"_t,
                .columns = {"grepolis.in.town"_t, "grepolis.out.seconds"_t, "grepolis.out.morale_percent"_t,
                            "grepolis.column.points"_t, "grepolis.column.player"_t}};
    if (finder.has_many_origins()) {
        table.columns.emplace_back("grepolis.map.from"_t);
    }
    table.columns.emplace_back("grepolis.map.island"_t);
    for (const FoundTown& found : finder.findings().best) {
        table.rows.push_back(target_row(finder, found));
    }
    return table;
}

Action open_world_page() {
    return {.label = "grepolis.map.load_world"_t, .calculator = calculator_id::world};
}

void explain_gaps(const TargetFinder& finder, bool is_example, Answer& out) {
    const World& world = finder.world();
    if (is_example) {
        out.warn("grepolis.world.example"_t);
    } else if (world.players().empty()) {
        out.warn("grepolis.map.no_players"_t);
    } else if (finder.filter().me == nullptr) {
        out.warn("grepolis.map.no_me"_t);
    } else if (!finder.morale_test(full_morale)) {
        out.warn("grepolis.account.no_points"_t);
    }
    if (finder.estimates()) {
        out.warn("grepolis.map.estimated"_t);
    }
    if (!out.warnings().empty()) {
        out.add_action(open_world_page());
    }
    if (!can_reach(finder.inputs()[map_input::unit], Destination::OtherIsland)) {
        out.warn("grepolis.map.walks"_t);
    }
    out.note("grepolis.map.limits"_t);
}

void answer(const Inputs& /*in*/, Answer& out) {
    out.set(town_count, 0);
    out.set(target_count, 0);
    out.add_action(open_world_page());
}

void answer_from(const SharedDataset& dataset, const Inputs& in, Answer& out) {
    if (as_world(*dataset).world.towns().empty()) {
        answer(in, out);
        return;
    }
    const auto started = TargetFinder::start(dataset, in);
    if (!started) {
        out.refuse(started.error());
        return;
    }
    const TargetFinder& finder = **started;
    const Findings& findings = finder.findings();
    out.set(town_count, finder.world().towns().size());
    out.set(target_count, findings.count);
    if (finder.morale_test(full_morale) && !finder.world().players().empty()) {
        out.set(at_full_morale, findings.at_full_morale);
    }
    out.add(draw_world(*started));
    if (!findings.best.empty()) {
        if (const auto& [town, trip] = findings.best.front(); trip) {
            out.set(nearest_town, finder.world().name_of(*town));
            out.set(nearest_seconds, finder.time_of(*trip, *town, out.steps()));
        }
        out.add(targets_table(finder));
    }
    explain_gaps(finder, as_world(*dataset).is_example, out);
}

Form form() {
    using namespace map_input;
    const auto names_nobody = [](const Inputs& in) {
        return in[wanted_alliance].empty() && in[wanted_owner].empty();
    };
    Section world = morale_world_section();
    world.fields.insert(world.fields.begin(), {my_points, world_speed, unit_speed});
    return Form(
        {{.fields = {from_nearest, unit, max_time, least_morale, kind, colours}},
         {.title = "grepolis.map.owners"_t,
          .fields = {Field(allies).when(names_nobody), wanted_alliance, wanted_owner, max_owner_points}},
         {.title = "grepolis.map.town_points"_t, .fields = {min_points, max_points}},
         world},
        std::to_array<const Input*>({&player_name, &from_name, &from_place.x, &from_place.y,
                                     &from_place.island_type, &from_place.slot, &meteorology, &cartography,
                                     &set_sail, &lighthouse, &older_heroes, &towns}));
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::map,
            .form = form(),
            .needs = {part::player(), part::home_town(), part::all_towns()},
            .results = {&target_count, &at_full_morale, &nearest_town, &nearest_seconds, &town_count},
            .example = R"({"max_seconds": 28800, "colours": "alliance"})",
            .answer = answer,
            .answer_from = answer_from,
            .max_answers = 1 << 8};
}

} // namespace vzorce::grepolis::map_calculator
