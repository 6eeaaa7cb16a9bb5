// A seeded Grepolis world, as rows and as the files that the game would publish.
#pragma once

#include "core/calculator/dataset.h"

#include <cstdint>
#include <string>
#include <vector>

namespace vzorce::test {

struct GeneratedWorld {
    struct Player {
        int id;
        int alliance; ///< 0 for none
        int points;
        int towns;
    };
    struct Town {
        int id;
        int player; ///< An index, or -1 for a ghost town
        int x;
        int y;
        int island_type;
        int slot;
        int points;
    };

    /// It has about 4 islands for every 3 towns, as real worlds do. Player N is called "Hráč N", town N
    /// "Mesto N" and alliance N "Spolok, N", by their ids.
    GeneratedWorld(std::uint64_t seed, int town_count);

    /// Towns, players, islands and alliances, under the names 0 to 3.
    [[nodiscard]] std::vector<DroppedFile> files() const;

    std::vector<Player> players;
    std::vector<Town> towns;
    std::string towns_text;
    std::string players_text;
    std::string islands_text;
    std::string alliances_text;
};

std::string gzipped(std::string_view text);

/// What a drop of the files gives, by the format's converter and its `add`.
Result<DatasetUpdate> add_files(const DatasetFormat& format, const Dataset* kept,
                                std::vector<DroppedFile> files);

} // namespace vzorce::test
