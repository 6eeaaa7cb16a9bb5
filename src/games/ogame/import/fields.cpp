#include "games/ogame/import/fields.h"

#include "core/locale/number_parsing.h"

namespace vzorce::ogame {

Next FieldReader::read(std::size_t index, bool in_sentence) {
    if (ended_) {
        return std::nullopt;
    }
    if (at_[index].kind != Token::Kind::Words) {
        const Next next = read_time(index);
        return next || in_sentence ? next : read_bare_resources(index);
    }
    const std::size_t value = at_.skip_marks(index + 1);
    const bool colon = at_.has_colon(index);
    if (at_[index].term == Term::Player && value > index + 1) {
        return read_player(index + 1);
    }
    if (at_[index].term == Term::Resources) {
        // With a colon, it is the sum of the three.
        return colon || in_sentence ? std::nullopt : read_bare_resources(value);
    }
    const bool is_label = colon || (!in_sentence && !at_.starts_line(value));
    return is_label && !opens_chat(index, value) ? read_labelled(index, value) : std::nullopt;
}

Next FieldReader::read_counter_espionage(std::size_t index) {
    if (at_[index].term != Term::CounterEspionage) {
        return std::nullopt;
    }
    return read_percent(at_.skip_marks(index + 1), report_->counter_espionage_percent);
}

void FieldReader::pass_over(std::size_t index) {
    const Token::Kind kind = at_[index].kind;
    const bool fits = kind == Token::Kind::Mark || kind == Token::Kind::Number || labels_number(index);
    ended_ = ended_ || (past_resources() && !fits);
}

/// Matches a label and a number, such as `Resources: 16Mn`, in any language. It does not match `nice Loot:
/// 100%`.
bool FieldReader::labels_number(std::size_t index) const {
    const auto in_label = [](Token token) {
        return token.kind == Token::Kind::Words || token.kind == Token::Kind::Mark;
    };
    for (const std::size_t limit = index + max_tokens_in_name; index < limit && in_label(at_[index]);
         ++index) {
        if (at_.has_colon(index)) {
            return at_[at_.skip_marks(index + 1)].kind == Token::Kind::Number;
        }
        const Term next = at_[index + 1].term;
        if (at_.starts_line(index + 1) || next == Term::Loot || next == Term::Fleets ||
            next == Term::Defence) {
            break;
        }
    }
    return false;
}

/// A line that begins like a field, but goes on as a sentence: `Loot: 100% if you ask me`.
bool FieldReader::opens_chat(std::size_t label, std::size_t value) const {
    const auto numeral = at_.numeral(value);
    if (!numeral || !past_resources() || !at_.starts_line(label)) {
        return false;
    }
    const std::size_t end = numeral->run.end + (at_.is_mark(numeral->run.end, '%') ? 1 : 0);
    return at_.exclaims(end) || !(at_.ends_entry(end) || labels_number(at_.skip_marks(end)));
}

bool FieldReader::repeats(std::size_t index) const {
    return at_[index].term == Term::Metal && at_.is_mark(index + 1, ':') && labelled_ &&
           report_->resources.metal;
}

Next FieldReader::read_time(std::size_t index) {
    const Token::Kind kind = at_[index].kind;
    const std::size_t clock = at_.skip_marks(index + 1);
    if (!report_->time.empty() || has_resources() || at_[clock].kind != Token::Kind::Clock ||
        (kind != Token::Kind::Date && kind != Token::Kind::Number)) {
        return std::nullopt;
    }
    const std::string date = at_.tokens().typed({index, index + 1});
    classic_ = classic_ || (kind == Token::Kind::Date && date.size() == std::string_view("MM-DD").size());
    report_->time = date + ' ' + at_.tokens().typed({clock, clock + 1});
    return clock + 1;
}

Next FieldReader::read_labelled(std::size_t label, std::size_t value) {
    switch (at_[label].term) {
    case Term::Metal: return read_resource(label, value, report_->resources.metal);
    case Term::Crystal: return read_resource(label, value, report_->resources.crystal);
    case Term::Deuterium: return read_resource(label, value, report_->resources.deuterium);
    case Term::Energy: return read_resource(label, value, report_->energy);
    default: return classic_ ? std::nullopt : read_modern(at_[label].term, value);
    }
}

/// The fields that no classic report has.
Next FieldReader::read_modern(Term label, std::size_t value) {
    switch (label) {
    case Term::Loot: return read_percent(value, report_->loot_percent);
    case Term::Fleets: return read_total(value, report_->fleet_total);
    case Term::Defence: return read_total(value, report_->defence_total);
    case Term::Class:
    case Term::AllianceClass: return read_class(value);
    default: return std::nullopt;
    }
}

/// `Player: Moss Baron(I)` or `(Spieler 'Quarzfuchs')`.
Next FieldReader::read_player(std::size_t begin) {
    const auto is_quote = [&](std::size_t index) {
        return at_.is_mark(index, '\'') || at_.is_mark(index, '"');
    };
    const auto ends_name = [&](std::size_t index) {
        return at_.starts_line(index) || at_.is_mark(index, '(') || at_.is_mark(index, ')') ||
               (at_[index].term != Term::None && at_.is_mark(index + 1, ':'));
    };
    while (at_.is_mark(begin, ':') || at_.is_mark(begin, '*')) {
        ++begin;
    }
    const bool quoted = is_quote(begin);
    begin += quoted ? 1 : 0;
    if (!report_->player.empty() || has_resources() || at_[begin].kind == Token::Kind::End ||
        at_.is_mark(begin + 1, ':')) {
        return std::nullopt;
    }
    std::size_t end = begin + 1;
    while (!ends_name(end)) {
        ++end;
    }
    report_->player = at_.tokens().typed({begin, quoted && is_quote(end - 1) ? end - 1 : end});
    return end;
}

Next FieldReader::read_class(std::size_t value) {
    switch (at_[value].term) {
    case Term::Collector: report_->player_class = PlayerClass::Collector; break;
    case Term::General: report_->player_class = PlayerClass::General; break;
    case Term::Discoverer: report_->player_class = PlayerClass::Discoverer; break;
    case Term::Warriors: report_->alliance_class = AllianceClass::Warriors; break;
    default: return std::nullopt;
    }
    return value + 1;
}

Next FieldReader::read_resource(std::size_t label, std::size_t value, std::optional<Sighting>& field) {
    const auto numeral = at_.numeral(value);
    if (!numeral || field || bare_) {
        return std::nullopt;
    }
    labelled_ = true;
    const bool negative = at_.is_mark(value - 1, '-') && at_[value].gap == Gap::None;
    if (numeral->value && (!negative || at_[label].term == Term::Energy)) {
        field = numeral->value;
        field->amount *= negative ? -1 : 1;
    } else {
        report_->not_used.push_back(at_.tokens().typed({label, numeral->run.end}));
    }
    return numeral->run.end;
}

Next FieldReader::read_total(std::size_t value, std::optional<Sighting>& field) {
    const auto numeral = at_.numeral(value);
    if (!numeral || !numeral->value || field) {
        return std::nullopt;
    }
    field = numeral->value;
    return numeral->run.end;
}

Next FieldReader::read_percent(std::size_t value, std::optional<double>& field) {
    if (field || at_[value].kind != Token::Kind::Number || !at_.is_mark(value + 1, '%')) {
        return std::nullopt;
    }
    const auto percent = read_decimal(at_.tokens().folded({value, value + 1}));
    if (!percent || *percent > 100) {
        return std::nullopt;
    }
    field = *percent;
    return value + 2;
}

/// The detail view shows icons, so only numbers remain. What follows the first three depends on the version.
Next FieldReader::read_bare_resources(std::size_t index) {
    if (has_resources()) {
        return std::nullopt;
    }
    std::vector<Numeral> numerals = bare_numerals(index, true);
    if (numerals.size() < all_resources.size()) {
        numerals = bare_numerals(index, false);
    }
    if (numerals.size() < all_resources.size()) {
        return std::nullopt;
    }
    bare_ = true;
    for (std::size_t place = 0; place < numerals.size(); ++place) {
        if (place < all_resources.size() && numerals[place].value) {
            report_->resources[all_resources[place]] = numerals[place].value;
        } else {
            report_->not_used.push_back(at_.tokens().typed(numerals[place].run));
        }
    }
    return numerals.back().run.end;
}

/// Spaces can group digits only if wider gaps separate the numbers.
std::vector<Numeral> FieldReader::bare_numerals(std::size_t index, bool spaced) const {
    std::vector<Numeral> numerals;
    while (const auto numeral = at_.numeral(index, spaced)) {
        const Token next = at_[numeral->run.end];
        if (spaced && next.gap < Gap::Wide && next.kind == Token::Kind::Number) {
            break;
        }
        numerals.push_back(*numeral);
        index = at_.skip_marks(numeral->run.end);
    }
    return numerals;
}

} // namespace vzorce::ogame
