#include "games/grepolis/world/world.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace vzorce::grepolis {
namespace {

constexpr int fields_across = fields_per_ocean * oceans_across;

const WorldTable& table_or_empty(const WorldTables& tables, WorldFile file) {
    static const WorldTable empty;
    const auto& table = tables[static_cast<std::size_t>(file)];
    return table ? *table : empty;
}

bool is_on_map(std::int32_t x, std::int32_t y) {
    return x >= 0 && x < fields_across && y >= 0 && y < fields_across;
}

template <typename Row>
const Row* find_by_id(const std::vector<Row>& rows, Amount id) {
    const auto found = std::ranges::lower_bound(rows, id, {}, &Row::id);
    return found != rows.end() && found->id == id ? &*found : nullptr;
}

/// Compares how many each row says that it has with how many were counted for it, of `total` in all.
template <typename Stated>
double share_in_common(std::span<const Amount> counted, Amount total, Stated stated) {
    Amount common = 0;
    Amount all_stated = 0;
    for (std::size_t row = 0; row < counted.size(); ++row) {
        common += std::min<Amount>(counted[row], stated(row));
        all_stated += stated(row);
    }
    const Amount larger = std::max(total, all_stated);
    return larger > 0 ? static_cast<double>(common) / static_cast<double>(larger) : 1;
}

} // namespace

World::World(WorldTables tables)
    : tables_(std::move(tables)),
      town_names_(table_or_empty(tables_, WorldFile::Towns)),
      player_names_(table_or_empty(tables_, WorldFile::Players)),
      alliance_names_(table_or_empty(tables_, WorldFile::Alliances)) {}

std::optional<World> World::join(WorldTables tables) {
    for (const auto& table : tables) {
        if (table && std::ranges::any_of(table->numbers, [](std::int32_t number) { return number < 0; })) {
            return std::nullopt;
        }
    }
    World world(std::move(tables));
    const WorldTable& players = table_or_empty(world.tables_, WorldFile::Players);
    world.players_.reserve(players.size());
    for (std::size_t index = 0; index < players.size(); ++index) {
        const auto row = players.row(index);
        world.players_.push_back({row[0], row[1], row[2], row[3]});
    }

    std::vector<std::uint8_t> island_types(std::size_t{fields_across} * fields_across);
    const WorldTable& islands = table_or_empty(world.tables_, WorldFile::Islands);
    for (std::size_t index = 0; index < islands.size(); ++index) {
        if (const auto row = islands.row(index); is_on_map(row[0], row[1]) && row[2] <= max_island_type) {
            island_types[row[0] * fields_across + row[1]] = static_cast<std::uint8_t>(row[2]);
        }
    }
    std::array<std::span<const Offset>, max_island_type + 1> slots;
    for (std::size_t type = 1; type < slots.size(); ++type) {
        slots[type] = slots_of(static_cast<Amount>(type));
    }

    const WorldTable& towns = table_or_empty(world.tables_, WorldFile::Towns);
    world.towns_.reserve(towns.size());
    for (std::size_t index = 0; index < towns.size(); ++index) {
        const auto row = towns.row(index);
        const auto [id, owner, x, y, slot, points] =
            std::array{row[0], row[1], row[2], row[3], row[4], row[5]};
        if (!is_on_map(x, y)) {
            return std::nullopt;
        }
        const std::uint8_t type = island_types[x * fields_across + y];
        const bool has_slot = slot < std::ssize(slots[type]);
        world.towns_.push_back({.id = id,
                                .points = points,
                                .owner = owner != 0 ? find_by_id(world.players_, owner) : nullptr,
                                .x = static_cast<std::int16_t>(x),
                                .y = static_cast<std::int16_t>(y),
                                .offset = has_slot ? slots[type][slot] : Offset(),
                                .island_type = has_slot ? type : std::uint8_t{0},
                                .slot = static_cast<std::uint8_t>(slot),
                                .ghost = owner == 0});
    }
    return world;
}

std::optional<std::size_t> World::alliance_row(std::int32_t id) const {
    const WorldTable& alliances = table_or_empty(tables_, WorldFile::Alliances);
    std::size_t low = 0;
    for (std::size_t high = alliances.size(); low < high;) {
        const std::size_t middle = std::midpoint(low, high);
        if (alliances.row(middle)[0] < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < alliances.size() && alliances.row(low)[0] == id ? std::optional(low) : std::nullopt;
}

Quantity World::alliance_name(std::int32_t id) const {
    const auto row = alliance_row(id);
    return row ? Quantity(alliance_names_[*row])
               : Message("grepolis.world.alliance_number"_t, {std::to_string(id)});
}

std::vector<std::int32_t> World::largest_alliances(std::size_t count) const {
    std::unordered_map<std::int32_t, Amount> points;
    for (const Player& player : players_) {
        if (player.alliance_id != 0) {
            points[player.alliance_id] += player.points;
        }
    }
    std::vector<std::int32_t> largest;
    while (!points.empty() && largest.size() < count) {
        const auto rank = [](const auto& entry) { return std::pair(entry.second, entry.first); };
        largest.push_back(std::ranges::max_element(points, {}, rank)->first);
        points.erase(largest.back());
    }
    return largest;
}

const Town* World::find_town(Amount id) const {
    return find_by_id(towns_, id);
}

const Player* World::find_player(std::string_view name) const {
    const auto row = player_names_.find(name);
    return row ? &players_[*row] : nullptr;
}

std::optional<std::int32_t> World::find_alliance(std::string_view name) const {
    const auto row = alliance_names_.find(name);
    return row ? std::optional(table(WorldFile::Alliances)->row(*row)[0]) : std::nullopt;
}

double World::agreement(WorldFile file) const {
    const WorldTable* own = table(file);
    if (own == nullptr || (file == WorldFile::Alliances ? players_.empty() : towns_.empty())) {
        return 1;
    }
    if (file == WorldFile::Islands) {
        const auto unplaced = std::ranges::count(towns_, 0, &Town::island_type);
        return 1 - static_cast<double>(unplaced) / static_cast<double>(towns_.size());
    }
    std::vector<Amount> counted(own->size());
    Amount total = 0;
    if (file == WorldFile::Players) {
        for (const Town& town : towns_) {
            total += town.ghost ? 0 : 1;
            if (town.owner != nullptr) {
                ++counted[town.owner - players_.data()];
            }
        }
    } else if (file == WorldFile::Alliances) {
        for (const Player& player : players_) {
            total += player.alliance_id != 0 ? 1 : 0;
            if (const auto row = alliance_row(player.alliance_id)) {
                ++counted[*row];
            }
        }
    } else {
        return 1;
    }
    // The last column has a player's towns, or an alliance's members.
    return share_in_common(counted, total, [own](std::size_t row) { return own->row(row).back(); });
}

} // namespace vzorce::grepolis
