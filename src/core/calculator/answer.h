// A calculator's output: results, the steps behind them, figures and warnings, or else an error.
#pragma once

#include "core/base/error.h"
#include "core/base/json_fwd.h"
#include "core/calculator/figures.h"
#include "core/calculator/input.h"
#include "core/calculator/steps.h"

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

namespace vzorce {

enum class Prominence : std::uint8_t {
    Headline, ///< One of the up to three main results
    Detail,
    Hidden, ///< Only for scripts, sweeps and comparisons, since a table already shows it
};

/// Declares one result. Its label is the text `<calculator>.out.<name>`, or else `<game>.out.<name>`.
/// A dot in the name nests it in JSON: "rounds.mean".
struct Output {
    std::string_view name;
    Prominence prominence = Prominence::Detail;
    Unit unit = unit_in_name(name);

    /// By name, as each of the page's modules has its own copy of a constant.
    friend constexpr bool operator==(const Output& a, const Output& b) { return a.name == b.name; }
};

struct ResultValue {
    const Output* output;
    Quantity value;
    std::shared_ptr<const Json> structure{}; ///< A list or an object, set instead of `value`
    std::optional<Message> remark{};
    Prominence prominence = output->prominence;
};

/// What becomes of an input's value, which the page shows beside its field: the survivors of a battle.
struct Outcome {
    std::string input; ///< A path such as "attackers.0.ships.204"
    Quantity value;
};

class Answer {
public:
    /// Records everything.
    Answer();
    /// Records only the number of one result, for sweeps and solves.
    explicit Answer(const Output& wanted);

    Answer(const Answer& other);
    Answer(Answer&& other) noexcept;
    Answer& operator=(const Answer& other);
    Answer& operator=(Answer&& other) noexcept;
    ~Answer();

    // These are called by the calculator.

    /// When this is false, skip the figures, the actions and any costly result that is not wanted.
    [[nodiscard]] bool detailed() const { return wanted_ == nullptr; }
    [[nodiscard]] bool wants(const Output& output) const { return detailed() || *wanted_ == output; }

    /// The value of the last step recorded must be one of the results.
    Steps steps() { return detailed() ? Steps(steps_) : Steps(); }

    /// A number that exceeds max_amount or is not finite refuses the answer; see set_overflow_input.
    template <typename T>
    void set(const Output& output, const T& value) {
        if constexpr (std::is_arithmetic_v<T>) {
            const auto number = static_cast<double>(value);
            if (!detailed() && fits(number)) {
                number_ = *wanted_ == output ? number : number_;
                return;
            }
        }
        store(output, value);
    }

    void set(const Output& output, Seconds duration) {
        if (detailed()) {
            store(output, duration);
        } else {
            set(output, duration.count());
        }
    }

    /// Sets a result that is a list or an object. The page does not show it.
    void set_structure(const Output& output, Json structure);

    /// Adds a short note beside a result that is already set, such as which rule decided it.
    void add_remark(const Output& output, Message message);

    /// Makes a result that is already set less prominent, when it is not what the player asked.
    void demote(const Output& output, Prominence prominence = Prominence::Detail);

    /// Names the input at fault if a later result is too large. By default that is the largest number given.
    void set_overflow_input(std::string_view input) { overflow_input_ = input; }

    /// Only the first refusal is kept. `input` is a path such as "level" or "ships.212".
    void refuse(std::string_view input, Message message);
    void refuse(Error error);

    /// Adds a warning that the player should act on.
    void warn(Message message);
    /// Adds information, such as a rule of the game or an assumption.
    void note(Message message);
    void add(Figure figure);
    /// Adds a button below the results.
    void add_action(Action action);
    void add_outcome(std::string input, Quantity value);

    // These are called by code that reads the answer.

    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    [[nodiscard]] const std::vector<ResultValue>& results() const { return results_; }
    /// Returns null if the result was not set.
    [[nodiscard]] const ResultValue* find(std::string_view name) const;
    [[nodiscard]] const std::vector<Step>& recorded_steps() const { return steps_; }
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }
    [[nodiscard]] const std::vector<Message>& warnings() const { return warnings_; }
    [[nodiscard]] const std::vector<Message>& notes() const { return notes_; }
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    [[nodiscard]] const std::vector<Outcome>& outcomes() const { return outcomes_; }

    /// Returns the wanted number, or NaN if it was refused or not set, and resets the answer for reuse.
    double take_number();

private:
    void store(const Output& output, const Quantity& value);

    const Output* wanted_ = nullptr;
    double number_;
    std::string_view overflow_input_;
    std::optional<Error> error_;
    std::vector<ResultValue> results_;
    std::vector<Step> steps_;
    std::vector<Figure> figures_;
    std::vector<Message> warnings_;
    std::vector<Message> notes_;
    std::vector<Action> actions_;
    std::vector<Outcome> outcomes_;
};

} // namespace vzorce
