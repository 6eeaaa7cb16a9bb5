// The buttons that put an investment plan's steps into the account.
#pragma once

#include "core/calculator/action.h"
#include "core/time/clock.h"
#include "games/ogame/data/place.h"
#include "games/ogame/planners/plan_schedule.h"

#include <span>

namespace vzorce::ogame {

bool is_on_new_colony(const Investment& step, const Inputs& in);

/// Builds the steps in the account, and pays for each from its planet's stock. The first planet pays
/// for research and colonies.
Action tick_off(Message label, std::span<const Investment> steps, const Inputs& in);

/// Adds the step's colony as an empty planet, with the research and the ship that it takes.
Action mark_founded(const Investment& step, const Inputs& in);

/// Pays as tick_off does, but puts their levels into the queues. None may be on a new colony.
Action mark_started(Message label, std::span<const Investment> steps, const Empire& empire,
                    const Clock& clock, const Inputs& in);

/// Makes the records of `pinned` and `left_out`, which must find their planet wherever it moves in the list.
class OwnLevelWriter {
public:
    enum class End : std::uint8_t { Front, Back };

    explicit OwnLevelWriter(const Inputs& in);

    /// A planet that nothing tells from the others gets a name, such as #2.
    [[nodiscard]] Action add_to(const InputOf<std::vector<Inputs>>& list, Message label,
                                std::span<const OwnLevel> levels, End end = End::Back) const;

private:
    /// Empty if the planet has neither coordinates nor a name of its own.
    [[nodiscard]] std::string unique_reference(std::size_t planet) const;
    /// A record may still name a planet that is gone.
    [[nodiscard]] std::string new_name(std::size_t planet, const std::vector<Inputs>& records) const;

    const Inputs* in_;
    std::vector<std::optional<Place>> places_;
    std::vector<std::string> names_; ///< Folded
};

} // namespace vzorce::ogame
