#include "core/calculator/inputs.h"

namespace vzorce {

Inputs::Inputs(const Form& form) : form_(&form), values_(form.inputs().size()) {}

Inputs::Inputs(const Inputs& other) = default;
Inputs::Inputs(Inputs&& other) noexcept = default;
Inputs& Inputs::operator=(const Inputs& other) = default;
Inputs& Inputs::operator=(Inputs&& other) noexcept = default;
Inputs::~Inputs() = default;

bool Inputs::has(const Input& input) const {
    const Value* value = find_value(input);
    return value != nullptr && !std::holds_alternative<std::monostate>(*value);
}

void Inputs::set_value(const Input& input, Value value) {
    if (const auto slot = form_->slot_of(input.hash)) {
        values_[*slot] = std::move(value);
    }
}

} // namespace vzorce
