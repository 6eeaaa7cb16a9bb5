#include "games/ogame/planners/order/simulation.h"

#include <algorithm>

namespace vzorce::ogame::order {
namespace {

constexpr std::size_t resource_count = all_resources.size();
constexpr std::size_t deuterium = 2;

/// Many units are played in this many lots, each of which takes effect at once.
constexpr int max_lots = 3;

/// A product that is whole on the exact rules may fall just short of it in doubles.
double round_product_down(double product) {
    return std::floor(product + 1e-7);
}

} // namespace

Simulation::Simulation(const Model& model)
    : model_(&model), free_fields_(model.free_fields), stock_(model.stock) {
    for (const ItemModel& item : model.items) {
        goal_left_ += item.goal;
    }
    update_income();
}

double Simulation::finish(std::span<const Entry> entries, double deadline, Order& played) {
    std::array<int, max_items> asked = started_;
    for (const auto& [item, count] : entries) {
        if (goal_left_ == 0) {
            break;
        }
        asked[item] += count;
        if (!raise_to(item, asked[item], played) || now_ > deadline) {
            return never;
        }
    }
    for (Index item = 0; goal_left_ > 0; ++item) {
        if (!raise_to(item, model_->items[item].goal, played)) {
            return never;
        }
    }
    if (goal_end_ > deadline) {
        return never;
    }
    return goal_end_;
}

bool Simulation::raise_to(Index item, int level, Order& played) {
    const bool units = model_->items[item].queue == Queue::Shipyard;
    while (started_[item] < level) {
        if (!play({item, units ? level - started_[item] : 1}, played)) {
            return false;
        }
    }
    return true;
}

bool Simulation::play(Entry entry, Order& played) {
    const ItemModel& item = model_->items[entry.item];
    if (started_[entry.item] + entry.count > item.limit) {
        return false;
    }
    const bool units = item.queue == Queue::Shipyard;
    const Level& level = item.levels[units ? 1 : static_cast<std::size_t>(started_[entry.item]) + 1];
    if (started_[entry.item] == 0) {
        for (const auto& [required, required_level] : item.requirements) {
            if (!raise_to(required, required_level, played)) {
                return false;
            }
        }
    }
    if ((level.energy > 0 && !provide_energy(level.energy, played)) ||
        !provide_storage(entry.item, level, played)) {
        return false;
    }
    const int lot = (entry.count + max_lots - 1) / max_lots;
    for (int left = entry.count; left > 0; left -= lot) {
        if (!start({entry.item, std::min(lot, left)}, level)) {
            return false;
        }
    }
    if (units && !played.empty() && played.back().item == entry.item) {
        played.back().count += entry.count;
    } else {
        played.push_back(entry);
    }
    return true;
}

bool Simulation::provide_storage(Index item, const Level& level, Order& played) {
    // Deuterium comes first, because its tank costs the other two.
    for (Index store = DeuteriumTank; store >= MetalStorage; --store) {
        const std::size_t resource = store - MetalStorage;
        const double price = level.price[resource];
        while (price > capacity_[resource] && price > stock_[resource] &&
               price > level_of(store, started_).effect) {
            if (store == item || !play({store}, played)) {
                return false;
            }
        }
    }
    return true;
}

bool Simulation::provide_energy(double energy, Order& played) {
    for (;;) {
        const double missing = energy + model_->energy_rounding - energy_made(started_);
        if (missing <= 0) {
            return true;
        }
        Entry source{SolarPlant};
        if (const double allowed = model_->items[Satellite].limit - started_[Satellite];
            allowed > 0 && model_->satellite_energy > 0) {
            const double needed = std::ceil(missing / (model_->satellite_energy * model_->energy_factor));
            source = {Satellite, static_cast<int>(std::min(needed, allowed))};
        } else if (!model_->energy_policy.solar_plant) {
            if (!model_->energy_policy.fusion_reactor) {
                return false;
            }
            source = {FusionReactor};
        }
        if (!play(source, played)) {
            return false;
        }
    }
}

bool Simulation::start(Entry entry, const Level& level) {
    const ItemModel& item = model_->items[entry.item];
    if ((level.fields != 0 && free_fields_ <= 0) || !wait_for(level, earliest_start(item))) {
        return false;
    }
    for (std::size_t resource = 0; resource < resource_count; ++resource) {
        stock_[resource] -= entry.count * level.price[resource];
    }
    const double duration = duration_of(item, level);
    // A lot is bought on credit, and its last unit starts once that is paid off.
    if (entry.count > 1 && !wait_for(Level(), now_ + (entry.count - 1) * duration)) {
        return false;
    }
    Running& running = running_[static_cast<std::size_t>(item.queue)];
    running = {entry, now_ + duration};
    if (entry.item <= Satellite) {
        running.takes_effect = running.end;
    }
    if (const int for_goal = std::min(entry.count, item.goal - started_[entry.item]); for_goal > 0) {
        goal_left_ -= for_goal;
        goal_end_ = std::max(goal_end_, running.end);
    }
    started_[entry.item] += entry.count;
    free_fields_ -= level.fields;
    // The rules would let a reactor run on an empty tank, which no order may profit from.
    return hourly_[deuterium] >= 0 || finished_[FusionReactor] <= model_->items[FusionReactor].goal;
}

double Simulation::earliest_start(const ItemModel& item) const {
    double earliest = running_in(item.queue).end;
    const Running& building = running_in(Queue::Buildings);
    if (item.locks) {
        earliest = std::max(earliest, running_in(*item.locks).end);
    } else if (item.queue != Queue::Buildings && model_->items[building.entry.item].locks == item.queue) {
        earliest = std::max(earliest, building.end);
    }
    for (const auto& [required, level] : item.requirements) {
        const Running& running = running_in(model_->items[required].queue);
        if (running.entry.item == required && started_[required] == level) {
            earliest = std::max(earliest, running.end);
        }
    }
    return earliest;
}

/// A factory or the laboratory holds up what it speeds up, so by now its last level is finished.
double Simulation::duration_of(const ItemModel& item, const Level& level) const {
    const Index factory = item.queue == Queue::Buildings ? RoboticsFactory : Shipyard;
    const double speed = item.queue == Queue::Research
                             ? level_of(ResearchLab, started_).effect + item.other_labs
                             : level_of(factory, started_).effect * level_of(NaniteFactory, started_).effect;
    return std::max(1.0, std::floor(level.seconds / speed));
}

double Simulation::time_to_save(const Amounts& price) const {
    double wait = 0;
    for (std::size_t resource = 0; resource < resource_count; ++resource) {
        if (const double missing = price[resource] - stock_[resource]; missing > 0) {
            const bool possible = hourly_[resource] > 0 && price[resource] <= capacity_[resource];
            wait = std::max(wait, possible ? missing / hourly_[resource] : never);
        }
    }
    return wait;
}

bool Simulation::wait_for(const Level& level, double earliest) {
    for (;;) {
        Running& next = *std::ranges::min_element(running_, {}, &Running::takes_effect);
        if (next.takes_effect > earliest) {
            const double wait = time_to_save(level.price);
            if (wait < never && level.energy <= energy_) {
                const double ready = model_->sleep.next_awake(std::max(earliest, now_ + std::ceil(wait)));
                if (ready < next.takes_effect) {
                    advance_to(ready);
                    // A reactor may have burnt some of the price meanwhile.
                    return hourly_[deuterium] >= 0 || stock_[deuterium] >= level.price[deuterium];
                }
            }
            if (next.takes_effect == never) {
                return false;
            }
        }
        advance_to(next.takes_effect);
        next.takes_effect = never;
        finished_[next.entry.item] += next.entry.count;
        update_income();
    }
}

void Simulation::advance_to(double time) {
    for (std::size_t resource = 0; resource < resource_count; ++resource) {
        const double stock = stock_[resource];
        stock_[resource] =
            std::min(stock + hourly_[resource] * (time - now_), std::max(stock, capacity_[resource]));
    }
    if (hourly_[deuterium] < 0) {
        stock_[deuterium] = std::max(stock_[deuterium], 0.0);
    }
    now_ = time;
}

double Simulation::energy_made(Levels levels) const {
    const double satellites = static_cast<double>(model_->items[Satellite].owned) + levels[Satellite];
    const double fusion = model_->fusion_energy[static_cast<std::size_t>(levels[EnergyTechnology])]
                                               [static_cast<std::size_t>(levels[FusionReactor])];
    return round_product_down(
        (level_of(SolarPlant, levels).effect + fusion + satellites * model_->satellite_energy) *
        model_->energy_factor);
}

double Simulation::energy_used(Levels levels) const {
    return (level_of(MetalMine, levels).draw + level_of(CrystalMine, levels).draw +
            level_of(Synthesizer, levels).draw + model_->other_energy_use) *
           model_->energy_use_factor;
}

void Simulation::update_income() {
    energy_ = energy_made(finished_);
    const double used = energy_used(finished_);
    const double supply = energy_ >= used ? 1 : energy_ / used;
    const Amounts burnt{0, 0, level_of(FusionReactor, finished_).draw};
    for (Index resource = 0; resource < resource_count; ++resource) {
        const double factor =
            model_->mine_factor[resource] + model_->plasma_share[resource] * finished_[PlasmaTechnology];
        const double mined = level_of(MetalMine + resource, finished_).effect * factor * supply;
        hourly_[resource] = round_product_down(model_->base_income[resource] + mined - burnt[resource]);
        capacity_[resource] = level_of(MetalStorage + resource, finished_).effect;
    }
}

} // namespace vzorce::ogame::order
