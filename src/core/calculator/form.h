// The inputs of a calculator or of a record, arranged as the page shows them.
#pragma once

#include "core/calculator/input.h"
#include "core/locale/catalogue.h"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

namespace vzorce {

/// How a map or a list of records is laid out.
enum class Arrangement : std::uint8_t {
    List,  ///< A row for each item, or a card for each record
    Grid,  ///< A cell for each item on offer, or a column for each record, whose maps must use show_only
    Tabs,  ///< One record at a time
    Sheet, ///< Like a grid of records, but it fills the page and scrolls. A narrow screen has tabs instead
};

/// Records of a second kind in one list, such as the moons among the planets.
struct RecordKind {
    const InputOf<bool>* flag; ///< They have it set
    Text numbered;             ///< Names one that has no name
    Text add_label;
};

/// An input in a form. The input must be a constant that outlives it.
struct Field {
    Field(const Input& declared) : input(&declared) {} // NOLINT(*-explicit-*): sections list bare inputs
    Field(const Input&&) = delete;

    /// Hides the field while the test is false for its form or record. The calculator still gets its value.
    [[nodiscard]] Field when(bool (*test)(const Inputs&)) const;
    /// A map always shows these items. Others show once they have a value, and can be added.
    [[nodiscard]] Field always_show(std::span<const ItemId> ids) const;
    [[nodiscard]] Field always_show(std::initializer_list<ItemId> ids) const;
    /// A map shows these items and no others.
    [[nodiscard]] Field show_only(std::span<const ItemId> ids) const;
    [[nodiscard]] Field show_only(std::initializer_list<ItemId> ids) const;
    /// Limits the items that the page offers. The test gets the calculator's inputs.
    [[nodiscard]] Field filter_items(bool (*test)(const Inputs&, ItemId id)) const;
    /// Shows a choice beside the title, where the page also offers to compare its options.
    [[nodiscard]] Field in_title() const;
    /// Limits the items that a record shows, beside those that it has a value for. The test gets the record.
    [[nodiscard]] Field filter_by_record(bool (*test)(const Inputs&, ItemId id)) const;
    [[nodiscard]] Field as_grid() const;
    [[nodiscard]] Field as_tabs() const;
    [[nodiscard]] Field as_sheet() const;
    /// The kind must be a constant.
    [[nodiscard]] Field with_kind(const RecordKind& kind) const;

    const Input* input;
    bool (*condition)(const Inputs&) = nullptr;
    bool (*item_filter)(const Inputs&, ItemId id) = nullptr;
    bool (*record_filter)(const Inputs&, ItemId id) = nullptr;
    const RecordKind* second_kind = nullptr;
    std::vector<ItemId> shown_items;
    bool only_shown_items = false;
    bool title = false;
    Arrangement arrangement = Arrangement::List;
};

struct Section {
    Text title{}; ///< May be empty, unless the section is collapsed
    std::vector<Field> fields;
    bool collapsed = false;
    bool beside_next = false; ///< On a wide page, as the two sides of a battle
};

class Form {
public:
    /// `accepted` are further inputs that a scenario may give, but that the page does not ask for.
    explicit Form(std::vector<Section> sections, std::span<const Input* const> accepted = {});

    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    /// Lists the sections' inputs and then the accepted ones, each name once. An index into this list is
    /// called a slot.
    [[nodiscard]] const std::vector<const Input*>& inputs() const { return inputs_; }
    /// Returns null if no section has the input.
    [[nodiscard]] const Field* find_field(std::string_view name) const;

    [[nodiscard]] std::optional<std::size_t> slot_of(std::uint64_t hash) const {
        for (std::size_t bucket = hash & mask_; buckets_[bucket] != 0; bucket = (bucket + 1) & mask_) {
            const std::size_t slot = buckets_[bucket] - 1;
            if (inputs_[slot]->hash == hash) {
                return slot;
            }
        }
        return std::nullopt;
    }

private:
    void add(const Input& input);

    std::vector<Section> sections_;
    std::vector<const Input*> inputs_;
    /// A hash table with open addressing, since sweeps read inputs millions of times. A bucket holds its slot
    /// plus 1, or 0 if it is empty.
    std::vector<std::uint32_t> buckets_;
    std::size_t mask_ = 0; ///< The number of buckets, which is a power of two, minus 1
};

} // namespace vzorce
