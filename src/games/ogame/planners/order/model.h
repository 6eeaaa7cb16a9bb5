// A request's rules as tables of doubles, so that a search can try an order in a microsecond or two.
#pragma once

#include "games/ogame/planners/order/request.h"

#include <array>
#include <span>
#include <vector>

namespace vzorce::ogame::order {

/// An index into Model::items.
using Index = std::uint32_t;

/// The items that every model starts with. Those up to Satellite change the income or the storage.
enum KnownItem : Index {
    MetalMine,
    CrystalMine,
    Synthesizer,
    MetalStorage,
    CrystalStorage,
    DeuteriumTank,
    SolarPlant,
    FusionReactor,
    EnergyTechnology,
    PlasmaTechnology,
    Satellite,
    RoboticsFactory,
    NaniteFactory,
    Shipyard,
    ResearchLab,
};

/// More than all buildings, research, ships and defence together.
inline constexpr std::size_t max_items = 64;

/// Metal, crystal and deuterium. Stocks and prices are in 3,600ths of a unit, so that a second adds the
/// hourly income to them.
using Amounts = std::array<double, 3>;

/// One more level of an item, or `count` more units.
struct Entry {
    Index item;
    int count = 1;
};

using Order = std::vector<Entry>;

struct Level {
    Amounts price{};
    double seconds = 0; ///< Without any factory or laboratory
    double energy = 0;  ///< What the planet must produce for it to start
    int fields = 0;     ///< The fields that it takes, less those that it adds
    /// A mine's or the Solar Plant's output, a store's capacity, or by how much a factory divides times.
    double effect = 0;
    double draw = 0; ///< A mine's energy, or the reactor's fuel
};

/// All levels and numbers count from what the player owns, which is 0.
struct ItemModel {
    ItemId id;
    Queue queue;
    std::optional<Queue> locks;
    Amount owned = 0;
    int goal = 0;
    int limit = 0;                     ///< The most that an order may build
    std::vector<Entry> requirements{}; ///< Those not met at the start, each with the level that it must reach
    std::vector<Level> levels{};       ///< A unit has the same level for each
    double other_labs = 0;             ///< What the research network adds for it
};

/// It keeps the crawlers' bonus and the research network as they are at the start. All else is exact.
struct Model {
    explicit Model(const Request& request);

    [[nodiscard]] std::vector<Purchase> purchases_of(std::span<const Entry> order) const;

    std::vector<ItemModel> items;
    std::vector<Index> aids; ///< The items that may speed an order up, although the goal does not need them
    Sleep sleep;
    Amounts stock{};
    int free_fields = 0;
    EnergyPolicy energy_policy;

    Amounts base_income{};
    Amounts mine_factor{};  ///< 1 and the bonuses
    Amounts plasma_share{}; ///< What a level adds to that
    double energy_factor = 1;
    double energy_rounding = 0; ///< The most that the game's rounding of each bonus takes off the energy
    double satellite_energy = 0;
    double other_energy_use = 0;
    double energy_use_factor = 1;
    std::vector<std::vector<double>> fusion_energy; ///< By Energy Technology, and then by the reactor
};

} // namespace vzorce::ogame::order
