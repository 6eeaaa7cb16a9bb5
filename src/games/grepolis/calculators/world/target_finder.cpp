#include "games/grepolis/calculators/world/target_finder.h"

#include "core/base/unicode_text.h"
#include "games/grepolis/calculators/battle_form.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/commands.h"
#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/calculators/timing_inputs.h"
#include "games/grepolis/calculators/world/suggestions.h"
#include "games/grepolis/calculators/world/town_changes.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace { constexpr std::size_t listed_targets = 100; } // namespace

Result<std::shared_ptr<TargetFinder>> TargetFinder::start(SharedDataset dataset, const Inputs& in) {
    auto finder = std::make_shared<TargetFinder>(std::move(dataset), in);
    return finder->read_origins().and_then([&] { return finder->read_filter(); }).map([&] {
        const std::optional<MoraleTest> full = finder->morale_test(full_morale);
        finder->findings_ =
            search_towns(finder->world(), finder->filter_, finder->journeys_ ? &*finder->journeys_ : nullptr,
                         full ? &*full : nullptr, listed_targets);
        return finder;
    });
}

Result<void> TargetFinder::read_origins() {
    const std::vector<Inputs>& records = in_[towns];
    references_ = town::references(records);
    has_units_ =
        std::ranges::any_of(records, [](const Inputs& record) { return !record[town::units].empty(); });
    if (from_place.is_given(in_)) {
        const auto place = from_place.read(in_);
        if (!place) {
            return fail(place.error());
        }
        home_ = Origin{*place, read_speed_modifiers(in_, in_, in_)};
    }
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (!town::place.is_given(records[index])) {
            continue;
        }
        const auto place = town::place.read(records[index]);
        if (!place) {
            return fail(in_record(towns, index, place.error()));
        }
        if (in_[map_input::from_nearest] || !home_ || (origins_.empty() && *place == home_->place)) {
            origins_.push_back({*place, read_speed_modifiers(in_, records[index], records[index])});
            origin_records_.emplace_back(index);
        }
    }
    if (origins_.empty() && home_) {
        origins_.push_back(*home_);
        origin_records_.emplace_back();
    }
    if (!origins_.empty()) {
        home_ = home_.value_or(origins_.front());
        journeys_.emplace(origins_, in_[map_input::unit], in_.find(map_input::max_time));
    } else if (in_.has(map_input::max_time)) {
        return fail("grepolis.map.error.no_town"_t, std::string(map_input::max_time.name));
    }
    return {};
}

Result<void> TargetFinder::read_filter() {
    filter_ = {.kind = in_[map_input::kind],
               .allies = in_[map_input::allies],
               .alliance_id = world().find_alliance(in_[wanted_alliance]),
               .owner = world().find_player(in_[wanted_owner]),
               .min_points = in_[map_input::min_points],
               .max_points = in_.find(map_input::max_points).value_or(max_amount),
               .max_owner_points = in_.find(map_input::max_owner_points).value_or(max_amount),
               .me = world().find_player(in_[player_name])};
    if (filter_.owner == nullptr && !trim(in_[wanted_owner]).empty()) {
        return fail({"grepolis.world.no_player"_t, {excerpt(in_[wanted_owner])}},
                    std::string(wanted_owner.name));
    }
    if (!filter_.alliance_id && !trim(in_[wanted_alliance]).empty()) {
        return fail({"grepolis.map.error.no_alliance"_t, {excerpt(in_[wanted_alliance])}},
                    std::string(wanted_alliance.name));
    }
    if (const auto wanted = in_.find(map_input::least_morale)) {
        filter_.morale = morale_test(exact(*wanted));
        if (!filter_.morale) {
            return fail("grepolis.error.own_points"_t, std::string(map_input::my_points.name));
        }
    }
    for (const Inputs& record : in_[towns]) {
        if (const Town* own =
                record.has(town::game_id) ? world().find_town(record[town::game_id]) : nullptr) {
            filter_.own_towns.insert(std::ranges::upper_bound(filter_.own_towns, own), own);
        }
    }

    return {};
}

bool TargetFinder::estimates() const {
    return !origins_.empty() &&
           (world().table(WorldFile::Islands) == nullptr ||
            std::ranges::any_of(origins_, [](const Origin& origin) { return !origin.place.offset; }) ||
            std::ranges::any_of(findings_.best,
                                [](const FoundTown& found) { return found.town->island_type == 0; }));
}

std::optional<Matchup> TargetFinder::attacker() const {
    if (in_[morale_active] && !in_.has(map_input::my_points)) {
        return std::nullopt;
    }
    return Matchup{.attacker_points = in_.find(map_input::my_points).value_or(1),
                   .morale_active = in_[morale_active],
                   .city_floor = in_[city_floor]};
}

std::optional<MoraleTest> TargetFinder::morale_test(const Rational& wanted) const {
    const std::optional<Matchup> matchup = attacker();
    return matchup ? std::optional(MoraleTest(*matchup, wanted)) : std::nullopt;
}

std::optional<Rational> TargetFinder::morale_against(const Town& town) const {
    std::optional<Matchup> matchup = attacker();
    if (!matchup || (town.owner == nullptr && !town.ghost && matchup->morale_active)) {
        return std::nullopt;
    }
    matchup->ghost_town = town.ghost;
    if (town.owner != nullptr) {
        matchup->defender_points = town.owner->points;
        matchup->defender_cities = std::max(1, town.owner->towns);
    }
    return morale_of(*matchup).percent;
}

std::optional<Trip> TargetFinder::trip_to(const Town& town) {
    return journeys_ ? journeys_->quickest(town) : std::nullopt;
}

Seconds TargetFinder::time_of(const Trip& trip, const Town& town, Steps steps) const {
    const auto& [place, modifiers] = origins_[trip.origin];
    return travel_time(in_[map_input::unit], distance_between(place, town.place(), steps).pixels, modifiers,
                       steps);
}

Message TargetFinder::origin_name(const Trip& trip) const {
    const std::optional<std::size_t> record = origin_records_[trip.origin];
    return record ? town::describe(in_[towns][*record], *record)
                  : name_or_number(in_[from_name], "grepolis.in.towns.one"_t, 1);
}

std::optional<std::size_t> TargetFinder::nearest_army(const Town& town) const {
    std::optional<std::size_t> nearest;
    Amount least = 0;
    for (std::size_t origin = 0; origin < origins_.size(); ++origin) {
        const std::optional<std::size_t> record = origin_records_[origin];
        if (!record || in_[towns][*record][town::units].empty()) {
            continue;
        }
        const Island island = origins_[origin].place.island;
        const Amount distance =
            (island.x - town.x) * (island.x - town.x) + (island.y - town.y) * (island.y - town.y);
        if (!nearest || distance < least) {
            nearest = record;
            least = distance;
        }
    }
    return nearest;
}

std::vector<Action> TargetFinder::menu_for(const Town& town, const std::optional<Trip>& trip) const {
    const std::optional<std::size_t> record = trip ? origin_records_[trip->origin] : std::nullopt;
    const std::optional<std::size_t> army = has_units_ ? nearest_army(town) : record;
    const auto about = [](std::optional<std::size_t> index) {
        return index ? std::vector<RecordIndex>{{&towns, *index}} : std::vector<RecordIndex>();
    };
    const std::vector<Change> destination = destination_changes(world(), town);
    const Counts pace{{in_[map_input::unit], 1}};

    Action attack{.label = "grepolis.targets.plan"_t,
                  .changes = destination,
                  .calculator = calculator_id::attack,
                  .subjects = about(army)};
    if (army && army != record) { // The row's time is that of another town
        attack.label = {"grepolis.map.attack_from"_t, {town::describe(in_[towns][*army], *army)}};
    }
    append(attack.changes, defender_changes(world(), town.owner));
    append(attack.changes,
           {{target_id, std::max(1, town.id)}, {ghost_town, town.ghost}, {defenders_unknown, true}});

    Action operation{.label = "grepolis.map.plan_operation"_t,
                     .changes = destination,
                     .calculator = calculator_id::operation};
    operation.changes.emplace_back(target_id, std::max(1, town.id));
    if (town.owner != nullptr) {
        operation.changes.emplace_back(target_owner, world().name_of(*town.owner));
    }
    // The operation starts with the towns that have units. If none has, the map's unit sets the pace.
    if (record && !has_units_) {
        Inputs command(command_form());
        command.set(command_origin, references_[*record]);
        command.set(attackers, pace);
        operation.changes.emplace_back(command_list, std::vector{std::move(command)});
    }

    Action travel{.label = "grepolis.map.travel_times"_t,
                  .changes = destination,
                  .calculator = calculator_id::travel,
                  .subjects = about(record)};
    travel.changes.emplace_back(attackers, pace);
    return {
        std::move(attack),
        std::move(operation),
        std::move(travel),
        {.label = "grepolis.map.incoming"_t, .changes = destination, .calculator = calculator_id::incoming}};
}

} // namespace vzorce::grepolis
