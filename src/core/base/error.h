#pragma once

#include "core/base/quantity.h"

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace vzorce {

/// Why a request cannot be answered, in words that say what is allowed.
struct Error {
    std::string input; ///< "level", "ships.212" or "attackers.0.ships.204"; empty if no input is at fault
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
