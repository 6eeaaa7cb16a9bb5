// Reads what the player pastes or drops, one piece after another, into the calculator that it is for.
#pragma once

#include "core/calculator/calculator.h"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace vzorce::app {

class Session;

struct Pasted {
    std::string text;
    std::string html{};   ///< The clipboard's other flavour of the same thing
    std::string file{};   ///< Its name, if it is a file
    bool follows = false; ///< It is a further one of several files
};

Message too_large_to_paste();

class PasteQueue {
public:
    explicit PasteQueue(Session& session) : session_(&session) {}

    void add(Pasted pasted);
    [[nodiscard]] bool busy() const { return !waiting_.empty(); }

private:
    // Each step may wait for the host, and then calls the next.
    void load_games();
    void load_converter();
    void convert_html();
    void convert_text();
    void read(const Result<std::string>& converted);
    void finish(const Result<void>& outcome);

    Session* session_;
    std::deque<Pasted> waiting_;
    /// The calculators to try for the first one, in their order.
    std::vector<const Calculator*> candidates_;
    std::optional<Error> html_error_;
    int serial_ = 0;
};

} // namespace vzorce::app
