// How a calculator takes what the player pastes or drops.
#pragma once

#include "core/base/duration.h"
#include "core/base/error.h"
#include "core/calculator/input.h"

#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

struct Paste {
    std::string_view text; ///< It has been through the box's converter
    std::string_view kept; ///< The input's value so far
    Instant now;
    bool follows = false; ///< It is a further one of several files
};

struct Reading {
    std::string value;              ///< The input's new value
    std::vector<Message> remarks{}; ///< What was not understood. They are shown once, and not kept
};

struct PasteBox {
    const Input* input;
    /// Fails if the text has nothing for this calculator. If it has, but that cannot be kept, the error names
    /// the input.
    Result<Reading> (*read)(const Paste& paste);
    /// Names the converter that the box and its calculator use, which the page loads on demand. A box that
    /// has one keeps only the facts, as a pasted text may hold chat or a session token. Any other box keeps a
    /// text that the player can edit.
    std::string_view converter{};
    /// It also gets what the player pastes into the game's other boxes.
    bool collects = false;
    /// The input that picks one of the entries. A paste clears it.
    const Input* choice = nullptr;

    [[nodiscard]] bool keeps_facts() const { return !converter.empty(); }
};

/// Facts are lines of JSON, each an object that starts with its kind.
inline bool is_facts(std::string_view text) {
    return text.starts_with(R"({"kind":")");
}

/// Turns a format that takes a large library or table to read into facts or plain text. An error's only
/// argument, if any, is a whole number.
using Converter = Result<std::string> (*)(std::string_view pasted);

/// It must be called before any thread calculates.
void install_converter(std::string_view name, Converter converter);
[[nodiscard]] bool has_converter(std::string_view name);
/// The text stays as it is until the converter has been installed.
Result<std::string> convert_paste(std::string_view converter, std::string_view pasted);

} // namespace vzorce
