#pragma once

#include "core/analysis/result_function.h"

#include <initializer_list>
#include <optional>
#include <string_view>

namespace vzorce {

struct Bounds {
    std::optional<double> from;
    std::optional<double> to;
};

/// Reads the keys of a scenario's `sweep` or `solve`. Any value may be text, and errors name `<name>.<key>`.
class RequestReader {
public:
    /// `name` is the path of `json` in the scenario.
    RequestReader(const Json& json, std::string_view name, const Scenario& scenario)
        : json_(&json), name_(name), scenario_(&scenario) {}

    /// Refuses what is no object, or has other keys.
    [[nodiscard]] Result<void> check_keys(std::initializer_list<std::string_view> keys) const;

    /// Reads `input`.
    [[nodiscard]] Result<Variable> variable() const;
    /// Reads `result`.
    [[nodiscard]] Result<ResultFunction> result_function() const;
    /// A number, a flag or a choice, read as `input` would be. Empty if it is left out.
    [[nodiscard]] Result<std::optional<double>> number(std::string_view key, const Input& input) const;
    /// Reads `from` and `to`.
    [[nodiscard]] Result<Bounds> bounds(const Variable& variable) const;

    [[nodiscard]] tl::unexpected<Error> refuse(std::string_view key, Message message) const;

private:
    const Json* json_;
    std::string_view name_;
    const Scenario* scenario_;
};

} // namespace vzorce
