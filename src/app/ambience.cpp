#include "app/ambience.h"

#include "app/json_edit.h"
#include "app/worksheet.h"

namespace vzorce::app {

bool from_device(const Input& input, const Json& inputs) {
    return input.ambient != Ambient::None && is_blank(member(inputs, input.name));
}

void Ambience::fill_in(const Form& form, Json& inputs) {
    for (const Input* input : form.inputs()) {
        if (from_device(*input, inputs)) {
            if (!values_.contains(input->name)) {
                values_[input->name] = host_->ambient(input->ambient);
            }
            put(inputs, Path() / input->name, values_[input->name]);
        }
    }
}

Json Ambience::filled_in(const Form& form, Json scenario) {
    fill_in(form, scenario["inputs"]);
    if (member(scenario, "compare").is_array()) {
        for (Json& pin : scenario["compare"]) {
            if (!pin.contains(follows_key)) {
                fill_in(form, pin);
            }
        }
    }
    return scenario;
}

} // namespace vzorce::app
