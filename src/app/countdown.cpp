#include "app/countdown.h"

#include <algorithm>

namespace vzorce::app {

bool counts_seconds(const Answer& answer, Seconds since_answer) {
    const auto is_near = [since_answer](const Quantity& quantity) {
        if (!quantity.runs_down) {
            return false;
        }
        const Seconds left = Seconds(std::get<Amount>(quantity.content)) - since_answer;
        return left >= 0s && left <= 1h + 1min;
    };
    const auto has_near_cell = [&](const Row& row) { return std::ranges::any_of(row.cells, is_near); };
    return std::ranges::any_of(answer.results(), is_near, &ResultValue::value) ||
           std::ranges::any_of(answer.figures(), [&](const Figure& figure) {
               const auto* table = std::get_if<Table>(&figure);
               return table != nullptr && std::ranges::any_of(table->rows, has_near_cell);
           });
}

} // namespace vzorce::app
