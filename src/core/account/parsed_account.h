// An account's values, which are stored as they were typed, in their checked form.
//
// The values are JSON by input name. A collection is an object of records by id, so that an edit of one
// record never moves another.
#pragma once

#include "core/base/json_edit.h"
#include "core/calculator/account.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce {

struct Record {
    std::string id;
    Inputs typed;
    Inputs derived;
    Inputs values; ///< The typed values, and the derived ones where nothing is typed
    std::vector<Error> errors;
};

/// Parses again only what has changed, as a grown account has thousands of values.
class ParsedAccount {
public:
    explicit ParsedAccount(const AccountSchema& schema);

    void update(const Json& values);

    [[nodiscard]] const AccountSchema& schema() const { return *schema_; }
    [[nodiscard]] const Json& json() const { return json_; }
    [[nodiscard]] const Json& json_of(const Subject& subject, const Record& record) const;
    /// Invalid values count as left out.
    [[nodiscard]] const Inputs& inputs() const { return inputs_; }
    /// Each names a path in the values, such as "planets.3.buildings.1".
    [[nodiscard]] const std::vector<Error>& errors() const { return errors_; }

    /// In the order of their ids.
    [[nodiscard]] const std::vector<Record>& records(const Collection& collection) const;
    [[nodiscard]] std::vector<const Record*> records(const Subject& subject) const;
    /// `selection` has an id for each subject's name. If the subject does not accept that record, this is one
    /// at the same place, or else the first, or null.
    [[nodiscard]] const Record* selected(const Subject& subject, const Json& selection) const;
    [[nodiscard]] Message describe(const Collection& collection, const Record& record) const;

private:
    void update_records(std::size_t index, const Json& values);

    const AccountSchema* schema_;
    Json json_;
    Inputs inputs_;
    std::vector<std::vector<Record>> records_; ///< For each collection
    std::vector<Error> errors_;
};

/// Beside the values, an account may have a selection for a tab that has made none.
inline constexpr std::string_view first_selection_key = "selected";

/// As an input is written, or null.
Json place_of(const Collection& collection, const Record& record);

/// Orders ids as numbers, with any other ids after them.
bool id_less(std::string_view a, std::string_view b);
/// The number after the highest among the keys of `records`.
std::string next_id(const Json& records);

/// No record of the list has ever had it, so nothing that a page kept about a removed one applies to it.
std::string new_record_id(const Json& values, std::string_view list);
/// Sets or removes a value, and notes the ids that are used up if it removes a record.
void put_in_account(Json& values, const Path& path, const Json& value);

} // namespace vzorce
