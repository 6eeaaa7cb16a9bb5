#include "app/state/workspace.h"

namespace vzorce::app {

namespace {

Path path_of_box(const Calculator& calculator) {
    return Path{"inputs"} / calculator.paste_box->input->name;
}

void fill_box(Json& page, const Calculator& calculator, std::string value) {
    put(page, path_of_box(calculator), std::move(value));
    if (const Input* choice = calculator.paste_box->choice) {
        put(page, Path{"inputs"} / choice->name, nullptr);
    }
}

} // namespace

Result<std::vector<Message>> Workspace::paste(const Calculator& target, std::string_view text, bool follows) {
    reload();
    const std::string id = own_account_id(*registry_->find_game(target.game()));
    const auto read_into = [&](const Calculator& each) {
        const Json& kept = store_.get(page_key(each.id.name, id));
        return each.paste_box->read({text, text_of(at(kept, path_of_box(each))), clock_(), follows});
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
        fill_box(open_page(transaction, target), target, std::move(reading->value));
        for (const Calculator& other : game().calculators) {
            if (&other == &target || other.paste_box == nullptr || !other.paste_box->collects) {
                continue;
            }
            if (Result<Reading> collected = read_into(other)) {
                fill_box(open_page(transaction, other), other, std::move(collected->value));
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
