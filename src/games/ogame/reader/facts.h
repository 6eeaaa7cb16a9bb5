// The pieces that readers make facts of. Facts are JSON with the keys of `found` in docs/pasting.md. A value
// that was not seen is null, and `note` leaves it out.
#pragma once

#include "core/base/json.h"

#include <optional>
#include <string_view>
#include <vector>

namespace vzorce::ogame::reader {

/// Sets the key, unless the value is null.
void note(Json& facts, std::string_view key, Json value);

/// Adds a level or a count to the map of its kind, such as "ships". Zero is a value too.
void note_item(Json& facts, std::optional<int> id, const Json& amount);
/// The same for each entry of a map by id.
void note_items(Json& facts, const Json& amounts);

/// The runs of digits with their grouping marks and any minus sign.
std::vector<std::string_view> numerals_in(std::string_view text);
/// The first number that the game shows in the text: 12.800 and 12,800 are the same.
Json whole_in(std::string_view text);
/// The first number before a percent sign, without its own sign.
Json percent_in(std::string_view text);
/// A number for programs, which may come as text or as a flag.
Json raw_number(const Json& value);
/// The same, rounded down.
Json raw_whole(const Json& value);
/// The number at the end of a name such as "tech202".
std::optional<int> trailing_id(std::string_view name);

/// [galaxy, system, position], from the last [1:2:3] in the text or from a bare 1:2:3.
Json place_in(std::string_view text);
/// The same from an object with those three keys.
Json place_of(const Json& object);
/// What stands before the last bracket.
Json name_before_place(std::string_view text);
/// The higher of the first two numbers.
Json max_temperature_in(std::string_view text);

/// The class with the game's number or icon name.
Json class_named(const Json& id);
Json alliance_class_named(const Json& id);

/// The JSON value that a script first gives after the marker, as in `marker = {…}` or `marker("x", {…})`.
Json json_after(std::string_view script, std::string_view marker);
/// Parses JSON of any size, without the values of the given keys. It is null if it is damaged.
Json parse_without(std::string_view text, std::initializer_list<std::string_view> keys);

} // namespace vzorce::ogame::reader
