// Writes a question with its answer as a text for a chat or a forum.
#pragma once

#include "app/view_model/input_list.h"
#include "app/view_model/markup.h"

#include <string>
#include <vector>

namespace vzorce::app {

/// The most that one message may hold.
inline constexpr std::size_t discord_characters = 2'000;
inline constexpr std::size_t max_copied_rows = 25;

struct Summary {
    std::string title;
    std::vector<Fact> results{};
    std::vector<Message> warnings{}; ///< The most important first
    std::vector<Fact> solution{};
    std::vector<Fact> inputs{};
    std::vector<Table> tables{}; ///< The most important first
    std::string site{};          ///< It may be empty
    std::string fragment{};
};

struct WrittenSummary {
    std::string text;
    bool shortened = false;
    bool has_link = true;
};

/// For Discord it leaves out as much as it must to fit one message, and the link last of all.
WrittenSummary write_summary(const Summary& summary, const Markup& markup, Language language);

} // namespace vzorce::app
