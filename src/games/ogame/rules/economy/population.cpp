#include "games/ogame/rules/economy/population.h"

#include "games/ogame/rules/economy/growth.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

/// base × factor^L × (L + 1), with the factor in thousandths.
struct Curve {
    Amount base;
    Amount factor;

    [[nodiscard]] Amount at(Amount level, const Rational& times) const {
        return round_down({times * base * (level + 1), {factor, 1000}, level});
    }
};

/// A building and what each of its levels adds, in thousandths.
struct Boost {
    int building = 0;
    Amount per_level = 0;

    [[nodiscard]] Rational share(const Counts& buildings) const {
        return {per_level * buildings[ItemId{building}], 1000};
    }
};

struct SpeciesNeeds {
    Curve space;
    Curve need;
    Curve food;
    Boost more_space{};
    Boost more_food{};
    Boost less_need{};
};

/// In the order of Lifeform.
constexpr auto species_needs = std::to_array<SpeciesNeeds>({
    {{210, 1210}, {9, 1150}, {10, 1140}, {11109, 15}, {11110, 50}, {11107, 10}},
    {{150, 1216}, {5, 1150}, {6, 1140}},
    {{500, 1205}, {22, 1150}, {23, 1120}, {13109, 20}, {13108, 20}},
    {{250, 1210}, {11, 1150}, {12, 1140}, {14108, 20}, {}, {14106, 10}},
});

} // namespace

Population population_of(Lifeform species, const Counts& buildings, const Universe& universe, Steps steps) {
    const SpeciesNeeds& needs = species_needs[static_cast<std::size_t>(species)];
    const Amount housing = buildings[housing_of(species)];
    const Amount farm = buildings[farm_of(species)];
    const Rational speed = exact(universe.economy_speed);
    const Rational more_space = needs.more_space.share(buildings);
    const Rational more_food = needs.more_food.share(buildings);
    const Rational saving = std::min<Rational>(1, needs.less_need.share(buildings));

    const Amount space =
        steps.record("ogame.step.living_space"_t, needs.space.at(housing, 1 + more_space), needs.space.base,
                     Rational(needs.space.factor, 1000), housing, more_space);
    const Amount needed =
        steps.record("ogame.step.food_needed"_t, floor(needs.need.at(housing, speed) * (1 - saving)),
                     needs.need.base, Rational(needs.need.factor, 1000), housing, speed, saving);
    const Amount made =
        steps.record("ogame.step.food_made"_t, needs.food.at(farm, speed * (1 + more_food)), needs.food.base,
                     Rational(needs.food.factor, 1000), farm, speed, more_food);
    const Amount people = made >= needed ? space : floor(Rational(made, needed) * space);
    return {space, needed, made, steps.record("ogame.step.people"_t, people, space, made, needed)};
}

std::optional<Amount> people_for_slot(int slot) {
    constexpr std::array<Amount, slots_per_tier> second_tier{1'200'000, 3'000'000, 5'000'000,
                                                             7'000'000, 9'000'000, 11'000'000};
    if (slot == slot_count) {
        return 448'000'000;
    }
    if (tier_of(slot) == 2) {
        return second_tier[static_cast<std::size_t>(slot - slots_per_tier - 1)];
    }
    return std::nullopt;
}

} // namespace vzorce::ogame
