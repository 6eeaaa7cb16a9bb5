#include "games/ogame/account/pin_inputs.h"

#include "games/ogame/account/account_inputs.h"

namespace vzorce::ogame {

const Form& plan_input::own_level_form() {
    const auto is_offered = [](const Inputs& in, ItemId id) { return exists(id, in[common::ruleset]); };
    static const Form form({{.fields = {Field(item).filter_items(is_offered), level, planet}}});
    return form;
}

} // namespace vzorce::ogame
