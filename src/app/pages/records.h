// A list of records on the page: what its cards, tabs, grid and sheet share.
#pragma once

#include "app/pages/fields.h"

namespace vzorce::app {

inline constexpr const char* sheet_tabs_id = "sheet.tabs";

struct Records {
    const Input* input;
    Path path;
    std::vector<Path> paths;
    std::vector<Inputs> values;
};

Records read_records(const Session& state, const Input& input, const Inputs& scope, const Path& path);
/// The record's own name, with its coordinates if another has that name too, or else a numbered one.
std::string record_title(const Session& state, const Records& records, std::size_t index);
/// The section's fields that at least one of the records shows.
std::vector<const Field*> fields_of_any(const Session& state, const Records& records, const Section& section);
/// The path of the field in each record.
std::vector<Path> paths_to(const Field& field, const Records& records);

/// Empty if the list may not be shorter.
Node::Act record_remover(const Records& records, std::size_t index);
/// Adds nothing if the list is full.
void add_record_button(const Session& state, Node& parent, const Field& field, const Records& records,
                       const RecordKind* kind = nullptr);
/// Adds nothing if the field has only one kind of record, or no record yet.
void add_second_kind_button(const Session& state, Node& parent, const Field& field, const Records& records);

Node records_control(const Session& state, const Field& field, const Inputs& scope, const Path& path,
                     std::string_view section_title);

} // namespace vzorce::app
