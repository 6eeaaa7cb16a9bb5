// The battle engine. It samples exactly the distribution that following each shot would give: see
// docs/battle.md.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/forces.h"
#include "games/ogame/battle/matchups.h"

#include <cstdint>
#include <memory>

namespace vzorce { class Job; }

namespace vzorce::ogame::battle {

class VolleyBattle;
class ShotByShotBattle;

/// The limit applies to both sides together.
inline constexpr std::int64_t max_battle_units = 1'000'000'000;

/// The limit on Battle::memory. It keeps one thread within 512 MiB, including the rest of the Engine.
inline constexpr std::int64_t max_memory = std::int64_t{448} << 20;

/// Both methods give the same distribution.
enum class Method : std::uint8_t { ShotByShot, ByVolleys };

/// A battle made ready to be fought any number of times, on any number of threads.
class Battle {
public:
    /// The forces must be within max_battle_units and max_strength.
    explicit Battle(Forces forces);

    [[nodiscard]] const Forces& forces() const { return forces_; }
    [[nodiscard]] const Matchups& matchups() const { return matchups_; }
    [[nodiscard]] Method faster_method() const { return method_; }

    /// A bound on the bytes in which an Engine keeps the units between rounds.
    [[nodiscard]] std::int64_t memory() const { return memory_; }
    /// An estimate of the time of one run. It depends only on the forces, not on the machine.
    [[nodiscard]] double microseconds() const { return microseconds_; }

private:
    Forces forces_;
    Matchups matchups_;
    Method method_ = Method::ByVolleys;
    std::int64_t memory_ = 0;
    double microseconds_ = 0;
};

/// Fights one battle again and again, on one thread. Keeps a reference to it.
class Engine {
public:
    /// Once `job` is abandoned, a long run stops early with a meaningless outcome.
    explicit Engine(const Battle& battle, const Job* job = nullptr);
    /// Shot by shot needs each side within ShotByShotBattle::max_battle_units.
    Engine(const Battle& battle, Method method, const Job* job = nullptr);

    Engine(const Engine&) = delete;
    Engine(Engine&&) = delete;
    Engine& operator=(const Engine&) = delete;
    Engine& operator=(Engine&&) = delete;
    ~Engine();

    /// The reference is valid until the next run.
    const Outcome& fight(Random& random);

private:
    Outcome outcome_;
    std::unique_ptr<ShotByShotBattle> shot_by_shot_;
    std::unique_ptr<VolleyBattle> by_volleys_;
};

} // namespace vzorce::ogame::battle
