#include "games/grepolis/calculators/timing_inputs.h"

namespace vzorce::grepolis {

Section clock_section() {
    return {.title = "grepolis.section.clock"_t,
            .fields = {random_shift, clock_input::time_zone, clock_input::now},
            .collapsed = true};
}

Result<std::optional<ClockTime>> read_arrival(const Inputs& in, const Clock& clock) {
    if (in[arrival_time].empty()) {
        return std::nullopt;
    }
    const auto time = clock.read(in[arrival_time]);
    if (!time) {
        return fail(time.error().message, std::string(arrival_time.name));
    }
    return *time;
}

Error in_record(const Input& list, std::size_t index, Error error) {
    error.input = std::string(list.name) + '.' + std::to_string(index) + '.' + error.input;
    return error;
}

} // namespace vzorce::grepolis
