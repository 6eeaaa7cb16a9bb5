#pragma once

#include "core/calculator/form.h"
#include "core/calculator/input.h"

#include <array>
#include <cstdint>

namespace vzorce::app {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Settings are declared as inputs, so that an invalid saved setting falls back to its default.
namespace setting {

inline constexpr std::array<std::string_view, 3> themes{"system", "light", "dark"};

/// A language's code. Without it, the system's language applies.
inline constexpr auto language = input::line("language");
inline constexpr auto theme = input::choice<Theme>("theme", themes);
inline constexpr auto text_percent = input::whole("text_percent", 80, 200).with_default(100);
/// The browser shows its HTML form instead of the canvas.
inline constexpr auto plain_view = input::flag("plain_view");

/// The day, counted from 1970, on which the player last exported their data or put that off.
inline constexpr auto reminded_on = input::whole("reminded_on");

inline const Form& form() {
    static const Form all({{.fields = {language, theme, text_percent, plain_view, reminded_on}}});
    return all;
}

} // namespace setting
} // namespace vzorce::app
