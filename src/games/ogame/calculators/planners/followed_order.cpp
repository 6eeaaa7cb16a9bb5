#include "games/ogame/calculators/planners/followed_order.h"

#include "core/base/limits.h"
#include "games/ogame/account/planet_inputs.h"

namespace vzorce::ogame {

using planet_input::followed_goal;
using planet_input::followed_order;

std::vector<Purchase> read_followed_order(const Inputs& in, const Counts& goal) {
    if (in[followed_goal] != goal) {
        return {};
    }
    const std::vector<double>& numbers = in[followed_order];
    std::vector<Purchase> purchases;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2) {
        purchases.push_back(
            {ItemId{static_cast<int>(numbers[index])}, 0, static_cast<Amount>(numbers[index + 1])});
    }
    return purchases;
}

std::vector<Change> follow_order(const order::Timeline& timeline, const Counts& goal) {
    if (2 * timeline.bars.size() > limits::entries) {
        return {};
    }
    std::vector<double> numbers;
    for (const order::Bar& bar : timeline.bars) {
        numbers.insert(numbers.end(), {static_cast<double>(to_int(bar.purchase.item)),
                                       static_cast<double>(bar.purchase.to)});
    }
    return {{followed_order, std::move(numbers)}, {followed_goal, goal}};
}

std::vector<Change> stop_following() {
    return {Change(followed_order), Change(followed_goal)};
}

} // namespace vzorce::ogame
