#include "core/calculator/form.h"

#include <cassert>

namespace vzorce {
namespace {

template <typename Member>
Field with(Field field, Member Field::* member, std::type_identity_t<Member> value) {
    field.*member = std::move(value);
    return field;
}

} // namespace

Field Field::in_profile() const {
    return with(*this, &Field::profile, true);
}

Field Field::when(bool (*test)(const Inputs&)) const {
    return with(*this, &Field::relevant, test);
}

Field Field::showing(std::span<const int> ids) const {
    return with(*this, &Field::shown_items, {ids.begin(), ids.end()});
}

Field Field::showing(std::initializer_list<int> ids) const {
    return showing(std::span(ids));
}

Field Field::only(std::span<const int> ids) const {
    return with(showing(ids), &Field::closed, true);
}

Field Field::only(std::initializer_list<int> ids) const {
    return only(std::span(ids));
}

Field Field::offering(bool (*test)(const Inputs&, int id)) const {
    return with(*this, &Field::offered, test);
}

Field Field::in_title() const {
    return with(*this, &Field::title, true);
}

Field Field::as_grid() const {
    return with(*this, &Field::grid, true);
}

Form::Form(std::vector<Section> sections, std::span<const Input* const> accepted)
    : sections_(std::move(sections)) {
    for (const Section& section : sections_) {
        for (const Field& field : section.fields) {
            add(*field.input);
        }
    }
    for (const Input* input : accepted) {
        add(*input);
    }
}

void Form::add(const Input& input) {
    if (slot_of(input.hash)) {
        return;
    }
    assert(inputs_.size() < buckets_.size() / 2);
    auto bucket = static_cast<std::uint8_t>(input.hash);
    while (buckets_[bucket] != 0) {
        ++bucket;
    }
    inputs_.push_back(&input);
    buckets_[bucket] = static_cast<std::uint8_t>(inputs_.size());
}

const Field* Form::find_field(std::string_view name) const {
    for (const Section& section : sections_) {
        for (const Field& field : section.fields) {
            if (field.input->name == name) {
                return &field;
            }
        }
    }
    return nullptr;
}

} // namespace vzorce
