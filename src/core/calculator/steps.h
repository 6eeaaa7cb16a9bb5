// The working behind an answer, recorded by the code that computes it:
//
//     return steps.record("game.step.reach"_t, 5 * drive - 1, drive);
//
// The text reads "Reach = 5 × {0:drive level} − 1": a title, " = " and a formula. The page shows the formula
// with the names, again with the numbers, and then the value. A text without " = " is a title alone.
// The same key with `.note` is an optional line below the step.
#pragma once

#include "core/base/quantity.h"
#include "core/locale/language.h"

#include <vector>

namespace vzorce {

struct Step {
    Message formula;
    Quantity value; ///< Empty for a heading
};

/// Pass it by value. A default-constructed one records nothing, and costs one branch per step.
class Steps {
public:
    Steps() = default;
    explicit Steps(std::vector<Step>& steps) : steps_(&steps) {}

    /// Whether anyone reads the steps.
    explicit operator bool() const { return steps_ != nullptr; }

    /// Records a step and returns `value`.
    template <typename T, typename... Arguments>
    T record(Text formula, T value, const Arguments&... arguments) const { // NOLINT(*-nodiscard)
        return record_in(Unit::Plain, formula, std::move(value), arguments...);
    }

    /// Records a step whose value is a percentage or a fractional number of seconds.
    template <typename T, typename... Arguments>
    T record_in(Unit unit, Text formula, T value,
                const Arguments&... arguments) const { // NOLINT(*-nodiscard)
        if (steps_ != nullptr) [[unlikely]] {
            add(formula, unit, value, {Quantity(arguments)...});
        }
        return value;
    }

    /// Adds a heading for the steps that follow.
    template <typename... Arguments>
    void heading(Text title, const Arguments&... arguments) const {
        if (steps_ != nullptr) [[unlikely]] {
            add(title, Unit::Plain, {}, {Quantity(arguments)...});
        }
    }

private:
    void add(Text formula, Unit unit, const Quantity& value, std::initializer_list<Quantity> arguments) const;

    std::vector<Step>* steps_ = nullptr;
};

/// A translated step. Every part but the title may be empty.
struct StepText {
    std::string title;
    std::string formula;
    std::string numbers;
    std::string value;
    std::string note;
};

StepText describe(const Step& step, Language language);

} // namespace vzorce
