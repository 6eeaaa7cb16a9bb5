// The numbers of a scenario that can be swept or solved for.
#pragma once

#include "core/base/error.h"
#include "core/calculator/inputs.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

/// Addresses one number among a form's inputs. It works on any Inputs of that form that have the records on
/// its path.
class Variable {
public:
    /// Resolves "armor", "research.115", "research.Impulse Drive", "armor_penetration_percent.1" or
    /// "attackers.0.ships.204". An item need not be in its map yet. The error names no input.
    static Result<Variable> find(const Inputs& inputs, std::string_view path, Language language);

    /// Lists the variables that the page shows for these inputs, in the page's order.
    static std::vector<Variable> shown(const Inputs& inputs);

    /// The canonical path, with an item written as its key and a list entry with its index.
    [[nodiscard]] const std::string& path() const { return path_; }
    /// The path of the same value among `others`, where a record of the same name may stand at another place.
    [[nodiscard]] std::string path_among(const Inputs& others, const Inputs& own) const;
    /// Gives the range, the step and the unit.
    [[nodiscard]] const Input& input() const { return *input_; }
    [[nodiscard]] bool whole() const { return input_->is_whole(); }

    /// Returns the value, or the default if it was left out.
    [[nodiscard]] double get(const Inputs& inputs) const;
    /// The range is not checked. Allocates only to add an entry.
    void set(Inputs& inputs, double value) const;

    /// Rounds to the nearest value in range: a multiple of the step for a whole input, and otherwise a
    /// decimal of up to twelve digits and nine places.
    [[nodiscard]] double snap(double value) const;

private:
    struct RecordStep {
        std::size_t slot;
        std::size_t record;
    };

    Variable() = default;
    void enter(const Inputs& inputs, std::size_t slot);
    [[nodiscard]] Variable at_item(const Item& item) const;
    [[nodiscard]] Variable at_index(std::size_t index) const;
    [[nodiscard]] Variable in_record(std::size_t record) const;
    [[nodiscard]] Result<Variable> resolve(const Inputs& inputs, std::string_view path,
                                           Language language) const;
    void collect(const Inputs& inputs, const Inputs& root, std::vector<Variable>& found) const;
    void collect_field(const Field& field, const Inputs& inputs, const Inputs& root,
                       std::vector<Variable>& found) const;

    std::string path_;
    std::vector<RecordStep> record_path_;
    const Input* input_ = nullptr;
    std::size_t slot_ = 0;
    ItemId item_{};         ///< The entry, if the input is a map
    std::size_t index_ = 0; ///< The entry, if the input is a list of decimals
};

} // namespace vzorce
