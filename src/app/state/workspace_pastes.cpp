#include "app/state/workspace.h"

namespace vzorce::app {

namespace {

std::string own_page_key(const Calculator& calculator) {
    return key::of(key::pages, calculator.id.name);
}

Path path_of_box(const Calculator& calculator) {
    return Path{"inputs"} / calculator.paste_box->input->name;
}

} // namespace

Result<std::vector<Message>> Workspace::paste(const Calculator& target, std::string_view text, bool follows) {
    reload();
    const auto read_into = [&](const Calculator& each) {
        return each.paste_box->read(
            {text, text_of(at(store_.get(own_page_key(each)), path_of_box(each))), clock_(), follows});
    };
    Result<Reading> reading = read_into(target);
    if (!reading) {
        return fail(reading.error());
    }
    std::vector<Message> remarks = std::move(reading->remarks);
    const Result<void> saved = try_edit([&](Transaction& transaction) {
        turn_to(target);
        tab_.visit = nullptr;
        leave_example(transaction); // The player's own reports must not meet the example's fleet
        put(open_page(transaction, target), path_of_box(target), std::move(reading->value));
        for (const Calculator& other : game().calculators) {
            if (&other == &target || other.paste_box == nullptr || !other.paste_box->collects) {
                continue;
            }
            if (Result<Reading> collected = read_into(other)) {
                put(open_page(transaction, other), path_of_box(other), std::move(collected->value));
            } else if (!collected.error().input.empty()) {
                remarks.push_back(collected.error().message);
            }
        }
    });
    if (!saved) {
        return fail(Error{std::string(target.paste_box->input->name), saved.error().message});
    }
    return remarks;
}

} // namespace vzorce::app
