// Metal, crystal and deuterium side by side: as inputs, as results and as the columns of a table.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/data/resources.h"

#include <initializer_list>
#include <vector>

namespace vzorce::ogame {

/// The results `metal`, `crystal` and `deuterium`, for calculators in which they are not the headline.
inline constexpr PerResource<Output> resource_details{{"metal"}, {"crystal"}, {"deuterium"}};

void set_each(const PerResource<Output>& outputs, const Resources& values, Answer& out);

/// Mutes 0, and marks a negative amount as bad.
Quantity signed_amount_cell(Amount amount);

/// A row of `first`, a cell for each resource, and `more`.
Row resource_row(Quantity first, const Resources& amounts, std::initializer_list<Quantity> more = {});
std::vector<Message> resource_columns(Text first, std::initializer_list<Text> more = {});

} // namespace vzorce::ogame
