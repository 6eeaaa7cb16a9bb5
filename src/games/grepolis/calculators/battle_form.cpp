#include "games/grepolis/calculators/battle_form.h"

#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/calculators/route.h"

#include <span>

namespace vzorce::grepolis {
namespace {

constexpr std::array<std::string_view, 2> stackings{"add", "multiply"};

constexpr auto wall = input::whole("wall", 0, highest_wall);
constexpr auto night = input::flag("night");
constexpr auto night_percent = input::decimal("night_percent", 0, 1000).with_default(100);
constexpr auto farm_level = input::whole("farm_level", 0, 100);
constexpr auto city_guard = input::flag("city_guard");
constexpr auto breakthrough = input::flag("breakthrough");
constexpr auto bloodlust = input::flag("bloodlust");
constexpr auto fury = input::whole("fury", 0, 100'000);
constexpr auto attack_bonus = input::decimal("attack_bonus_percent", -50, 1000);
constexpr auto defence_bonus = input::decimal("defence_bonus_percent", -50, 1000);

constexpr auto own_points = attacker_points.optional();
constexpr auto their_points = defender_points.optional();

constexpr auto luck_range = input::decimal("luck_range_percent", 0, 50).with_default(30);
constexpr auto stacking = input::choice<Stacking>("stacking", stackings);
constexpr auto loss_exponent =
    input::decimal("loss_exponent", 0.5, 3).with_default(usual_loss_exponent).in_steps_of(0.05);
constexpr auto landing_percent = input::decimal("landing_percent", 0, 100);

struct Switch {
    InputOf<bool> input;
    Bonus bonus;
    bool in_profile = false;
};

constexpr auto attacker_switches = std::to_array<Switch>({
    {input::flag("phalanx"), bonus::phalanx, true},
    {input::flag("ram"), bonus::ram, true},
    {input::flag("divine_selection"), bonus::divine_selection, true},
    {input::flag("commander"), bonus::commander, true},
    {input::flag("captain"), bonus::captain, true},
    {input::flag("high_priestess"), bonus::high_priestess, true},
    {input::flag("heroic_power"), bonus::heroic_power},
    {input::flag("favourable_wind"), bonus::favourable_wind},
    {input::flag("artemis_aim"), bonus::artemis_aim},
    {input::flag("desire"), bonus::desire},
});

constexpr auto defender_switches = std::to_array<Switch>({
    {input::flag("tower"), bonus::tower},
    {input::flag("defender_phalanx"), bonus::phalanx},
    {input::flag("defender_ram"), bonus::ram},
    {input::flag("defender_divine_selection"), bonus::divine_selection},
    {input::flag("defender_commander"), bonus::commander},
    {input::flag("defender_captain"), bonus::captain},
    {input::flag("defender_high_priestess"), bonus::high_priestess},
    {input::flag("narcissism"), bonus::narcissism},
});

Section bonus_section(Text title, std::span<const Switch> switches, std::initializer_list<Field> others) {
    Section section{.title = title, .fields = {}, .folded = true};
    for (const Switch& entry : switches) {
        section.fields.push_back(entry.in_profile ? Field(entry.input).in_profile() : Field(entry.input));
    }
    section.fields.insert(section.fields.end(), others);
    return section;
}

/// Hidden once the player gives the morale itself.
Field by_points(const Input& input) {
    return Field(input).when([](const Inputs& in) { return !in.has(given_morale); });
}

Section folded(Section section) {
    section.folded = true;
    return section;
}

Section world_section() {
    Section section = morale_world_section();
    section.fields.insert(section.fields.end(),
                          {Field(night_percent).in_profile(), Field(luck_range).in_profile()});
    return section;
}

std::vector<Bonus> read_bonuses(const Inputs& in, std::span<const Switch> switches, double other_percent) {
    std::vector<Bonus> bonuses{{Scope::All, other_percent}};
    for (const Switch& entry : switches) {
        if (in[entry.input]) {
            bonuses.push_back(entry.bonus);
        }
    }
    return bonuses;
}

double read_morale(const Inputs& in, Answer& out) {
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
        out.refuse(own_points.name, "grepolis.error.own_points"_t);
        return full_morale;
    }
    return to_double(morale_of(read_matchup(in), out.steps()).percent);
}

} // namespace

Form battle_form() {
    return Form({
        {.fields = {Field(attackers).showing({id::slinger, id::light_ship}), luck_percent}},
        {.title = "grepolis.section.city"_t,
         .fields = {Field(defenders).showing({id::swordsman, id::archer, id::hoplite, id::bireme}), wall,
                    night}},
        {.title = "grepolis.morale.title"_t,
         .fields = {by_points(own_points).in_profile(), by_points(their_points), by_points(defender_cities),
                    given_morale}},
        {.title = "grepolis.section.exemptions"_t,
         .fields = {by_points(ghost_town), by_points(siege), by_points(wonder_island), temple},
         .folded = true},
        bonus_section("grepolis.section.own_bonuses"_t, attacker_switches,
                      {bloodlust, Field(fury).when([](const Inputs& in) { return in[bloodlust]; }),
                       breakthrough, attack_bonus}),
        bonus_section("grepolis.section.their_bonuses"_t, defender_switches,
                      {farm_level,
                       Field(city_guard).when([](const Inputs& in) { return in[farm_level] > 0; }),
                       defence_bonus}),
        folded(route_section()),
        speed_section(),
        world_section(),
        {.title = "grepolis.section.assumptions"_t,
         .fields = {loss_exponent, stacking, landing_percent},
         .folded = true},
    });
}

Battle read_battle(const Inputs& in, Answer& out) {
    Battle battle{.attacker = {in[attackers], read_bonuses(in, attacker_switches, in[attack_bonus])},
                  .defender = {in[defenders], read_bonuses(in, defender_switches, in[defence_bonus])},
                  .wall = in[wall],
                  .night_percent = in[night] ? in[night_percent] : 0,
                  .morale_percent = read_morale(in, out),
                  .breakthrough = in[breakthrough],
                  .stacking = in[stacking],
                  .loss_exponent = in[loss_exponent],
                  .landing_share = in[landing_percent] / 100};
    if (in[bloodlust]) {
        battle.attacker.bonuses.push_back(bonus::bloodlust(in[fury]));
    }
    if (in[farm_level] > 0) {
        battle.defender.units.add(id::militia, militia_of(in[farm_level], in[city_guard], out.steps()));
    }
    if (battle.attacker.units.empty()) {
        out.refuse(attackers.name, "grepolis.error.no_army"_t);
    }
    return battle;
}

Luck read_luck(const Inputs& in) {
    return in[temple] ? Luck{} : Luck{.shown = in[luck_percent], .range = in[luck_range]};
}

} // namespace vzorce::grepolis
