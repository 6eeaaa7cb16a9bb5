// The time and the time zone, which the page takes from the device where the player leaves them empty.
#pragma once

#include "app/host.h"
#include "core/base/duration.h"
#include "core/base/json.h"

namespace vzorce::app {

/// Whether the input is blank in `inputs` and takes its value from the device.
bool from_device(const Input& input, const Json& inputs);

/// Caches the device's values, so that the passing time does not restart a running job.
class DeviceClock {
public:
    explicit DeviceClock(Host& host) : host_(&host) {}

    /// Fills in the blank device inputs of the scenario and of its pins.
    Json filled_in(const Form& form, Json scenario);
    /// The device's time, which is not cached.
    [[nodiscard]] Instant now() const;
    /// How long ago the time that was filled in was the present. It is 0 if none has been.
    [[nodiscard]] Seconds since_filled_in() const;
    void invalidate() { values_ = nullptr; }

private:
    [[nodiscard]] std::string read(DeviceValue what) const;
    void fill_in(const Form& form, Json& inputs);

    Host* host_;
    Json values_;
};

} // namespace vzorce::app
