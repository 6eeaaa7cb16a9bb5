// What pasted pages and exports say about an account, under the names of the account's inputs.
#pragma once

#include "games/ogame/import/paste.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce::ogame {

struct SeenBody {
    Place place;
    bool is_moon = false;
    Json values =
        Json::object(); ///< Not checked yet. A level of 0 is there, and one that was not seen is not
    Json hourly{};      ///< The production that the game states
};

struct SeenAccount {
    std::string server; ///< These two are empty if no page gives them
    std::string player;
    Json values = Json::object();
    std::vector<SeenBody> bodies;
    std::optional<std::size_t> open_body; ///< The one that the last page was about
    /// The places of the last page that lists all planets and moons.
    std::vector<SeenBody> listed;
    std::vector<std::string> not_used;
    std::vector<const GamePage*> pages;
};

/// Whether both names are known, and differ.
bool differ(const std::string& a, const std::string& b);

/// One for each universe and player. Of two values, that of the later page counts.
std::vector<SeenAccount> see_accounts(std::vector<const GamePage*> pages);

} // namespace vzorce::ogame
