#include "games/hexstats/data/vanilla.h"

#include <array>
#include <span>

namespace vzorce::hexstats {
namespace {

using enum Attack;
using enum WeaponKind;
using namespace mob_family;

// From the data of Minecraft Java 1.21.11; the mobs' damage is from 26.2, on normal difficulty.

// key, attack, kind, damage, attack speed, seconds per shot
constexpr auto weapons = std::to_array<Weapon>({
    {"fist", Melee, Plain, 1, 4, 0},
    {"wooden_sword", Melee, Blade, 4, 1.6, 0},
    {"golden_sword", Melee, Blade, 4, 1.6, 0},
    {"stone_sword", Melee, Blade, 5, 1.6, 0},
    {"copper_sword", Melee, Blade, 5, 1.6, 0},
    {"iron_sword", Melee, Blade, 6, 1.6, 0},
    {"diamond_sword", Melee, Blade, 7, 1.6, 0},
    {"netherite_sword", Melee, Blade, 8, 1.6, 0},
    {"wooden_axe", Melee, Blade, 7, 0.8, 0},
    {"golden_axe", Melee, Blade, 7, 1, 0},
    {"stone_axe", Melee, Blade, 9, 0.8, 0},
    {"copper_axe", Melee, Blade, 9, 0.8, 0},
    {"iron_axe", Melee, Blade, 9, 0.9, 0},
    {"diamond_axe", Melee, Blade, 9, 1, 0},
    {"netherite_axe", Melee, Blade, 10, 1, 0},
    {"mace", Melee, Mace, 6, 0.6, 0},
    {"trident", Melee, Trident, 9, 1.1, 0},
    {"trident_thrown", ThrownTrident, Trident, 8, 0, 0},
    {"bow", Arrow, Bow, 6, 0, 1},
    {"crossbow", Arrow, Plain, 7, 0, 1.25},
});

/// Horses and similar mobs are born with 15 to 30 health.
constexpr std::uint16_t max_horse_health = 30;

// key, health, melee damage, families
constexpr auto mobs = std::to_array<Mob>({
    {"player", 20, 1, 0},
    {"allay", 20, 0, 0},
    {"armadillo", 12, 0, 0},
    {"axolotl", 14, 0, aquatic},
    {"bat", 6, 0, 0},
    {"bee", 10, 2, arthropod},
    {"blaze", 20, 6, 0},
    {"bogged", 16, 0, undead},
    {"breeze", 30, 0, 0},
    {"camel", 32, 0, 0},
    {"camel_husk", 32, 0, undead},
    {"cat", 10, 0, 0},
    {"cave_spider", 12, 2, arthropod},
    {"chicken", 4, 0, 0},
    {"cod", 3, 0, aquatic},
    {"copper_golem", 12, 0, 0},
    {"cow", 10, 0, 0},
    {"creaking", 1, 0, 0},
    {"creeper", 20, 0, 0},
    {"dolphin", 10, 0, aquatic},
    {"donkey", max_horse_health, 0, 0},
    {"drowned", 20, 3, undead},
    {"elder_guardian", 80, 0, aquatic},
    {"ender_dragon", 200, 0, 0},
    {"enderman", 40, 7, 0},
    {"endermite", 8, 2, arthropod},
    {"evoker", 24, 0, 0},
    {"fox", 10, 0, 0},
    {"frog", 10, 0, 0},
    {"ghast", 10, 0, 0},
    {"glow_squid", 10, 0, aquatic},
    {"goat", 10, 0, 0},
    {"guardian", 30, 0, aquatic},
    {"happy_ghast", 20, 0, 0},
    {"hoglin", 40, 0, 0},
    {"horse", max_horse_health, 0, 0},
    {"husk", 20, 3, undead},
    {"iron_golem", 100, 0, 0},
    {"llama", max_horse_health, 0, 0},
    {"magma_cube_small", 1, 0, 0},
    {"magma_cube_medium", 4, 0, 0},
    {"magma_cube_large", 16, 0, 0},
    {"mooshroom", 10, 0, 0},
    {"mule", max_horse_health, 0, 0},
    {"nautilus", 15, 0, aquatic},
    {"ocelot", 10, 0, 0},
    {"panda", 20, 0, 0},
    {"parched", 16, 0, undead},
    {"parrot", 6, 0, 0},
    {"phantom", 20, 0, undead},
    {"pig", 10, 0, 0},
    {"piglin", 16, 0, 0},
    {"piglin_brute", 50, 0, 0},
    {"pillager", 24, 0, 0},
    {"polar_bear", 30, 6, 0},
    {"pufferfish", 3, 0, aquatic},
    {"rabbit", 3, 0, 0},
    {"ravager", 100, 12, 0},
    {"salmon", 3, 0, aquatic},
    {"sheep", 8, 0, 0},
    {"shulker", 30, 0, 0},
    {"silverfish", 8, 1, arthropod},
    {"skeleton", 20, 0, undead},
    {"skeleton_horse", 15, 0, undead},
    {"slime_small", 1, 0, 0},
    {"slime_medium", 4, 0, 0},
    {"slime_large", 16, 0, 0},
    {"sniffer", 14, 0, 0},
    {"snow_golem", 4, 0, 0},
    {"spider", 16, 2, arthropod},
    {"squid", 10, 0, aquatic},
    {"stray", 20, 0, undead},
    {"strider", 20, 0, 0},
    {"tadpole", 6, 0, aquatic},
    {"trader_llama", max_horse_health, 0, 0},
    {"tropical_fish", 3, 0, aquatic},
    {"turtle", 30, 0, aquatic},
    {"vex", 14, 0, 0},
    {"villager", 20, 0, 0},
    {"vindicator", 24, 0, 0},
    {"wandering_trader", 20, 0, 0},
    {"warden", 500, 30, 0},
    {"witch", 26, 0, 0},
    {"wither", 300, 0, undead},
    {"wither_skeleton", 20, 0, undead},
    {"wolf", 8, 4, 0},
    {"zoglin", 40, 0, undead},
    {"zombie", 20, 3, undead},
    {"zombie_horse", 25, 0, undead},
    {"zombie_nautilus", 15, 0, undead | aquatic},
    {"zombie_villager", 20, 3, undead},
    {"zombified_piglin", 20, 0, undead},
});

template <typename Entry>
ItemSet make_items(std::string_view prefix, std::span<const Entry> entries) {
    std::vector<Item> items;
    for (const Entry& entry : entries) {
        items.push_back({static_cast<ItemId>(items.size()), std::string(entry.key)});
    }
    return {prefix, std::move(items)};
}

} // namespace

const ItemSet& weapon_items() {
    static const ItemSet items = make_items<Weapon>("hexstats.weapon", weapons);
    return items;
}

const ItemSet& mob_items() {
    static const ItemSet items = make_items<Mob>("hexstats.mob", mobs);
    return items;
}

const Weapon& vanilla_weapon(ItemId id) {
    return weapons[to_int(id)];
}

const Mob& vanilla_mob(ItemId id) {
    return mobs[to_int(id)];
}

} // namespace vzorce::hexstats
