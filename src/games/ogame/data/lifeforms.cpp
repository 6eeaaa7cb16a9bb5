#include "games/ogame/data/lifeforms.h"

#include "games/ogame/data/ids.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

using enum Effect;

// clang-format off
// Price and its factor, seconds and their factor, then energy and population with theirs.
constexpr auto lifeform_table = std::to_array<LifeformItem>({
    {11101, {7, 2, 0}, 1.2, 40, 1.21}, // Residential Sector
    {11102, {5, 2, 0}, 1.23, 40, 1.25, 8, 1.02}, // Biosphere Farm
    {11103, {20'000, 25'000, 10'000}, 1.3, 16'000, 1.25, 10, 1.08}, // Research Centre
    {11104, {5000, 3200, 1500}, 1.7, 16'000, 1.6, 15, 1.25, 20'000'000, 1.1}, // Academy of Sciences
    {11105, {50'000, 40'000, 50'000}, 1.7, 64'000, 1.7, 30, 1.25, 100'000'000, 1.1}, // Neuro-Calibration Centre
    {11106, {9000, 6000, 3000}, 1.5, 2000, 1.3, 40, 1.1}, // High Energy Smelting
    {11107, {25'000, 13'000, 7000}, 1.09, 12'000, 1.17}, // Food Silo
    {11108, {50'000, 25'000, 15'000}, 1.5, 28'000, 1.2, 80, 1.1}, // Fusion-Powered Production
    {11109, {75'000, 20'000, 25'000}, 1.09, 40'000, 1.2, 50, 1.02}, // Skyscraper
    {11110, {150'000, 30'000, 15'000}, 1.12, 52'000, 1.2, 60, 1.03}, // Biotech Lab
    {11111, {80'000, 35'000, 60'000}, 1.5, 90'000, 1.3, 90, 1.05}, // Metropolis
    {11112, {250'000, 125'000, 125'000}, 1.15, 95'000, 1.2, 100, 1.02}, // Planetary Shield
    {11201, {5000, 2500, 500}, 1.3, 1000, 1.2}, // Intergalactic Envoys
    {11202, {7000, 10'000, 5000}, 1.5, 2000, 1.3}, // High-Performance Extractors
    {11203, {15'000, 10'000, 5000}, 1.3, 2500, 1.3}, // Fusion Drives
    {11204, {20'000, 15'000, 7500}, 1.3, 3500, 1.3}, // Stealth Field Generator
    {11205, {25'000, 20'000, 10'000}, 1.3, 4500, 1.2}, // Orbital Den
    {11206, {35'000, 25'000, 15'000}, 1.5, 5000, 1.3}, // Research AI
    {11207, {70'000, 40'000, 20'000}, 1.3, 8000, 1.3}, // High-Performance Terraformer
    {11208, {80'000, 50'000, 20'000}, 1.5, 6000, 1.3}, // Enhanced Production Technologies
    {11209, {320'000, 240'000, 100'000}, 1.5, 6500, 1.4}, // Light Fighter Mk II
    {11210, {320'000, 240'000, 100'000}, 1.5, 7000, 1.4}, // Cruiser Mk II
    {11211, {120'000, 30'000, 25'000}, 1.5, 7500, 1.3}, // Improved Lab Technology
    {11212, {100'000, 40'000, 30'000}, 1.3, 10'000, 1.3}, // Plasma Terraformer
    {11213, {200'000, 100'000, 100'000}, 1.3, 8500, 1.3}, // Low-Temperature Drives
    {11214, {160'000, 120'000, 50'000}, 1.5, 9000, 1.4}, // Bomber Mk II
    {11215, {160'000, 120'000, 50'000}, 1.5, 9500, 1.4}, // Destroyer Mk II
    {11216, {320'000, 240'000, 100'000}, 1.5, 10'000, 1.4}, // Battlecruiser Mk II
    {11217, {300'000, 180'000, 120'000}, 1.5, 11'000, 1.3}, // Robot Assistants
    {11218, {500'000, 300'000, 200'000}, 1.2, 13'000, 1.3}, // Supercomputer
    {12101, {9, 3, 0}, 1.2, 40, 1.21}, // Meditation Enclave
    {12102, {7, 2, 0}, 1.2, 40, 1.21, 10, 1.03}, // Crystal Farm
    {12103, {40'000, 10'000, 15'000}, 1.3, 16'000, 1.25, 15, 1.1}, // Rune Technologium
    {12104, {5000, 3800, 1000}, 1.7, 16'000, 1.6, 20, 1.35, 16'000'000, 1.14}, // Rune Forge
    {12105, {50'000, 40'000, 50'000}, 1.65, 64'000, 1.7, 60, 1.3, 90'000'000, 1.1}, // Oriktorium
    {12106, {10'000, 8000, 1000}, 1.4, 2000, 1.3, 40, 1.1}, // Magma Forge
    {12107, {20'000, 15'000, 10'000}, 1.2, 16'000, 1.25}, // Disruption Chamber
    {12108, {50'000, 35'000, 15'000}, 1.5, 40'000, 1.4, 80, 1.3}, // Megalith
    {12109, {85'000, 44'000, 25'000}, 1.4, 40'000, 1.2, 90, 1.1}, // Crystal Refinery
    {12110, {120'000, 50'000, 20'000}, 1.4, 52'000, 1.2, 90, 1.1}, // Deuterium Synthesiser
    {12111, {250'000, 150'000, 100'000}, 1.8, 90'000, 1.3, 120, 1.3}, // Mineral Research Centre
    {12112, {250'000, 125'000, 125'000}, 1.5, 95'000, 1.3, 100, 1.1}, // Advanced Recycling Plant
    {12201, {10'000, 6000, 1000}, 1.5, 1000, 1.3}, // Volcanic Batteries
    {12202, {7500, 12'500, 5000}, 1.5, 2000, 1.3}, // Acoustic Scanning
    {12203, {15'000, 10'000, 5000}, 1.5, 2500, 1.3}, // High Energy Pump Systems
    {12204, {20'000, 15'000, 7500}, 1.3, 3500, 1.4}, // Cargo Hold Expansion (Civilian Ships)
    {12205, {25'000, 20'000, 10'000}, 1.5, 4500, 1.3}, // Magma-Powered Production
    {12206, {50'000, 50'000, 20'000}, 1.5, 5000, 1.3}, // Geothermal Power Plants
    {12207, {70'000, 40'000, 20'000}, 1.5, 5500, 1.3}, // Depth Sounding
    {12208, {160'000, 120'000, 50'000}, 1.5, 6000, 1.4}, // Ion Crystal Enhancement (Heavy Fighter)
    {12209, {75'000, 55'000, 25'000}, 1.5, 6500, 1.3}, // Improved Stellarator
    {12210, {85'000, 40'000, 35'000}, 1.5, 7000, 1.3}, // Hardened Diamond Drill Heads
    {12211, {120'000, 30'000, 25'000}, 1.5, 7500, 1.3}, // Seismic Mining Technology
    {12212, {100'000, 40'000, 30'000}, 1.5, 8000, 1.3}, // Magma-Powered Pump Systems
    {12213, {200'000, 100'000, 100'000}, 1.2, 8500, 1.3}, // Ion Crystal Modules
    {12214, {220'000, 110'000, 110'000}, 1.3, 9000, 1.3}, // Optimised Silo Construction Method
    {12215, {240'000, 120'000, 120'000}, 1.3, 9500, 1.3}, // Diamond Energy Transmitter
    {12216, {250'000, 250'000, 250'000}, 1.4, 10'000, 1.4}, // Obsidian Shield Reinforcement
    {12217, {500'000, 300'000, 200'000}, 1.5, 13'000, 1.3}, // Rune Shields
    {12218, {300'000, 180'000, 120'000}, 1.7, 11'000, 1.4}, // Rock'tal Collector Enhancement
    {13101, {6, 2, 0}, 1.21, 40, 1.22}, // Assembly Line
    {13102, {5, 2, 0}, 1.18, 48, 1.2, 8, 1.02}, // Fusion Cell Factory
    {13103, {30'000, 20'000, 10'000}, 1.3, 16'000, 1.25, 13, 1.08}, // Robotics Research Centre
    {13104, {5000, 3800, 1000}, 1.8, 16'000, 1.6, 10, 1.2, 40'000'000, 1.1}, // Update Network
    {13105, {50'000, 40'000, 50'000}, 1.8, 64'000, 1.7, 40, 1.2, 130'000'000, 1.1}, // Quantum Computer Centre
    {13106, {7500, 7000, 1000}, 1.3, 2000, 1.3}, // Automatised Assembly Centre
    {13107, {35'000, 15'000, 10'000}, 1.5, 16'000, 1.4, 40, 1.05}, // High-Performance Transformer
    {13108, {50'000, 20'000, 30'000}, 1.07, 12'000, 1.17, 40, 1.01}, // Microchip Assembly Line
    {13109, {100'000, 10'000, 3000}, 1.14, 40'000, 1.3, 80, 1.04}, // Production Assembly Hall
    {13110, {100'000, 40'000, 20'000}, 1.5, 52'000, 1.2, 60, 1.1}, // High-Performance Synthesiser
    {13111, {55'000, 50'000, 30'000}, 1.5, 50'000, 1.3, 70, 1.05}, // Chip Mass Production
    {13112, {250'000, 125'000, 125'000}, 1.4, 95'000, 1.4, 100, 1.05}, // Nano Repair Bots
    {13201, {10'000, 6000, 1000}, 1.5, 1000, 1.3}, // Catalyser Technology
    {13202, {7500, 12'500, 5000}, 1.3, 2000, 1.3}, // Plasma Drive
    {13203, {15'000, 10'000, 5000}, 1.5, 2500, 1.4}, // Efficiency Module
    {13204, {20'000, 15'000, 7500}, 1.3, 3500, 1.3}, // Depot AI
    {13205, {160'000, 120'000, 50'000}, 1.5, 4500, 1.4}, // General Overhaul (Light Fighter)
    {13206, {50'000, 50'000, 20'000}, 1.5, 5000, 1.3}, // Automated Transport Lines
    {13207, {70'000, 40'000, 20'000}, 1.3, 5500, 1.3}, // Improved Drone AI
    {13208, {160'000, 120'000, 50'000}, 1.5, 6000, 1.4}, // Experimental Recycling Technology
    {13209, {160'000, 120'000, 50'000}, 1.5, 6500, 1.4}, // General Overhaul (Cruiser)
    {13210, {85'000, 40'000, 35'000}, 1.2, 7000, 1.3}, // Slingshot Autopilot
    {13211, {120'000, 30'000, 25'000}, 1.3, 7500, 1.3}, // High-Temperature Superconductors
    {13212, {160'000, 120'000, 50'000}, 1.5, 8000, 1.4}, // General Overhaul (Battleship)
    {13213, {200'000, 100'000, 100'000}, 1.5, 8500, 1.3}, // Artificial Swarm Intelligence
    {13214, {160'000, 120'000, 50'000}, 1.5, 9000, 1.4}, // General Overhaul (Battlecruiser)
    {13215, {320'000, 240'000, 100'000}, 1.5, 9500, 1.4}, // General Overhaul (Bomber)
    {13216, {320'000, 240'000, 100'000}, 1.5, 10'000, 1.4}, // General Overhaul (Destroyer)
    {13217, {500'000, 300'000, 200'000}, 1.5, 13'000, 1.3}, // Experimental Weapons Technology
    {13218, {300'000, 180'000, 120'000}, 1.7, 11'000, 1.4}, // Mechan General Enhancement
    {14101, {4, 3, 0}, 1.21, 40, 1.22}, // Sanctuary
    {14102, {6, 3, 0}, 1.2, 40, 1.22, 9, 1.02}, // Antimatter Condenser
    {14103, {20'000, 15'000, 15'000}, 1.3, 16'000, 1.25, 10, 1.08}, // Vortex Chamber
    {14104, {7500, 5000, 800}, 1.8, 16'000, 1.7, 15, 1.3, 30'000'000, 1.1}, // Halls of Realisation
    {14105, {60'000, 30'000, 50'000}, 1.8, 64'000, 1.8, 30, 1.3, 100'000'000, 1.1}, // Forum of Transcendence
    {14106, {8500, 5000, 3000}, 1.25, 2000, 1.35}, // Antimatter Convector
    {14107, {15'000, 15'000, 5000}, 1.2, 12'000, 1.2}, // Cloning Laboratory
    {14108, {75'000, 25'000, 30'000}, 1.05, 16'000, 1.18, 30, 1.03}, // Chrysalis Accelerator
    {14109, {87'500, 25'000, 30'000}, 1.2, 40'000, 1.2, 40, 1.02}, // Bio Modifier
    {14110, {150'000, 30'000, 30'000}, 1.4, 52'000, 1.8, 140, 1.05}, // Psionic Modulator
    {14111, {75'000, 50'000, 55'000}, 1.2, 90'000, 1.3, 90, 1.04}, // Ship Manufacturing Hall
    {14112, {500'000, 250'000, 250'000}, 1.4, 95'000, 1.3, 100, 1.05}, // Supra Refractor
    {14201, {10'000, 6000, 1000}, 1.5, 1000, 1.4}, // Heat Recovery
    {14202, {7500, 12'500, 5000}, 1.5, 2000, 1.3}, // Sulphide Process
    {14203, {15'000, 10'000, 5000}, 1.5, 2500, 1.4}, // Psionic Network
    {14204, {20'000, 15'000, 7500}, 1.5, 3500, 1.4}, // Telekinetic Tractor Beam
    {14205, {25'000, 20'000, 10'000}, 1.5, 4500, 1.4}, // Enhanced Sensor Technology
    {14206, {50'000, 50'000, 20'000}, 1.3, 5000, 1.4}, // Neuromodal Compressor
    {14207, {70'000, 40'000, 20'000}, 1.5, 5500, 1.3}, // Neuro-Interface
    {14208, {80'000, 50'000, 20'000}, 1.2, 6000, 1.2}, // Interplanetary Analysis Network
    {14209, {320'000, 240'000, 100'000}, 1.5, 6500, 1.4}, // Overclocking (Heavy Fighter)
    {14210, {85'000, 40'000, 35'000}, 1.2, 7000, 1.2}, // Telekinetic Drive
    {14211, {120'000, 30'000, 25'000}, 1.5, 7500, 1.4}, // Sixth Sense
    {14212, {100'000, 40'000, 30'000}, 1.5, 8000, 1.3}, // Psychoharmoniser
    {14213, {200'000, 100'000, 100'000}, 1.5, 8500, 1.3}, // Efficient Swarm Intelligence
    {14214, {160'000, 120'000, 50'000}, 1.5, 9000, 1.4}, // Overclocking (Large Cargo)
    {14215, {240'000, 120'000, 120'000}, 1.5, 9500, 1.4}, // Gravitation Sensors
    {14216, {320'000, 240'000, 100'000}, 1.5, 10'000, 1.4}, // Overclocking (Battleship)
    {14217, {500'000, 300'000, 200'000}, 1.5, 13'000, 1.3}, // Psionic Shield Matrix
    {14218, {300'000, 180'000, 120'000}, 1.7, 11'000, 1.4}, // Kaelesh Discoverer Enhancement
});

constexpr auto bonuses = std::to_array<LifeformBonus>({
    {11103, LifeformResearchCost, 0.25}, {11103, LifeformResearchTime, 2},
    {11106, Metal, 1.5},
    {11108, Crystal, 1.5}, {11108, Deuterium, 1},
    {11111, TechnologyBoost, 0.5},
    {11201, ExplorationFlightSpeed, 1},
    {11202, Metal, 0.06}, {11202, Crystal, 0.06}, {11202, Deuterium, 0.06},
    {11203, Speed, 0.5, civil_ships},
    {11204, Cost, 0.1, id::espionage_technology}, {11204, Time, 0.2, id::espionage_technology},
    {11205, DenCapacity, 4},
    {11206, ResearchTime, 0.1},
    {11207, Cost, 0.1, id::terraformer}, {11207, Time, 0.2, id::terraformer},
    {11208, Metal, 0.06}, {11208, Crystal, 0.06}, {11208, Deuterium, 0.06},
    {11209, Stats, 0.3, id::light_fighter},
    {11210, Stats, 0.3, id::cruiser},
    {11211, ResearchTime, 0.1},
    {11212, Cost, 0.1, id::terraformer}, {11212, Time, 0.2, id::terraformer},
    {11213, Cost, 0.1, id::espionage_technology}, {11213, Time, 0.2, id::espionage_technology},
    {11214, Stats, 0.3, id::bomber},
    {11215, Stats, 0.3, id::destroyer},
    {11216, Stats, 0.3, id::battlecruiser},
    {11217, ResearchTime, 0.2},
    {11218, Time, 0.3, id::astrophysics},
    {12103, LifeformResearchCost, 0.25}, {12103, LifeformResearchTime, 2},
    {12106, Metal, 2},
    {12107, Energy, 1.5}, {12107, EnergyUse, 0.5},
    {12108, RocktalBuildingCost, 1}, {12108, RocktalBuildingTime, 1},
    {12109, Crystal, 2},
    {12110, Deuterium, 2},
    {12111, MineCost, 0.5},
    {12201, Energy, 0.25},
    {12202, Crystal, 0.08},
    {12203, Deuterium, 0.08},
    {12204, Cargo, 0.4, civil_ships},
    {12205, Metal, 0.08}, {12205, Crystal, 0.08}, {12205, Deuterium, 0.08},
    {12206, Energy, 0.25},
    {12207, Metal, 0.08},
    {12208, Stats, 0.3, id::heavy_fighter},
    {12209, Cost, 0.15, id::plasma_technology}, {12209, Time, 0.3, id::plasma_technology},
    {12210, Metal, 0.08},
    {12211, Crystal, 0.08},
    {12212, Deuterium, 0.08},
    {12213, CrawlerOutput, 0.1}, {12213, CrawlerEnergy, 0.1},
    {12214, Cost, 0.1, id::missile_silo}, {12214, Time, 0.2, id::missile_silo},
    {12215, Cost, 0.1, id::energy_technology}, {12215, Time, 0.2, id::energy_technology},
    {12216, Stats, 0.5, all_defence},
    {12217, Cost, 0.2, id::armour_technology}, {12217, Time, 0.2, id::armour_technology},
    {12218, Collector, 0.2},
    {13103, LifeformResearchCost, 0.25}, {13103, LifeformResearchTime, 2},
    {13107, Energy, 1}, {13107, TechnologyBoost, 0.3},
    {13110, Deuterium, 2},
    {13111, TechnologyBoost, 0.4},
    {13112, SpaceDock, 1.3},
    {13201, Deuterium, 0.08},
    {13202, Speed, 0.2, all_but_deathstar},
    {13203, Fuel, 0.03},
    {13204, Cost, 0.1, id::alliance_depot}, {13204, Time, 0.2, id::alliance_depot},
    {13205, Stats, 0.3, id::light_fighter},
    {13206, Metal, 0.06}, {13206, Crystal, 0.06}, {13206, Deuterium, 0.06},
    {13207, Cost, 0.1, id::espionage_technology}, {13207, Time, 0.2, id::espionage_technology},
    {13208, Stats, 1, id::recycler},
    {13209, Stats, 0.3, id::cruiser},
    {13210, RecallFuelRefund, 0.15},
    {13211, Cost, 0.1, id::energy_technology}, {13211, Time, 0.2, id::energy_technology},
    {13212, Stats, 0.3, id::battleship},
    {13213, Metal, 0.06}, {13213, Crystal, 0.06}, {13213, Deuterium, 0.06},
    {13214, Stats, 0.3, id::battlecruiser},
    {13215, Stats, 0.3, id::bomber},
    {13216, Stats, 0.3, id::destroyer},
    {13217, Cost, 0.2, id::weapons_technology}, {13217, Time, 0.2, id::weapons_technology},
    {13218, General, 0.2},
    {14103, LifeformResearchCost, 0.25}, {14103, LifeformResearchTime, 2},
    {14107, TechnologyBoost, 0.25},
    {14112, MoonChance, 0.5}, {14112, MoonSize, 0.5},
    {14201, Fuel, 0.03},
    {14202, Deuterium, 0.08},
    {14203, ExpeditionFleetLoss, 0.05},
    {14204, ExpeditionShips, 0.2},
    {14205, ExpeditionResources, 0.2},
    {14206, Cargo, 0.4, civil_ships},
    {14207, ResearchTime, 0.1},
    {14208, PhalanxRange, 0.6},
    {14209, Stats, 0.3, id::heavy_fighter},
    {14210, ExpeditionFlightSpeed, 0.1},
    {14211, ExpeditionResources, 0.2},
    {14212, Metal, 0.06}, {14212, Crystal, 0.06}, {14212, Deuterium, 0.06},
    {14213, ResearchTime, 0.1},
    {14214, Stats, 1, id::large_cargo},
    {14215, ExpeditionDarkMatter, 0.1},
    {14216, Stats, 0.3, id::battleship},
    {14217, Cost, 0.2, id::shielding_technology}, {14217, Time, 0.2, id::shielding_technology},
    {14218, Discoverer, 0.2},
});
// clang-format on

} // namespace

std::span<const LifeformItem> lifeform_items() {
    return lifeform_table;
}

const LifeformItem& lifeform_item(int item) {
    return *std::ranges::lower_bound(lifeform_table, item, {}, &LifeformItem::id);
}

std::span<const LifeformBonus> bonuses_of(int item) {
    const auto found = std::ranges::equal_range(bonuses, item, {}, &LifeformBonus::item);
    return {found.begin(), found.end()};
}

bool gives(int item, Effect effect) {
    const auto given = bonuses_of(item);
    return std::ranges::find(given, effect, &LifeformBonus::effect) != given.end();
}

} // namespace vzorce::ogame
