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
    {ItemId{11101}, {7, 2, 0}, 1.2, 40, 1.21}, // Residential Sector
    {ItemId{11102}, {5, 2, 0}, 1.23, 40, 1.25, 8, 1.02}, // Biosphere Farm
    {ItemId{11103}, {20'000, 25'000, 10'000}, 1.3, 16'000, 1.25, 10, 1.08}, // Research Centre
    {ItemId{11104}, {5000, 3200, 1500}, 1.7, 16'000, 1.6, 15, 1.25, 20'000'000, 1.1}, // Academy of Sciences
    {ItemId{11105}, {50'000, 40'000, 50'000}, 1.7, 64'000, 1.7, 30, 1.25, 100'000'000, 1.1}, // Neuro-Calibration Centre
    {ItemId{11106}, {9000, 6000, 3000}, 1.5, 2000, 1.3, 40, 1.1}, // High Energy Smelting
    {ItemId{11107}, {25'000, 13'000, 7000}, 1.09, 12'000, 1.17}, // Food Silo
    {ItemId{11108}, {50'000, 25'000, 15'000}, 1.5, 28'000, 1.2, 80, 1.1}, // Fusion-Powered Production
    {ItemId{11109}, {75'000, 20'000, 25'000}, 1.09, 40'000, 1.2, 50, 1.02}, // Skyscraper
    {ItemId{11110}, {150'000, 30'000, 15'000}, 1.12, 52'000, 1.2, 60, 1.03}, // Biotech Lab
    {ItemId{11111}, {80'000, 35'000, 60'000}, 1.5, 90'000, 1.3, 90, 1.05}, // Metropolis
    {ItemId{11112}, {250'000, 125'000, 125'000}, 1.15, 95'000, 1.2, 100, 1.02}, // Planetary Shield
    {ItemId{11201}, {5000, 2500, 500}, 1.3, 1000, 1.2}, // Intergalactic Envoys
    {ItemId{11202}, {7000, 10'000, 5000}, 1.5, 2000, 1.3}, // High-Performance Extractors
    {ItemId{11203}, {15'000, 10'000, 5000}, 1.3, 2500, 1.3}, // Fusion Drives
    {ItemId{11204}, {20'000, 15'000, 7500}, 1.3, 3500, 1.3}, // Stealth Field Generator
    {ItemId{11205}, {25'000, 20'000, 10'000}, 1.3, 4500, 1.2}, // Orbital Den
    {ItemId{11206}, {35'000, 25'000, 15'000}, 1.5, 5000, 1.3}, // Research AI
    {ItemId{11207}, {70'000, 40'000, 20'000}, 1.3, 8000, 1.3}, // High-Performance Terraformer
    {ItemId{11208}, {80'000, 50'000, 20'000}, 1.5, 6000, 1.3}, // Enhanced Production Technologies
    {ItemId{11209}, {320'000, 240'000, 100'000}, 1.5, 6500, 1.4}, // Light Fighter Mk II
    {ItemId{11210}, {320'000, 240'000, 100'000}, 1.5, 7000, 1.4}, // Cruiser Mk II
    {ItemId{11211}, {120'000, 30'000, 25'000}, 1.5, 7500, 1.3}, // Improved Lab Technology
    {ItemId{11212}, {100'000, 40'000, 30'000}, 1.3, 10'000, 1.3}, // Plasma Terraformer
    {ItemId{11213}, {200'000, 100'000, 100'000}, 1.3, 8500, 1.3}, // Low-Temperature Drives
    {ItemId{11214}, {160'000, 120'000, 50'000}, 1.5, 9000, 1.4}, // Bomber Mk II
    {ItemId{11215}, {160'000, 120'000, 50'000}, 1.5, 9500, 1.4}, // Destroyer Mk II
    {ItemId{11216}, {320'000, 240'000, 100'000}, 1.5, 10'000, 1.4}, // Battlecruiser Mk II
    {ItemId{11217}, {300'000, 180'000, 120'000}, 1.5, 11'000, 1.3}, // Robot Assistants
    {ItemId{11218}, {500'000, 300'000, 200'000}, 1.2, 13'000, 1.3}, // Supercomputer
    {ItemId{12101}, {9, 3, 0}, 1.2, 40, 1.21}, // Meditation Enclave
    {ItemId{12102}, {7, 2, 0}, 1.2, 40, 1.21, 10, 1.03}, // Crystal Farm
    {ItemId{12103}, {40'000, 10'000, 15'000}, 1.3, 16'000, 1.25, 15, 1.1}, // Rune Technologium
    {ItemId{12104}, {5000, 3800, 1000}, 1.7, 16'000, 1.6, 20, 1.35, 16'000'000, 1.14}, // Rune Forge
    {ItemId{12105}, {50'000, 40'000, 50'000}, 1.65, 64'000, 1.7, 60, 1.3, 90'000'000, 1.1}, // Oriktorium
    {ItemId{12106}, {10'000, 8000, 1000}, 1.4, 2000, 1.3, 40, 1.1}, // Magma Forge
    {ItemId{12107}, {20'000, 15'000, 10'000}, 1.2, 16'000, 1.25}, // Disruption Chamber
    {ItemId{12108}, {50'000, 35'000, 15'000}, 1.5, 40'000, 1.4, 80, 1.3}, // Megalith
    {ItemId{12109}, {85'000, 44'000, 25'000}, 1.4, 40'000, 1.2, 90, 1.1}, // Crystal Refinery
    {ItemId{12110}, {120'000, 50'000, 20'000}, 1.4, 52'000, 1.2, 90, 1.1}, // Deuterium Synthesiser
    {ItemId{12111}, {250'000, 150'000, 100'000}, 1.8, 90'000, 1.3, 120, 1.3}, // Mineral Research Centre
    {ItemId{12112}, {250'000, 125'000, 125'000}, 1.5, 95'000, 1.3, 100, 1.1}, // Advanced Recycling Plant
    {ItemId{12201}, {10'000, 6000, 1000}, 1.5, 1000, 1.3}, // Volcanic Batteries
    {ItemId{12202}, {7500, 12'500, 5000}, 1.5, 2000, 1.3}, // Acoustic Scanning
    {ItemId{12203}, {15'000, 10'000, 5000}, 1.5, 2500, 1.3}, // High Energy Pump Systems
    {ItemId{12204}, {20'000, 15'000, 7500}, 1.3, 3500, 1.4}, // Cargo Hold Expansion (Civilian Ships)
    {ItemId{12205}, {25'000, 20'000, 10'000}, 1.5, 4500, 1.3}, // Magma-Powered Production
    {ItemId{12206}, {50'000, 50'000, 20'000}, 1.5, 5000, 1.3}, // Geothermal Power Plants
    {ItemId{12207}, {70'000, 40'000, 20'000}, 1.5, 5500, 1.3}, // Depth Sounding
    {ItemId{12208}, {160'000, 120'000, 50'000}, 1.5, 6000, 1.4}, // Ion Crystal Enhancement (Heavy Fighter)
    {ItemId{12209}, {75'000, 55'000, 25'000}, 1.5, 6500, 1.3}, // Improved Stellarator
    {ItemId{12210}, {85'000, 40'000, 35'000}, 1.5, 7000, 1.3}, // Hardened Diamond Drill Heads
    {ItemId{12211}, {120'000, 30'000, 25'000}, 1.5, 7500, 1.3}, // Seismic Mining Technology
    {ItemId{12212}, {100'000, 40'000, 30'000}, 1.5, 8000, 1.3}, // Magma-Powered Pump Systems
    {ItemId{12213}, {200'000, 100'000, 100'000}, 1.2, 8500, 1.3}, // Ion Crystal Modules
    {ItemId{12214}, {220'000, 110'000, 110'000}, 1.3, 9000, 1.3}, // Optimised Silo Construction Method
    {ItemId{12215}, {240'000, 120'000, 120'000}, 1.3, 9500, 1.3}, // Diamond Energy Transmitter
    {ItemId{12216}, {250'000, 250'000, 250'000}, 1.4, 10'000, 1.4}, // Obsidian Shield Reinforcement
    {ItemId{12217}, {500'000, 300'000, 200'000}, 1.5, 13'000, 1.3}, // Rune Shields
    {ItemId{12218}, {300'000, 180'000, 120'000}, 1.7, 11'000, 1.4}, // Rock'tal Collector Enhancement
    {ItemId{13101}, {6, 2, 0}, 1.21, 40, 1.22}, // Assembly Line
    {ItemId{13102}, {5, 2, 0}, 1.18, 48, 1.2, 8, 1.02}, // Fusion Cell Factory
    {ItemId{13103}, {30'000, 20'000, 10'000}, 1.3, 16'000, 1.25, 13, 1.08}, // Robotics Research Centre
    {ItemId{13104}, {5000, 3800, 1000}, 1.8, 16'000, 1.6, 10, 1.2, 40'000'000, 1.1}, // Update Network
    {ItemId{13105}, {50'000, 40'000, 50'000}, 1.8, 64'000, 1.7, 40, 1.2, 130'000'000, 1.1}, // Quantum Computer Centre
    {ItemId{13106}, {7500, 7000, 1000}, 1.3, 2000, 1.3}, // Automatised Assembly Centre
    {ItemId{13107}, {35'000, 15'000, 10'000}, 1.5, 16'000, 1.4, 40, 1.05}, // High-Performance Transformer
    {ItemId{13108}, {50'000, 20'000, 30'000}, 1.07, 12'000, 1.17, 40, 1.01}, // Microchip Assembly Line
    {ItemId{13109}, {100'000, 10'000, 3000}, 1.14, 40'000, 1.3, 80, 1.04}, // Production Assembly Hall
    {ItemId{13110}, {100'000, 40'000, 20'000}, 1.5, 52'000, 1.2, 60, 1.1}, // High-Performance Synthesiser
    {ItemId{13111}, {55'000, 50'000, 30'000}, 1.5, 50'000, 1.3, 70, 1.05}, // Chip Mass Production
    {ItemId{13112}, {250'000, 125'000, 125'000}, 1.4, 95'000, 1.4, 100, 1.05}, // Nano Repair Bots
    {ItemId{13201}, {10'000, 6000, 1000}, 1.5, 1000, 1.3}, // Catalyser Technology
    {ItemId{13202}, {7500, 12'500, 5000}, 1.3, 2000, 1.3}, // Plasma Drive
    {ItemId{13203}, {15'000, 10'000, 5000}, 1.5, 2500, 1.4}, // Efficiency Module
    {ItemId{13204}, {20'000, 15'000, 7500}, 1.3, 3500, 1.3}, // Depot AI
    {ItemId{13205}, {160'000, 120'000, 50'000}, 1.5, 4500, 1.4}, // General Overhaul (Light Fighter)
    {ItemId{13206}, {50'000, 50'000, 20'000}, 1.5, 5000, 1.3}, // Automated Transport Lines
    {ItemId{13207}, {70'000, 40'000, 20'000}, 1.3, 5500, 1.3}, // Improved Drone AI
    {ItemId{13208}, {160'000, 120'000, 50'000}, 1.5, 6000, 1.4}, // Experimental Recycling Technology
    {ItemId{13209}, {160'000, 120'000, 50'000}, 1.5, 6500, 1.4}, // General Overhaul (Cruiser)
    {ItemId{13210}, {85'000, 40'000, 35'000}, 1.2, 7000, 1.3}, // Slingshot Autopilot
    {ItemId{13211}, {120'000, 30'000, 25'000}, 1.3, 7500, 1.3}, // High-Temperature Superconductors
    {ItemId{13212}, {160'000, 120'000, 50'000}, 1.5, 8000, 1.4}, // General Overhaul (Battleship)
    {ItemId{13213}, {200'000, 100'000, 100'000}, 1.5, 8500, 1.3}, // Artificial Swarm Intelligence
    {ItemId{13214}, {160'000, 120'000, 50'000}, 1.5, 9000, 1.4}, // General Overhaul (Battlecruiser)
    {ItemId{13215}, {320'000, 240'000, 100'000}, 1.5, 9500, 1.4}, // General Overhaul (Bomber)
    {ItemId{13216}, {320'000, 240'000, 100'000}, 1.5, 10'000, 1.4}, // General Overhaul (Destroyer)
    {ItemId{13217}, {500'000, 300'000, 200'000}, 1.5, 13'000, 1.3}, // Experimental Weapons Technology
    {ItemId{13218}, {300'000, 180'000, 120'000}, 1.7, 11'000, 1.4}, // Mechan General Enhancement
    {ItemId{14101}, {4, 3, 0}, 1.21, 40, 1.22}, // Sanctuary
    {ItemId{14102}, {6, 3, 0}, 1.2, 40, 1.22, 9, 1.02}, // Antimatter Condenser
    {ItemId{14103}, {20'000, 15'000, 15'000}, 1.3, 16'000, 1.25, 10, 1.08}, // Vortex Chamber
    {ItemId{14104}, {7500, 5000, 800}, 1.8, 16'000, 1.7, 15, 1.3, 30'000'000, 1.1}, // Halls of Realisation
    {ItemId{14105}, {60'000, 30'000, 50'000}, 1.8, 64'000, 1.8, 30, 1.3, 100'000'000, 1.1}, // Forum of Transcendence
    {ItemId{14106}, {8500, 5000, 3000}, 1.25, 2000, 1.35}, // Antimatter Convector
    {ItemId{14107}, {15'000, 15'000, 5000}, 1.2, 12'000, 1.2}, // Cloning Laboratory
    {ItemId{14108}, {75'000, 25'000, 30'000}, 1.05, 16'000, 1.18, 30, 1.03}, // Chrysalis Accelerator
    {ItemId{14109}, {87'500, 25'000, 30'000}, 1.2, 40'000, 1.2, 40, 1.02}, // Bio Modifier
    {ItemId{14110}, {150'000, 30'000, 30'000}, 1.4, 52'000, 1.8, 140, 1.05}, // Psionic Modulator
    {ItemId{14111}, {75'000, 50'000, 55'000}, 1.2, 90'000, 1.3, 90, 1.04}, // Ship Manufacturing Hall
    {ItemId{14112}, {500'000, 250'000, 250'000}, 1.4, 95'000, 1.3, 100, 1.05}, // Supra Refractor
    {ItemId{14201}, {10'000, 6000, 1000}, 1.5, 1000, 1.4}, // Heat Recovery
    {ItemId{14202}, {7500, 12'500, 5000}, 1.5, 2000, 1.3}, // Sulphide Process
    {ItemId{14203}, {15'000, 10'000, 5000}, 1.5, 2500, 1.4}, // Psionic Network
    {ItemId{14204}, {20'000, 15'000, 7500}, 1.5, 3500, 1.4}, // Telekinetic Tractor Beam
    {ItemId{14205}, {25'000, 20'000, 10'000}, 1.5, 4500, 1.4}, // Enhanced Sensor Technology
    {ItemId{14206}, {50'000, 50'000, 20'000}, 1.3, 5000, 1.4}, // Neuromodal Compressor
    {ItemId{14207}, {70'000, 40'000, 20'000}, 1.5, 5500, 1.3}, // Neuro-Interface
    {ItemId{14208}, {80'000, 50'000, 20'000}, 1.2, 6000, 1.2}, // Interplanetary Analysis Network
    {ItemId{14209}, {320'000, 240'000, 100'000}, 1.5, 6500, 1.4}, // Overclocking (Heavy Fighter)
    {ItemId{14210}, {85'000, 40'000, 35'000}, 1.2, 7000, 1.2}, // Telekinetic Drive
    {ItemId{14211}, {120'000, 30'000, 25'000}, 1.5, 7500, 1.4}, // Sixth Sense
    {ItemId{14212}, {100'000, 40'000, 30'000}, 1.5, 8000, 1.3}, // Psychoharmoniser
    {ItemId{14213}, {200'000, 100'000, 100'000}, 1.5, 8500, 1.3}, // Efficient Swarm Intelligence
    {ItemId{14214}, {160'000, 120'000, 50'000}, 1.5, 9000, 1.4}, // Overclocking (Large Cargo)
    {ItemId{14215}, {240'000, 120'000, 120'000}, 1.5, 9500, 1.4}, // Gravitation Sensors
    {ItemId{14216}, {320'000, 240'000, 100'000}, 1.5, 10'000, 1.4}, // Overclocking (Battleship)
    {ItemId{14217}, {500'000, 300'000, 200'000}, 1.5, 13'000, 1.3}, // Psionic Shield Matrix
    {ItemId{14218}, {300'000, 180'000, 120'000}, 1.7, 11'000, 1.4}, // Kaelesh Discoverer Enhancement
});

constexpr auto bonuses = std::to_array<LifeformBonus>({
    {ItemId{11103}, LifeformResearchCost, 0.25}, {ItemId{11103}, LifeformResearchTime, 2},
    {ItemId{11106}, Metal, 1.5},
    {ItemId{11108}, Crystal, 1.5}, {ItemId{11108}, Deuterium, 1},
    {ItemId{11111}, TechnologyBoost, 0.5},
    {ItemId{11201}, ExplorationFlightSpeed, 1},
    {ItemId{11202}, Metal, 0.06}, {ItemId{11202}, Crystal, 0.06}, {ItemId{11202}, Deuterium, 0.06},
    {ItemId{11203}, Speed, 0.5, ItemGroup::CivilShips},
    {ItemId{11204}, Cost, 0.1, id::espionage_technology},
    {ItemId{11204}, Time, 0.2, id::espionage_technology},
    {ItemId{11205}, Storage, 4},
    {ItemId{11206}, ResearchTime, 0.1},
    {ItemId{11207}, Cost, 0.1, id::terraformer}, {ItemId{11207}, Time, 0.2, id::terraformer},
    {ItemId{11208}, Metal, 0.06}, {ItemId{11208}, Crystal, 0.06}, {ItemId{11208}, Deuterium, 0.06},
    {ItemId{11209}, Stats, 0.3, id::light_fighter},
    {ItemId{11210}, Stats, 0.3, id::cruiser},
    {ItemId{11211}, ResearchTime, 0.1},
    {ItemId{11212}, Cost, 0.1, id::terraformer}, {ItemId{11212}, Time, 0.2, id::terraformer},
    {ItemId{11213}, Cost, 0.1, id::espionage_technology},
    {ItemId{11213}, Time, 0.2, id::espionage_technology},
    {ItemId{11214}, Stats, 0.3, id::bomber},
    {ItemId{11215}, Stats, 0.3, id::destroyer},
    {ItemId{11216}, Stats, 0.3, id::battlecruiser},
    {ItemId{11217}, ResearchTime, 0.2},
    {ItemId{11218}, Time, 0.3, id::astrophysics},
    {ItemId{12103}, LifeformResearchCost, 0.25}, {ItemId{12103}, LifeformResearchTime, 2},
    {ItemId{12106}, Metal, 2},
    {ItemId{12107}, Energy, 1.5}, {ItemId{12107}, EnergyUse, 0.5},
    {ItemId{12108}, RocktalBuildingCost, 1}, {ItemId{12108}, RocktalBuildingTime, 1},
    {ItemId{12109}, Crystal, 2},
    {ItemId{12110}, Deuterium, 2},
    {ItemId{12111}, MineCost, 0.5},
    {ItemId{12201}, Energy, 0.25},
    {ItemId{12202}, Crystal, 0.08},
    {ItemId{12203}, Deuterium, 0.08},
    {ItemId{12204}, Cargo, 0.4, ItemGroup::CivilShips},
    {ItemId{12205}, Metal, 0.08}, {ItemId{12205}, Crystal, 0.08}, {ItemId{12205}, Deuterium, 0.08},
    {ItemId{12206}, Energy, 0.25},
    {ItemId{12207}, Metal, 0.08},
    {ItemId{12208}, Stats, 0.3, id::heavy_fighter},
    {ItemId{12209}, Cost, 0.15, id::plasma_technology}, {ItemId{12209}, Time, 0.3, id::plasma_technology},
    {ItemId{12210}, Metal, 0.08},
    {ItemId{12211}, Crystal, 0.08},
    {ItemId{12212}, Deuterium, 0.08},
    {ItemId{12213}, CrawlerOutput, 0.1}, {ItemId{12213}, CrawlerEnergy, 0.1},
    {ItemId{12214}, Cost, 0.1, id::missile_silo}, {ItemId{12214}, Time, 0.2, id::missile_silo},
    {ItemId{12215}, Cost, 0.1, id::energy_technology}, {ItemId{12215}, Time, 0.2, id::energy_technology},
    {ItemId{12216}, Stats, 0.5, ItemGroup::AllDefence},
    {ItemId{12217}, Cost, 0.2, id::armour_technology}, {ItemId{12217}, Time, 0.2, id::armour_technology},
    {ItemId{12218}, Collector, 0.2},
    {ItemId{13103}, LifeformResearchCost, 0.25}, {ItemId{13103}, LifeformResearchTime, 2},
    {ItemId{13107}, Energy, 1}, {ItemId{13107}, TechnologyBoost, 0.3},
    {ItemId{13110}, Deuterium, 2},
    {ItemId{13111}, TechnologyBoost, 0.4},
    {ItemId{13112}, SpaceDock, 1.3},
    {ItemId{13201}, Deuterium, 0.08},
    {ItemId{13202}, Speed, 0.2, ItemGroup::AllButDeathstar},
    {ItemId{13203}, Fuel, 0.03},
    {ItemId{13204}, Cost, 0.1, id::alliance_depot}, {ItemId{13204}, Time, 0.2, id::alliance_depot},
    {ItemId{13205}, Stats, 0.3, id::light_fighter},
    {ItemId{13206}, Metal, 0.06}, {ItemId{13206}, Crystal, 0.06}, {ItemId{13206}, Deuterium, 0.06},
    {ItemId{13207}, Cost, 0.1, id::espionage_technology},
    {ItemId{13207}, Time, 0.2, id::espionage_technology},
    {ItemId{13208}, Stats, 1, id::recycler},
    {ItemId{13209}, Stats, 0.3, id::cruiser},
    {ItemId{13210}, RecallFuelRefund, 0.15},
    {ItemId{13211}, Cost, 0.1, id::energy_technology}, {ItemId{13211}, Time, 0.2, id::energy_technology},
    {ItemId{13212}, Stats, 0.3, id::battleship},
    {ItemId{13213}, Metal, 0.06}, {ItemId{13213}, Crystal, 0.06}, {ItemId{13213}, Deuterium, 0.06},
    {ItemId{13214}, Stats, 0.3, id::battlecruiser},
    {ItemId{13215}, Stats, 0.3, id::bomber},
    {ItemId{13216}, Stats, 0.3, id::destroyer},
    {ItemId{13217}, Cost, 0.2, id::weapons_technology}, {ItemId{13217}, Time, 0.2, id::weapons_technology},
    {ItemId{13218}, General, 0.2},
    {ItemId{14103}, LifeformResearchCost, 0.25}, {ItemId{14103}, LifeformResearchTime, 2},
    {ItemId{14107}, TechnologyBoost, 0.25},
    {ItemId{14112}, MoonChance, 0.5}, {ItemId{14112}, MoonSize, 0.5},
    {ItemId{14201}, Fuel, 0.03},
    {ItemId{14202}, Deuterium, 0.08},
    {ItemId{14203}, ExpeditionFleetLoss, 0.05},
    {ItemId{14204}, ExpeditionShips, 0.2},
    {ItemId{14205}, ExpeditionResources, 0.2},
    {ItemId{14206}, Cargo, 0.4, ItemGroup::CivilShips},
    {ItemId{14207}, ResearchTime, 0.1},
    {ItemId{14208}, PhalanxRange, 0.6},
    {ItemId{14209}, Stats, 0.3, id::heavy_fighter},
    {ItemId{14210}, ExpeditionFlightSpeed, 0.1},
    {ItemId{14211}, ExpeditionResources, 0.2},
    {ItemId{14212}, Metal, 0.06}, {ItemId{14212}, Crystal, 0.06}, {ItemId{14212}, Deuterium, 0.06},
    {ItemId{14213}, ResearchTime, 0.1},
    {ItemId{14214}, Stats, 1, id::large_cargo},
    {ItemId{14215}, ExpeditionDarkMatter, 0.1},
    {ItemId{14216}, Stats, 0.3, id::battleship},
    {ItemId{14217}, Cost, 0.2, id::shielding_technology},
    {ItemId{14217}, Time, 0.2, id::shielding_technology},
    {ItemId{14218}, Discoverer, 0.2},
});
// clang-format on

/// Numbers the ids from 11100 to 14299 without most of their gaps, and in their order.
constexpr std::size_t dense_index(ItemId item) {
    const auto number = static_cast<std::size_t>(to_int(item) - 11100);
    return number / 1000 * 200 + number % 1000;
}

/// Where each item's bonuses start. A planner asks for them thousands of times.
constexpr auto bonus_starts = [] {
    std::array<std::uint8_t, dense_index(bonuses.back().item) + 2> starts{};
    static_assert(bonuses.size() < 256);
    for (std::size_t index = 0, start = 0; index < starts.size(); ++index) {
        while (start < bonuses.size() && dense_index(bonuses[start].item) < index) {
            ++start;
        }
        starts[index] = static_cast<std::uint8_t>(start);
    }
    return starts;
}();

} // namespace

bool is_slot_empty(int slot, const Counts& lifeform_research) {
    return std::ranges::none_of(lifeform_research,
                                [slot](const Counts::Entry& entry) { return slot_of(entry.id) == slot; });
}

std::span<const LifeformItem> lifeform_items() {
    return lifeform_table;
}

const LifeformItem& lifeform_item(ItemId item) {
    return *std::ranges::lower_bound(lifeform_table, item, {}, &LifeformItem::id);
}

std::span<const LifeformBonus> bonuses_of(ItemId item) {
    if (item < bonuses.front().item || item > bonuses.back().item) {
        return {};
    }
    const std::size_t index = dense_index(item);
    return {bonuses.begin() + bonus_starts[index], bonuses.begin() + bonus_starts[index + 1]};
}

bool has_effect(ItemId item, Effect effect) {
    const auto given = bonuses_of(item);
    return std::ranges::find(given, effect, &LifeformBonus::effect) != given.end();
}

bool is_cheapened_with_mines(ItemId item) {
    constexpr std::array items{id::metal_mine,  id::crystal_mine,   id::deuterium_synthesizer,
                               id::solar_plant, id::fusion_reactor, id::meditation_enclave,
                               id::crystal_farm};
    return std::ranges::find(items, item) != items.end();
}

} // namespace vzorce::ogame
