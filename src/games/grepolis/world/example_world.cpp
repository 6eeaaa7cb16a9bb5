#include "games/grepolis/world/example_world.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace vzorce::grepolis {
namespace {

constexpr int example_centre = 500;
constexpr int example_radius = 60;
constexpr int island_spacing = 7;
/// The players of a district, which is this many fields across, mostly share an alliance.
constexpr int district_size = 25;
constexpr int players_per_district = 14;
constexpr int districts_across = 2 * example_radius / district_size + 1;
constexpr int example_alliances = 9;

struct NamedTown {
    std::string_view name;
    std::int32_t owner;
    std::int32_t x;
    std::int32_t y;
    std::int32_t island_type;
    std::int32_t slot;
    std::int32_t points;
};

/// The account's two towns, and the target of its pages.
constexpr auto named_towns = std::to_array<NamedTown>({{"Korinthos", 1, 500, 500, 1, 4, 9'851},
                                                       {"Naxos", 1, 507, 512, 7, 11, 5'149},
                                                       {"Ithaka", 2, 512, 495, 3, 7, 7'430}});

class ExampleMaker {
public:
    World make() {
        for (const NamedTown& town : named_towns) {
            settle_island(town.x, town.y, town.island_type, &town);
        }
        for (int x = -example_radius; x <= example_radius; x += island_spacing) {
            for (int y = -example_radius; y <= example_radius; y += island_spacing) {
                const std::int32_t across = example_centre + x + below(3);
                const std::int32_t down = example_centre + y + below(3);
                const auto is_near = [=](const NamedTown& town) {
                    return std::abs(town.x - across) < 6 && std::abs(town.y - down) < 5;
                };
                if (x * x + y * y < example_radius * example_radius && below(5) > 0 &&
                    std::ranges::none_of(named_towns, is_near)) {
                    settle_island(across, down, 1 + below(10), nullptr);
                }
            }
        }
        add_players();
        const auto shared = [](WorldTable& table) {
            return std::make_shared<const WorldTable>(std::move(table));
        };
        return World::join({shared(towns_), shared(players_), shared(islands_), shared(alliances_)}).value();
    }

private:
    struct Holdings {
        std::int32_t points = 0;
        std::int32_t towns = 0;
    };

    std::int32_t below(int count) {
        return static_cast<std::int32_t>(random_.below(static_cast<std::uint32_t>(count)));
    }

    std::string made_up_name(std::span<const std::string_view> endings) {
        static constexpr auto starts = std::to_array<std::string_view>(
            {"Ar", "Del", "El", "Kal", "Kor", "Lyk", "Meg", "Myr", "Or", "Pel", "Ter", "Thes", "Xan", "Zak"});
        static constexpr auto middles =
            std::to_array<std::string_view>({"ad", "an", "er", "il", "im", "ok", "op", "yt"});
        std::string name(starts[below(starts.size())]);
        name += middles[below(middles.size())];
        return name.append(endings[below(static_cast<int>(endings.size()))]);
    }

    /// A few players of each district own most of its towns. 0 leaves a ghost town.
    std::int32_t pick_owner(std::int32_t x, std::int32_t y) {
        const auto district_of = [](std::int32_t field) {
            return std::min((field - example_centre + example_radius) / district_size, districts_across - 1);
        };
        const std::int32_t rank = below(1 + below(players_per_district));
        return below(12) == 0
                   ? 0
                   : 2 + (district_of(x) * districts_across + district_of(y)) * players_per_district + rank;
    }

    void settle_island(std::int32_t x, std::int32_t y, std::int32_t type, const NamedTown* named) {
        static constexpr auto endings =
            std::to_array<std::string_view>({"os", "ia", "ene", "opolis", "ai", "on"});
        islands_.add_row(std::array{x, y, type});
        for (std::int32_t slot = 0; slot < max_slots; ++slot) {
            const bool is_named = named != nullptr && named->slot == slot;
            if (!is_named && below(3) == 0) {
                continue;
            }
            const std::int32_t owner = is_named ? named->owner : pick_owner(x, y);
            const std::int32_t points = is_named ? named->points : 175 + below(owner == 0 ? 4'000 : 13'000);
            const auto id = static_cast<std::int32_t>(towns_.size() + 1);
            towns_.add_row(std::array{id, owner, x, y, slot, points},
                           is_named ? std::string(named->name) : made_up_name(endings));
            holdings_[owner].points += points;
            ++holdings_[owner].towns;
        }
    }

    void add_players() {
        static constexpr auto endings =
            std::to_array<std::string_view>({"es", "as", "ides", "ion", "eia", "andros"});
        static constexpr auto leagues =
            std::to_array<std::string_view>({"ian League", "ian Fleet", "ian Guard"});
        std::array<std::int32_t, example_alliances + 1> members{};
        for (std::int32_t id = 1; id < std::ssize(holdings_); ++id) {
            const std::int32_t district =
                id == 1 ? districts_across * districts_across / 2 : (id - 2) / players_per_district;
            const std::int32_t alliance = id > 1 && below(3) == 0 ? 0 : 1 + district % example_alliances;
            ++members[alliance];
            std::string name = made_up_name(endings);
            if (id == 1) {
                name = "Demo";
            } else if (players_.names.find('\n' + name + '\n') != std::string::npos) {
                name += ' ' + std::to_string(id);
            }
            players_.add_row(std::array{id, alliance, holdings_[id].points, holdings_[id].towns}, name);
        }
        for (std::int32_t id = 1; id <= example_alliances; ++id) {
            std::string name = made_up_name(leagues);
            while (alliances_.names.find(name) != std::string::npos) {
                name = made_up_name(leagues);
            }
            alliances_.add_row(std::array{id, members[id]}, name);
        }
    }

    Random random_{1};
    WorldTable towns_{WorldFile::Towns};
    WorldTable players_{WorldFile::Players};
    WorldTable islands_{WorldFile::Islands};
    WorldTable alliances_{WorldFile::Alliances};
    /// By a player's id.
    std::array<Holdings, 2 + districts_across * districts_across * players_per_district> holdings_{};
};

} // namespace

World example_world() {
    return ExampleMaker().make();
}

} // namespace vzorce::grepolis
