// The time and the time zone, which the page takes from the device where the player leaves them empty.
#pragma once

#include "app/host.h"
#include "core/base/json.h"

namespace vzorce::app {

/// Whether `inputs` leave this one to the device.
bool from_device(const Input& input, const Json& inputs);

/// Asks the device once and remembers, so that the clock does not restart a running job.
class DeviceClock {
public:
    explicit DeviceClock(Host& host) : host_(&host) {}

    /// In the scenario's inputs and in those of its pins.
    Json filled_in(const Form& form, Json scenario);
    void forget() { values_ = nullptr; }

private:
    void fill_in(const Form& form, Json& inputs);

    Host* host_;
    Json values_;
};

} // namespace vzorce::app
