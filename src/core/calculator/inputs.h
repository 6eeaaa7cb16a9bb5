// The checked values of a form's inputs.
#pragma once

#include "core/calculator/form.h"
#include "core/calculator/input.h"

#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

namespace vzorce {

/// A choice and an item are held as an Amount. An input that was left out is std::monostate.
using Value = std::variant<std::monostate, bool, Amount, double, Coordinates, std::string, Counts, Percents,
                           std::vector<double>, std::vector<Inputs>>;

/// Inputs are matched by name, so shared code may read one that this form lacks: it counts as left out.
class Inputs {
public:
    explicit Inputs(const Form& form);

    Inputs(const Inputs& other);
    Inputs(Inputs&& other) noexcept;
    Inputs& operator=(const Inputs& other);
    Inputs& operator=(Inputs&& other) noexcept;
    ~Inputs();

    /// The value, or the neutral one if it was left out.
    template <typename T>
    decltype(auto) operator[](const InputOf<T>& input) const {
        const auto* stored = std::get_if<Stored<T>>(find_value(input));
        if constexpr (std::is_scalar_v<T>) {
            return static_cast<T>(stored != nullptr ? *stored : static_cast<Stored<T>>(input.default_value));
        } else if constexpr (std::is_same_v<T, Seconds>) {
            return Seconds(stored != nullptr ? *stored : static_cast<Amount>(input.default_value));
        } else if constexpr (CoordinatesLike<T>) {
            return coordinates_cast<T>(stored != nullptr ? *stored : Coordinates{});
        } else {
            static const T none{};
            return stored != nullptr ? *stored : none;
        }
    }

    /// The value, unless it was left out.
    template <typename T>
    [[nodiscard]] std::optional<T> find(const InputOf<T>& input) const {
        return has(input) ? std::optional<T>((*this)[input]) : std::nullopt;
    }

    [[nodiscard]] bool has(const Input& input) const;

    /// Does nothing if the form lacks the input. The range is not checked.
    template <typename T>
    void set(const InputOf<T>& input, std::type_identity_t<T> value) {
        set_value(input, to_value(std::move(value)));
    }
    void set_value(const Input& input, Value value);

    [[nodiscard]] const Form& form() const { return *form_; }
    /// Of any kind. The form must have the input.
    [[nodiscard]] const Value& value_of(const Input& input) const { return *find_value(input); }
    [[nodiscard]] const Value& at(std::size_t slot) const { return values_[slot]; }
    Value& at(std::size_t slot) { return values_[slot]; }

    template <typename T>
    static Value to_value(T value) {
        if constexpr (std::is_same_v<T, Seconds>) {
            return Amount{value.count()};
        } else {
            return Value(static_cast<Stored<T>>(std::move(value)));
        }
    }

private:
    /// The alternative of Value that holds a T.
    template <typename T>
    using Stored = std::conditional_t<std::is_enum_v<T> || std::is_same_v<T, Seconds>, Amount,
                                      std::conditional_t<CoordinatesLike<T>, Coordinates, T>>;

    [[nodiscard]] const Value* find_value(const Input& input) const {
        const auto slot = form_->slot_of(input.hash);
        return slot ? &values_[*slot] : nullptr;
    }

    const Form* form_;
    std::vector<Value> values_;
};

} // namespace vzorce
