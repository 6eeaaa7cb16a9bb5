#include "core/base/json.h"
#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "core/calculator/values.h"
#include "core/locale/format.h"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace vzorce::inputs_test {
namespace {

struct Seat {
    int block = 1;
    int row = 1;
    int number = 1;

    constexpr operator Coordinates() const { return {block, row, number}; } // NOLINT(*-explicit-*)
};

constexpr auto seat = input::coordinates("seat", Seat{9, 99, 20});
constexpr auto delay = input::duration("delay", 0s, 12h).with_default(15min);

const Form& ticket_form() {
    static const Form form({{.fields = {seat, delay}}});
    return form;
}

TEST_CASE("a form holds any number of inputs") {
    constexpr std::size_t count = 1'000;
    std::vector<std::string> names(count);
    std::vector<InputOf<Amount>> declared(count);
    Section section;
    for (std::size_t index = 0; index < count; ++index) {
        names[index] = "input_" + std::to_string(index);
        declared[index] = input::whole(names[index]);
        section.fields.emplace_back(declared[index]);
    }
    const Form form({section});
    for (std::size_t index = 0; index < count; ++index) {
        CHECK(form.slot_of(declared[index].hash) == index);
    }
    CHECK_FALSE(form.slot_of(hash_name("other")));
    CHECK_FALSE(Form(std::vector<Section>{}).slot_of(hash_name("other")));
}

TEST_CASE("inputs read as durations and as a game's own coordinates") {
    const Json given{{"seat", "3:22:1"}, {"delay", "1h 30m"}};
    Inputs in = read_inputs(ticket_form(), given, default_language).inputs;
    CHECK(in[delay] == 90min);
    CHECK(in[seat].row == 22);
    CHECK(Inputs(ticket_form())[delay] == 15min);

    in.set(delay, 2min);
    in.set(seat, {4, 5, 6});
    CHECK(write_inputs(in) == Json{{"seat", "4:5:6"}, {"delay", 120}});
    CHECK(format_value(in[seat], default_language) == "4:5:6");
    CHECK(format_value(in[delay], default_language) == "2m");
}

TEST_CASE("a duration that overflows is refused") {
    static constexpr Output total{"total", Prominence::Detail, Unit::Seconds};
    Answer number_only(total);
    number_only.set(total, saturating_multiply(1h, 2));
    CHECK(number_only.take_number() == 7200);

    Answer answer;
    answer.set(total, saturating_add(saturated_duration, 1s));
    CHECK(answer.error());
}

} // namespace
} // namespace vzorce::inputs_test
