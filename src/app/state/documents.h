// The keys of the saved documents. docs/saving.md describes what each holds.
#pragma once

#include "core/base/json.h"

#include <map>
#include <optional>
#include <string>

namespace vzorce::app {

inline constexpr int format_version = 2;

using Documents = std::map<std::string, Json, std::less<>>;

/// The id of every game's demonstration account. The player's own have numbers.
inline constexpr std::string_view example_id = "example";

namespace key {

inline constexpr std::string_view settings = "settings";
inline constexpr std::string_view last = "last";
/// Says what has been taken over from format 1.
inline constexpr std::string_view migration = "migration";

// A key is one of these followed by an id.
inline constexpr std::string_view scenarios = "scenario/";
inline constexpr std::string_view all_accounts = "account/";

inline std::string accounts(std::string_view game) {
    return std::string(all_accounts).append(game) + '/';
}

inline std::string of(std::string_view prefix, std::string_view id) {
    return std::string(prefix).append(id);
}

} // namespace key

/// Every account has pages of its own.
std::string page_key(std::string_view calculator, std::string_view account_id);

struct PageOwner {
    std::string_view game;
    std::string_view calculator;
    std::string_view account_id;
};

/// Empty if the key is not a page's.
std::optional<PageOwner> owner_of_page(std::string_view key);

} // namespace vzorce::app
