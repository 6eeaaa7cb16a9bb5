#include "core/analysis/variables.h"

#include "core/base/digits.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace vzorce {
namespace {

using Decimals = std::vector<double>;
using Records = std::vector<Inputs>;

bool holds_numbers(const Input* input) {
    return input->is_number() || input->kind == Kind::Decimals || input->kind == Kind::Records;
}

/// Returns an empty T if the value was left out.
template <typename T>
const T& get_or_empty(const Value& value) {
    static const T none{};
    const T* stored = std::get_if<T>(&value);
    return stored != nullptr ? *stored : none;
}

template <typename T>
T& get_or_create(Value& value) {
    T* stored = std::get_if<T>(&value);
    return stored != nullptr ? *stored : value.emplace<T>();
}

std::pair<std::string_view, std::string_view> split_at_dot(std::string_view path) {
    const std::size_t dot = path.find('.');
    return {path.substr(0, dot), dot == std::string_view::npos ? std::string_view() : path.substr(dot + 1)};
}

Result<std::size_t> read_index(std::string_view text, std::size_t count, const std::string& list) {
    const auto index = read_digits(text);
    if (count == 0) {
        return fail({"variable.empty_list"_t, {list}});
    }
    if (!index || std::cmp_greater_equal(*index, count)) {
        return fail({"variable.needs_index"_t, {list, count - 1}});
    }
    return *index;
}

Result<std::size_t> find_slot(const Form& form, std::string_view name) {
    if (const auto slot = form.slot_of(hash_name(name))) {
        return *slot;
    }
    std::vector<std::string_view> names;
    for (const Input* input : form.inputs()) {
        if (holds_numbers(input)) {
            names.push_back(input->name);
        }
    }
    if (names.empty()) {
        return fail("variable.none"_t);
    }
    return fail({"variable.unknown"_t, {excerpt(name), std::string(nearest(name, names))}});
}

/// Lists the items that a map's field always shows, and then the others that have a value.
std::vector<ItemId> shown_items(const Field& field, const Value& value) {
    std::vector<ItemId> ids = field.shown_items;
    const auto add = [&](ItemId id) {
        if (!field.only_shown_items && std::ranges::find(ids, id) == ids.end()) {
            ids.push_back(id);
        }
    };
    for (const auto& entry : get_or_empty<Counts>(value)) {
        add(entry.id);
    }
    for (const auto& entry : get_or_empty<Percents>(value)) {
        add(entry.id);
    }
    return ids;
}

double short_decimal(double value) {
    constexpr double twelve_digits = 1e12;
    double scale = 1e9;
    while (scale > 1 && std::abs(value) * scale >= twelve_digits) {
        scale /= 10;
    }
    return std::round(value * scale) / scale;
}

} // namespace

Result<Variable> Variable::find(const Inputs& inputs, std::string_view path, Language language) {
    return Variable().resolve(inputs, trim(path), language);
}

std::vector<Variable> Variable::shown(const Inputs& inputs) {
    std::vector<Variable> found;
    Variable().collect(inputs, inputs, found);
    return found;
}

std::string Variable::path_among(const Inputs& others, const Inputs& own) const {
    if (record_path_.empty()) {
        return path_;
    }
    const auto [slot, index] = record_path_.front();
    const std::string name = record_name(get_or_empty<Records>(own.at(slot))[index]);
    const auto& records = get_or_empty<Records>(others.at(slot));
    if (name.empty() || std::ranges::count(records, name, record_name) != 1) {
        return path_;
    }
    const auto [list, rest] = split_at_dot(path_);
    const auto place = std::ranges::find(records, name, record_name) - records.begin();
    return std::string(list) + '.' + std::to_string(place) + '.' + std::string(split_at_dot(rest).second);
}

double Variable::get(const Inputs& inputs) const {
    const Inputs* owner = &inputs;
    for (const auto [slot, record] : record_path_) {
        const auto& records = get_or_empty<Records>(owner->at(slot));
        if (record >= records.size()) {
            return input_->default_value;
        }
        owner = &records[record];
    }
    const Value& value = owner->at(slot_);
    if (std::holds_alternative<std::monostate>(value)) {
        return input_->default_value;
    }
    switch (input_->kind) {
    case Kind::Whole: return static_cast<double>(get_or_empty<Amount>(value));
    case Kind::Decimal: return get_or_empty<double>(value);
    case Kind::Counts: return static_cast<double>(get_or_empty<Counts>(value)[item_]);
    case Kind::Percents: return get_or_empty<Percents>(value)[item_];
    default: return index_ < get_or_empty<Decimals>(value).size() ? get_or_empty<Decimals>(value)[index_] : 0;
    }
}

void Variable::set(Inputs& inputs, double value) const {
    Inputs* owner = &inputs;
    for (const auto [slot, record] : record_path_) {
        auto* records = std::get_if<Records>(&owner->at(slot));
        if (records == nullptr || record >= records->size()) {
            return;
        }
        owner = &(*records)[record];
    }
    Value& stored = owner->at(slot_);
    switch (input_->kind) {
    case Kind::Whole: get_or_create<Amount>(stored) = static_cast<Amount>(value); break;
    case Kind::Decimal: get_or_create<double>(stored) = value; break;
    case Kind::Counts: get_or_create<Counts>(stored).set(item_, static_cast<Amount>(value)); break;
    case Kind::Percents: get_or_create<Percents>(stored).set(item_, value); break;
    default:
        auto& list = get_or_create<Decimals>(stored);
        list.resize(std::max(list.size(), index_ + 1));
        list[index_] = value;
    }
}

double Variable::snap(double value) const {
    // Adding 0 turns -0 into 0.
    if (!whole()) {
        return std::clamp(short_decimal(value), input_->min, input_->max) + 0.0;
    }
    const double step = input_->step;
    const double steps = std::min(std::round(value / step), std::floor(input_->max / step));
    return std::max(steps, std::ceil(input_->min / step)) * step + 0.0;
}

void Variable::enter(const Inputs& inputs, std::size_t slot) {
    slot_ = slot;
    input_ = inputs.form().inputs()[slot];
    path_ += input_->name;
}

Variable Variable::at_item(const Item& item) const {
    Variable inner = *this;
    inner.item_ = item.id;
    inner.path_ += "." + item.key;
    return inner;
}

Variable Variable::at_index(std::size_t index) const {
    Variable inner = *this;
    inner.index_ = index;
    inner.path_ += "." + std::to_string(index);
    return inner;
}

Variable Variable::in_record(std::size_t record) const {
    Variable inner = *this;
    inner.record_path_.push_back({slot_, record});
    inner.path_ += "." + std::to_string(record) + ".";
    return inner;
}

Result<Variable> Variable::resolve(const Inputs& inputs, std::string_view path, Language language) const {
    const auto [name, rest] = split_at_dot(path);
    const auto slot = find_slot(inputs.form(), name);
    if (!slot) {
        return fail(slot.error());
    }
    Variable named = *this;
    named.enter(inputs, *slot);
    const Input& input = *named.input_;

    if (input.kind == Kind::Records) {
        const auto& records = get_or_empty<Records>(inputs.at(*slot));
        const auto [number, inner_path] = split_at_dot(rest);
        const auto index = read_index(number, records.size(), named.path_);
        return index ? named.in_record(*index).resolve(records[*index], inner_path, language)
                     : fail(index.error());
    }
    if (input.kind == Kind::Decimals) {
        // One past the end is a new entry, and a list of one needs no index.
        const std::size_t size = get_or_empty<Decimals>(inputs.at(*slot)).size();
        const auto index = read_index(rest.empty() && size <= 1 ? "0" : rest,
                                      std::min(size + 1, limits::entries), named.path_);
        if (!index) {
            return fail(index.error());
        }
        return named.at_index(*index);
    }
    if (input.is_map()) {
        if (rest.empty()) {
            return fail({"variable.needs_item"_t, {named.path_, input.items().items().front().key}});
        }
        const auto id = input.items().read(rest, language);
        if (!id) {
            return fail(id.error());
        }
        return named.at_item(*input.items().find(*id));
    }
    if (!holds_numbers(&input) || !rest.empty()) {
        return fail({"variable.no_number"_t, {excerpt(path_ + std::string(path))}});
    }
    return named;
}

void Variable::collect(const Inputs& inputs, const Inputs& root, std::vector<Variable>& found) const {
    for (const Section& section : inputs.form().sections()) {
        for (const Field& field : section.fields) {
            if (holds_numbers(field.input) && (field.condition == nullptr || field.condition(inputs))) {
                collect_field(field, inputs, root, found);
            }
        }
    }
}

void Variable::collect_field(const Field& field, const Inputs& inputs, const Inputs& root,
                             std::vector<Variable>& found) const {
    Variable named = *this;
    named.enter(inputs, *inputs.form().slot_of(field.input->hash));
    const Value& value = inputs.at(named.slot_);
    switch (field.input->kind) {
    case Kind::Records:
        for (std::size_t index = 0; const Inputs& record : get_or_empty<Records>(value)) {
            named.in_record(index++).collect(record, root, found);
        }
        break;
    case Kind::Decimals:
        for (std::size_t index = 0; index == 0 || index < get_or_empty<Decimals>(value).size(); ++index) {
            found.push_back(named.at_index(index));
        }
        break;
    case Kind::Counts:
    case Kind::Percents:
        for (const ItemId id : shown_items(field, value)) {
            const Item* item = field.input->items().find(id);
            if (item != nullptr && (field.item_filter == nullptr || field.item_filter(root, id))) {
                found.push_back(named.at_item(*item));
            }
        }
        break;
    default: found.push_back(std::move(named));
    }
}

} // namespace vzorce
