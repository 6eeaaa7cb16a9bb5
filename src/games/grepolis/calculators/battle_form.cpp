#include "games/grepolis/calculators/battle_form.h"

#include "games/grepolis/calculators/hero_inputs.h"
#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/calculators/route.h"

#include <span>

namespace vzorce::grepolis {
namespace {

constexpr std::array<std::string_view, 2> stacking_names{"add", "multiply"};

constexpr auto wall = input::whole("wall", 0, max_wall_level);
constexpr auto night = input::flag("night");
constexpr auto farm_level = input::whole("farm_level", 0, 100);
constexpr auto city_guard = input::flag("city_guard");
constexpr auto breakthrough = input::flag("breakthrough");
constexpr auto bloodlust = input::flag("bloodlust");
constexpr auto fury = input::whole("fury", 0, 100'000);
constexpr auto attack_bonus = input::decimal("attack_bonus_percent", -50, 1000);
constexpr auto defence_bonus = input::decimal("defence_bonus_percent", -50, 1000);

constexpr auto own_points = attacker_points.optional();
constexpr auto their_points = defender_points.optional();

constexpr auto stacking = input::choice<Stacking>("stacking", stacking_names);
constexpr auto loss_exponent =
    input::decimal("loss_exponent", 0.5, 3).with_default(default_loss_exponent).in_steps_of(0.05);
constexpr auto landing_percent = input::decimal("landing_percent", 0, 100);
constexpr auto landing_by_strength = input::flag("landing_by_strength");
constexpr auto catapults_lower_wall = input::flag("catapults_lower_wall");

constexpr HeroInputs own_hero{"hero", "hero_level", war_heroes, war_hero};
constexpr HeroInputs their_hero{"defender_hero", "defender_hero_level", war_heroes, war_hero};

struct BonusFlag {
    InputOf<bool> input;
    Bonus bonus;
};

constexpr auto attacker_bonus_flags = std::to_array<BonusFlag>({
    {has_phalanx, bonus::phalanx},
    {has_ram, bonus::ram},
    {has_divine_selection, bonus::divine_selection},
    {has_commander, bonus::commander},
    {has_captain, bonus::captain},
    {has_high_priestess, bonus::high_priestess},
    {input::flag("heroic_power"), bonus::heroic_power},
    {input::flag("favourable_wind"), bonus::favourable_wind},
    {input::flag("artemis_aim"), bonus::artemis_aim},
    {input::flag("desire"), bonus::desire},
});

constexpr auto defender_bonus_flags = std::to_array<BonusFlag>({
    {input::flag("tower"), bonus::tower},
    {input::flag("defender_phalanx"), bonus::phalanx},
    {input::flag("defender_ram"), bonus::ram},
    {input::flag("defender_divine_selection"), bonus::divine_selection},
    {input::flag("defender_commander"), bonus::commander},
    {input::flag("defender_captain"), bonus::captain},
    {input::flag("defender_high_priestess"), bonus::high_priestess},
    {input::flag("narcissism"), bonus::narcissism},
});

Section bonus_section(Text title, std::span<const BonusFlag> flags, std::initializer_list<Field> others) {
    Section section{.title = title, .fields = {}, .collapsed = true};
    for (const BonusFlag& entry : flags) {
        section.fields.emplace_back(entry.input);
    }
    section.fields.insert(section.fields.end(), others);
    return section;
}

/// The field is hidden once the player gives the morale itself.
Field morale_field(const Input& input) {
    return Field(input).when([](const Inputs& in) { return !in.has(given_morale); });
}

Section collapsed(Section section) {
    section.collapsed = true;
    return section;
}

Section world_section() {
    Section section = morale_world_section();
    section.fields.insert(section.fields.end(), {night_percent, luck_range, older_heroes});
    return section;
}

std::vector<Bonus> read_bonuses(const Inputs& in, std::span<const BonusFlag> flags, double other_percent) {
    std::vector<Bonus> bonuses{{Scope::All, other_percent}};
    for (const BonusFlag& entry : flags) {
        if (in[entry.input]) {
            bonuses.push_back(entry.bonus);
        }
    }
    return bonuses;
}

Result<double> read_morale(const Inputs& in, Answer& out) {
    if (in.has(given_morale) && !in[temple]) {
        return in[given_morale];
    }
    if (in[siege] && in[ghost_town]) {
        out.warn("grepolis.morale.besieger"_t);
    }
    if (!in.has(their_points)) {
        return full_morale;
    }
    if (!in.has(own_points)) {
        return fail("grepolis.error.own_points"_t, std::string(own_points.name));
    }
    return to_double(morale_of(read_matchup(in), out.steps()).percent);
}

} // namespace

Form battle_form() {
    Section route = collapsed(route_section());
    std::erase_if(route.fields, [](const Field& field) { return field.input->name == target_town.name; });
    std::ranges::copy(places_section().fields, std::back_inserter(route.fields));
    route.fields.push_back(Field(target_id).when([](const Inputs& in) { return in.has(target_id); }));
    return Form(
        {
            {.fields = {Field(attackers).as_grid(), luck_percent}, .beside_next = true},
            {.title = "grepolis.section.city"_t,
             .fields = {target_town, Field(defenders).as_grid(),
                        Field(defenders_unknown).when([](const Inputs& in) { return in[defenders].empty(); }),
                        wall, night}},
            {.title = "grepolis.morale.title"_t,
             .fields = {morale_field(own_points), morale_field(target_owner), morale_field(their_points),
                        morale_field(defender_cities), given_morale}},
            {.title = "grepolis.section.exemptions"_t,
             .fields = {morale_field(ghost_town), morale_field(siege), morale_field(wonder_island), temple},
             .collapsed = true},
            bonus_section("grepolis.section.own_bonuses"_t, attacker_bonus_flags,
                          {bloodlust, Field(fury).when([](const Inputs& in) { return in[bloodlust]; }),
                           breakthrough, own_hero.hero,
                           Field(own_hero.level).when([](const Inputs& in) { return in.has(own_hero.hero); }),
                           attack_bonus}),
            bonus_section(
                "grepolis.section.their_bonuses"_t, defender_bonus_flags,
                {farm_level, Field(city_guard).when([](const Inputs& in) { return in[farm_level] > 0; }),
                 their_hero.hero,
                 Field(their_hero.level).when([](const Inputs& in) { return in.has(their_hero.hero); }),
                 defence_bonus}),
            route,
            speed_section(),
            world_section(),
            {.title = "grepolis.section.assumptions"_t,
             .fields = {loss_exponent, stacking, catapults_lower_wall, landing_by_strength,
                        Field(landing_percent).when([](const Inputs& in) {
                            return !in[landing_by_strength];
                        })},
             .collapsed = true},
        },
        std::to_array<const Input*>({&name_is_shared, &from_name, &town::game_id}));
}

std::vector<const Input*> target_inputs() {
    std::vector<const Input*> inputs{&defenders,        &wall,         &siege,      &wonder_island,
                                     &temple,           &farm_level,   &city_guard, &their_hero.hero,
                                     &their_hero.level, &defence_bonus};
    for (const BonusFlag& entry : defender_bonus_flags) {
        inputs.push_back(&entry.input);
    }
    return inputs;
}

Result<Battle> read_battle(const Inputs& in, const Counts& army, Answer& out) {
    const Result<double> morale = read_morale(in, out);
    if (!morale) {
        return fail(morale.error());
    }
    Battle battle{
        .attacker = {army, read_bonuses(in, attacker_bonus_flags, in[attack_bonus]), own_hero.read(in)},
        .defender = {in[defenders], read_bonuses(in, defender_bonus_flags, in[defence_bonus]),
                     their_hero.read(in)},
        .wall = in[wall],
        .night_percent = in[night] ? in[night_percent] : 0,
        .morale_percent = *morale,
        .breakthrough = in[breakthrough],
        .stacking = in[stacking],
        .loss_exponent = in[loss_exponent],
        .landing_share = in[landing_percent] / 100,
        .landing_by_strength = in[landing_by_strength],
        .catapults_lower_wall = in[catapults_lower_wall]};
    if (battle.attacker.hero && in[atalanta_level] > 0) {
        out.warn("grepolis.attack.two_heroes"_t);
    }
    if (in[bloodlust]) {
        battle.attacker.bonuses.push_back(bonus::bloodlust(in[fury]));
    }
    if (in[farm_level] > 0) {
        battle.defender.units.add(id::militia, militia_of(in[farm_level], in[city_guard], out.steps()));
    }
    return battle;
}

Luck read_luck(const Inputs& in) {
    return in[temple] ? Luck{} : Luck{.shown = in[luck_percent], .range = in[luck_range]};
}

} // namespace vzorce::grepolis
