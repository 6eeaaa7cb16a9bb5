// A calculator's box for pasted text that keeps only the facts in it. The text itself may hold chat or a session token, so
// it never reaches the saved state or a link.
#pragma once

#include "core/base/duration.h"
#include "core/base/error.h"
#include "core/calculator/input.h"

#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

struct Reading {
    std::string facts;            ///< The input's new value
    std::vector<Message> remarks; ///< What was not understood. They are shown once, and not kept
};

struct PasteBox {
    const Input* input;
    /// `kept` is the input's value so far. It fails if the text has nothing for this calculator.
    Result<Reading> (*read)(std::string_view pasted, std::string_view kept, Instant now);
    /// The name of the converter that `read` and the calculator use, which the page loads on demand.
    std::string_view converter;
    /// It also gets what the player pastes into the game's other boxes.
    bool collects = false;
};

/// Turns a format that takes a large library to read into text that the game reads by itself.
using Converter = Result<std::string> (*)(std::string_view pasted);

/// It must be called before any thread calculates.
void install_converter(std::string_view name, Converter converter);
/// Null until it is installed.
Converter find_converter(std::string_view name);

} // namespace vzorce
