#include "games/ogame/calculators/battle_inputs.h"

#include "games/ogame/calculators/forms.h"

namespace vzorce::ogame::battle_input {

const Form& attacker_form() {
    static const Form form({{.fields = {common::ships, mine, from}}}, common::all());
    return form;
}

const Form& defender_form() {
    static const Form form({{.fields = {common::ships, common::defence, mine}}}, common::all());
    return form;
}

} // namespace vzorce::ogame::battle_input
