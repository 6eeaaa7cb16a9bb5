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

/// Passed by value. A default one records nothing, at the cost of one test.
class Steps {
public:
    Steps() = default;
    explicit Steps(std::vector<Step>& steps) : steps_(&steps) {}

    /// Whether anyone reads the steps.
    explicit operator bool() const { return steps_ != nullptr; }

    /// Returns `value`.
    template <typename T, typename... Arguments>
    T record(Text formula, T value, const Arguments&... arguments) const { // NOLINT(*-nodiscard)
        return record_in(Unit::Plain, formula, std::move(value), arguments...);
    }

    /// As record, for a value that shows as a duration or a percentage.
    template <typename T, typename... Arguments>
    T record_in(Unit unit, Text formula, T value,
                const Arguments&... arguments) const { // NOLINT(*-nodiscard)
        if (steps_ != nullptr) [[unlikely]] {
            add(formula, unit, value, {Quantity(arguments)...});
        }
        return value;
    }

    /// Says what the steps that follow are about.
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

/// A step in words. All but the title may be empty.
struct StepText {
    std::string title;
    std::string formula;
    std::string numbers;
    std::string value;
    std::string note;
};

StepText describe(const Step& step, Language language);

} // namespace vzorce
