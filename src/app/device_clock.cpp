#include "app/device_clock.h"

#include "app/state/pins.h"
#include "core/base/json_edit.h"
#include "core/calculator/clock_inputs.h"
#include "core/time/clock.h"
#include "core/time/zone_text.h"

namespace vzorce::app {

bool from_device(const Input& input, const Json& inputs) {
    return input.device_value != DeviceValue::None && is_blank(member(inputs, input.name));
}

Instant DeviceClock::now() const {
    return Clock().read(host_->device_value(DeviceValue::Now)).value_or(ClockTime()).instant;
}

Seconds DeviceClock::since_filled_in() const {
    const auto filled = Clock().read(text_of(member(values_, clock_input::now.name)));
    return filled ? now() - filled->instant : 0s;
}

std::string DeviceClock::read(DeviceValue what) const {
    std::string value = host_->device_value(what);
    if (what == DeviceValue::TimeZone) {
        const auto offset_at = [this](Instant instant) { return host_->utc_offset(instant); };
        return write_device_zone(value, now(), offset_at);
    }
    return value;
}

void DeviceClock::fill_in(const Form& form, Json& inputs) {
    for (const Input* input : form.inputs()) {
        if (from_device(*input, inputs)) {
            if (!values_.contains(input->name)) {
                values_[input->name] = read(input->device_value);
            }
            put(inputs, Path() / input->name, values_[input->name]);
        }
    }
}

Json DeviceClock::filled_in(const Form& form, Json scenario) {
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
