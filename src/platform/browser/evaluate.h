// Answers the calls of vzorce.evaluate.
#pragma once

#include "app/session.h"
#include "core/analysis/evaluation.h"

#include <memory>
#include <vector>

namespace vzorce::platform {

class Evaluations {
public:
    explicit Evaluations(app::Session& session) : session_(&session) {}

    /// Loads the scenario's game and language first. The answer goes to the host, with the same number.
    void start(int number, std::string_view scenario);
    void answer_finished();

private:
    struct Request {
        int number;
        std::shared_ptr<Evaluation> evaluation;
        std::shared_ptr<app::Task> task;
    };

    void load_converter(int number, const Json& scenario);
    void run(int number, const Json& scenario);

    app::Session* session_;
    std::vector<Request> running_;
};

} // namespace vzorce::platform
