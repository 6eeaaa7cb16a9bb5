#pragma once

#include "core/base/quantity.h"

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace vzorce {

/// Explains why a request cannot be answered. The message should say what is allowed.
struct Error {
    /// The input's path, such as "level" or "attackers.0.ships.204". It is empty if no input is at fault.
    std::string input;
    Message message;
};

template <typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Message message, std::string input = {}) {
    return tl::unexpected(Error{std::move(input), std::move(message)});
}

/// Passes on the error of another Result.
inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

} // namespace vzorce
