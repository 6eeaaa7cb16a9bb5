#include "games/ogame/calculators/planners/followed_order.h"

namespace vzorce::ogame::followed_order {
namespace {

constexpr auto item = input::item("item", all_items).required();
constexpr auto reached = input::whole("reached", 1, max_units).required();

} // namespace

const Form& step_form() {
    static const Form form({{.fields = {item, reached}}});
    return form;
}

std::vector<Purchase> read(const Inputs& in, const Counts& wanted) {
    std::vector<Purchase> purchases;
    for (const Inputs& step : in[goal] == wanted ? in[steps] : std::vector<Inputs>()) {
        purchases.push_back({step[item], 0, step[reached]});
    }
    return purchases;
}

std::vector<Change> follow(const order::Timeline& timeline, const Counts& wanted) {
    if (static_cast<double>(timeline.bars.size()) > steps.max) {
        return {};
    }
    std::vector<Inputs> records;
    for (const order::Bar& bar : timeline.bars) {
        Inputs& step = records.emplace_back(step_form());
        step.set(item, bar.purchase.item);
        step.set(reached, bar.purchase.to);
    }
    return {{steps, std::move(records)}, {goal, wanted}};
}

std::vector<Change> stop_following() {
    return {Change(steps), Change(goal)};
}

} // namespace vzorce::ogame::followed_order
