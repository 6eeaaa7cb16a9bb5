#include "support/generated_world.h"

#include "core/base/random.h"
#include "core/calculator/paste_box.h"

#include <fmt/format.h>
#include <zlib.h>

#include <cmath>
#include <set>

namespace vzorce::test {
namespace {

std::string id_or_nothing(int id) {
    return id != 0 ? std::to_string(id) : "";
}

} // namespace

GeneratedWorld::GeneratedWorld(std::uint64_t seed, int town_count) {
    constexpr int towns_per_island = 16;
    Random random(seed);
    const auto below = [&random](int count) {
        return static_cast<int>(random.below(static_cast<std::uint32_t>(count)));
    };

    const int alliance_count = town_count / 100 + 3;
    for (int id = 1000; std::ssize(players) < town_count / 4; id += 1 + below(9)) {
        players.push_back({id, below(3) == 0 ? 0 : 1 + below(1 + below(alliance_count)), 0, 0});
    }

    const int side = std::min(1000, static_cast<int>(20 + 2 * std::sqrt(town_count)));
    std::set<std::pair<int, int>> taken;
    int island_id = 0;
    while (std::ssize(towns) < town_count) {
        const int x = 500 - side / 2 + below(side);
        const int y = 500 - side / 2 + below(side);
        if (!taken.emplace(x, y).second) {
            continue;
        }
        const int type = 1 + below(10);
        islands_text += fmt::format("{},{},{},{},4,iron,wood\n", ++island_id, x, y, type);
        for (int slot = 0; slot < towns_per_island; ++slot) {
            const int player = below(10) == 0 ? -1 : below(1 + below(static_cast<int>(players.size())));
            towns.push_back(
                {static_cast<int>(towns.size()) + 1, player, x, y, type, slot, 175 + below(17'000)});
        }
    }
    while (3 * island_id < 4 * town_count) {
        const int x = below(1000);
        if (const int y = below(1000); !taken.contains({x, y})) {
            islands_text += fmt::format("{},{},{},{},0,stone,iron\n", ++island_id, x, y, 17 + below(20));
        }
    }

    for (std::size_t index = 0; index < towns.size(); ++index) {
        const Town& town = towns[towns.size() - 1 - index]; // The game's rows are not sorted
        towns_text += fmt::format("{0},{1},Mesto+{0},{2},{3},{4},{5}\n", town.id,
                                  id_or_nothing(town.player >= 0 ? players[town.player].id : 0), town.x,
                                  town.y, town.slot, town.points);
        if (town.player >= 0) {
            players[town.player].points += town.points;
            ++players[town.player].towns;
        }
    }
    std::vector<std::array<Amount, 3>> alliances(alliance_count + 1);
    for (int rank = 0; const Player& player : players) {
        players_text += fmt::format("{0},Hr%C3%A1%C4%8D+{0},{1},{2},{3},{4}\n", player.id,
                                    id_or_nothing(player.alliance), player.points, ++rank, player.towns);
        auto& [points, owned, members] = alliances[player.alliance];
        points += player.points;
        owned += player.towns;
        ++members;
    }
    for (int id = 1; id <= alliance_count; ++id) {
        const auto& [points, owned, members] = alliances[id];
        alliances_text += fmt::format("{0},Spolok%2C+{0},{1},{2},{3},{0}\n", id, points, owned, members);
    }
}

std::vector<DroppedFile> GeneratedWorld::files() const {
    constexpr Instant date(1'772'272'800s); // 2026-02-28 10:00 UTC
    return {{"0", towns_text, date},
            {"1", players_text, date},
            {"2", islands_text, date},
            {"3", alliances_text, date}};
}

std::string gzipped(std::string_view text) {
    constexpr int gzip_format = 16;
    constexpr int memory_level = 8;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(text.data()),
                    .avail_in = static_cast<uInt>(text.size())};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, gzip_format + MAX_WBITS, memory_level,
                 Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

Result<DatasetUpdate> add_files(const DatasetFormat& format, const Dataset* kept,
                                std::vector<DroppedFile> files) {
    for (DroppedFile& file : files) {
        Result<std::string> converted = convert_paste(format.converter, file.content);
        if (!converted || converted->empty()) {
            return fail(converted ? Error{{}, "app.dataset.unknown_file"_t} : converted.error());
        }
        file.content = std::move(*converted);
    }
    return format.add(kept, files);
}

} // namespace vzorce::test
