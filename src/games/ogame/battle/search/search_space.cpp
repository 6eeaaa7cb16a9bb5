#include "games/ogame/battle/search/search_space.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ogame::battle {
namespace {

/// Draws one of the types that the selection has. Returns 0 if it has none.
std::size_t draw_present(const Selection& selection, Random& random) {
    std::size_t drawn = 0;
    std::uint32_t present = 0;
    for (std::size_t type = 0; type < selection.size(); ++type) {
        if (selection[type] > 0 && random.below(++present) == 0) {
            drawn = type;
        }
    }
    return drawn;
}

} // namespace

SearchSpace::SearchSpace(const BattleSetup& setup) {
    for (const auto& [ship, count] : setup.fleets[Attackers].front().units) {
        types_.push_back({.ship = ship,
                          .owned = count,
                          .price = setup.worth_of(unit_type(ship).price[setup.universe.ruleset]),
                          .cargo = ogame::cargo_of(ship, setup.universe, setup.first_attacker()),
                          .warship = unit_type(ship).role == Role::Warship});
    }
}

Counts SearchSpace::ships_of(const Selection& selection) const {
    Counts ships;
    for (std::size_t type = 0; type < types(); ++type) {
        ships.set(types_[type].ship, selection[type]);
    }
    return ships;
}

double SearchSpace::cost_of(const Selection& selection) const {
    double cost = 0;
    for (std::size_t type = 0; type < types(); ++type) {
        cost += types_[type].price * static_cast<double>(selection[type]);
    }
    return cost;
}

Amount SearchSpace::cargo_of(const Selection& selection) const {
    Amount cargo = 0;
    for (std::size_t type = 0; type < types(); ++type) {
        cargo += selection[type] * types_[type].cargo;
    }
    return cargo;
}

std::size_t SearchSpace::main_type_of(const Selection& selection) const {
    const auto cost_in = [&](std::size_t type) {
        return types_[type].price * static_cast<double>(selection[type]);
    };
    std::size_t main_type = 0;
    for (std::size_t type = 1; type < types(); ++type) {
        main_type = cost_in(type) > cost_in(main_type) ? type : main_type;
    }
    return main_type;
}

std::vector<Selection> SearchSpace::starting_points(double cost, Amount loot) const {
    Selection everything;
    Selection warships;
    std::vector<Selection> mixes;
    for (std::size_t type = 0; type < types(); ++type) {
        everything.push_back(types_[type].owned);
        warships.push_back(types_[type].warship ? types_[type].owned : 0);
        mixes.emplace_back(types())[type] = types_[type].owned;
    }
    mixes.push_back(warships);
    mixes.push_back(everything);

    constexpr int doublings = 5;
    std::vector<Selection> starts{everything, warships};
    for (const Selection& mix : mixes) {
        for (int size = -doublings; size <= doublings && cost_of(mix) > 0; ++size) {
            starts.push_back(scaled(mix, std::ldexp(std::max(cost, 1.0), size) / cost_of(mix)));
            add_cargo_ships(starts.back(), loot);
        }
    }
    return starts;
}

void SearchSpace::add_cargo_ships(Selection& selection, Amount loot) const {
    loot -= cargo_of(selection);
    for (const ItemId cargo_ship : {id::large_cargo, id::small_cargo, id::pathfinder}) {
        const auto ship_type = std::ranges::find(types_, cargo_ship, &ShipType::ship);
        if (ship_type != types_.end() && loot > 0) {
            Amount& count = selection[ship_type - types_.begin()];
            const Amount added = std::min(ship_type->owned - count, divide_up(loot, ship_type->cargo));
            count += added;
            loot -= added * ship_type->cargo;
        }
    }
}

void SearchSpace::mutate(Selection& selection, int fineness, Random& random) const {
    enum Move : std::uint8_t { Remove, Add, Trade, TradeWithinFleet, Replace, Fill, Resize, Moves };
    const auto move = static_cast<Move>(random.below(Moves));
    const std::size_t present = draw_present(selection, random);
    const std::size_t other = move == TradeWithinFleet || random.below(3) == 0
                                  ? draw_present(selection, random)
                                  : random.below(static_cast<std::uint32_t>(types()));
    const double of_type = types_[present].price * static_cast<double>(selection[present]);
    const double within_halving = 1 + random.uniform();
    const double part =
        std::ldexp(within_halving, -1 - static_cast<int>(random.below(static_cast<std::uint32_t>(fineness))));
    const double step = part * (random.below(2) == 0 ? cost_of(selection) : of_type);
    // The new ships usually cost less than the removed ones, because a good trade saves resources.
    const double rate = 1.15 - random.uniform() * std::sqrt(part);

    switch (move) {
    case Remove: shift(selection, present, -step); break;
    case Add: shift(selection, other, step); break;
    case Fill: {
        const double added =
            shift(selection, other, types_[other].price * static_cast<double>(types_[other].owned));
        if (other != present && random.below(3) != 0) {
            shift(selection, present, -added / rate);
        }
        break;
    }
    case Resize: selection = scaled(selection, random.below(2) == 0 ? 1 + part : 1 - part / 2); break;
    default: shift(selection, other, -rate * shift(selection, present, move == Replace ? -of_type : -step));
    }
}

double SearchSpace::shift(Selection& selection, std::size_t type, double price) const {
    const ShipType& ship_type = types_[type];
    const auto ships = static_cast<Amount>(std::max(1.0, std::round(std::abs(price) / ship_type.price)));
    const Amount before = selection[type];
    selection[type] = std::clamp<Amount>(before + (price < 0 ? -ships : ships), 0, ship_type.owned);
    return ship_type.price * static_cast<double>(selection[type] - before);
}

std::vector<Selection> SearchSpace::rounded(const Selection& selection) const {
    std::vector<Selection> all;
    for (std::size_t type = 0; type < types(); ++type) {
        for (const Amount count : {Amount{0}, types_[type].owned}) {
            if (selection[type] > 0 && selection[type] < types_[type].owned) {
                all.emplace_back(selection)[type] = count;
            }
        }
    }
    return all;
}

Selection SearchSpace::resized(Selection selection, double factor) const {
    const double wanted = factor * cost_of(selection);
    // Returns whether the ships that `weight_of` counts could make up the change.
    const auto spread_over = [&](auto weight_of) {
        Selection weights;
        for (std::size_t type = 0; type < types(); ++type) {
            weights.push_back(weight_of(selection[type], types_[type]));
        }
        const double part = (wanted - cost_of(selection)) / std::max(cost_of(weights), 1.0);
        bool complete = cost_of(weights) > 0;
        for (std::size_t type = 0; type < types(); ++type) {
            const Amount count = selection[type] + std::llround(part * static_cast<double>(weights[type]));
            selection[type] = std::clamp<Amount>(count, 0, types_[type].owned);
            complete &= selection[type] == count;
        }
        return complete;
    };
    const auto partly_taken = [](Amount count, const ShipType& type) {
        return count < type.owned ? count : 0;
    };
    const auto all_taken = [](Amount count, const ShipType& /*type*/) { return count; };
    const auto warships_left = [](Amount count, const ShipType& type) {
        return type.warship ? type.owned - count : 0;
    };
    if (!spread_over(partly_taken) && !spread_over(partly_taken)) {
        factor < 1 ? spread_over(all_taken) : spread_over(warships_left);
    }
    return selection;
}

Selection SearchSpace::scaled(Selection selection, double factor) const {
    for (std::size_t type = 0; type < types(); ++type) {
        const double wanted = std::ceil(static_cast<double>(selection[type]) * factor);
        selection[type] = static_cast<Amount>(std::min(wanted, static_cast<double>(types_[type].owned)));
    }
    return selection;
}

} // namespace vzorce::ogame::battle
