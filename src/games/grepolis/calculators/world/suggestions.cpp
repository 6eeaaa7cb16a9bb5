#include "games/grepolis/calculators/world/suggestions.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "games/grepolis/calculators/battle_form.h"
#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/calculators/route.h"
#include "games/grepolis/calculators/world/account_import.h"
#include "games/grepolis/calculators/world/town_changes.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

constexpr std::size_t max_suggestions = 6;

/// Takes [town]12[/town] for 12.
std::string_view without_forum_code(std::string_view typed) {
    typed = trim(typed);
    const std::size_t start = typed.find(']');
    const std::size_t end = typed.rfind("[/");
    return typed.starts_with('[') && end != std::string_view::npos && start < end
               ? typed.substr(start + 1, end - start - 1)
               : typed;
}

std::vector<const Town*> towns_called(const World& world, std::string_view typed) {
    std::vector<const Town*> found;
    if (const Town* town = world.find_town(read_digits(typed).value_or(-1))) {
        found.push_back(town);
    }
    const auto points_of_town = [&world](std::size_t row) { return world.towns()[row].points; };
    for (const std::size_t row :
         world.town_names().complete(typed, max_suggestions - found.size(), points_of_town)) {
        found.push_back(&world.towns()[row]);
    }
    if (const Player* owner = world.find_player(typed)) {
        for (const Town& town : world.towns()) {
            if (town.owner == owner && found.size() < 2 * max_suggestions) {
                found.push_back(&town);
            }
        }
    }
    std::vector<const Town*> distinct;
    std::ranges::copy_if(found, std::back_inserter(distinct),
                         [&distinct](const Town* town) { return std::ranges::count(distinct, town) == 0; });
    return distinct;
}

bool is_aimed_elsewhere(const Inputs& page, const Town& town) {
    return (page.has(to_place.x) && page[to_place.x] != town.x) ||
           (page.has(to_place.y) && page[to_place.y] != town.y) ||
           (page.has(to_place.slot) && page[to_place.slot] != town.slot);
}

/// Also drops what the player gave in place of the town's own values, and all about an earlier target.
Action take_as_target(const World& world, const Town& town, const Inputs& page) {
    Action action{.changes = destination_changes(world, town)};
    append(action.changes, defender_changes(world, town.owner));
    append(action.changes, {{target_id, town.id},
                            {ghost_town, town.ghost},
                            Change(given_morale),
                            Change(given_distance),
                            Change(known_seconds)});
    if (is_aimed_elsewhere(page, town)) {
        for (const Input* input : target_inputs()) {
            action.changes.emplace_back(*input);
        }
        action.changes.emplace_back(defenders_unknown, true);
    }
    return action;
}

Action take_as_own(const World& world, const Town& town, const Inputs& /*page*/) {
    Action action{.changes = record_changes(world, town), .intent = Intent::Update};
    action.changes.emplace_back(town::game_id, town.id);
    return action;
}

std::vector<Suggestion> suggest_towns(const World& world, std::string_view typed,
                                      Action (*take)(const World&, const Town&, const Inputs&)) {
    std::vector<Suggestion> suggestions;
    for (const Town* town : towns_called(world, typed)) {
        suggestions.push_back(
            {world.name_of(*town),
             {"grepolis.map.beside"_t, {describe_owner(world, *town), describe_place(*town)}},
             [&world, town, take](const Inputs& page) { return take(world, *town, page); }});
    }
    return suggestions;
}

Action take_player(const World& world, const Player& player, std::string_view field, const Inputs& page) {
    if (field == player_name.name) {
        return import_player(world, player, page[towns], LostTowns::KeepEdited);
    }
    if (field == wanted_owner.name) {
        return {.changes = {{wanted_owner, world.name_of(player)}}};
    }
    Action action{.changes = defender_changes(world, &player)};
    action.changes.emplace_back(ghost_town);
    return action;
}

std::vector<Suggestion> suggest_players(const World& world, std::string_view field, std::string_view typed) {
    std::vector<Suggestion> suggestions;
    const auto points_of_player = [&world](std::size_t row) { return world.players()[row].points; };
    for (const std::size_t row : world.player_names().complete(typed, max_suggestions, points_of_player)) {
        const Player& player = world.players()[row];
        Message detail("grepolis.map.player"_t, {player.points, player.towns});
        if (player.alliance_id != 0) {
            detail = {"grepolis.map.beside"_t, {detail, world.alliance_name(player.alliance_id)}};
        }
        suggestions.push_back({world.name_of(player), detail, [&world, &player, field](const Inputs& page) {
                                   return take_player(world, player, field, page);
                               }});
    }
    return suggestions;
}

std::vector<Suggestion> suggest_alliances(const World& world, std::string_view typed) {
    std::vector<Suggestion> suggestions;
    const auto members_of = [&world](std::size_t row) {
        return world.table(WorldFile::Alliances)->row(row).back();
    };
    for (const std::size_t row : world.alliance_names().complete(typed, max_suggestions, members_of)) {
        const std::string name = world.alliance_names()[row];
        suggestions.push_back(
            {name, {"grepolis.map.members"_t, {members_of(row)}}, [name](const Inputs& /*page*/) {
                 return Action{.changes = {{wanted_alliance, name}}};
             }});
    }
    return suggestions;
}

} // namespace

std::vector<Suggestion> suggest_names(const World& world, const Input& field, std::string_view typed) {
    typed = without_forum_code(typed);
    if (field.name == target_town.name || field.name == town::name.name) {
        return suggest_towns(world, typed, field.name == target_town.name ? take_as_target : take_as_own);
    }
    if (field.name == target_owner.name || field.name == player_name.name ||
        field.name == wanted_owner.name) {
        return suggest_players(world, field.name, typed);
    }
    return field.name == wanted_alliance.name ? suggest_alliances(world, typed) : std::vector<Suggestion>();
}

} // namespace vzorce::grepolis
