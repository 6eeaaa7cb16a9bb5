#include "app/double_click.h"

#include <utility>

namespace vzorce::app {

bool DoubleClickFilter::accepts(const std::string& group) {
    constexpr int double_click_ms = 500;
    const bool repeated = std::exchange(last_group_, group) == group;
    if (group.empty() || repeated) {
        return group.empty();
    }
    host_->set_timeout(double_click_ms, [this, number = ++presses_] {
        if (number == presses_) {
            last_group_.clear();
        }
    });
    return true;
}

} // namespace vzorce::app
