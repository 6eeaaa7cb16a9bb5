// Builds forms out of the common inputs:
//
//     make_form({{.fields = {from, to, items_field(common::ships).always_show({id::large_cargo})}},
//                account_section({research_field({id::impulse_drive}), setting(common::player_class)}),
//                universe_section({&common::fleet_speed, &common::galaxies}),
//                lifeform_section({&common::lifeform_speed_percent})})
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"
#include "core/calculator/form.h"
#include "core/calculator/items.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/account/parts.h"

#include <initializer_list>
#include <string>
#include <vector>

namespace vzorce::ogame {

/// Puts the rule set beside the title, and accepts every common input.
Form make_form(std::vector<Section> sections, std::span<const Input* const> also_accepted = {});

// These are conditions for Field::when.
bool is_current(const Inputs& in);
bool is_classic(const Inputs& in);

/// A field for a map or an item that offers only the items of the rule set.
Field items_field(const Input& input);

/// A field for a value of the account. A common input is hidden under the classic rules if they lack it, and
/// for other classes if it belongs to one class.
Field account_field(const Input& input);

/// A field for these items of the account's research.
Field research_field(std::initializer_list<ItemId> items);

Section expanded(Section section);

std::vector<Section> concatenate(std::initializer_list<std::vector<Section>> lists);

// These sections start folded. The last two make each input an account_field.
Section account_section(std::vector<Field> fields);
Section universe_section(std::initializer_list<const Input*> inputs);
Section lifeform_section(std::initializer_list<const Input*> inputs);

/// "ships.218", as a refusal names an entry of a map.
std::string entry_path(std::string_view map, ItemId item);

/// The error for a map entry that makes a result larger than max_amount.
Error too_large_error(std::string_view map, ItemId item);

/// Fails on the first item that the rule set lacks, and names it as "<path>.218".
Result<void> check_in_ruleset(const Counts& items, Ruleset ruleset, std::string_view path);
/// The same for the items of an input.
Result<void> check_in_ruleset(const Inputs& in, const InputOf<Counts>& map);
Result<void> check_in_ruleset(const Inputs& in, const InputOf<ItemId>& item);

} // namespace vzorce::ogame
