#include "core/calculator/form.h"

#include <bit>

namespace vzorce {
namespace {

template <typename Member>
Field with(Field field, Member Field::* member, std::type_identity_t<Member> value) {
    field.*member = std::move(value);
    return field;
}

/// A table that is at most a quarter full keeps lookups short, and always has an empty bucket to end one.
std::size_t bucket_count(const std::vector<Section>& sections, std::size_t inputs) {
    for (const Section& section : sections) {
        inputs += section.fields.size();
    }
    return std::bit_ceil(4 * inputs);
}

} // namespace

Field Field::when(bool (*test)(const Inputs&)) const {
    return with(*this, &Field::condition, test);
}

Field Field::always_show(std::span<const ItemId> ids) const {
    return with(*this, &Field::shown_items, {ids.begin(), ids.end()});
}

Field Field::always_show(std::initializer_list<ItemId> ids) const {
    return always_show(std::span(ids));
}

Field Field::show_only(std::span<const ItemId> ids) const {
    return with(always_show(ids), &Field::only_shown_items, true);
}

Field Field::show_only(std::initializer_list<ItemId> ids) const {
    return show_only(std::span(ids));
}

Field Field::filter_items(bool (*test)(const Inputs&, ItemId id)) const {
    return with(*this, &Field::item_filter, test);
}

Field Field::filter_by_record(bool (*test)(const Inputs&, ItemId id)) const {
    return with(*this, &Field::record_filter, test);
}

Field Field::in_title() const {
    return with(*this, &Field::title, true);
}

Field Field::as_grid() const {
    return with(*this, &Field::arrangement, Arrangement::Grid);
}

Field Field::as_tabs() const {
    return with(*this, &Field::arrangement, Arrangement::Tabs);
}

Field Field::as_sheet() const {
    return with(*this, &Field::arrangement, Arrangement::Sheet);
}

Field Field::with_kind(const RecordKind& kind) const {
    return with(*this, &Field::second_kind, &kind);
}

Form::Form(std::vector<Section> sections, std::span<const Input* const> accepted)
    : sections_(std::move(sections)),
      buckets_(bucket_count(sections_, accepted.size())),
      mask_(buckets_.size() - 1) {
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
    std::size_t bucket = input.hash & mask_;
    while (buckets_[bucket] != 0) {
        bucket = (bucket + 1) & mask_;
    }
    inputs_.push_back(&input);
    buckets_[bucket] = static_cast<std::uint32_t>(inputs_.size());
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
