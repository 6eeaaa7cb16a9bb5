// What a calculator says: results, the steps behind them, figures and warnings, or else a refusal.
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
    Headline, ///< The one to three numbers that the player came for
    Detail,
    Hidden, ///< A table already shows it; it is there for scripts, sweeps and comparisons
};

/// Declares one result. Its label is the text `<calculator>.out.<name>`, or else `<game>.out.<name>`.
/// A dot in the name nests it in JSON: "rounds.mean".
struct Output {
    std::string_view name;
    Prominence prominence = Prominence::Detail;
    Unit unit = unit_in_name(name);
};

struct ResultValue {
    const Output* output;
    Quantity value;
    std::shared_ptr<const Json> structure{}; ///< Instead of a value
    std::optional<Message> remark{};
};

class Answer {
public:
    /// Keeps everything.
    Answer();
    /// Keeps one number, for sweeps and searches.
    explicit Answer(const Output& wanted);

    Answer(const Answer& other);
    Answer(Answer&& other) noexcept;
    Answer& operator=(const Answer& other);
    Answer& operator=(Answer&& other) noexcept;
    ~Answer();

    // For the calculator.

    /// If not, skip the figures, the actions, and any costly result that is not wanted.
    [[nodiscard]] bool detailed() const { return wanted_ == nullptr; }
    [[nodiscard]] bool wants(const Output& output) const { return detailed() || wanted_ == &output; }

    /// The last step's value is one of the results.
    Steps steps() { return detailed() ? Steps(steps_) : Steps(); }

    /// A number beyond max_amount, or not finite, turns the answer into a refusal: see blame.
    template <typename T>
    void set(const Output& output, const T& value) {
        if constexpr (std::is_arithmetic_v<T>) {
            const auto number = static_cast<double>(value);
            if (!detailed() && fits(number)) {
                number_ = wanted_ == &output ? number : number_;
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

    /// A result that is a list or an object. The page does not show it.
    void set_structure(const Output& output, Json structure);

    /// A few words beside a result that is already set: a doubt, or which rule decided.
    void add_remark(const Output& output, Message message);

    /// Names the input at fault if a later result is too large. By default that is the largest number given.
    void set_overflow_input(std::string_view input) { overflow_input_ = input; }

    /// The first refusal stands. `input` is a path such as "level" or "ships.212".
    void refuse(std::string_view input, Message message);
    void refuse(Error error);

    /// Something that the player should act on.
    void warn(Message message);
    /// Something worth knowing: a remark of the game's rules, or an assumption.
    void note(Message message);
    void add(Figure figure);
    /// A button below the results.
    void add_action(Action action);

    // For its readers.

    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    [[nodiscard]] const std::vector<ResultValue>& results() const { return results_; }
    /// Null if the result was not set.
    [[nodiscard]] const ResultValue* find(std::string_view name) const;
    [[nodiscard]] const std::vector<Step>& recorded_steps() const { return steps_; }
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }
    [[nodiscard]] const std::vector<Message>& warnings() const { return warnings_; }
    [[nodiscard]] const std::vector<Message>& notes() const { return notes_; }
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }

    /// The wanted number, or NaN if it was refused or not set. Readies the answer for another use.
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
};

} // namespace vzorce
