#include "games/ogame/import/sections.h"

#include "games/ogame/account/account_inputs.h"
#include "games/ogame/data/ids.h"

namespace vzorce::ogame {
namespace {

std::optional<Depth> depth_of(Term heading) {
    switch (heading) {
    case Term::Fleets:
    case Term::OfFleets: return Depth::Ships;
    case Term::Defence: return Depth::Defence;
    case Term::Buildings: return Depth::Buildings;
    case Term::Research: return Depth::Research;
    default: return std::nullopt;
    }
}

std::optional<Depth> depth_of(int item) {
    switch (category_of(item)) {
    case Category::Ship: return Depth::Ships;
    case Category::Defence: return Depth::Defence;
    case Category::Building: return Depth::Buildings;
    case Category::Research: return Depth::Research;
    default: return std::nullopt;
    }
}

bool is_heading(Term term) {
    return depth_of(term) || term == Term::Lifeforms;
}

} // namespace

Next SectionReader::read(std::size_t index, bool in_sentence, bool classic) {
    const bool first = !begun();
    if (in_sentence && (!first || at_[index].term != Term::OfFleets)) {
        return std::nullopt;
    }
    const Next heading = read_heading(index, classic);
    const Next next = heading ? heading : read_entry(index);
    if (first && begun()) {
        lone_ = !may_stand_alone(index, classic);
    }
    return next;
}

/// Whether one token is enough evidence of a section: the first heading of a classic report, or an entry laid
/// out as the game does it.
bool SectionReader::may_stand_alone(std::size_t index, bool classic) const {
    if (at_[index].term == Term::Item) {
        return at_[at_.skip_marks(index + 1)].gap >= Gap::Wide;
    }
    return classic && at_[index].term == Term::Fleets;
}

void SectionReader::confirm() {
    for (const Run entry : doubtful_) {
        report_->not_used.push_back(at_.tokens().typed(entry));
    }
    doubtful_.clear();
    lone_ = false;
}

std::size_t SectionReader::drop_doubtful() {
    if (!lone_) {
        return doubtful_.size();
    }
    depth_.reset();
    in_lifeforms_ = false;
    report_->sections = {};
    report_->unread_units = false;
    return doubtful_.size() + 1;
}

/// "Research?" or "send 20 ships" must not turn a section that the probes missed into an empty one.
bool SectionReader::is_chat(std::size_t heading) const {
    const bool ends_sentence = !doubtful_.empty() && doubtful_.back().end == heading &&
                               !at_.starts_line(heading) &&
                               (at_.starts_line(heading + 1) || at_[heading + 1].term == Term::None);
    return ends_sentence || at_.exclaims(heading + 1);
}

Next SectionReader::read_heading(std::size_t index, bool classic) {
    const Term heading = at_[index].term;
    if (!is_heading(heading) || !at_.ends_entry(index + 1) || is_chat(index)) {
        return std::nullopt;
    }
    confirm();
    in_lifeforms_ = heading == Term::Lifeforms;
    if (!in_lifeforms_) {
        depth_ = depth_of(heading);
        // A modern report also shows the heading of a section that the probes missed, followed by a sentence.
        const Token next = at_[at_.skip_marks(index + 1)];
        if (classic || next.kind == Token::Kind::End || is_heading(next.term)) {
            reveal(*depth_);
        }
    }
    return index + 1;
}

Next SectionReader::read_entry(std::size_t index) {
    const auto count = at_[index].kind == Token::Kind::Words ? at_.count_after_name(index) : std::nullopt;
    if (!count || !at_.ends_entry(count->run.end)) {
        return std::nullopt;
    }
    const bool named = at_[index].term == Term::Item && at_.skip_marks(index + 1) == count->run.begin;
    if (!named && !begun()) {
        return std::nullopt;
    }
    if (!named || !count->value || !take(at_[index].item, count->value->amount)) {
        doubtful_.push_back({index, count->run.end});
        const bool unit = named ? is_unit(at_[index].item) : !in_lifeforms_ && depth_ <= Depth::Defence;
        report_->unread_units = report_->unread_units || unit;
    }
    const bool beside_item = index == last_item_end_ && !at_.starts_line(index);
    if (named || beside_item || at_[count->run.begin].gap == Gap::Wide) {
        confirm();
    }
    last_item_end_ = named ? count->run.end : last_item_end_;
    return count->run.end;
}

/// An item determines its section, so an unknown heading does no harm. Returns whether the entry is
/// plausible: its section must not come before the current one, and the item must be new.
bool SectionReader::take(int item, Amount count) {
    const auto depth = depth_of(item);
    const bool lifeform_namesake = in_lifeforms_ && depth == depth_;
    if (!depth || depth < depth_ || lifeform_namesake || count > (is_unit(item) ? max_units : max_level)) {
        return false;
    }
    depth_ = depth;
    in_lifeforms_ = false;
    Counts& section = reveal(*depth);
    const bool fresh = section[item] == 0;
    if (fresh) {
        section.set(item, count);
    }
    return fresh;
}

/// Probes that saw a section saw those above it too, so any of them that is not shown is empty.
Counts& SectionReader::reveal(Depth depth) {
    const auto deepest = static_cast<std::size_t>(depth);
    for (std::size_t index = 0; index <= deepest; ++index) {
        if (!report_->sections[index]) {
            report_->sections[index].emplace();
        }
    }
    return *report_->sections[deepest];
}

} // namespace vzorce::ogame
