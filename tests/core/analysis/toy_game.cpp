#include "core/analysis/toy_game.h"

#include "core/analysis/evaluation.h"

#include <array>
#include <cmath>

namespace vzorce::test {
namespace {

constexpr Output y{"y"};

constexpr auto x = input::decimal("x", -1e9, 1e9);
constexpr auto slope = input::decimal("slope", -100, 100).with_default(1);
constexpr auto offset = input::whole("offset", 0, 1'000);
constexpr auto throttle = input::whole("speed_percent", 5, 100).with_default(100).in_steps_of(5);

void answer_line(const Inputs& in, Answer& out) {
    out.set(y,
            in[slope] * in[x] * (static_cast<double>(in[throttle]) / 100) + static_cast<double>(in[offset]));
}

enum class Shape : std::uint8_t { Root, Stairs, Saw, Peak, Gappy, Broken };
constexpr std::array<std::string_view, 6> shapes{"root", "stairs", "saw", "peak", "gappy", "broken"};
constexpr auto shape = input::choice<Shape>("shape", shapes);
constexpr auto n = input::whole("n").required();
constexpr auto size = input::whole("size", 1).with_default(10);

void answer_curve(const Inputs& in, Answer& out) {
    switch (in[shape]) {
    case Shape::Root: out.set(y, std::sqrt(static_cast<double>(in[n]))); break;
    case Shape::Stairs: out.set(y, in[n] / in[size]); break;
    case Shape::Saw: out.set(y, in[n] % in[size] + in[n] / in[size]); break;
    case Shape::Peak: out.set(y, -std::abs(in[n] - in[size])); break;
    case Shape::Broken: out.refuse("size", "variable.none"_t); break;
    case Shape::Gappy:
        out.set(y, in[n]);
        if (in[n] % in[size] == 0) {
            out.refuse("n", "variable.none"_t);
        }
    }
}

const ItemSet& pieces() {
    static const ItemSet set("toy", {{ItemId{1}, "pawn"}, {ItemId{5}, "rook"}, {ItemId{9}, "queen"}});
    return set;
}

constexpr auto men = input::counts("men", pieces, 16);
constexpr auto boosts = input::percents("boosts", pieces, 500);
constexpr auto cuts = input::decimals("cuts", 0, 100);
constexpr auto rank = input::whole("rank", 0, 8);
constexpr auto ranked = input::flag("ranked");

const Form& side_form() {
    static const Form form({{.fields = {Field(men).always_show({ItemId{9}}), rank}}});
    return form;
}

constexpr auto sides = input::records("sides", side_form, 0, 2);

void answer_army(const Inputs& in, Answer& out) {
    double worth = 0;
    for (const Inputs& side : in[sides]) {
        for (const auto& [id, count] : side[men]) {
            worth += static_cast<double>(to_int(id) * count) * (1 + in[boosts][id] / 100);
        }
    }
    for (const double cut : in[cuts]) {
        worth -= cut;
    }
    out.set(y, worth);
}

constexpr auto terms = input::whole("n", 0, 5'000).required();

class SumJob final : public AnswerJob {
public:
    explicit SumJob(int last) : slices_(last + 1) {}

    Stage plan() override { return {slices_ - merged_}; }
    [[nodiscard]] Numbers work(const Numbers& /*stage_input*/, int slice) const override {
        return {1.0 * slice};
    }
    void merge(int /*slice*/, const Numbers& outcome) override {
        sum_ += outcome.front();
        ++merged_;
    }
    [[nodiscard]] double progress() const override { return 1.0 * merged_ / slices_; }
    void report(Answer& answer) const override { answer.set(y, sum_); }

private:
    int slices_;
    int merged_ = 0;
    double sum_ = 0;
};

Result<std::unique_ptr<AnswerJob>> start_sum(const Inputs& in) {
    return std::make_unique<SumJob>(static_cast<int>(in[terms]));
}

std::deque<Calculator> toy_calculators() {
    const auto when_ranked = [](const Inputs& in) { return in[ranked]; };
    return {
        {.id = CalculatorId("toy.line"),
         .form = Form({{.fields = {x, slope, offset, throttle}}}),
         .results = {&y},
         .answer = answer_line},
        {.id = CalculatorId("toy.curve"),
         .form = Form({{.fields = {shape, n, size}}}),
         .results = {&y},
         .answer = answer_curve,
         .max_answers = 1 << 13},
        {.id = CalculatorId("toy.army"),
         .form = Form({{.fields = {sides, boosts, cuts, ranked, Field(rank).when(when_ranked)}}}),
         .results = {&y},
         .answer = answer_army},
        {.id = CalculatorId("toy.slow"),
         .form = Form({{.fields = {terms}}}),
         .results = {&y},
         .start = start_sum,
         .max_answers = 64},
    };
}

} // namespace

const Registry& toy_registry() {
    static const Game game{.id = "toy", .accent = 0, .calculators = toy_calculators()};
    static const Registry registry{{&game}};
    return registry;
}

Json evaluate(std::string_view scenario) {
    Evaluation evaluation(parse_json(scenario).value(), toy_registry());
    run_to_end(evaluation);
    return evaluation.answer();
}

} // namespace vzorce::test
