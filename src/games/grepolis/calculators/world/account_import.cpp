#include "games/grepolis/calculators/world/account_import.h"

#include "core/base/unicode_text.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/calculators/world/town_changes.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

bool is_on_island_of(const Inputs& record, const Town& town) {
    return record.find(town::place.x) == town.x && record.find(town::place.y) == town.y;
}

bool is_edited(const Inputs& record) {
    return !record[town::units].empty() || !record[town::buildings].empty();
}

bool is_up_to_date(const World& world, const Inputs& record, const Town& town) {
    return record[town::game_id] == town.id && is_on_island_of(record, town) &&
           record[town::points] == town.points && record[town::name] == world.name_of(town) &&
           (town.island_type == 0 || (record[town::place.island_type] == town.island_type &&
                                      record.find(town::place.slot) == town.slot));
}

std::vector<ComparedTown> towns_of(const World& world, const Player& player) {
    std::vector<ComparedTown> owned;
    for (const Town& town : world.towns()) {
        if (town.owner == &player) {
            owned.push_back({TownState::New, &town});
        }
    }
    return owned;
}

/// Marks the new towns that the account has no room for.
void mark_surplus(std::span<ComparedTown> compared, const std::vector<Inputs>& records) {
    auto room = static_cast<Amount>(towns.max) - std::ssize(records) +
                std::ranges::count_if(compared, [&records](const ComparedTown& each) {
                    return each.state == TownState::Lost && !is_edited(records[*each.record]);
                });
    for (ComparedTown& each : compared) {
        if (each.state == TownState::New && room-- <= 0) {
            each.state = TownState::NoRoom;
        }
    }
}

/// What the town adds to the account's points, if it stays there.
Amount points_kept(const ComparedTown& each, const std::vector<Inputs>& records) {
    if (each.town == nullptr) {
        return records[*each.record][town::points];
    }
    return each.state != TownState::NoRoom ? each.town->points : 0;
}

} // namespace

std::vector<ComparedTown> compare_towns(const World& world, const Player& player,
                                        const std::vector<Inputs>& records) {
    std::vector<ComparedTown> compared = towns_of(world, player);
    std::vector<bool> matched(records.size());
    const auto match = [&](bool by_id, const auto& is_same) {
        for (std::size_t index = 0; index < records.size(); ++index) {
            const Inputs& record = records[index];
            if (matched[index] || record.has(town::game_id) != by_id) {
                continue;
            }
            const auto found = std::ranges::find_if(compared, [&](const ComparedTown& each) {
                return !each.record && is_same(record, *each.town);
            });
            if (found != compared.end()) {
                found->state =
                    is_up_to_date(world, record, *found->town) ? TownState::Same : TownState::Changed;
                found->record = index;
                matched[index] = true;
            }
        }
    };
    match(true, [](const Inputs& record, const Town& town) { return record[town::game_id] == town.id; });
    match(false, [](const Inputs& record, const Town& town) {
        return is_on_island_of(record, town) && record.find(town::place.slot) == town.slot;
    });
    match(false, [&world](const Inputs& record, const Town& town) {
        return fold(record[town::name]) == fold(world.name_of(town));
    });
    match(false, [](const Inputs& record, const Town& town) {
        return is_on_island_of(record, town) && !record.has(town::place.slot);
    });

    for (std::size_t index = 0; index < records.size(); ++index) {
        if (!matched[index]) {
            // A town that the files lack altogether may be newer than they are.
            const bool is_lost = records[index].has(town::game_id) &&
                                 world.find_town(records[index][town::game_id]) != nullptr;
            compared.push_back({is_lost ? TownState::Lost : TownState::Unlisted, nullptr, index});
        }
    }
    mark_surplus(compared, records);
    return compared;
}

Action import_player(const World& world, const Player& player, const std::vector<Inputs>& records,
                     LostTowns lost) {
    Action action{.label = "grepolis.world.import"_t,
                  .changes = {{player_name, world.name_of(player)}},
                  .intent = Intent::Import};
    Amount points_of_towns = 0;
    const Town* largest = nullptr;
    for (const auto& [state, town, record] : compare_towns(world, player, records)) {
        if (state == TownState::Lost && (lost == LostTowns::Remove || !is_edited(records[*record]))) {
            action.removed.insert(action.removed.begin(), {&towns, *record});
            continue;
        }
        points_of_towns += points_kept({state, town, record}, records);
        if ((state == TownState::New || state == TownState::Changed) && town->id > 0) {
            if (record && !records[*record].has(town::game_id)) {
                action.changes.push_back(Change(town::game_id, town->id).in({&towns, *record}));
            }
            action.records.push_back(
                {&town_subject(), {town::game_id, town->id}, record_changes(world, *town)});
            largest = largest == nullptr || town->points > largest->points ? town : largest;
        }
    }
    if (player.points > 0) { // Where they agree, the points go on following the towns
        action.changes.push_back(player.points == points_of_towns ? Change(attacker_points)
                                                                  : Change(attacker_points, player.points));
    }
    if (largest != nullptr) { // The last update leaves its town picked
        action.records.push_back({&town_subject(), {town::game_id, largest->id}});
    }
    return action;
}

} // namespace vzorce::grepolis
