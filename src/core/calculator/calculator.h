// A calculator is a declaration: its inputs, its results, and one pure function from the first to the second.
// Forms, links, saved state, sweeps and the reference are all derived from it.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/calculator_id.h"
#include "core/calculator/form.h"
#include "core/calculator/inputs.h"
#include "core/calculator/job.h"

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace vzorce {

/// Its name is the text `<id>.title`, and `<id>.about` says in a line which question it answers.
struct Calculator {
    CalculatorId id;
    Form form;
    std::vector<const Output*> results; ///< In the order that the page shows them
    /// The inputs that its page opens on, as JSON, apart from those in the profile.
    std::string_view example = "{}";
    void (*answer)(const Inputs& in, Answer& out) = nullptr;
    /// Instead of `answer`, where that takes long. It must be quick, and the job must copy what it needs.
    Result<std::unique_ptr<AnswerJob>> (*start)(const Inputs& in) = nullptr;
    /// For one whose answer takes milliseconds: the most answers that one sweep or solve may ask of it.
    int max_answers = 1 << 20;
    Text topic{}; ///< The heading that a game with many calculators lists it under

    [[nodiscard]] std::string_view game() const { return id.name.substr(0, id.name.find('.')); }
    /// Null if there is none.
    [[nodiscard]] const Output* find_result(std::string_view name) const;
};

/// Its name is the text `<id>.title`.
struct Game {
    std::string_view id;
    std::uint32_t accent; ///< 0xRRGGBB, which the page adjusts to each theme
    /// The profile that a new player starts with, as JSON.
    std::string_view example_profile = "{}";
    std::vector<Calculator> calculators;
};

/// The games that a program knows.
struct Registry {
    std::vector<const Game*> games;

    /// Null if there is none.
    [[nodiscard]] const Calculator* find(std::string_view id) const;
    [[nodiscard]] const Game* find_game(std::string_view id) const;
    [[nodiscard]] std::vector<const Calculator*> calculators() const;
};

/// The whole answer, on this thread.
Answer calculate(const Calculator& calculator, const Inputs& inputs);

/// What a job has to say so far.
Answer report(const AnswerJob& job, const Inputs& inputs);

} // namespace vzorce
