// Keeps the second half of a double click from doing again what the first has done.
#pragma once

#include "app/host.h"

#include <string>

namespace vzorce::app {

class DoubleClickFilter {
public:
    explicit DoubleClickFilter(Host& host) : host_(&host) {}

    /// Call this for every action, with its control's `press_group`. Returns false if the action just before
    /// was of the same group, and only a moment ago.
    bool accepts(const std::string& group);

private:
    Host* host_;
    std::string last_group_;
    int presses_ = 0;
};

} // namespace vzorce::app
