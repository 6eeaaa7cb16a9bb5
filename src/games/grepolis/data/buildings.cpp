#include "games/grepolis/data/buildings.h"

#include "games/grepolis/data/item_table.h"

#include <algorithm>
#include <array>

namespace vzorce::grepolis {
namespace {

using enum BuildingGroup;

// From the game's data of May 2026, at world speed 1.
// clang-format off
// key, highest level, group, wood, stone, silver, population, seconds, points, points factor
constexpr auto building_types = std::to_array<BuildingType>({
    {"main",         25, Plain, {6, 2.15},    {2, 2.53},   {2, 2.3},    {1, 1.5},  {300, 1.8},    100,   1.1},
    {"hide",         10, Plain, {200, 1.3},   {400, 1},    {700, 0.9},  {3, 0.5},  {420, 1.456},   50,   1.2},
    {"place",         1, Plain, {10, 2},      {0, 2},      {0, 2},      {1, 0},    {1, 2.17},      30,  1.11},
    {"lumber",       40, Plain, {2.6, 1.9},   {2, 2.1},    {1.49, 2.1}, {1, 1.25}, {120, 1.9},     20,   1.1},
    {"stoner",       40, Plain, {1.3, 2.1},   {2.6, 1.9},  {2.4, 2.1},  {1, 1.25}, {300, 1.62},    20,   1.1},
    {"ironer",       40, Plain, {5, 1.9},     {2, 2},      {4, 1.8},    {1, 1.25}, {600, 1.41},    20,   1.1},
    {"market",       30, Plain, {50, 1.48},   {20, 1.62},  {5, 1.98},   {2, 1.1},  {480, 1.6},    100,  1.08},
    {"docks",        30, Plain, {400, 0.9},   {200, 0.98}, {100, 1.1},  {4, 1},    {1500, 1.1},    60,   1.1},
    {"barracks",     30, Plain, {70, 1.22},   {20, 1.67},  {40, 1.54},  {1, 1.3},  {900, 1.25},    30, 1.115},
    {"wall",         25, Plain, {400, 0},     {350, 1},    {200, 1.1},  {2, 1.16}, {900, 1.3},     30,  1.12},
    {"storage",      35, Plain, {35, 1.52},   {55, 1.52},  {15, 1.66},  {0, 1},    {1800, 1.23},   13,  1.14},
    {"farm",         45, Plain, {8, 1.87},    {5, 2.03},   {1, 2.4},    {0, 0},    {300, 1.7},     15,  1.12},
    {"academy",      36, Plain, {100, 1.21},  {200, 1.1},  {120, 1.2},  {3, 1},    {1200, 1.25},   60,  1.12},
    {"temple",       30, Plain, {500, 0.865}, {900, 0.7},  {600, 0.82}, {5, 1},    {3600, 1.145}, 200,  1.08},
    {"theater",       1, Left,  {8000, 2},    {8000, 2},   {8000, 2},   {60, 1},   {64800, 2.17}, 500,     1},
    {"thermal",       1, Left,  {9000, 2},    {6000, 2},   {9000, 2},   {60, 1},   {64800, 2.17}, 500,     1},
    {"library",       1, Left,  {9500, 2},    {7500, 2},   {7000, 2},   {60, 1},   {64800, 2.17}, 500,     1},
    {"lighthouse",    1, Left,  {6000, 2},    {10000, 2},  {8000, 2},   {60, 1},   {64800, 2.17}, 500,     1},
    {"tower",         1, Right, {8000, 2},    {10000, 2},  {6000, 2},   {60, 1},   {64800, 2.17}, 500,     1},
    {"statue",        1, Right, {6000, 2},    {10500, 2},  {7500, 2},   {60, 1},   {64800, 2.17}, 500,     1},
    {"oracle",        1, Right, {6500, 2},    {7000, 2},   {9500, 2},   {60, 1},   {64800, 2.17}, 500,     1},
    {"trade_office",  1, Right, {10500, 2},   {7000, 2},   {6500, 2},   {60, 1},   {64800, 1},    500,     1},
});
// clang-format on

consteval ItemId building_id(std::string_view key) {
    return static_cast<ItemId>(std::ranges::find(building_types, key, &BuildingType::key) -
                               building_types.begin());
}

struct Requirement {
    consteval Requirement(std::string_view building_key, std::string_view needed_key, Amount needed_level)
        : building(building_id(building_key)), needed(building_id(needed_key)), level(needed_level) {}

    ItemId building;
    ItemId needed;
    Amount level;
};

// clang-format off
constexpr auto requirements = std::to_array<Requirement>({
    {"hide", "main", 10}, {"hide", "storage", 7}, {"hide", "market", 4},
    {"ironer", "lumber", 1},
    {"market", "main", 3}, {"market", "storage", 5},
    {"docks", "main", 14}, {"docks", "lumber", 15}, {"docks", "ironer", 10},
    {"barracks", "main", 2}, {"barracks", "farm", 3}, {"barracks", "ironer", 1},
    {"wall", "main", 5}, {"wall", "temple", 3},
    {"academy", "main", 8}, {"academy", "farm", 6}, {"academy", "barracks", 5},
    {"temple", "stoner", 1},
    {"theater", "main", 24}, {"theater", "lumber", 35}, {"theater", "ironer", 32},
    {"theater", "docks", 5}, {"theater", "academy", 5},
    {"thermal", "main", 24}, {"thermal", "farm", 35}, {"thermal", "docks", 5}, {"thermal", "academy", 5},
    {"library", "main", 24}, {"library", "academy", 20}, {"library", "docks", 5},
    {"lighthouse", "main", 24}, {"lighthouse", "docks", 20}, {"lighthouse", "academy", 5},
    {"tower", "main", 21}, {"tower", "wall", 20}, {"tower", "temple", 5}, {"tower", "market", 5},
    {"statue", "main", 21}, {"statue", "temple", 12}, {"statue", "market", 5},
    {"oracle", "main", 21}, {"oracle", "hide", 10}, {"oracle", "market", 5}, {"oracle", "temple", 5},
    {"trade_office", "main", 21}, {"trade_office", "market", 15}, {"trade_office", "temple", 5},
});
// clang-format on

static_assert(id::senate == building_id("main"));
static_assert(id::harbour == building_id("docks"));
static_assert(id::barracks == building_id("barracks"));
static_assert(id::warehouse == building_id("storage"));
static_assert(id::farm == building_id("farm"));
static_assert(id::thermal_baths == building_id("thermal"));
static_assert(id::lighthouse == building_id("lighthouse"));

} // namespace

const BuildingType& building_type(ItemId id) {
    return building_types[to_int(id)];
}

Text building_name(ItemId id) {
    return all_buildings().find(id)->name;
}

const ItemSet& all_buildings() {
    static const ItemSet items("grepolis.buildings", items_of(building_types));
    return items;
}

Counts requirements_of(ItemId id) {
    Counts levels;
    for (const Requirement& requirement : requirements) {
        if (requirement.building == id) {
            levels.set(requirement.needed, requirement.level);
        }
    }
    return levels;
}

} // namespace vzorce::grepolis
