#include "app/pages/verdict.h"

#include "app/view_model/input_list.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

std::optional<Quantity> input_argument(std::string_view name, const Calculator& calculator,
                                       const Inputs& inputs, Language language) {
    const std::size_t slot = calculator.form.slot_of(hash_name(name)).value();
    const Input& input = *calculator.form.inputs()[slot];
    if (const auto* whole = std::get_if<Amount>(&inputs.at(slot));
        whole != nullptr && input.kind == Kind::Whole) {
        return Quantity(*whole).in(input.unit); // As a number, it can choose a plural
    }
    return inputs.has(input)
               ? std::optional<Quantity>(format_input_value(calculator, input, inputs.at(slot), language))
               : std::nullopt;
}

std::optional<Message> fill_in(const Verdict& verdict, const Calculator& calculator, const Inputs& inputs,
                               const Answer& answer, Language language) {
    constexpr std::string_view input_prefix = "in.";
    Message message(verdict.text);
    for (const std::string_view name : verdict.arguments) {
        std::optional<Quantity> argument;
        if (name.starts_with(input_prefix)) {
            argument = input_argument(name.substr(input_prefix.size()), calculator, inputs, language);
        } else if (const ResultValue* result = answer.find(name)) {
            argument = result->value;
        }
        if (!argument) {
            return std::nullopt;
        }
        message.arguments.push_back(std::move(*argument));
    }
    return message;
}

} // namespace

std::optional<Node> build_verdict(Session& session, const Calculator& calculator, const Inputs& inputs,
                                  const Answer& answer) {
    for (const Verdict& verdict : session.pages().verdicts) {
        if (verdict.calculator != calculator.id || (verdict.applies != nullptr && !verdict.applies(answer))) {
            continue;
        }
        if (const auto message = fill_in(verdict, calculator, inputs, answer, session.language())) {
            Node node = text(format_value(session.clock_for(inputs).speak(*message), session.language()),
                             verdict.tone);
            node.look = Look::Primary;
            return node;
        }
    }
    return std::nullopt;
}

} // namespace vzorce::app
