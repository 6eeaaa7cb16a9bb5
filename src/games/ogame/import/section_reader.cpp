#include "games/ogame/import/section_reader.h"

#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/data/ids.h"

namespace vzorce::ogame {
namespace {

std::optional<ReportSection> depth_of(Term heading) {
    switch (heading) {
    case Term::Fleets:
    case Term::OfFleets: return ReportSection::Ships;
    case Term::Defence: return ReportSection::Defence;
    case Term::Buildings: return ReportSection::Buildings;
    case Term::Research: return ReportSection::Research;
    default: return std::nullopt;
    }
}

std::optional<ReportSection> depth_of(ItemId item) {
    switch (category_of(item)) {
    case Category::Ship: return ReportSection::Ships;
    case Category::Defence: return ReportSection::Defence;
    case Category::Building: return ReportSection::Buildings;
    case Category::Research: return ReportSection::Research;
    default: return std::nullopt;
    }
}

bool is_heading(Term term) {
    return depth_of(term) || term == Term::Lifeforms;
}

bool add_if_new(ItemId item, Amount count, Counts& section) {
    const bool fresh = section[item] == 0;
    if (fresh) {
        section.set(item, count);
    }
    return fresh;
}

} // namespace

NextIndex SectionReader::read(std::size_t index, bool in_sentence, bool classic) {
    const bool first = !begun();
    if (in_sentence && (!first || view_[index].term != Term::OfFleets)) {
        return std::nullopt;
    }
    const NextIndex heading = read_heading(index, classic);
    const NextIndex next = heading ? heading : read_entry(index);
    if (first && begun()) {
        weak_evidence_ = !is_strong_evidence(index, classic);
    }
    return next;
}

/// Whether one token is enough evidence of a section: the first heading of a classic report, or an entry laid
/// out as the game does it.
bool SectionReader::is_strong_evidence(std::size_t index, bool classic) const {
    if (view_[index].term == Term::Item) {
        return view_[view_.skip_punctuation(index + 1)].gap >= Gap::Wide;
    }
    return classic && view_[index].term == Term::Fleets;
}

void SectionReader::confirm() {
    for (const TokenRange entry : unconfirmed_) {
        report_->not_used.push_back(view_.tokens().original_text(entry));
    }
    unconfirmed_.clear();
    weak_evidence_ = false;
}

std::size_t SectionReader::drop_unconfirmed() {
    if (!weak_evidence_) {
        return unconfirmed_.size();
    }
    depth_.reset();
    in_lifeforms_ = false;
    report_->sections = {};
    report_->lifeform_research.reset();
    report_->unread_units = false;
    return unconfirmed_.size() + 1;
}

/// "Research?" or "send 20 ships" must not turn a section that the probes missed into an empty one.
bool SectionReader::is_chat(std::size_t heading) const {
    const bool ends_sentence = !unconfirmed_.empty() && unconfirmed_.back().end == heading &&
                               !view_.starts_line(heading) &&
                               (view_.starts_line(heading + 1) || view_[heading + 1].term == Term::None);
    return ends_sentence || view_.is_question_or_exclamation(heading + 1);
}

NextIndex SectionReader::read_heading(std::size_t index, bool classic) {
    const Term heading = view_[index].term;
    if (!is_heading(heading) || !view_.ends_entry(index + 1) || is_chat(index)) {
        return std::nullopt;
    }
    confirm();
    in_lifeforms_ = heading == Term::Lifeforms;
    if (!in_lifeforms_) {
        depth_ = depth_of(heading);
        // A modern report also shows the heading of a section that the probes missed, followed by a sentence.
        const Token next = view_[view_.skip_punctuation(index + 1)];
        if (classic || next.kind == Token::Kind::End || is_heading(next.term)) {
            mark_seen(*depth_);
        }
    }
    return index + 1;
}

NextIndex SectionReader::read_entry(std::size_t index) {
    const auto count = view_[index].kind == Token::Kind::Words ? view_.count_after_name(index) : std::nullopt;
    if (!count || !view_.ends_entry(count->range.end)) {
        return std::nullopt;
    }
    const bool named =
        view_[index].term == Term::Item && view_.skip_punctuation(index + 1) == count->range.begin;
    if (!named && !begun()) {
        return std::nullopt;
    }
    if (!named || !count->value || !add_if_plausible(view_[index].item, count->value->amount)) {
        unconfirmed_.push_back({index, count->range.end});
        const bool unit =
            named ? is_unit(view_[index].item) : !in_lifeforms_ && depth_ <= ReportSection::Defence;
        report_->unread_units = report_->unread_units || unit;
    }
    const bool beside_item = index == last_item_end_ && !view_.starts_line(index);
    if (named || beside_item || view_[count->range.begin].gap == Gap::Wide) {
        confirm();
    }
    last_item_end_ = named ? count->range.end : last_item_end_;
    return count->range.end;
}

/// An item determines its section, so an unknown heading does no harm. Returns whether the entry is
/// plausible: its section must not come before the current one, and the item must be new.
bool SectionReader::add_if_plausible(ItemId item, Amount count) {
    if (in_lifeforms_ && category_of(item) == Category::LifeformResearch) {
        std::optional<Counts>& levels = report_->lifeform_research;
        return count <= planet_input::max_summed_level &&
               add_if_new(item, count, levels ? *levels : levels.emplace());
    }
    const auto depth = depth_of(item);
    const bool lifeform_namesake = in_lifeforms_ && depth == depth_;
    if (!depth || depth < depth_ || lifeform_namesake || count > (is_unit(item) ? max_units : max_level)) {
        return false;
    }
    depth_ = depth;
    in_lifeforms_ = false;
    return add_if_new(item, count, mark_seen(*depth));
}

/// Probes that saw a section saw those above it too, so any of them that is not shown is empty.
Counts& SectionReader::mark_seen(ReportSection depth) {
    const auto deepest = static_cast<std::size_t>(depth);
    for (std::size_t index = 0; index <= deepest; ++index) {
        if (!report_->sections[index]) {
            report_->sections[index].emplace();
        }
    }
    return *report_->sections[deepest];
}

} // namespace vzorce::ogame
