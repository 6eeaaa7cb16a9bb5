#include "core/calculator/answer_json.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/locale/format.h"

namespace vzorce {
namespace {

/// Writes numbers and flags as JSON values, and everything else as translated text.
Json write_quantity(const Quantity& quantity, Language language) {
    if (const auto* flag = std::get_if<bool>(&quantity.content)) {
        return *flag;
    }
    if (const auto number = quantity.number()) {
        return fits(*number) ? json_number(*number) : Json();
    }
    return std::holds_alternative<std::monostate>(quantity.content) ? Json()
                                                                    : Json(format_value(quantity, language));
}

Json write_results(const Calculator& calculator, const Answer& answer, Language language) {
    Json results = Json::object();
    for (const Output* output : calculator.results) {
        if (const ResultValue* result = answer.find(output->name)) {
            Json* place = &results;
            for (const std::string_view part : split(output->name, '.')) {
                place = &(*place)[part];
            }
            *place = result->structure ? *result->structure : write_quantity(result->value, language);
        }
    }
    return results;
}

Json write_step(const Step& step, Language language) {
    const StepText text = describe(step, language);
    Json json = Json::object();
    const auto put = [&](const char* key, const std::string& words) {
        if (!words.empty()) {
            json[key] = words;
        }
    };
    put("title", text.title);
    put("formula", text.formula);
    put("numbers", text.numbers);
    if (!text.value.empty()) {
        json["value"] = write_quantity(step.value, language);
    }
    put("note", text.note);
    return json;
}

Json write_table(const Table& table, Language language) {
    Json columns = Json::array();
    for (const Message& column : table.columns) {
        columns.push_back(translate(column, language));
    }
    Json rows = Json::array();
    for (const Row& row : table.rows) {
        Json& cells = rows.emplace_back(Json::array());
        for (const Quantity& cell : row.cells) {
            cells.push_back(write_quantity(cell, language));
        }
    }
    Json json = Json::object();
    json["title"] = translate(table.title, language);
    json["columns"] = std::move(columns);
    json["rows"] = std::move(rows);
    return json;
}

} // namespace

Json write_error(const Error& error, Language language) {
    Json json = Json::object();
    json["error"]["input"] = error.input;
    json["error"]["message"] = translate(error.message, language);
    return json;
}

Json write_answer(const Calculator& calculator, const Answer& answer, Language language) {
    if (const auto& error = answer.error()) {
        return write_error(*error, language);
    }
    Json json = Json::object();
    json["results"] = write_results(calculator, answer, language);
    for (const ResultValue& result : answer.results()) {
        if (result.remark) {
            json["remarks"][result.output->name] = translate(*result.remark, language);
        }
    }
    for (const Step& step : answer.recorded_steps()) {
        json["steps"].push_back(write_step(step, language));
    }
    for (const Figure& figure : answer.figures()) {
        if (const auto* table = std::get_if<Table>(&figure)) {
            json["tables"].push_back(write_table(*table, language));
        }
    }
    for (const Message& warning : answer.warnings()) {
        json["warnings"].push_back(translate(warning, language));
    }
    for (const Message& note : answer.notes()) {
        json["notes"].push_back(translate(note, language));
    }
    return json;
}

} // namespace vzorce
