#include "games/ogame/data/structures.h"

#include "games/ogame/data/ids.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

// Where there are two prices, the current one comes first.
constexpr auto structure_table = std::to_array<Structure>({
    {id::metal_mine, Price{{60, 15, 0}, 1.5}},
    {id::crystal_mine, Price{{48, 24, 0}, 1.6}},
    {id::deuterium_synthesizer, Price{{225, 75, 0}, 1.5}},
    {id::solar_plant, Price{{75, 30, 0}, 1.5}},
    {id::fusion_reactor, Price{{900, 360, 180}, 1.8}},
    {id::robotics_factory, Price{{400, 120, 200}, 2}, Site::Both},
    {id::nanite_factory, Price{{1'000'000, 500'000, 100'000}, 2}},
    {id::shipyard, Price{{400, 200, 100}, 2}, Site::Both},
    {id::metal_storage, {Price{{1000, 0, 0}, 2}, Price{{2000, 0, 0}, 2}}, Site::Both},
    {id::crystal_storage, {Price{{1000, 500, 0}, 2}, Price{{2000, 1000, 0}, 2}}, Site::Both},
    {id::deuterium_tank, {Price{{1000, 1000, 0}, 2}, Price{{2000, 2000, 0}, 2}}, Site::Both},
    {id::research_lab, Price{{200, 400, 200}, 2}},
    {id::terraformer, Price{{0, 50'000, 100'000}, 2, 1000, 2}},
    {id::alliance_depot, Price{{20'000, 40'000, 0}, 2}},
    {id::space_dock, Price{{200, 0, 50}, 5, 50, 2.5}},
    {id::lunar_base, Price{{20'000, 40'000, 20'000}, 2}, Site::Moon},
    {id::sensor_phalanx, Price{{20'000, 40'000, 20'000}, 2}, Site::Moon},
    {id::jump_gate, Price{{2'000'000, 4'000'000, 2'000'000}, 2}, Site::Moon},
    {id::missile_silo, Price{{20'000, 20'000, 1000}, 2}},
    {id::espionage_technology, Price{{200, 1000, 200}, 2}},
    {id::computer_technology, Price{{0, 400, 600}, 2}},
    {id::weapons_technology, Price{{800, 200, 0}, 2}},
    {id::shielding_technology, Price{{200, 600, 0}, 2}},
    {id::armour_technology, Price{{1000, 0, 0}, 2}},
    {id::energy_technology, Price{{0, 800, 400}, 2}},
    {id::hyperspace_technology, Price{{0, 4000, 2000}, 2}},
    {id::combustion_drive, Price{{400, 0, 600}, 2}},
    {id::impulse_drive, Price{{2000, 4000, 600}, 2}},
    {id::hyperspace_drive, Price{{10'000, 20'000, 6000}, 2}},
    {id::laser_technology, Price{{200, 100, 0}, 2}},
    {id::ion_technology, Price{{1000, 300, 100}, 2}},
    {id::plasma_technology, Price{{2000, 4000, 1000}, 2}},
    {id::research_network, Price{{240'000, 400'000, 160'000}, 2}},
    {id::astrophysics, {Price{{4000, 8000, 4000}, 1.75, 0, 1, 100}, Price{{4000, 8000, 4000}, 2}}},
    {id::graviton_technology, Price{{0, 0, 0}, 3, 300'000, 3}},
});

} // namespace

std::span<const Structure> structures() {
    return structure_table;
}

const Structure& structure(ItemId item) {
    return *std::ranges::lower_bound(structure_table, item, {}, &Structure::id);
}

bool needs_moon(ItemId item) {
    return category_of(item) == Category::Building && structure(item).site == Site::Moon;
}

bool needs_planet(ItemId item) {
    return is_building(item) && (is_lifeform(item) || structure(item).site == Site::Planet);
}

} // namespace vzorce::ogame
