// Seeded scenarios for any calculator, derived from its declaration. A seed gives the same ones everywhere.
#pragma once

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/calculator/calculator.h"

#include <iterator>
#include <string>

namespace vzorce::test {

/// The scenario that the calculator's page opens on, in the demonstration account.
Json example_of(const Game& game, const Calculator& calculator);

/// Whether one answer takes seconds even for usual inputs. The generator keeps such a calculator's armies
/// tiny.
bool is_search(const Calculator& calculator);

/// Every value stays within its declared range.
enum class ValueRange : std::uint8_t {
    Usual,   ///< What a player might enter
    Extreme, ///< The ends of each range, and every order of magnitude between
};

class Generator {
public:
    Generator(std::uint64_t seed, ValueRange value_range) : random_(seed), range_(value_range) {}

    /// The example with a few or many inputs changed or left out, in any language. A calculator that repeats
    /// a random trial is asked for only a few runs.
    Json scenario(const Game& game, const Calculator& calculator);

    /// Changes one input, or one entry of it, or leaves it out.
    void change(const Form& form, Json& inputs);

    /// A new value for the input. That of a map or a list is mostly the old one with a few changes.
    Json value(const Input& input, const Field* field, Json old);

    std::size_t below(std::size_t count) { return random_.below(static_cast<std::uint32_t>(count)); }
    bool one_in(std::size_t count) { return below(count) == 0; }

    template <typename Range>
    const auto& pick(const Range& range) {
        return std::data(range)[below(std::size(range))];
    }

private:
    Json map(const Input& input, const Field* field, Json old);
    Json list(const Input& input);
    Json records(const Input& input, Json old);
    Json number(const Input& input);
    double between(double low, double high);
    int coordinate_up_to(int last);
    std::string line(const Input& input);
    std::string lines(std::string_view old);

    Random random_;
    ValueRange range_;
};

} // namespace vzorce::test
