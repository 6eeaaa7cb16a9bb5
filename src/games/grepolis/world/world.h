// A world as its files describe it: the towns, joined with their islands, owners and alliances.
#pragma once

#include "core/base/error.h"
#include "games/grepolis/rules/map.h"
#include "games/grepolis/world/names.h"

#include <memory>

namespace vzorce::grepolis {

struct Player {
    std::int32_t id;
    std::int32_t alliance_id; ///< 0 for none
    std::int32_t points;
    std::int32_t towns;
};

struct Town {
    std::int32_t id;
    std::int32_t points;
    const Player* owner; ///< Null for a ghost town, and if the players' file lacks the owner
    std::int16_t x;
    std::int16_t y;
    Offset offset;            ///< Zero unless the island's type is known
    std::uint8_t island_type; ///< 0 if the islands' file lacks the island, or that has no such slot
    std::uint8_t slot;
    bool ghost;

    [[nodiscard]] Island island() const { return {x, y}; }
    [[nodiscard]] Place place() const {
        return {island(), island_type != 0 ? std::optional(offset) : std::nullopt};
    }
};

/// By WorldFile. One that was never dropped is null.
using WorldTables = std::array<std::shared_ptr<const WorldTable>, used_files.size()>;

class World {
public:
    /// Fails if a number is out of its range, which only damage can cause.
    static std::optional<World> join(WorldTables tables);

    World(const World&) = delete;
    World(World&&) = default;
    World& operator=(const World&) = delete;
    World& operator=(World&&) = default;
    ~World() = default;

    [[nodiscard]] const WorldTables& tables() const { return tables_; }
    /// Null if the file is missing.
    [[nodiscard]] const WorldTable* table(WorldFile file) const {
        return tables_[static_cast<std::size_t>(file)].get();
    }

    [[nodiscard]] std::span<const Town> towns() const { return towns_; }
    [[nodiscard]] std::span<const Player> players() const { return players_; }

    // The rows of these are those of `towns`, `players` and the alliances' table.
    [[nodiscard]] const NameIndex& town_names() const { return town_names_; }
    [[nodiscard]] const NameIndex& player_names() const { return player_names_; }
    [[nodiscard]] const NameIndex& alliance_names() const { return alliance_names_; }

    [[nodiscard]] std::string name_of(const Town& town) const { return town_names_[&town - towns_.data()]; }
    [[nodiscard]] std::string name_of(const Player& player) const {
        return player_names_[&player - players_.data()];
    }
    /// Its number if the alliances' file lacks it.
    [[nodiscard]] Quantity alliance_name(std::int32_t id) const;

    /// Their ids, the one whose players have the most points first.
    [[nodiscard]] std::vector<std::int32_t> largest_alliances(std::size_t count) const;

    // These return null or nothing if there is none.
    [[nodiscard]] const Town* find_town(Amount id) const;
    [[nodiscard]] const Player* find_player(std::string_view name) const;
    [[nodiscard]] std::optional<std::int32_t> find_alliance(std::string_view name) const;

    /// How far a file agrees with the one that refers to it, from 0 to 1: the islands and the players with
    /// the towns, and the alliances with the players. It is 1 if either is missing.
    [[nodiscard]] double agreement(WorldFile file) const;

private:
    explicit World(WorldTables tables);
    [[nodiscard]] std::optional<std::size_t> alliance_row(std::int32_t id) const;

    WorldTables tables_;
    NameIndex town_names_;
    NameIndex player_names_;
    NameIndex alliance_names_;
    std::vector<Player> players_;
    std::vector<Town> towns_;
};

} // namespace vzorce::grepolis
