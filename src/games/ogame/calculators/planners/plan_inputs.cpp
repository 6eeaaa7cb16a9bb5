#include "games/ogame/calculators/planners/plan_inputs.h"

namespace vzorce::ogame {

const Form& plan_input::own_level_form() {
    static const Form form({{.fields = {items_field(item), level, planet}}});
    return form;
}

} // namespace vzorce::ogame
