// Cuts what a link takes from the account down to what its answer depends on.
#pragma once

#include "core/calculator/calculator.h"

namespace vzorce {

/// `inputs` must be valid. A value stays if leaving it out changes anything in the answer, or if it is one of
/// `own`, the page's own inputs. If `varied`, the link also sweeps, solves or compares, so that a value may
/// matter elsewhere, and only those go that the form does not show.
Json inputs_to_share(const Calculator& calculator, const Inputs& inputs, const Json& own, bool varied,
                     const SharedDataset& dataset = {});

} // namespace vzorce
