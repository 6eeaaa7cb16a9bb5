#include "platform/browser/evaluate.h"

#include "app/parts.h"
#include "core/calculator/answer_json.h"
#include "platform/browser/bridge.h"

namespace vzorce::platform {
namespace {

void answer(int number, const Json& json) {
    call_host("answer", number, write_json(json));
}

} // namespace

void Evaluations::start(int number, std::string_view scenario) {
    const Result<Json> parsed = parse_json(scenario);
    const Json json = parsed.value_or(Json());
    const app::Parts parts{
        app::games_needed_for(text_of(member(json, "calculator")), session_->workspace().registry()),
        language_of(json)};
    session_->host().load_parts(parts, [this, number, parsed](const Result<void>& loaded) {
        if (!loaded) {
            answer(number, write_error(loaded.error(), session_->language()));
        } else if (!parsed) {
            answer(number, write_error({"scenario", parsed.error().message}, default_language));
        } else {
            load_converter(number, *parsed);
        }
    });
}

void Evaluations::load_converter(int number, const Json& scenario) {
    const Calculator* calculator =
        session_->workspace().registry().find(text_of(member(scenario, "calculator")));
    const Language language = language_of(scenario);
    session_->host().load_parts(
        calculator != nullptr ? app::parts_for(*calculator, language) : app::Parts{{}, language},
        [this, number, scenario](const Result<void>& loaded) {
            loaded ? run(number, scenario)
                   : answer(number, write_error(loaded.error(), session_->language()));
        });
}

void Evaluations::run(int number, const Json& scenario) {
    const auto evaluation = std::make_shared<Evaluation>(scenario, session_->workspace().registry());
    running_.push_back(
        {number, evaluation, session_->jobs().start(evaluation, JobKind::Evaluation, scenario)});
    answer_finished();
    session_->jobs().dispatch();
}

void Evaluations::answer_finished() {
    std::erase_if(running_, [this](const Request& request) {
        if (request.task->done()) {
            answer(request.number, request.evaluation->answer());
        } else if (request.task->failed()) {
            answer(request.number, write_error({"scenario", "app.error.broke_off"_t}, session_->language()));
        }
        return request.task->done() || request.task->failed();
    });
}

} // namespace vzorce::platform
