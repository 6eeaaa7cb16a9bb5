#include "core/calculator/answer.h"

#include <nlohmann/json.hpp>

#include <limits>
#include <utility>

namespace vzorce {
namespace {

std::string_view name_of_result(const ResultValue& result) {
    return result.output->name;
}

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

/// Skips duplicates, since a rule that runs many times may add the same message each time.
void add_once(std::vector<Message>& messages, Message message) {
    const auto same = [&](const Message& other) {
        return other.text == message.text && other.arguments.empty();
    };
    if (std::ranges::none_of(messages, same)) {
        messages.push_back(std::move(message));
    }
}

} // namespace

Answer::Answer() : number_(no_number) {}
Answer::Answer(const Output& wanted) : wanted_(&wanted), number_(no_number) {}

Answer::Answer(const Answer& other) = default;
Answer::Answer(Answer&& other) noexcept = default;
Answer& Answer::operator=(const Answer& other) = default;
Answer& Answer::operator=(Answer&& other) noexcept = default;
Answer::~Answer() = default;

void Answer::store(const Output& output, const Quantity& value) {
    const auto number = value.number();
    if (number && !fits(*number)) {
        refuse(overflow_input_, "core.error.result_too_large"_t);
    } else if (detailed()) {
        std::erase_if(results_, [&](const ResultValue& earlier) { return *earlier.output == output; });
        results_.push_back({&output, output.unit == Unit::Plain ? value : value.in(output.unit)});
    } else if (*wanted_ == output) {
        number_ = number.value_or(no_number);
    }
}

void Answer::set_structure(const Output& output, Json structure) {
    if (detailed()) {
        results_.push_back({&output, {}, std::make_shared<const Json>(std::move(structure))});
    }
}

void Answer::demote(const Output& output, Prominence prominence) {
    if (const auto result = std::ranges::find(results_, output.name, name_of_result);
        result != results_.end()) {
        result->prominence = prominence;
    }
}

void Answer::add_remark(const Output& output, Message message) {
    if (const auto result = std::ranges::find(results_, output.name, name_of_result);
        result != results_.end()) {
        result->remark = std::move(message);
    }
}

void Answer::refuse(std::string_view input, Message message) {
    refuse({std::string(input), std::move(message)});
}

void Answer::refuse(Error error) {
    if (!error_) {
        error_ = std::move(error);
    }
}

void Answer::warn(Message message) {
    if (detailed()) {
        add_once(warnings_, std::move(message));
    }
}

void Answer::note(Message message) {
    if (detailed()) {
        add_once(notes_, std::move(message));
    }
}

void Answer::add(Figure figure) {
    if (detailed()) {
        figures_.push_back(std::move(figure));
    }
}

void Answer::add_outcome(std::string input, Quantity value) {
    if (detailed()) {
        outcomes_.push_back({std::move(input), std::move(value)});
    }
}

void Answer::add_action(Action action) {
    if (detailed()) {
        actions_.push_back(std::move(action));
    }
}

const ResultValue* Answer::find(std::string_view name) const {
    const auto result = std::ranges::find(results_, name, name_of_result);
    return result != results_.end() ? &*result : nullptr;
}

double Answer::take_number() {
    const double number = std::exchange(number_, no_number);
    if (error_) {
        error_.reset();
        return no_number;
    }
    return number;
}

} // namespace vzorce
