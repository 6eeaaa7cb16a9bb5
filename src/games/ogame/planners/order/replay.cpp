#include "games/ogame/planners/order/replay.h"

#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/production.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vzorce::ogame::order {
namespace {

class Replay {
public:
    explicit Replay(const Request& request)
        : request_(&request),
          planet_(request.planet),
          player_(request.player),
          stock_(each_resource([&](Resource resource) { return in_parts(request.stock[resource]); })) {
        update_income();
        sample_stock();
    }

    /// Returns false if the purchase can never start.
    bool play(const Purchase& purchase) {
        Bar bar{.purchase = purchase,
                .queue = queue_of(purchase.item),
                .price = price_of(purchase, planet_.buildings, player_)};
        const Seconds previous_start = now_;
        Purchase part{purchase.item, purchase.from, purchase.from + 1};
        const Resources price = price_of(part, planet_.buildings, player_);
        if (!wait_until_allowed(part) || !wait_to_pay(bar.queue, price)) {
            return false;
        }
        bar.start = now_;
        bar.waited = now_ - previous_start;
        bar.cause = bar.waited > 0s ? cause_ : WaitCause();
        sample_stock();
        // The shipyard cannot change between two units, so they all take the same time.
        const Seconds duration = build_time_of(part, planet_.buildings, player_);
        for (;; ++part.from, ++part.to) {
            bar.end = start(part, price, duration);
            if (part.to == purchase.to) {
                break;
            }
            if (!wait_to_pay(bar.queue, price)) {
                return false;
            }
        }
        sample_stock();
        bar.stock_left = stock_once_idle();
        timeline_.bars.push_back(bar);
        return bar.end <= horizon;
    }

    Timeline take_timeline() { return std::move(timeline_); }

private:
    struct Running {
        Purchase purchase;
        Seconds end;
    };

    /// Plays a copy on, without the records so far.
    PerResource<double> stock_once_idle() {
        Timeline records = std::exchange(timeline_, {.hourly = timeline_.hourly});
        Replay idle = *this;
        timeline_ = std::move(records);
        while (idle.finish_next(horizon)) {
        }
        idle.sample_stock();
        return idle.timeline_.stock.back().stock;
    }

    /// A stock is kept in 3,600ths of a unit, so that a second adds a whole number to it.
    static double in_parts(Amount units) { return static_cast<double>(units) * seconds_per_hour; }

    std::optional<Running>& running_in(Queue queue) { return running_[static_cast<std::size_t>(queue)]; }

    bool is_locked(ItemId item) {
        const std::optional<Queue> locked = queue_locked_by(item);
        const std::optional<Running>& building = running_in(Queue::Buildings);
        return (locked && running_in(*locked)) ||
               (building && queue_locked_by(building->purchase.item) == queue_of(item));
    }

    [[nodiscard]] bool has_field_for(ItemId item) const {
        return !request_->diameter || !takes_fields(item) ||
               fields_used(planet_.buildings) <
                   planet_fields(*request_->diameter, planet_.buildings, player_.universe);
    }

    [[nodiscard]] bool has_energy_for(const Purchase& purchase) const {
        const Amount needed = energy_needed(purchase.item, purchase.to);
        return needed == 0 || needed <= calculate_production(planet_, player_).energy_produced;
    }

    bool wait_until_allowed(const Purchase& purchase) {
        const ItemId item = purchase.item;
        while (running_in(queue_of(item)) || is_locked(item) || !has_field_for(item) ||
               !has_energy_for(purchase) ||
               !unmet_requirements(item, levels_of(planet_, player_.account)).empty()) {
            if (!finish_next(horizon)) {
                return false;
            }
        }
        return true;
    }

    /// Waits for the queue, the resources and the player.
    bool wait_to_pay(Queue queue, const Resources& price) {
        while (running_in(queue)) {
            if (!finish_next(horizon)) {
                return false;
            }
        }
        for (;;) {
            WaitCause cause = cause_;
            const Seconds ready = time_to_pay(price, cause);
            if (finish_next(std::min(ready, horizon))) {
                cause_ = ready == now_ ? cause : cause_;
            } else if (ready == now_ || ready > horizon) {
                return ready == now_;
            } else {
                advance_to(ready);
                cause_ = cause;
            }
        }
    }

    /// At the present income. It lies beyond the horizon if that or the storage is too small.
    Seconds time_to_pay(const Resources& price, WaitCause& cause) const {
        constexpr auto never = static_cast<double>(horizon.count() + 1);
        double wait = 0;
        for (const Resource resource : all_resources) {
            const double missing = in_parts(price[resource]) - stock_[resource];
            if (missing <= 0) {
                continue;
            }
            const auto hourly = static_cast<double>(timeline_.hourly[resource]);
            const bool possible = hourly > 0 && price[resource] <= capacity_[resource];
            if (const double seconds = possible ? std::ceil(missing / hourly) : never; seconds > wait) {
                wait = std::min(seconds, never);
                cause = resource;
            }
        }
        const double paid = static_cast<double>(now_.count()) + wait;
        const double awake = request_->sleep.next_awake(paid);
        if (awake > paid) {
            cause = Asleep();
        }
        return Seconds(static_cast<Amount>(awake));
    }

    /// Returns when the purchase will be finished.
    Seconds start(const Purchase& purchase, const Resources& price, Seconds duration) {
        for (const Resource resource : all_resources) {
            stock_[resource] -= in_parts(price[resource]);
        }
        const Seconds end = saturating_add(now_, duration);
        running_in(queue_of(purchase.item)) = Running{purchase, end};
        if (purchase.to <= request_->goal[purchase.item]) {
            timeline_.finish = std::max(timeline_.finish, end);
        }
        return end;
    }

    /// Finishes what ends first, unless nothing ends by `limit`.
    bool finish_next(Seconds limit) {
        std::optional<Running>* first = nullptr;
        for (std::optional<Running>& running : running_) {
            if (running && running->end <= limit && (first == nullptr || running->end < (*first)->end)) {
                first = &running;
            }
        }
        if (first == nullptr) {
            return false;
        }
        const auto [purchase, end] = **first;
        first->reset();
        advance_to(end);
        cause_ = purchase;
        apply_purchase(purchase, planet_, player_.account.research);
        // Thousands of satellites for Graviton Technology change nothing once the mines have their energy.
        if (!is_unit(purchase.item) || purchase.item == id::crawler ||
            (purchase.item == id::solar_satellite && lacks_energy_)) {
            update_income();
        }
        if (!is_unit(purchase.item)) {
            sample_stock();
        }
        return true;
    }

    /// A stock above its storage stays as it is, unless a reactor burns it.
    void advance_to(Seconds time) {
        const auto elapsed = static_cast<double>((time - now_).count());
        for (const Resource resource : all_resources) {
            double& stock = stock_[resource];
            stock = std::clamp(stock + static_cast<double>(timeline_.hourly[resource]) * elapsed, 0.0,
                               std::max(stock, in_parts(capacity_[resource])));
        }
        now_ = time;
    }

    void update_income() {
        const Production production = calculate_production(planet_, player_);
        timeline_.hourly = total_over_hours(production.net, 1);
        lacks_energy_ = production.energy_balance() < 0;
        capacity_ = each_resource([this](Resource resource) {
            return storage_capacity(resource, planet_.buildings[storage_of[resource]], player_);
        });
    }

    void sample_stock() {
        timeline_.stock.push_back({now_, each_resource([this](Resource resource) {
                                       return std::floor(stock_[resource] / seconds_per_hour);
                                   })});
    }

    const Request* request_;
    Planet planet_;
    Player player_;
    PerResource<double> stock_;
    Resources capacity_;
    bool lacks_energy_ = false;
    Seconds now_{};
    WaitCause cause_; ///< Why the clock last moved on
    std::array<std::optional<Running>, queue_count> running_;
    Timeline timeline_;
};

} // namespace

std::optional<Timeline> replay(const Request& request, std::span<const Purchase> purchases) {
    Replay game(request);
    for (const Purchase& purchase : purchases) {
        if (!game.play(purchase)) {
            return std::nullopt;
        }
    }
    return game.take_timeline();
}

} // namespace vzorce::ogame::order
