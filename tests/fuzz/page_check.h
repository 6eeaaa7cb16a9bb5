// Builds a session's page on a fake device.
#pragma once

#include "app/view_model/html.h"
#include "fuzz/fuzzing.h"
#include "games/registry.h"
#include "support/audit.h"
#include "support/fake_host.h"

namespace vzorce {

/// Whether the slice is quick to compute. In a sweep over a long job, each slice is a whole job.
inline bool is_short(const app::Assignment& assignment) {
    const auto scenario = read_scenario(parse_json(assignment.scenario).value_or(Json()), registry());
    return scenario && test::has_short_slices(*scenario) &&
           (assignment.kind == JobKind::Answer || scenario->calculator->start == nullptr);
}

/// Builds the page, runs one short slice of its jobs, and builds it again. Long slices are never run.
inline void build_and_check_page(app::Session& session, test::FakeHost& host) {
    session.page();
    std::erase_if(host.assigned, [](const auto& each) { return !is_short(each.second); });
    host.work(session, 1);
    require(Json::accept(app::write_tree(session.page())), "the page's tree is JSON");
    host.assigned.clear(); // The assignments point into tasks that the next edit destroys
}

} // namespace vzorce
