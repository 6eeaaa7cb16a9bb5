// The inputs of the battle simulator, most of which the fleet search shares.
#pragma once

#include "core/base/error.h"
#include "core/calculator/action.h"
#include "core/calculator/form.h"
#include "core/calculator/input.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/battle/search/fleet_search.h"
#include "games/ogame/calculators/fleet/plunder_inputs.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/data/ids.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::ogame::battle_input {

inline constexpr int max_fleets = 16;
inline constexpr Amount max_runs = 1'000'000;

// A fleet holds the common inputs `ships`, `defence`, `research`, `class`, `alliance_class` and the lifeform
// bonuses; a defender also `engineer`, and an attacker its own `from`.
const Form& attacker_form();
const Form& defender_form();

/// A fleet with this flag uses the research, class and bonuses of the top-level inputs, which the page keeps
/// in the account.
inline constexpr auto mine = input::flag("mine");

/// An attacker's defence and satellites, which take no part. They defend again when the sides are swapped.
inline constexpr auto at_home = input::counts("at_home", unit_items, max_units);
inline constexpr auto attackers = input::records("attackers", attacker_form, 0, max_fleets);
inline constexpr auto defenders = input::records("defenders", defender_form, 0, max_fleets);
/// The attackers again, for a page on which each has a name and its own origin.
const Form& ally_form();
inline constexpr auto named_attackers = input::records("attackers", ally_form, 0, max_fleets);

/// Those who fly with the fleet that is searched for.
inline constexpr auto allies = input::records("allies", ally_form, 0, max_fleets - 1);

inline constexpr std::array<std::string_view, 2> goal_names{"best_profit", "cheapest_win"};
inline constexpr auto goal = input::choice<battle::Goal>("goal", goal_names);
inline constexpr auto confidence = input::decimal("confidence_percent", 1, 100).with_default(95);

/// The price of what each side lost in a real battle, before repair.
inline constexpr std::array real_losses{input::whole("real_attacker_losses").optional(),
                                        input::whole("real_defender_losses").optional()};

using plunder_input::crystal;
using plunder_input::deuterium;
using plunder_input::loot_percent;
using plunder_input::metal;
inline constexpr const auto& from = route::from_if_given;
inline constexpr const auto& to = route::to_if_given;

inline constexpr auto missiles = input::whole("missiles", 0, 1'000'000'000);
inline constexpr auto missile_target = input::item("missile_target", defence_items).optional();

inline constexpr auto harvest_percent =
    input::decimal("harvest_percent", 0, 100).with_default(100).in_steps_of(10);
inline constexpr auto reaper_percent =
    input::decimal("reaper_percent", 0, 50).with_default(battle::default_reaper_percent).in_steps_of(5);
inline constexpr auto by_trade_rate = input::flag("by_trade_rate");
inline constexpr auto supra_refractor = input::whole("supra_refractor", 0, max_level);

inline constexpr auto runs = input::whole("runs", 1, max_runs).optional();
inline constexpr auto seed = input::whole("seed", -max_amount);
inline constexpr auto explode_at_70_percent = input::flag("explode_at_70_percent").with_default(true);
inline constexpr auto bounce_at_1_percent = input::flag("bounce_at_1_percent").with_default(true);
inline constexpr auto whole_percent_shields = input::flag("whole_percent_shields").with_default(true);

inline constexpr std::array combat_research{id::weapons_technology, id::shielding_technology,
                                            id::armour_technology};

/// The sections that the simulator and the search share come between `first` and `last`. They leave out the
/// fields that `first` has.
Form make_battle_form(std::vector<Section> first, std::vector<Section> last = {},
                      std::span<const Input* const> also_accepted = {});

Section aftermath_section();
Section battle_universe_section();
/// The research, classes and bonuses that decide how units fight, followed by `further`.
std::vector<Field> strength_fields(std::initializer_list<Field> further);

Amount price_of_warships(const Inputs& body);
/// Higher for dearer warships. Other ships count only where there are none.
Amount rank_as_base(const Inputs& body);

/// As origin_part, but of a planet and its moon it picks the one with the warships.
const AccountPart* attack_origin_part();
/// Starts the attackers from the player's ships at `from`, or else from an empty fleet of theirs to fill in.
/// It warns of ships that the player sends but does not have there.
const AccountPart* own_attack_part();
/// Sets `ships` to the player's ships at `from`, without recyclers, probes and Colony Ships.
const AccountPart* ships_at_origin_part();

/// Builds the example of either calculator. `attack` holds the JSON members that describe the attacker.
std::string example_with(std::string_view attack);

/// The changes that copy the defenders and the shared sections from one calculator to the other.
std::vector<Change> target_changes(const Inputs& in);

/// The same with the attackers.
std::vector<Change> attack_changes(const Inputs& in);

/// Copies all that both forms have.
void copy_inputs(const Inputs& source, Inputs& copy);

/// What `mine` takes from the account.
std::span<const Input* const> account_inputs();
void copy_account(const Inputs& source, Inputs& fleet);

/// The fleet in another form, with all that both forms have.
Inputs in_form(const Inputs& fleet, const Form& form);

/// An attacker with these ships and the account's research.
Inputs own_attacker(const Counts& ships, const Value& name = {});

/// Returns the ships that can fly.
Counts flying(const Counts& ships);

} // namespace vzorce::ogame::battle_input
