#include "games/ogame/planners/order/annealing.h"

#include "core/base/math.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::order {
namespace {

/// Makes random changes to the entries from some place on. The weights and distances were tuned on goals from
/// a first Small Cargo to a Deathstar.
class Mutator {
public:
    Mutator(const Model& model, Random& random) : model_(&model), random_(&random) {}

    /// Changes the first entry, and often one that follows, as a mine pays only together with its energy.
    void mutate(Order& entries, int satellites) {
        change(entries, entries.begin(), satellites);
        if (random_->below(5) < 3 && !entries.empty()) {
            change(entries, entries.begin() + below(std::min(std::ssize(entries), nearby)), satellites);
        }
    }

private:
    static constexpr std::ptrdiff_t nearby = 12;

    std::ptrdiff_t below(std::ptrdiff_t count) {
        return static_cast<std::ptrdiff_t>(random_->below(static_cast<std::uint32_t>(count)));
    }

    /// From 1 to `most`, with the small numbers likelier.
    int few(std::ptrdiff_t most) { return static_cast<int>(1 + below(1 + below(most))); }

    void change(Order& entries, Order::iterator first, int satellites) {
        const std::ptrdiff_t left = entries.end() - first;
        const std::ptrdiff_t length = std::min<std::ptrdiff_t>(left, 1 + few(below(10) == 0 ? left : nearby));
        const auto end = first + length;
        switch (below(7)) {
        case 0: std::rotate(first, first + 1, end); break;
        case 1: std::rotate(first, end - 1, end); break;
        case 2: std::rotate(first, first + below(length), end); break;
        case 3: std::iter_swap(first, end - 1); break;
        case 4: entries.insert(first, any_aid(satellites)); break;
        case 5: first->count -= few(first->count); break;
        default: *first = any_aid(satellites);
        }
    }

    Entry any_aid(int satellites) {
        const Index item = model_->aids[static_cast<std::size_t>(below(std::ssize(model_->aids)))];
        return {item, item == Satellite ? few(3 + satellites / 4) : 1};
    }

    const Model* model_;
    Random* random_;
};

} // namespace

TimedOrder plain_order(const Model& model) {
    // How many levels each mine stays behind the Metal Mine.
    constexpr std::array lags{0, 2, 4};
    TimedOrder best;
    Simulation simulation(model);
    Order mines;
    const auto raise = [&](Index mine) {
        bool possible = simulation.play({mine}, mines);
        while (possible && model.energy_policy.solar_plant && simulation.spare_energy() < 0) {
            possible = simulation.play({SolarPlant}, mines);
        }
        return possible;
    };
    for (int level = 0; level <= max_level; ++level) {
        bool raised = level == 0;
        for (const Index mine : {MetalMine, CrystalMine, Synthesizer}) {
            if (model.items[mine].owned + simulation.started(mine) < level - lags[mine]) {
                if (!raise(mine)) {
                    return best;
                }
                raised = true;
            }
        }
        Order order = mines;
        const double seconds =
            raised ? Simulation(simulation).finish({}, static_cast<double>(horizon.count()), order) : never;
        if (seconds < best.seconds) {
            best = {std::move(order), seconds};
        }
    }
    return best;
}

TimedOrder anneal(const Model& model, TimedOrder current, double temperature, int work, Random& random) {
    TimedOrder best = current;
    Mutator mutator(model, random);
    Order changed;
    Order played;
    const auto try_change_at = [&](std::size_t place, const Simulation& before) {
        changed.assign(current.order.begin() + static_cast<std::ptrdiff_t>(place), current.order.end());
        mutator.mutate(changed, before.started(Satellite));
        const double deadline = current.seconds * (1 - temperature * portable::log(random.uniform()));
        played.clear();
        const double seconds = Simulation(before).finish(changed, deadline, played);
        work -= static_cast<int>(played.size()) + 2; // A trial that fails at once costs about two entries
        if (seconds < never) {
            current.order.resize(place);
            current.order.insert(current.order.end(), played.begin(), played.end());
            current.seconds = seconds;
        }
        if (seconds < best.seconds) {
            best = current;
        }
    };

    // Changes are tried from the first place to the last, so that what comes before them is simulated only
    // once. The work does not cover every place of a very long order.
    const auto length = static_cast<int>(current.order.size());
    const auto one_in = static_cast<std::uint32_t>(1 + length * length / (2 * work));
    while (work > 0 && !model.aids.empty()) {
        Simulation before(model);
        Order beginning;
        for (std::size_t place = 0; place < current.order.size(); ++place) {
            if (one_in == 1 || random.below(one_in) == 0) {
                try_change_at(place, before);
            }
            if (place == current.order.size() || !before.play(current.order[place], beginning)) {
                break;
            }
        }
    }
    return best;
}

TimedOrder without_needless_entries(const Model& model, TimedOrder timed) {
    // From the last to the first, so that what only a needless entry required goes too.
    for (std::size_t place = timed.order.size(); place-- > 0;) {
        if (place >= timed.order.size()) {
            continue;
        }
        Order shorter = timed.order;
        shorter[place].count = 0;
        Order played;
        const double seconds = Simulation(model).finish(shorter, timed.seconds, played);
        if (seconds < never && played.size() < timed.order.size()) {
            timed = {std::move(played), seconds};
        }
    }
    return timed;
}

} // namespace vzorce::ogame::order
