#include "app/pages/verdict.h"

#include "core/locale/format.h"

namespace vzorce::app {
namespace {

std::optional<Message> fill_in(const Verdict& verdict, const Answer& answer) {
    Message message(verdict.text);
    for (const std::string_view name : verdict.arguments) {
        const ResultValue* result = answer.find(name);
        if (result == nullptr) {
            return std::nullopt;
        }
        message.arguments.push_back(result->value);
    }
    return message;
}

} // namespace

std::optional<Node> build_verdict(const Session& state, const Calculator& calculator, const Inputs& inputs,
                                  const Answer& answer) {
    for (const Verdict& verdict : state.pages().verdicts) {
        if (verdict.calculator != calculator.id || (verdict.applies != nullptr && !verdict.applies(answer))) {
            continue;
        }
        if (const auto message = fill_in(verdict, answer)) {
            Node node =
                text(format_value(state.clock_for(inputs).speak(*message), state.language()), verdict.tone);
            node.look = Look::Primary;
            return node;
        }
    }
    return std::nullopt;
}

} // namespace vzorce::app
